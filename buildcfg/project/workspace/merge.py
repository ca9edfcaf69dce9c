"""Takes one change out of a file that has been edited since: a three-way merge, by lines.

There are three versions: `before` and `after` buildcfg's change, and the `current` one.
"""

from __future__ import annotations

import difflib
import hashlib
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from buildcfg.project.workspace.changes import lines_of

# <<<<<<< Updated upstream
_CONFLICT_MARKER = re.compile(rb"^<{7} ", re.MULTILINE)
# A word or a sign: CUDNN_MAJOR, or the * of a cast.
_TOKEN = re.compile(rb"\w+|\S")
_MOST_GUESSES = 20_000
_MOST_GUESSED_BYTES = 256 << 20


class _Hunk(NamedTuple):
    """Lines that take the place of those from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[bytes, ...]


def without_change(before: bytes, after: bytes, current: bytes) -> bytes | None:
    """Returns `current` without the change, or None if the later edits cannot be told from it."""
    if current in (before, after):
        return before
    if _CONFLICT_MARKER.search(current) and not _CONFLICT_MARKER.search(after):
        return None
    base = lines_of(after)
    undoing, edits = _hunks(base, lines_of(before)), _hunks(base, lines_of(current))
    merged: list[_Hunk] = []
    overwritten: list[_Hunk] = []
    for ours, theirs in _neighbours(undoing, edits):
        start, end = min(hunk.start for hunk in ours + theirs), max(hunk.end for hunk in ours + theirs)
        if not any(_overlap(one, other) for one in ours for other in theirs):
            merged += ours + theirs
        elif _is_gone(
            _applied(base, ours, start, end), b"".join(base[start:end]), _applied(base, theirs, start, end)
        ):
            merged += theirs
            overwritten += ours
        else:
            return None
    result = _applied(base, merged, 0, len(base))
    return None if _has_moved(base, overwritten, before, result) else result


def reconstruct(before: bytes, current: bytes, digest: str) -> bytes | None:
    """Finds the version with that SHA-256 digest, where only the digest was kept.

    It is `before` with some of the differences that `current` has. The likeliest choices are tried first:
    nearly none of them, and nearly all.
    """
    base = lines_of(before)
    hunks = _hunks(base, lines_of(current))
    most = min(_MOST_GUESSES, _MOST_GUESSED_BYTES // (len(current) + 8 * len(base) + 1))
    for chosen in itertools.islice(_choices(hunks), most):
        guess = _applied(base, chosen, 0, len(base))
        if hashlib.sha256(guess).hexdigest() == digest:
            return guess
    return None


def _choices(hunks: Sequence[_Hunk]) -> Iterator[Sequence[_Hunk]]:
    for size in range(len(hunks) // 2 + 1):
        for few in itertools.combinations(hunks, size):
            yield few
            yield [hunk for hunk in hunks if hunk not in few]


def _hunks(old: Sequence[bytes], new: Sequence[bytes]) -> list[_Hunk]:
    opcodes = difflib.SequenceMatcher(None, old, new).get_opcodes()
    return [_Hunk(start, end, tuple(new[i:j])) for tag, start, end, i, j in opcodes if tag != "equal"]


def _applied(base: Sequence[bytes], hunks: Sequence[_Hunk], start: int, end: int) -> bytes:
    """Returns the lines from `start` up to `end`, as the hunks leave them."""
    lines: list[bytes] = []
    for hunk in sorted(hunks):
        lines += base[start : hunk.start]
        lines += hunk.lines
        start = hunk.end
    return b"".join([*lines, *base[start:end]])


def _neighbours(ours: Sequence[_Hunk], theirs: Sequence[_Hunk]) -> list[tuple[list[_Hunk], list[_Hunk]]]:
    """Groups the hunks that overlap or touch."""
    groups: list[tuple[list[_Hunk], list[_Hunk]]] = []
    end = -1
    for hunk, side in sorted([*((hunk, 0) for hunk in ours), *((hunk, 1) for hunk in theirs)]):
        if hunk.start > end:
            groups.append(([], []))
        groups[-1][side].append(hunk)
        end = max(end, hunk.end)
    return groups


def _overlap(ours: _Hunk, theirs: _Hunk) -> bool:
    """Tells whether both change one line, or whether the order of their lines would be a guess."""
    if ours.start < theirs.end and theirs.start < ours.end:
        return True
    if ours.start == ours.end and theirs.lines:
        return True
    # A line that occurs twice in a row lets the same edit be placed in two ways.
    return bool({*ours.lines} & {*theirs.lines})


def _is_gone(before: bytes, after: bytes, current: bytes) -> bool:
    """Tells whether an edit to the changed lines has left nothing of the change, as after git checkout."""
    if current == before:
        return True
    old, new, now = (Counter(_TOKEN.findall(text)) for text in (before, after, current))
    added = new - old
    if not added:
        return before in current
    # Signs are too common to tell by, unless the change added nothing else.
    words = [token for token in added if token[:1].isalnum() or token[:1] == b"_"] or list(added)
    return all(now[word] <= old[word] for word in words)


def _has_moved(base: Sequence[bytes], overwritten: Sequence[_Hunk], before: bytes, result: bytes) -> bool:
    """Tells whether lines of the change that are gone from their place are now somewhere else."""
    old, now = (Counter(line.strip() for line in lines_of(text)) for text in (before, result))
    for hunk in overwritten:
        longest = max((line.strip() for line in base[hunk.start : hunk.end]), key=len, default=b"")
        if longest and now[longest] > old[longest]:
            return True
    return False
