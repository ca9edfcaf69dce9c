"""How the rest of buildcfg writes into a tree."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from buildcfg.core.diagnostics import BuildcfgError, Finding, note
from buildcfg.core.paths import PRIVATE
from buildcfg.project.workspace import disk, transaction
from buildcfg.project.workspace.changes import LINK_MODE, Change, Content, propose
from buildcfg.project.workspace.journal import JOURNAL, Step, read_journal, serialise
from buildcfg.project.workspace.locking import exclusive
from buildcfg.project.workspace.undo import UndoPlan

_PATIENCE_SECONDS = 120
_UNDONE = f"{PRIVATE}/undone"
"""Present from the moment that undo is complete until the private folder is gone."""
_ROLLED_BACK = note(
    "rolled-back",
    "An earlier buildcfg command was interrupted while it wrote, so its changes were put back first.",
    "Run that command again if you still want them.",
)


@contextlib.contextmanager
def locked(root: Path) -> Iterator[list[Finding]]:
    """Holds off other runs from planning to writing. Gives a note if it had to clean up after one."""
    with exclusive(root, "Another buildcfg command", _PATIENCE_SECONDS):
        findings = [_ROLLED_BACK] * transaction.recover(root)
        if os.path.lexists(root / _UNDONE):
            _remove_private(root)
        yield findings


def has_been_written(root: Path) -> bool:
    return any(os.path.lexists(root / name) for name in (PRIVATE, transaction.PENDING))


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
                records += propose(root, steps[-1].original, _as_kept(change.before))
    records += propose(root, JOURNAL, serialise(steps))
    with _between_builds(root):
        transaction.apply(root, [*{record.path: record for record in records}.values(), *changes])


def revert(root: Path, undo_plan: UndoPlan) -> None:
    """Carries out an undo, wholly or not at all. The tree must be `locked`."""
    if not (root / JOURNAL).exists():  # Then nothing shows that what the folder holds is buildcfg's.
        disk.remove_empty_folders(root, [PRIVATE])
        return
    if undo_plan.remaining:
        records = propose(root, JOURNAL, serialise(undo_plan.remaining))
    else:
        records = propose(root, _UNDONE, b"")
    with _between_builds(root):
        transaction.apply(root, [*undo_plan.changes, *records], undo_plan.folders)
    if not undo_plan.remaining:
        _remove_private(root)


def write(root: Path, changes: Sequence[Change]) -> None:
    """Makes all of the changes, or none, without a journal: for what a build produces."""
    if changes:
        with locked(root):
            transaction.apply(root, changes)


@contextlib.contextmanager
def build_log(root: Path, path: str) -> Iterator[BinaryIO]:
    """A new private file. While it is open, the tree can be read, but not changed or built by another run."""
    with contextlib.ExitStack() as held:
        with locked(root):
            disk.confined(root, path).parent.mkdir(exist_ok=True)
            held.enter_context(_between_builds(root))
        disk.remove(root, path)
        yield held.enter_context((root / path).open("xb"))


def _between_builds(root: Path) -> contextlib.AbstractContextManager[None]:
    private = disk.confined(root, JOURNAL).parent
    return exclusive(private, "A build") if private.is_dir() else contextlib.nullcontext()


def _as_kept(content: Content) -> Content:
    """A plain file that no one can read who could not read the original."""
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
