"""Shows planned changes as a diff."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Iterable

from buildcfg.workspace.changes import Change, Content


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
