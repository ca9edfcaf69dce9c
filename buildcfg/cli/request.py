"""The words and options in which `init` and `deps` take what the user wants."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from buildcfg.cli.options import add_arch, add_elsewhere, add_search, add_words, search_elsewhere
from buildcfg.configuring.request import Request
from buildcfg.switches.arguments import read_tokens
from buildcfg.toolchain.host import Host
from buildcfg.trees.tree import Tree
from buildcfg.userpaths import expanded


def add_request(parser: argparse.ArgumentParser) -> None:
    add_words(parser)
    parser.add_argument("--preset", metavar="NAME|FILE", help="start from a preset; see buildcfg presets")
    add_search(parser)
    add_arch(parser)
    add_elsewhere(parser)


def request_of(arguments: argparse.Namespace, tokens: Sequence[str], tree: Tree, host: Host) -> Request:
    return Request(
        read_tokens(tokens, tree.catalogue),
        ",".join(arguments.arch) or None,
        arguments.preset,
        search_elsewhere(arguments, host),
        toolchain_file=Path(os.path.realpath(expanded(arguments.toolchain))) if arguments.toolchain else None,
    )
