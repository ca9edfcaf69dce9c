"""How the rest of buildcfg writes into a tree."""

from __future__ import annotations

import contextlib
import logging
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from buildcfg.core.diagnostics import BuildcfgError, Finding
from buildcfg.core.paths import PRIVATE
from buildcfg.project.workspace import disk, transaction
from buildcfg.project.workspace.changes import LINK_MODE, Change, Content, propose
from buildcfg.project.workspace.journal import JOURNAL, Step, checkout_tracking, read_journal, serialise
from buildcfg.project.workspace.locking import exclusive
from buildcfg.project.workspace.pending import PENDING
from buildcfg.project.workspace.undo import UndoPlan

_log = logging.getLogger(__name__)

_LOCK_TIMEOUT_SECONDS = 120
_UNDONE = f"{PRIVATE}/undone"
"""Present from the moment that undo is complete until the private folder is gone."""


@contextlib.contextmanager
def locked(root: Path, *, vouched_for: bool = False) -> Iterator[list[Finding]]:
    """Locks the tree from planning to writing. Yields what there is to say of an interrupted run.

    With `vouched_for`, such a run is rolled back whoever left its record.
    """
    with exclusive(root, "Another buildcfg command", _LOCK_TIMEOUT_SECONDS):
        findings = transaction.recover(root, vouched_for=vouched_for)
        if os.path.lexists(root / _UNDONE) and not checkout_tracking(root, _UNDONE):
            _remove_private(root)
        yield findings


def has_been_written(root: Path) -> bool:
    """Tells whether buildcfg has written to the tree, or was interrupted while it did."""
    return any(os.path.lexists(root / name) for name in (PRIVATE, PENDING))


def commit(root: Path, changes: Sequence[Change]) -> None:
    """Makes all of the changes, or none, and journals them. The tree must be `locked`."""
    if not changes:
        return
    steps = read_journal(root)
    records = propose(root, f"{PRIVATE}/.gitignore", b"*\n")
    for change in changes:
        if not change.is_private:
            steps.append(Step.of(change, disk.missing_folders(root, change.path)))
            if change.before:
                records += propose(root, steps[-1].original, _as_backup(change.before))
            if change.before and change.after:
                records += propose(root, steps[-1].written, _as_backup(change.after))
    records += propose(root, JOURNAL, serialise(steps))
    with _between_builds(root):
        transaction.apply(root, [*{record.path: record for record in records}.values(), *changes])


def revert(root: Path, undo_plan: UndoPlan) -> None:
    """Carries out an undo, wholly or not at all. The tree must be `locked`."""
    transaction.require_settled(root)
    if not (root / JOURNAL).exists():  # Then nothing shows that what the folder holds is buildcfg's.
        disk.remove_empty_folders(root, [PRIVATE])
        return
    if not undo_plan.changes and undo_plan.remaining and list(undo_plan.remaining) == read_journal(root):
        return
    if undo_plan.remaining:
        records = propose(root, JOURNAL, serialise(undo_plan.remaining))
    else:
        records = propose(root, _UNDONE, b"")
    with _between_builds(root):
        transaction.apply(root, [*undo_plan.changes, *records], undo_plan.folders)
    for change in undo_plan.changes:
        _log.debug("Undid the changes to %s", change.path)
    if not undo_plan.remaining:
        _remove_private(root)


def write(root: Path, changes: Sequence[Change]) -> None:
    """Makes all of the changes, or none, without a journal: for what a build produces."""
    if changes:
        with locked(root):
            transaction.apply(root, changes)


@contextlib.contextmanager
def build_log(root: Path, path: str) -> Iterator[BinaryIO]:
    """Opens a new log. Until it is closed, other runs can read the tree, but not change or build it."""
    with contextlib.ExitStack() as held:
        with locked(root):
            transaction.require_settled(root)
            disk.confined(root, path).parent.mkdir(exist_ok=True)
            held.enter_context(_between_builds(root))
        disk.remove(root, path)
        yield held.enter_context((root / path).open("xb"))


def _between_builds(root: Path) -> contextlib.AbstractContextManager[None]:
    """Takes the lock that a running build holds, which is on the private folder."""
    private = disk.confined(root, JOURNAL).parent
    return exclusive(private, "A build") if private.is_dir() else contextlib.nullcontext()


def _as_backup(content: Content) -> Content:
    """Returns the form in which a file's version is kept: a plain file, readable by no one new."""
    return Content(content.data, 0o644 if content.mode == LINK_MODE else content.mode & 0o644 | 0o600)


def _remove_private(root: Path) -> None:
    marker = disk.confined(root, _UNDONE)
    try:
        for entry in [entry for entry in marker.parent.iterdir() if entry != marker]:
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        disk.remove(root, _UNDONE)
        marker.parent.rmdir()
    except OSError as cause:
        raise BuildcfgError(
            "write-failed",
            f"Your files are restored, but {PRIVATE} cannot be removed: {cause.strerror}.",
            f"Delete {PRIVATE}; nothing in it is needed any more.",
        ) from cause
