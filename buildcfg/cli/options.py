"""The arguments that several commands share."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from buildcfg.commands.request import MachineOptions
from buildcfg.core.diagnostics import InputError
from buildcfg.toolchain.profiles.assumptions import EXAMPLES


def add_tree(parser: argparse.ArgumentParser, help: str = "the tree (default: here)") -> None:
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help=help)


def add_path_and_settings(
    parser: argparse.ArgumentParser, help: str = "the tree (default: here), and its switches"
) -> None:
    parser.add_argument("positionals", nargs="*", metavar="[PATH] NAME=VALUE", help=help)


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


def add_other_machine(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--assume",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=f"work for another machine; repeatable; keys: {' '.join(EXAMPLES)}",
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


def add_configure_options(parser: argparse.ArgumentParser) -> None:
    add_path_and_settings(parser)
    parser.add_argument("--preset", metavar="NAME|FILE", help="start from a preset; see buildcfg presets")
    add_search(parser)
    add_arch(parser)
    add_other_machine(parser)


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text} is not a positive number")
    return int(text)


def machine_options(arguments: argparse.Namespace) -> MachineOptions:
    """Collects the options of `add_search` and `add_other_machine`."""
    return MachineOptions(
        arguments.prefix, arguments.cuda_root, arguments.cudnn_root, arguments.assume, arguments.toolchain
    )


def split_path_and_settings(positionals: list[str]) -> tuple[str | None, list[str]]:
    """Separates PATH, if there is one, from the settings, which stray spaces may have cut apart."""
    if positionals[:1] == ["make"] and not Path("make").exists():
        positionals = positionals[1:]
    path, settings = None, positionals
    if positionals and not _starts_with_setting(positionals):
        path, *settings = positionals
    # Each piece has an "=" in it or beside it, as in GPU = 1.
    padded = ["", *settings, ""]
    for before, piece, after in zip(padded, settings, padded[2:], strict=False):
        if "=" not in piece and not before.endswith("=") and "=" not in after:
            raise InputError("usage", f"{piece} is neither the one PATH nor a NAME=VALUE.", "See --help.")
    return path, settings


def _starts_with_setting(positionals: list[str]) -> bool:
    first, second, *_ = [*positionals, ""]
    if os.path.lexists(first) or "\n" in first:
        return False
    if "=" in first:
        return True
    # OPEN CV=1, or GPU =1
    return "=" in second and (first.isupper() or second.startswith("="))
