"""Plans an undo from the journal."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError, Finding, error
from buildcfg.core.paths import PRIVATE
from buildcfg.project.workspace.changes import LINK_MODE, Change, Content, digest
from buildcfg.project.workspace.journal import JOURNAL, ORIGINALS, Step, read_journal

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class UndoPlan:
    """What `undo` will change, and what it has to leave."""

    changes: tuple[Change, ...]
    folders: tuple[str, ...]
    """Made by buildcfg; removed if they end up empty."""
    remaining: tuple[Step, ...]
    """What cannot be undone now, and stays in the journal."""
    findings: tuple[Finding, ...]


def plan_undo(root: Path) -> UndoPlan:
    """Works out how to restore each journalled file. One that the user has edited since is left alone."""
    journal = read_journal(root)
    if not (root / JOURNAL).exists() and (root / ORIGINALS).is_dir():
        raise BuildcfgError(
            "damaged-journal",
            f"The undo journal is gone, so buildcfg cannot tell where the files in {ORIGINALS} belong.",
            f"Take what you need from there, then delete {PRIVATE}.",
            JOURNAL,
        )
    changes, remaining, findings = [], [], []
    for path in dict.fromkeys(step.path for step in journal):
        steps = [step for step in journal if step.path == path]
        current = Content.at(root / path)
        content, problem = _rewind(root, steps, current)
        remaining += steps
        if problem:
            _log.debug("Cannot restore %s: %s", path, problem.id)
            findings.append(problem)
        if content != current:
            changes.append(Change(path, current, content))
    folders = tuple(sorted({folder for step in journal for folder in step.new_folders}))
    if needed := _still_included(root, folders, remaining):
        kept = {change.path for change in changes if change.path.startswith(needed) and not change.after}
        changes = [change for change in changes if change.path not in kept]
        remaining += [step for step in journal if step.path in kept]
    if remaining:  # A folder that is not empty yet must be remembered.
        remaining[0] = replace(remaining[0], new_folders=folders)
    return UndoPlan(tuple(changes), folders, tuple(remaining), tuple(findings))


def _rewind(root: Path, steps: list[Step], content: Content | None) -> tuple[Content | None, Finding | None]:
    """Pops those of one file's steps that can be undone. Returns the content then, and why it stopped."""
    while steps:
        step = steps[-1]
        if digest(content) == steps[0].before:
            steps.clear()
        elif digest(content) == step.before:  # Put back by hand.
            steps.pop()
        elif digest(content) != step.after:
            return content, _edited(steps[0], deleted=content is None)
        else:
            original = _original(root, step, content)
            if digest(original) != step.before:
                return content, _lost(step)
            content = original
            steps.pop()
    return content, None


def _still_included(root: Path, folders: Sequence[str], staying: Sequence[Step]) -> tuple[str, ...]:
    """Finds the added folders from which a source that stays patched still includes a header."""
    sources = filter(None, (Content.at(root / step.path) for step in staying if step.before))
    # #include "../buildcfg_compat/opencv.h"
    includes = b"".join(line for source in sources for line in re.findall(rb"#\s*include.*", source.data))
    return tuple(f"{folder}/" for folder in folders if os.fsencode(f"{folder}/") in includes)


def _original(root: Path, step: Step, current: Content | None) -> Content | None:
    stored = Content.at(root / step.original) if step.before else None
    if stored is None or step.mode is None:
        return None
    # buildcfg never changes a file's mode, so a different one now is the user's doing.
    plain_files = current is not None and LINK_MODE not in (current.mode, step.mode)
    return Content(stored.data, current.mode if current and plain_files else step.mode)


def _edited(first: Step, deleted: bool) -> Finding:
    what = "deleted" if deleted else "edited"
    if first.before is None:
        message = f"You {what} {first.path} after buildcfg added it, so it stays, with your edits."
        fix = "Delete it when you no longer need it, then run buildcfg undo again."
    else:
        message = f"You {what} {first.path} after buildcfg changed it, so it stays as you left it."
        fix = (
            f"The original is {first.original}. To give up your edits, copy it back and run buildcfg "
            "undo again."
        )
    return error("edited-since", message, fix, file=first.path)


def _lost(step: Step) -> Finding:
    return error(
        "damaged-journal",
        f"The saved original of {step.path} is missing or altered, so the file stays as it is.",
        f"Restore the file from version control, then delete {PRIVATE}.",
        file=step.path,
    )
