"""The `undo` command: puts back everything that buildcfg changed in a tree."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.commands.result import CommandResult, change_json
from buildcfg.core.diagnostics import InputError, note, warning
from buildcfg.core.files import read
from buildcfg.core.paths import CONFIG, GENERATED_MARK, PRIVATE
from buildcfg.core.text import in_tree, listing
from buildcfg.project.discovery import find_project
from buildcfg.project.family import family_of
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.changes import Change
from buildcfg.project.workspace.undo import plan_undo


@dataclass(frozen=True, kw_only=True)
class UndoRequest:
    path: Path = Path()


@dataclass(frozen=True, kw_only=True)
class UndoResult(CommandResult):
    changes: Sequence[Change]

    def json_fields(self) -> dict[str, object]:
        return {"changes": [change_json(change) for change in self.changes]}


def run_undo(request: UndoRequest) -> UndoResult:
    root = _changed_folder(request.path)
    with writer.locked(root) as recovered:
        was_built = any((root / PRIVATE).glob("*.stamp"))
        plan = plan_undo(root)
        writer.revert(root, plan)
    findings = [*recovered, *plan.findings]
    if not (plan.changes or plan.findings) and GENERATED_MARK in read(root / CONFIG):
        message = f"buildcfg has configured this tree, but {PRIVATE} holds no record of that to undo it by."
        findings.append(warning("damaged-journal", message, "Restore the files from version control."))
    if was_built and not plan.remaining:
        message = "What make built is still there, and the tree's own Makefile would take it for up to date."
        fix = "Delete the old objects (make clean) before the next build."
        findings.append(note("objects-remain", message, fix))
    return UndoResult(findings=findings, changes=plan.changes)


def _changed_folder(path: Path) -> Path:
    """Finds the folder itself, or the one component below it, that buildcfg has changed."""
    if writer.has_been_written(path):
        return path.resolve()
    changed = [each.path for each in find_project(path).components if writer.has_been_written(each.path)]
    if len(changed) == 1:
        return changed[0].resolve()
    if changed:
        message = f"buildcfg has changed several trees here: {listing(map(str, changed))}."
        raise InputError("several-trees", message, f"Run {in_tree('undo', changed[0])}")
    if family_of(path) is None:
        for above in path.resolve().parents:
            if writer.has_been_written(above) and family_of(above):
                message = f"{path.resolve()} is only a part of the tree that buildcfg has changed."
                raise InputError("not-a-tree", message, f"Run {in_tree('undo', above)}")
    return path.resolve()
