"""`buildcfg undo`: its options and its text."""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.cli.options import (
    add_tree,
)
from buildcfg.cli.output import Report
from buildcfg.commands.undo import UndoRequest, run_undo
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument(
        "--keep", action="append", default=[], metavar="FILE", help="leave this file as it is now; repeatable"
    )
    parser.add_argument(
        "--interrupted",
        action="store_true",
        help="only roll back an interrupted command, trusting its record",
    )


def run(arguments: argparse.Namespace, host: Host) -> Report:
    result = run_undo(
        UndoRequest(path=Path(arguments.path), keep=arguments.keep, interrupted=arguments.interrupted)
    )
    lines = [
        f"{'Removed' if change.after is None else 'Restored'} {change.path}" for change in result.changes
    ]
    lines += [f"Removed the environment {prefix}" for prefix in result.environments]
    if not lines and result.ok and not (arguments.interrupted and result.findings):
        lines.append("Nothing to undo.")
    return Report(result, lines)
