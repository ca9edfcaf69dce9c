"""Turns the words and options that commands share into values."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.configuration.options import OptionRequest
from buildcfg.core.diagnostics import InputError
from buildcfg.core.files import expanded
from buildcfg.project.switches.arguments import read_tokens
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search
from buildcfg.toolchain.profiles.assumptions import EXAMPLES, parse_assumptions
from buildcfg.toolchain.profiles.snapshot import read_snapshot


def add_tree(parser: argparse.ArgumentParser, help: str = "the tree (default: here)") -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help=help)


def add_words(
    parser: argparse.ArgumentParser, help: str = "the tree (default: here), and its switches"
) -> None:
    parser.add_argument("words", nargs="*", metavar="[PATH] NAME=VALUE", help=help)


def add_search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--prefix",
        action="append",
        default=[],
        metavar="DIR",
        help="search this environment first; repeatable",
    )
    parser.add_argument("--cuda-root", metavar="DIR", help="use exactly this CUDA toolkit")
    parser.add_argument("--cudnn-root", metavar="DIR", help="use exactly this cuDNN")


def add_elsewhere(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--assume",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=f"judge for another machine; repeatable; keys: {' '.join(EXAMPLES)}",
    )
    parser.add_argument("--toolchain", metavar="FILE", help="use another machine's saved doctor --json")


def add_arch(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--arch",
        action="append",
        default=[],
        metavar="LIST",
        help='target GPUs: 86, 8.6, sm_86 or "RTX 3080"',
    )


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text} is not a positive number")
    return int(text)


def search_of(arguments: argparse.Namespace) -> Search:
    def folder(option: str, text: str) -> Path:
        path = Path(os.path.normpath(expanded(text).absolute()))
        if not path.is_dir():
            raise InputError(
                "no-such-folder", f"{option} {text}: there is no such folder.", "Check the path."
            )
        return path

    return Search(
        tuple(folder("--prefix", prefix) for prefix in arguments.prefix),
        folder("--cuda-root", arguments.cuda_root) if arguments.cuda_root else None,
        folder("--cudnn-root", arguments.cudnn_root) if arguments.cudnn_root else None,
    )


def search_elsewhere(arguments: argparse.Namespace, host: Host) -> Search:
    """For commands that also have --assume and --toolchain."""
    search = search_of(arguments)
    if arguments.toolchain and search != Search():
        raise InputError(
            "usage",
            "--toolchain has that machine's libraries, so a folder named here would be ignored.",
            "Give --prefix, --cuda-root or --cudnn-root to buildcfg doctor --json on that machine.",
        )
    saved = read_snapshot(expanded(arguments.toolchain), host) if arguments.toolchain else None
    return replace(search, assumed=parse_assumptions(arguments.assume), saved=saved)


def split_words(words: list[str]) -> tuple[str, list[str]]:
    """PATH, and the words that make up settings, which stray spaces may have cut apart."""
    words = words[1:] if words[:1] == ["make"] and not Path("make").exists() else words
    if not words:
        return ".", []
    first, *rest = words
    exists = os.path.lexists(first)
    starts_setting = "=" in first or (
        rest and "=" in rest[0] and (first.isupper() or rest[0].startswith("="))
    )
    path, tokens = (first, rest) if exists or "\n" in first or not starts_setting else (".", words)
    for index, token in enumerate(tokens):
        before, after = "".join(tokens[index - 1 : index]), "".join(tokens[index + 1 : index + 2])
        if "=" not in token and not before.endswith("=") and "=" not in after:
            raise InputError("usage", f"{token} is neither the one PATH nor a NAME=VALUE.", "See --help.")
    return path, tokens


# MERGED: The words and options in which `init` and `deps` take what the user wants.


def add_request(parser: argparse.ArgumentParser) -> None:
    add_words(parser)
    parser.add_argument("--preset", metavar="NAME|FILE", help="start from a preset; see buildcfg presets")
    add_search(parser)
    add_arch(parser)
    add_elsewhere(parser)


def request_of(arguments: argparse.Namespace, tokens: Sequence[str], tree: Tree, host: Host) -> OptionRequest:
    return OptionRequest(
        read_tokens(tokens, tree.catalogue),
        ",".join(arguments.arch) or None,
        arguments.preset,
        search_elsewhere(arguments, host),
        toolchain_file=Path(os.path.realpath(expanded(arguments.toolchain))) if arguments.toolchain else None,
    )
