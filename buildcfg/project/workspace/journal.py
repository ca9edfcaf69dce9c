"""The undo journal: every change that buildcfg made to a tree, oldest first.

A transaction's rollback list is stored in the same form. A tree may come from anyone, so every path and
mode that is read from either is checked.
"""

from __future__ import annotations

import itertools
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path, PurePath, PurePosixPath
from typing import Any, TypeVar

from buildcfg.core.diagnostics import InputError, newer_format
from buildcfg.core.documents import MALFORMED, problem_of
from buildcfg.core.files import encode, read_bytes
from buildcfg.core.paths import PRIVATE
from buildcfg.project.git import Checkout
from buildcfg.project.workspace.changes import LINK_MODE, Change, digest, is_private, is_version_control
from buildcfg.toolchain.host import Host

JOURNAL = f"{PRIVATE}/journal.json"
ORIGINALS = f"{PRIVATE}/originals"
WRITTEN = f"{PRIVATE}/written"

_VERSION = 1
_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class Step:
    """One journalled change to one file."""

    path: str
    before: str | None
    after: str | None
    """`before` and `after` are SHA-256 digests. None stands for no file."""
    mode: int | None
    """The file's mode before the change."""
    new_folders: tuple[str, ...] = ()

    @classmethod
    def of(cls, change: Change, new_folders: tuple[str, ...] = ()) -> Step:
        mode = change.before.mode if change.before else None
        return cls(change.path, digest(change.before), digest(change.after), mode, new_folders)

    @property
    def original(self) -> str:
        """The path at which the earlier content is kept."""
        return f"{ORIGINALS}/{(self.before or '')[:16]}/{PurePosixPath(self.path).name}.orig"

    @property
    def written(self) -> str:
        """The path at which buildcfg's version of a changed file is kept. Earlier releases kept none."""
        return f"{WRITTEN}/{(self.after or '')[:16]}/{PurePosixPath(self.path).name}.new"


def serialise(steps: Iterable[Step]) -> bytes:
    return stored([asdict(step) for step in steps])


def read_journal(root: Path) -> list[Step]:
    if not (root / JOURNAL).exists():
        return []
    return read_stored(read_bytes(root / JOURNAL), JOURNAL, checked_step)


def committed_steps(root: Path, journal: Sequence[Step]) -> list[Step]:
    """Returns the first steps of the journal, as far as they came through git and may be anyone's."""
    checkout = checkout_tracking(root, JOURNAL)
    if checkout is None:
        return []
    text = checkout.committed_text(root.resolve() / JOURNAL) or ""
    try:
        committed = set(read_stored(encode(text), JOURNAL, checked_step))
    except InputError:  # A link, say. Then nothing shows which steps are the user's.
        return list(journal)
    return list(itertools.takewhile(committed.__contains__, journal))


def checkout_tracking(root: Path, path: str) -> Checkout | None:
    """Returns the git checkout that tracks one of buildcfg's private files, which none should."""
    file = root.resolve() / path
    checkout = Checkout.around(file.parent, Host()) if os.path.lexists(file) else None
    return checkout if checkout and checkout.tracks(file) else None


def checked_step(entry: Any) -> Step:
    """Returns a stored step, or raises one of `MALFORMED` if buildcfg cannot have made it."""
    path, before, after = checked_path(entry["path"]), entry["before"], entry["after"]
    digests = [each for each in (before, after) if each is not None]
    if is_private(path) or not all(re.fullmatch(r"[0-9a-f]{64}", each) for each in digests):
        raise ValueError(f"the entry for {path} is malformed")
    mode = checked_mode(entry["mode"]) if before else None
    return Step(path, before, after, mode, tuple(map(checked_path, entry["new_folders"])))


def stored(entries: list[dict[str, object]], **fields: object) -> bytes:
    """Serialises a list of entries, with the number of the format."""
    return json.dumps({"version": _VERSION, **fields, "steps": entries}, indent=1).encode()


def read_stored(data: bytes, name: str, read_entry: Callable[[Any], _Entry]) -> list[_Entry]:
    """Reads what `stored` wrote. `name` is the file that an error names."""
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
    """Returns a stored path, or raises ValueError if it is not among the tree's own files."""
    path = PurePath(text)
    is_outside = path.anchor or ".." in path.parts or is_version_control(path)
    if is_outside or not path.parts or b"\0" in os.fsencode(text):
        raise ValueError(f"{text!r} is not a file of this tree")
    return path.as_posix()


def checked_mode(mode: object) -> int:
    """Returns a stored file mode, or raises ValueError if it is none."""
    if not (isinstance(mode, int) and (0 <= mode <= 0o7777 or mode == LINK_MODE)):
        raise ValueError(f"{mode!r} is not a file mode")
    return mode
