"""Changes to a text, given as offsets into the original."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Edit:
    """A replacement for `text[start:end]`."""

    start: int
    end: int
    replacement: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Applies the edits last to first. Of two that overlap, the earlier one is left out."""
    pieces, limit = [], len(text)
    for edit in sorted(set(edits), key=lambda e: (e.start, e.end, e.replacement), reverse=True):
        if edit.end <= limit:
            pieces += [text[edit.end : limit], edit.replacement]
            limit = edit.start
    return text[:limit] + "".join(reversed(pieces))
