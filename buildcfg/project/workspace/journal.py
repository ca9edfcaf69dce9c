"""The form of the lists that buildcfg keeps in a tree. A tree may come from anyone, so none is trusted."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path, PurePath, PurePosixPath
from typing import Any, TypeVar

from buildcfg.core.diagnostics import InputError, newer_format
from buildcfg.core.documents import MALFORMED, problem_of
from buildcfg.core.files import read_bytes
from buildcfg.core.paths import PRIVATE
from buildcfg.project.workspace.changes import LINK_MODE, Change, digest, is_version_control

_VERSION = 1
_Entry = TypeVar("_Entry")


def stored(entries: list[dict[str, object]]) -> bytes:
    return json.dumps({"version": _VERSION, "steps": entries}, indent=1).encode()


def read_stored(data: bytes, name: str, read_entry: Callable[[Any], _Entry]) -> list[_Entry]:
    try:
        document = json.loads(data)
        version = int(document["version"])
        if version > _VERSION:
            raise newer_format(version, _VERSION, name)
        return [read_entry(entry) for entry in document["steps"]]
    except MALFORMED as cause:
        raise InputError(
            "damaged-journal",
            f"This record of changes cannot be read ({problem_of(cause)}), so they could not be undone.",
            f"Take what you need from {PRIVATE}/originals, then delete {PRIVATE} and this file.",
            name,
        ) from cause


def checked_path(text: str) -> str:
    path = PurePath(text)
    strays = path.anchor or ".." in path.parts or is_version_control(path)
    if strays or not path.parts or b"\0" in os.fsencode(text):
        raise ValueError(f"{text!r} is not a file of this tree")
    return path.as_posix()


def checked_mode(mode: object) -> int:
    if not (isinstance(mode, int) and (0 <= mode <= 0o7777 or mode == LINK_MODE)):
        raise ValueError(f"{mode!r} is not a file mode")
    return mode


# MERGED: The record of every change that buildcfg made to a tree, oldest first.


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
