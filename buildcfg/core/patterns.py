"""Regular expressions that come from a user's files, and so may backtrack without end."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

SPARE_SECONDS = 2
# What any sound pattern stays far below, so that a large tree alone never uses up the time.
_SECONDS_PER_SEARCH = 1e-3
_SECONDS_PER_CHARACTER = 1e-6
_MAX_UNROLLED = 100_000
# A repeat with a minimum, or else an escape, a set or a character.
# Example: (\d{3}[a-z])+
_TOKEN = re.compile(r"\{(\d+)(?:,\d*)?\}|\\.|\[\^?\]?(?:\\.|[^]\\])*\]|.", re.DOTALL)


class PatternTooSlow(Exception):
    """The message is a clause that names the pattern. The caller knows which file it is in."""


class BoundedPattern:
    """A pattern whose searches share one allowance of CPU time. `.` matches a line end too."""

    def __init__(self, source: str, shown_as: str | None = None) -> None:
        self._source, self._shown_as = source, shown_as or source
        self._seconds_left: float = SPARE_SECONDS

    def fullmatch(self, text: str) -> regex.Match[str] | None:
        return self._run(self._compiled.fullmatch, text)

    def search(self, text: str) -> regex.Match[str] | None:
        return self._run(self._compiled.search, text)

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        import regex  # Unlike `re`, it has a timeout. It is slow to import.

        return regex.compile(self._source, regex.DOTALL)

    def _run(self, find: Callable[..., regex.Match[str] | None], text: str) -> regex.Match[str] | None:
        self._seconds_left += _SECONDS_PER_SEARCH + _SECONDS_PER_CHARACTER * len(text)
        start = time.process_time()
        try:
            # A negative timeout would mean none.
            return find(text, timeout=max(self._seconds_left, _SECONDS_PER_SEARCH))
        except (TimeoutError, MemoryError) as cause:
            message = f"matching {self._shown_as} took more than {SPARE_SECONDS} seconds"
            raise PatternTooSlow(message) from cause
        finally:
            self._seconds_left -= time.process_time() - start


def pattern_problem(source: str) -> str | None:
    """Says why a `BoundedPattern` cannot be made of this, if it cannot."""
    import regex

    try:
        re.compile(source)
        if _unrolled_size(source) > _MAX_UNROLLED:
            return "its repeats are too large"
        regex.compile(source)
    except (re.error, regex.error, ValueError, RecursionError, OverflowError) as cause:
        return str(cause)
    return None


def _unrolled_size(source: str) -> int:
    """Estimates the compiled size. Compiling has no timeout, and writes out each repeat's minimum."""
    groups: list[list[int]] = [[0]]
    for token in _TOKEN.finditer(source):
        if token[0] == "(":
            groups.append([0])
        elif token[0] == ")" and len(groups) > 1:
            size = sum(groups.pop())
            groups[-1].append(size)
        elif token[1] or token[0] == "+":
            groups[-1][-1] *= int(token[1] or 1) + 1
        elif not token[0].isspace():
            groups[-1].append(1)
    return sum(map(sum, groups))
