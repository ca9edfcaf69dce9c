"""Makes a set of changes wholly or not at all.

The way back goes to disk first, as `PENDING`. Then all new content is staged, so a full disk shows
before any file has changed, and then it is renamed into place. Deleting `PENDING` is the moment at
which the changes count. A run that finds that file rolls back, just as a run that fails does.
"""

from __future__ import annotations

import base64
import json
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

PENDING = f"{PRIVATE}-pending"
_WRITE_FIX = "Free some space or correct the permissions, then run the command again."


@dataclass(frozen=True)
class _WayBack:
    path: str
    before: Content | None
    after: str | None
    """A digest."""
    new_folders: tuple[str, ...]

    def entry(self) -> dict[str, object]:
        before = self.before and [base64.b64encode(self.before.data).decode(), self.before.mode]
        return {"path": self.path, "before": before, "after": self.after, "new_folders": self.new_folders}

    @classmethod
    def of(cls, entry: Any) -> _WayBack:
        before = entry["before"]
        content = Content(base64.b64decode(before[0]), checked_mode(before[1])) if before else None
        folders = tuple(map(checked_path, entry["new_folders"]))
        return cls(checked_path(entry["path"]), content, entry["after"], folders)


def apply(root: Path, changes: Sequence[Change], spent_folders: Sequence[str] = ()) -> None:
    """`spent_folders` go too, if the changes leave them empty."""
    for change in changes:
        if Content.at(disk.confined(root, change.path)) != change.before:
            message = f"{change.path} changed while buildcfg was working."
            raise BuildcfgError("changed-meanwhile", message, "Run the command again.")
    ways = [_WayBack(c.path, c.before, digest(c.after), disk.missing_folders(root, c.path)) for c in changes]
    path = f"in {root}"
    try:
        disk.create(root / PENDING, Content(stored([way.entry() for way in ways]), 0o600))
        disk.sync_folders(root, [PENDING])
        for path, content in ((change.path, change.after) for change in changes):
            if content:
                disk.stage(root, path, content)
        for path, content in ((change.path, change.after) for change in changes):
            (disk.publish if content else disk.remove)(root, path)
        path = f"in {root}"
        disk.remove_empty_folders(root, spent_folders)
        disk.sync_folders(root, (change.path for change in changes))
        disk.remove(root, PENDING)
    except BaseException as cause:
        outcome = "The tree is as it was."
        try:
            _roll_back(root, ways)
        except OSError:
            outcome = "The next buildcfg command puts back what was changed."
        if not isinstance(cause, OSError):
            raise
        message = f"Cannot write {path}: {cause.strerror}. {outcome}"
        raise BuildcfgError("write-failed", message, _WRITE_FIX) from cause


def recover(root: Path) -> bool:
    """Rolls back what an interrupted run left, and says whether there was such a run."""
    pending = root / PENDING
    if not os.path.lexists(pending):
        return False
    # It holds whole files, so the limit on a file's size cannot apply.
    data = pending.read_bytes() if pending.is_file() else b""
    ways = read_stored(data, PENDING, _WayBack.of) if _is_whole(data) else []
    try:
        _roll_back(root, ways)
    except OSError as cause:
        message = f"An earlier run was interrupted, and its changes cannot be put back: {cause.strerror}."
        raise BuildcfgError("write-failed", message, _WRITE_FIX, PENDING) from cause
    return True


def _is_whole(data: bytes) -> bool:
    """A run that did not finish writing the way back had changed nothing."""
    try:
        json.loads(data)
    except (ValueError, RecursionError):
        return False
    return True


def _roll_back(root: Path, ways: Sequence[_WayBack]) -> None:
    for way in ways:
        disk.discard_staged(root, way.path)
    edited = False
    for way in reversed(ways):
        current = Content.at(disk.confined(root, way.path))
        if digest(current) not in (way.after, digest(way.before)):
            edited |= not is_private(way.path)
        # The journal and the originals come before the files. They stay for one that was edited since.
        elif digest(current) != digest(way.before) and not (edited and is_private(way.path)):
            if way.before:
                disk.stage(root, way.path, way.before)
            (disk.publish if way.before else disk.remove)(root, way.path)
    disk.remove_empty_folders(root, {folder for way in ways for folder in way.new_folders})
    disk.sync_folders(root, (way.path for way in ways))
    disk.remove(root, PENDING)
