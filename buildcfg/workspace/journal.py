"""The record of every change that buildcfg made to a tree, oldest first."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from buildcfg.filenames import PRIVATE
from buildcfg.textfile import read_bytes
from buildcfg.workspace.changes import Change, digest
from buildcfg.workspace.stored import checked_mode, checked_path, read_stored, stored

JOURNAL = f"{PRIVATE}/journal.json"
ORIGINALS = f"{PRIVATE}/originals"


@dataclass(frozen=True)
class Step:
    path: str
    before: str | None
    after: str | None
    """Digests. None stands for no file."""
    mode: int | None
    """Of the file as it was."""
    new_folders: tuple[str, ...] = ()

    @classmethod
    def of(cls, change: Change, new_folders: tuple[str, ...] = ()) -> Step:
        mode = change.before.mode if change.before else None
        return cls(change.path, digest(change.before), digest(change.after), mode, new_folders)

    @property
    def original(self) -> str:
        """Where the earlier content is kept."""
        return f"{ORIGINALS}/{(self.before or '')[:16]}/{PurePosixPath(self.path).name}.orig"


def serialise(steps: Iterable[Step]) -> bytes:
    return stored([asdict(step) for step in steps])


def read_journal(root: Path) -> list[Step]:
    return read_stored(read_bytes(root / JOURNAL), JOURNAL, _step) if (root / JOURNAL).exists() else []


def _step(entry: Any) -> Step:
    path, before = checked_path(entry["path"]), entry["before"]
    if before is not None and not re.fullmatch(r"[0-9a-f]{64}", before):
        raise ValueError(f"the entry for {path} is malformed")
    mode = checked_mode(entry["mode"]) if before else None
    return Step(path, before, entry["after"], mode, tuple(map(checked_path, entry["new_folders"])))
