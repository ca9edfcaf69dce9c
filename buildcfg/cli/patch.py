"""`buildcfg patch`: its options and its text."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

from buildcfg.cli.options import (
    add_search,
    add_tree,
)
from buildcfg.cli.output import Report, patch_line, table
from buildcfg.commands.patch import PatchList, PatchRequest, PatchResult, list_patches, run_patch
from buildcfg.commands.request import MachineOptions
from buildcfg.core.text import as_typed
from buildcfg.project.workspace.piping import diff_from
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument("--dry-run", action="store_true", help="print the diff and write nothing")
    parser.add_argument(
        "--only", action="append", default=[], metavar="ID", help="apply only this patch; repeatable"
    )
    parser.add_argument("--list", action="store_true", help="list the patches")
    add_search(parser)


def run(arguments: argparse.Namespace, host: Host) -> Report:
    machine = MachineOptions(arguments.prefix, arguments.cuda_root, arguments.cudnn_root)
    request = PatchRequest(
        path=Path(arguments.path), only=arguments.only, dry_run=arguments.dry_run, machine=machine
    )
    if arguments.list:
        return _listing(list_patches(request))
    result = run_patch(request, host)
    lines = [patch_line(id, files, result.dry_run) for id, files in result.patches.items()]
    report = Report(result, lines or ["Nothing to patch."])
    return _with_diff(report, result) if result.dry_run and not arguments.json else report


def _with_diff(report: Report, result: PatchResult) -> Report:
    """Adds the diff, to be applied in the current folder. No tool applies one that leads out of it."""
    if result.root.is_relative_to(Path.cwd()):
        return replace(report, payload=diff_from(Path.cwd(), result.root, result.changes))
    diff = diff_from(result.root, result.root, result.changes)
    command = as_typed(["git", "-C", str(result.root), "apply"])
    closing = f"The tree is not below the current folder. To apply this diff, pipe it to: {command}"
    return replace(report, payload=diff, closing=closing if diff else None)


def _listing(result: PatchList) -> Report:
    rows = []
    for patch in result.patches:
        rows.append(
            (patch.id, f"{patch.summary} Applied only with --only." if patch.needs_opt_in else patch.summary)
        )
    return Report(result, table(rows, ""))
