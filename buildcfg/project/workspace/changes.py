"""A planned change to one file of a tree."""

from __future__ import annotations

import difflib
import hashlib
import os
import re
import stat
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath

from buildcfg.core.files import read_bytes
from buildcfg.core.paths import PRIVATE

LINK_MODE = 0o120000


@dataclass(frozen=True)
class Content:
    data: bytes
    """For a symbolic link, its target."""
    mode: int = 0o644

    @classmethod
    def link(cls, target: Path) -> Content:
        return cls(os.fsencode(target), LINK_MODE)

    @classmethod
    def at(cls, path: Path) -> Content | None:
        if path.is_symlink():
            return cls.link(path.readlink())
        return cls(read_bytes(path), stat.S_IMODE(path.stat().st_mode)) if path.exists() else None


@dataclass(frozen=True)
class Change:
    path: str
    before: Content | None
    after: Content | None

    @property
    def is_private(self) -> bool:
        return is_private(self.path)

    @property
    def action(self) -> str:
        return "create" if self.before is None else "remove" if self.after is None else "change"


def is_private(path: str) -> bool:
    return path.partition("/")[0] == PRIVATE


def is_version_control(path: PurePath) -> bool:
    """A write there could make git run something. Some disks ignore case, and Windows a final dot."""
    return any(part.lower().rstrip(". ") in (".git", "git~1", ".hg", ".svn") for part in path.parts)


def digest(content: Content | None) -> str | None:
    return hashlib.sha256(content.data).hexdigest() if content else None


def propose(root: Path, path: str, wanted: bytes | Content | None) -> list[Change]:
    """The change that gives the file that content; none if it has it. An existing mode is kept."""
    before = Content.at(root / path)
    if isinstance(wanted, bytes):
        wanted = Content(wanted, before.mode) if before and before.mode != LINK_MODE else Content(wanted)
    return [] if wanted == before else [Change(path, before, wanted)]


def real_name(root: Path, path: str) -> str | None:
    """Where an edit to the file would land once links are followed. None if outside the tree's files."""
    # Not Path.resolve, which raises on a loop of links.
    top, real = Path(os.path.realpath(root)), Path(os.path.realpath(root / path))
    if not real.is_relative_to(top) or is_version_control(real.relative_to(top)):
        return None
    return real.relative_to(top).as_posix()


# MERGED: Shows planned changes as a diff.


def unified_diff(changes: Iterable[Change]) -> bytes:
    """In the form that `git apply` and `patch -p1` accept."""
    return b"".join(_diff(change) for change in changes if not change.is_private)


def _diff(change: Change) -> bytes:
    old, new = _quoted(f"a/{change.path}"), _quoted(f"b/{change.path}")
    header = b"diff --git %s %s\n" % (old, new)
    if change.before is None:
        header += b"new file mode 100644\n"
    if change.after is None:
        header += b"deleted file mode 100644\n"
    lines = difflib.diff_bytes(
        difflib.unified_diff,
        _lines(change.before),
        _lines(change.after),
        old if change.before else b"/dev/null",
        new if change.after else b"/dev/null",
    )
    return header + b"".join(
        line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines
    )


def _lines(content: Content | None) -> list[bytes]:
    # Not splitlines: a lone carriage return ends no line for git.
    return re.findall(rb"[^\n]*\n|[^\n]+", content.data) if content else []


def _quoted(path: str) -> bytes:
    raw = os.fsencode(path)
    if re.fullmatch(rb"[!#-\[\]-~]+", raw):
        return raw
    return b'"' + re.sub(rb"[^ !#-\[\]-~]", lambda match: b"\\%03o" % match[0][0], raw) + b'"'
