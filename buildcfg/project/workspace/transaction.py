"""Makes a set of changes wholly or not at all.

The rollback list goes to disk first, as `PENDING`. Then all new content is staged, so a full disk shows
before any file has changed, and then it is renamed into place. Deleting `PENDING` is the moment at
which the changes count. A run that finds that file rolls back, just as a run that fails does.
"""

from __future__ import annotations

import base64
import json
import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import PRIVATE
from buildcfg.project.workspace import disk
from buildcfg.project.workspace.changes import Change, Content, digest, is_private
from buildcfg.project.workspace.journal import checked_mode, checked_path, read_stored, stored

_log = logging.getLogger(__name__)

PENDING = f"{PRIVATE}-pending"
_WRITE_FIX = "Free some space or correct the permissions, then run the command again."


@dataclass(frozen=True)
class _Rollback:
    """What it takes to roll back the change to one file."""

    path: str
    before: Content | None
    after: str | None
    """A digest."""
    new_folders: tuple[str, ...]

    def entry(self) -> dict[str, object]:
        before = self.before and [base64.b64encode(self.before.data).decode(), self.before.mode]
        return {"path": self.path, "before": before, "after": self.after, "new_folders": self.new_folders}

    @classmethod
    def of(cls, entry: Any) -> _Rollback:
        before = entry["before"]
        content = Content(base64.b64decode(before[0]), checked_mode(before[1])) if before else None
        folders = tuple(map(checked_path, entry["new_folders"]))
        return cls(checked_path(entry["path"]), content, entry["after"], folders)


def apply(root: Path, changes: Sequence[Change], added_folders: Sequence[str] = ()) -> None:
    """Makes all of the changes, or none. Any of `added_folders` that they leave empty is removed."""
    for change in changes:
        if Content.at(disk.confined(root, change.path)) != change.before:
            message = f"{change.path} changed while buildcfg was working."
            raise BuildcfgError("changed-meanwhile", message, "Run the command again.")
    rollbacks = [
        _Rollback(change.path, change.before, digest(change.after), disk.missing_folders(root, change.path))
        for change in changes
    ]
    place = f"in {root}"  # What is being written, for the message if that fails.
    try:
        disk.create(root / PENDING, Content(stored([rollback.entry() for rollback in rollbacks]), 0o600))
        disk.sync_folders(root, [PENDING])
        for change in changes:
            place = change.path
            if change.after:
                disk.stage(root, change.path, change.after)
        for change in changes:
            place = change.path
            if change.after:
                disk.publish(root, change.path)
                _log.debug("Wrote %s", change.path)
            else:
                disk.remove(root, change.path)
                _log.debug("Removed %s", change.path)
        place = f"in {root}"
        disk.remove_empty_folders(root, added_folders)
        disk.sync_folders(root, (change.path for change in changes))
        disk.remove(root, PENDING)
    except BaseException as cause:
        outcome = "The tree is as it was."
        try:
            _roll_back(root, rollbacks)
        except OSError:
            outcome = "The next buildcfg command puts back what was changed."
        if not isinstance(cause, OSError):
            raise
        message = f"Cannot write {place}: {cause.strerror}. {outcome}"
        raise BuildcfgError("write-failed", message, _WRITE_FIX) from cause


def recover(root: Path) -> bool:
    """Rolls back what an interrupted run left, and says whether there was such a run."""
    pending = root / PENDING
    if not os.path.lexists(pending):
        return False
    # It holds whole files, so the limit on a file's size cannot apply.
    data = pending.read_bytes() if pending.is_file() else b""
    rollbacks = read_stored(data, PENDING, _Rollback.of) if _is_whole(data) else []
    try:
        _roll_back(root, rollbacks)
    except OSError as cause:
        message = f"An earlier run was interrupted, and its changes cannot be put back: {cause.strerror}."
        raise BuildcfgError("write-failed", message, _WRITE_FIX, PENDING) from cause
    return True


def _is_whole(data: bytes) -> bool:
    """Tells whether the rollback list was written to its end. If not, that run had changed nothing."""
    try:
        json.loads(data)
    except (ValueError, RecursionError):
        return False
    return True


def _roll_back(root: Path, rollbacks: Sequence[_Rollback]) -> None:
    for rollback in rollbacks:
        disk.discard_staged(root, rollback.path)
    user_edited = False
    for rollback in reversed(rollbacks):
        current = digest(Content.at(disk.confined(root, rollback.path)))
        if current == digest(rollback.before):
            continue
        if current != rollback.after:
            _log.debug("Kept %s, which was edited since", rollback.path)
            if not is_private(rollback.path):
                user_edited = True
        # The journal and the originals come before the files. They stay for one that was edited since.
        elif not (user_edited and is_private(rollback.path)):
            _restore(root, rollback)
    disk.remove_empty_folders(root, {folder for rollback in rollbacks for folder in rollback.new_folders})
    disk.sync_folders(root, (rollback.path for rollback in rollbacks))
    disk.remove(root, PENDING)


def _restore(root: Path, rollback: _Rollback) -> None:
    if rollback.before:
        disk.stage(root, rollback.path, rollback.before)
        disk.publish(root, rollback.path)
    else:
        disk.remove(root, rollback.path)
    _log.debug("Rolled back %s", rollback.path)
