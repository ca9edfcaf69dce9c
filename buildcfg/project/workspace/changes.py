"""Planned changes to the files of a tree, and their form as a diff."""

from __future__ import annotations

import hashlib
import os
import re
import stat
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath

from buildcfg.core.files import read_bytes
from buildcfg.core.paths import PRIVATE
from buildcfg.project.workspace.hunks import hunks

LINK_MODE = 0o120000
"""The mode of a symbolic link, as git writes it."""
# Printable ASCII other than a space, a quote or a backslash: b/src/darknet.c
_PLAIN_PATH = re.compile(rb"[!#-\[\]-~]+")
# A byte that git writes in octal inside quotes, such as either byte of the é in b/café.c
_ESCAPED_BYTE = re.compile(rb"[^ !#-\[\]-~]")


@dataclass(frozen=True)
class Content:
    """What a file or a symbolic link holds."""

    data: bytes
    """For a symbolic link, its target."""
    mode: int = 0o644

    @classmethod
    def link(cls, target: Path) -> Content:
        return cls(os.fsencode(target), LINK_MODE)

    @classmethod
    def at(cls, path: Path) -> Content | None:
        """Reads what is at the path, without following a link. Returns None if nothing is there."""
        if path.is_symlink():
            return cls.link(path.readlink())
        return cls(read_bytes(path), stat.S_IMODE(path.stat().st_mode)) if path.exists() else None


@dataclass(frozen=True)
class Change:
    """A change to one file. `before` is None for a new file, and `after` for one that is removed."""

    path: str
    before: Content | None
    after: Content | None

    @property
    def is_private(self) -> bool:
        return is_private(self.path)

    @property
    def action(self) -> str:
        if self.before is None:
            return "create"
        if self.after is None:
            return "remove"
        return "change"


def is_private(path: str) -> bool:
    """Tells whether the path is in buildcfg's own folder, where changes are not journalled."""
    return path.partition("/")[0] == PRIVATE


def is_version_control(path: PurePath) -> bool:
    """Tells whether the path is in `.git` or the like, where a write could make git run something."""
    # Some disks ignore case, and Windows ignores a final dot.
    return any(part.lower().rstrip(". ") in (".git", "git~1", ".hg", ".svn") for part in path.parts)


def digest(content: Content | None) -> str | None:
    return hashlib.sha256(content.data).hexdigest() if content else None


def propose(root: Path, path: str, wanted: bytes | Content | None) -> list[Change]:
    """Plans the change that gives the file that content, if it needs one. An existing mode is kept."""
    before = Content.at(root / path)
    if isinstance(wanted, bytes):
        wanted = Content(wanted, before.mode) if before and before.mode != LINK_MODE else Content(wanted)
    return [] if wanted == before else [Change(path, before, wanted)]


def real_name(root: Path, path: str) -> str | None:
    """Follows links to the file that an edit would change. Returns None if that is not the tree's own."""
    # Not Path.resolve, which raises on a loop of links.
    top, real = Path(os.path.realpath(root)), Path(os.path.realpath(root / path))
    if not real.is_relative_to(top) or is_version_control(real.relative_to(top)):
        return None
    return real.relative_to(top).as_posix()


def unified_diff(changes: Iterable[Change], *, git_headers: bool = True) -> bytes:
    """Shows the changes in the form that `git apply` and `patch -p1` accept."""
    return b"".join(_diff(change, git_headers) for change in changes if not change.is_private)


def _diff(change: Change, git_headers: bool) -> bytes:
    old, new = _quoted(f"a/{change.path}"), _quoted(f"b/{change.path}")
    header = b"diff --git %s %s\n" % (old, new)
    if change.before is None:
        header += b"new file mode 100644\n"
    if change.after is None:
        header += b"deleted file mode 100644\n"
    before, after = (lines_of(content.data if content else b"") for content in (change.before, change.after))
    lines = list(hunks(before, after))
    if lines:
        header_lines = (old if change.before else b"/dev/null", new if change.after else b"/dev/null")
        lines.insert(0, b"--- %s\n+++ %s\n" % header_lines)
    body = b"".join(
        line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines
    )
    return header + body if git_headers else body


def lines_of(data: bytes) -> list[bytes]:
    # Not splitlines: a lone carriage return ends no line for git.
    return re.findall(rb"[^\n]*\n|[^\n]+", data)


def _quoted(path: str) -> bytes:
    raw = os.fsencode(path)
    if _PLAIN_PATH.fullmatch(raw):
        return raw
    return b'"' + _ESCAPED_BYTE.sub(lambda match: b"\\%03o" % match[0][0], raw) + b'"'
