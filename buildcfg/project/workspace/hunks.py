"""Compares two versions of a file. difflib alone takes time that is quadratic in the number of changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import Match, SequenceMatcher


class LineMatcher(SequenceMatcher[bytes]):
    """Pairs the lines that occur once in each version, and leaves only the gaps between them to difflib."""

    def __init__(self, old: Sequence[bytes], new: Sequence[bytes]) -> None:
        super().__init__(None, old, new)
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        blocks: list[Match] = []
        for match in self._matches():
            last = blocks[-1] if blocks else None
            if last and (last.a + last.size, last.b + last.size) == (match.a, match.b):
                blocks[-1] = last._replace(size=last.size + match.size)
            else:
                blocks.append(match)
        return [*blocks, Match(len(self._old), len(self._new), 0)]

    def _matches(self) -> Iterator[Match]:
        in_old, in_new = Counter(self._old), Counter(self._new)
        places = {line: j for j, line in enumerate(self._new) if in_old[line] == in_new[line] == 1}
        old_start, new_start = 0, 0
        for i, line in enumerate(self._old):
            j = places.get(line, -1)
            if j >= new_start:
                yield from self._in_gap(old_start, i, new_start, j)
                yield Match(i, j, 1)
                old_start, new_start = i + 1, j + 1
        yield from self._in_gap(old_start, len(self._old), new_start, len(self._new))

    def _in_gap(self, old_start: int, old_end: int, new_start: int, new_end: int) -> Iterator[Match]:
        if old_start < old_end and new_start < new_end:
            gap = SequenceMatcher(None, self._old[old_start:old_end], self._new[new_start:new_end])
            for i, j, size in gap.get_matching_blocks()[:-1]:
                yield Match(old_start + i, new_start + j, size)


def hunks(old: Sequence[bytes], new: Sequence[bytes]) -> Iterator[bytes]:
    """Yields the lines of a unified diff, without its header."""
    for group in LineMatcher(old, new).get_grouped_opcodes():
        yield b"@@ -%s +%s @@\n" % (_range(group[0][1], group[-1][2]), _range(group[0][3], group[-1][4]))
        for tag, old_start, old_end, new_start, new_end in group:
            yield from ((b" " if tag == "equal" else b"-") + line for line in old[old_start:old_end])
            if tag != "equal":
                yield from (b"+" + line for line in new[new_start:new_end])


def _range(start: int, end: int) -> bytes:
    """An empty range is given by the line before it."""
    if end - start == 1:
        return b"%d" % end
    return b"%d,%d" % (start + 1 if end > start else start, end - start)
