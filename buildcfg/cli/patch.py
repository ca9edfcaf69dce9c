"""`buildcfg patch`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from buildcfg.cli.options import add_search, add_tree, search_of
from buildcfg.cli.output import Report, table
from buildcfg.commands.patch import plan_patch_command
from buildcfg.configuration.patching.engine import patches_for, select_patches
from buildcfg.configuration.patching.patch import Patch
from buildcfg.core.files import printable
from buildcfg.project.discovery import locate_tree
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.changes import unified_diff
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
    root = Path(arguments.path)
    if arguments.list:
        return _listing(select_patches(arguments.only, patches_for(root)))
    root = locate_tree(root)
    patches = select_patches(arguments.only, patches_for(root))
    search = search_of(arguments)
    with writer.locked(root) as recovered:
        patched = plan_patch_command(root, patches, search, host)
        if not arguments.dry_run:
            writer.commit(root.resolve(), patched.changes)
    lines = [patch_line(id, files, arguments.dry_run) for id, files in patched.applied.items()] or [
        "Nothing to patch."
    ]
    diff = unified_diff(patched.changes)
    data: dict[str, object] = {
        "patches": patched.applied,
        "diff": printable(diff.decode("utf-8", "surrogateescape")),
        "dry_run": arguments.dry_run,
    }
    return Report([*recovered, *patched.findings], lines, data, payload=diff if arguments.dry_run else None)


def _listing(patches: Sequence[Patch]) -> Report:
    rows = ((patch.id, patch.summary + " Applied only with --only." * patch.is_opt_in) for patch in patches)
    listed = [{"id": patch.id, "summary": patch.summary, "optional": patch.is_opt_in} for patch in patches]
    return Report(lines=table(rows, ""), data={"available": listed})


def patch_line(id: str, files: Sequence[str], dry_run: bool) -> str:
    which = ", ".join(files) if len(files) < 4 else f"{len(files)} files"
    return f"{'Would patch' if dry_run else 'Patched'} {which}: {id}"
