"""Cuts a makefile into logical lines: continuations joined, comments removed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from buildcfg.parsers.make.limits import MAX_LINE_LENGTH, MAX_LINES, OverLimit

BLANK = " \t"
SPACE = " \t\n\r\f\v"
_BRACKETS = {"(": re.compile(r"[()]"), "{": re.compile(r"[{}]")}


@dataclass(frozen=True)
class Line:
    file: str
    number: int
    offset: int
    """Where `raw` starts in the file's text."""
    raw: str
    """As written, over all its physical lines, without the last line end."""
    code: str

    @property
    def tabbed(self) -> bool:
        return self.raw.startswith("\t")


def logical_lines(file: str, text: str) -> Iterator[Line]:
    start = 1 if text.startswith("\ufeff") else 0
    first, position = 1, start
    physical_lines = text[start:].split("\n")
    if len(physical_lines) > MAX_LINES + 1:
        raise OverLimit(f"The file has more than {MAX_LINES:,} lines", file, MAX_LINES + 1)
    for number, physical in enumerate(physical_lines, 1):
        last = number == len(physical_lines)
        content = physical if last else physical.removesuffix("\r")
        end = position + len(content)
        position += len(physical) + 1
        if _trailing_backslashes(content) % 2 and not last:
            continue
        raw = text[start:end]
        if len(raw) > MAX_LINE_LENGTH:
            raise OverLimit(f"This line has more than {MAX_LINE_LENGTH:,} characters", file, first)
        yield Line(file, first, start, raw, _without_comment(join_continuations(raw)))
        first, start = number + 1, position


def join_continuations(raw: str) -> str:
    if "\n" not in raw:
        return raw
    joined, *rest = re.split(r"\r?\n", raw)
    for piece in rest:
        count = _trailing_backslashes(joined)
        joined = joined[: len(joined) - (count + 1) // 2].rstrip(BLANK) + " " + piece.lstrip(BLANK)
    return joined


def reference_end(text: str, dollar: int) -> int | None:
    """The index after the `$x`, `$(...)` or `${...}` at `dollar`. None if it is never closed."""
    opener = text[dollar + 1 : dollar + 2]
    if opener not in _BRACKETS:
        return min(dollar + 2, len(text))
    depth = 0
    for bracket in _BRACKETS[opener].finditer(text, dollar + 1):
        depth += 1 if bracket[0] == opener else -1
        if depth == 0:
            return bracket.end()
    return None


def find_outside_references(text: str, characters: str, start: int = 0) -> int:
    """Like `str.find` for any of `characters`, but blind inside variable references."""
    pattern = _dollar_or(characters)
    while match := pattern.search(text, start):
        if match[0] != "$":
            return match.start()
        start = reference_end(text, match.start()) or len(text)
    return -1


@cache
def _dollar_or(characters: str) -> re.Pattern[str]:
    return re.compile(f"[${re.escape(characters)}]")


def _without_comment(text: str) -> str:
    if "#" not in text:
        return text
    position = 0
    while (position := find_outside_references(text, "#", position)) >= 0:
        count = _trailing_backslashes(text[:position])
        kept = text[: position - (count + 1) // 2]
        if count % 2 == 0:
            return kept
        text, position = kept + text[position:], len(kept) + 1
    return text


def _trailing_backslashes(text: str) -> int:
    return len(text) - len(text.rstrip("\\"))
