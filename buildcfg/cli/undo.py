"""`buildcfg undo`."""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.cli.options import add_tree
from buildcfg.cli.output import Report
from buildcfg.commands.result import change_json
from buildcfg.core.diagnostics import InputError, note, warning
from buildcfg.core.files import read
from buildcfg.core.paths import CONFIG, GENERATED_MARK, PRIVATE
from buildcfg.core.text import in_tree, listing
from buildcfg.project.discovery import require_folder, trees_below
from buildcfg.project.family import family_of
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.undo import plan_undo
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)


def run(arguments: argparse.Namespace, host: Host) -> Report:
    root = _changed_folder(Path(arguments.path))
    with writer.locked(root) as recovered:
        was_built = any((root / PRIVATE).glob("*.stamp"))
        undo_plan = plan_undo(root)
        writer.revert(root, undo_plan)
    findings = [*recovered, *undo_plan.findings]
    if not (undo_plan.changes or undo_plan.findings) and GENERATED_MARK in read(root / CONFIG):
        message = f"buildcfg has configured this tree, but {PRIVATE} holds no record of that to undo it by."
        findings.append(warning("damaged-journal", message, "Restore the files from version control."))
    if was_built and not undo_plan.remaining:
        message = "What make built is still there, and the tree's own Makefile would take it for up to date."
        findings.append(
            note("objects-remain", message, "Delete the old objects (make clean) before the next build.")
        )
    lines = [
        f"{'Removed' if change.after is None else 'Restored'} {change.path}" for change in undo_plan.changes
    ]
    changes = list(map(change_json, undo_plan.changes))
    return Report(
        findings, lines or ([] if undo_plan.findings else ["Nothing to undo."]), {"changes": changes}
    )


def _changed_folder(path: Path) -> Path:
    """The folder itself, or the one tree below it that buildcfg has changed, as `init` would find it."""
    require_folder(path)
    if writer.has_been_written(path) or family_of(path):
        return path.resolve()
    below = [tree for tree in trees_below(path) if writer.has_been_written(tree)]
    if len(below) == 1:
        return below[0].resolve()
    if below:
        message = f"buildcfg has changed several trees here: {listing(map(str, below))}."
        raise InputError("several-trees", message, f"Run {in_tree('undo', below[0])}")
    if above := next(filter(family_of, filter(writer.has_been_written, path.resolve().parents)), None):
        message = f"{path.resolve()} is only a part of the tree that buildcfg has changed."
        raise InputError("not-a-tree", message, f"Run {in_tree('undo', above)}")
    return path.resolve()
