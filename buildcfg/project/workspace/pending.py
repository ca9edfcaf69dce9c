"""The file that says how to roll a transaction back, and how to tell ours from one that came with a tree.

Whoever writes that file chooses what a rollback writes. So it carries a seal: its own inode number, its
folder's, and the time at which the system saw it created. Neither git nor an archive can set any of them.
The seal survives renaming the tree, and needs no state outside it. A copy does not keep it.
The first release wrote no seal, so its files are told by how they were made.
"""

from __future__ import annotations

import base64
import json
import os
import stat
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from buildcfg.core.diagnostics import InputError
from buildcfg.core.documents import MALFORMED
from buildcfg.core.paths import PRIVATE
from buildcfg.project.workspace.changes import Content
from buildcfg.project.workspace.journal import (
    checked_mode,
    checked_path,
    checkout_tracking,
    read_stored,
    stored,
)

PENDING = f"{PRIVATE}-pending"

# It holds whole files, so the limit on one file's size cannot apply.
_MOST_BYTES = 1 << 30
_MOST_SECONDS_TO_WRITE = 60
_OPENING = b'{\n "version": 1,'


@dataclass(frozen=True)
class Rollback:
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
    def of(cls, entry: Any) -> Rollback:
        before = entry["before"]
        content = Content(base64.b64decode(before[0]), checked_mode(before[1])) if before else None
        folders = tuple(map(checked_path, entry["new_folders"]))
        return cls(checked_path(entry["path"]), content, entry["after"], folders)


def write_pending(root: Path, rollbacks: Sequence[Rollback]) -> None:
    entries = [rollback.entry() for rollback in rollbacks]
    with open(root / PENDING, "xb", opener=partial(os.open, mode=0o600)) as stream:
        status = os.fstat(stream.fileno())
        seal = {"file": status.st_ino, "folder": root.stat().st_ino, "created": status.st_ctime}
        stream.write(stored(entries, seal=seal))
        stream.flush()
        os.fsync(stream.fileno())


def read_own_pending(root: Path) -> list[Rollback] | None:
    """Reads the file if this user's buildcfg wrote it in this folder. Otherwise returns None."""
    status = (root / PENDING).lstat()
    is_anothers = sys.platform != "win32" and status.st_uid != os.geteuid()
    data = None if is_anothers or checkout_tracking(root, PENDING) else _data(root)
    if data is None:
        return None
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        return [] if _is_unfinished(data, status) else None
    if isinstance(document, dict) and "seal" in document:
        is_own = _is_sealed(document, status, root)
    else:
        is_own = _was_written_in_place(status)
    return read_stored(data, PENDING, Rollback.of) if is_own else None


def read_any_pending(root: Path) -> list[Rollback]:
    """Reads the file, whoever wrote it."""
    data = _data(root)
    if data is None:
        message = f"{PENDING} is not a file that you can read, so nothing was rolled back."
        raise InputError(
            "damaged-journal", message, "Have its owner run buildcfg here, or delete it.", PENDING
        )
    return read_stored(data, PENDING, Rollback.of)


def _data(root: Path) -> bytes | None:
    path = root / PENDING
    status = path.lstat()
    if stat.S_ISREG(status.st_mode) and status.st_size <= _MOST_BYTES and os.access(path, os.R_OK):
        return path.read_bytes()
    return None


def _is_sealed(document: Any, status: os.stat_result, root: Path) -> bool:
    try:
        seal = document["seal"]
        is_in_place = (seal["file"], seal["folder"]) == (status.st_ino, root.stat().st_ino)
        return is_in_place and 0 <= status.st_ctime - float(seal["created"]) < _MOST_SECONDS_TO_WRITE
    except MALFORMED:
        return False


def _was_written_in_place(status: os.stat_result) -> bool:
    """Tells whether the file was created for its owner alone, and has not been touched since it was written.

    An archive sets a file's mode and time afterwards, and that moves its change time.
    """
    is_owners_only = stat.S_IMODE(status.st_mode) == 0o600
    return is_owners_only and status.st_nlink == 1 and status.st_mtime_ns == status.st_ctime_ns


def _is_unfinished(data: bytes, status: os.stat_result) -> bool:
    """Tells whether a run ended while it wrote this file. Then it had changed nothing."""
    is_owners_only = sys.platform == "win32" or not status.st_mode & 0o077
    # After a power cut, what had not reached the disk may read as NULs.
    return is_owners_only and _OPENING.startswith(data[: len(_OPENING)].rstrip(b"\0"))
