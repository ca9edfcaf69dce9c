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


def run(arguments: argparse.Namespace, host: Host) -> Report:
    result = run_undo(UndoRequest(path=Path(arguments.path)))
    lines = [
        f"{'Removed' if change.after is None else 'Restored'} {change.path}" for change in result.changes
    ]
    if not lines and result.ok:
        lines.append("Nothing to undo.")
    return Report(result, lines)
