"""Finds what is code in a C source, and which brackets pair up.

Sources are decoded as Latin-1, so that every byte is one character and survives an edit. Text is
masked with spaces, not removed, so that offsets are kept.
"""

from __future__ import annotations

import re
import sys
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from buildcfg.parsers.masking import LITERALS, masked

# A line comment, a block comment, a raw string or a plain literal.
# Example: int n; // the batch size
# Example: int n; /* the batch size */
# Example: auto text = R"cfg(name="conv1")cfg";
_NOT_CODE = re.compile(
    r"""
      //[^\n\\]*(?:\\(?:\r?\n)?[^\n\\]*)*
    | /\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/)?
    | "(?<=R")([^\s()\\]{0,16})\(.*?(?:\)\1"|\Z)
    """
    + LITERALS,
    re.DOTALL | re.VERBOSE,
)
# A table for `bytes.translate` that turns everything but letters, digits and `_` into spaces.
_ONLY_WORDS = bytes(byte if re.fullmatch(rb"\w", bytes([byte])) else ord(" ") for byte in range(256))
_BRACKET = re.compile(r"[()\[\]{},]")
_SHORT_STATEMENT = 2000
# Splitting code into words costs about as much as this many searches of it.
_FEW_NAMES = 40
IDENTIFIER = re.compile(r"\b[A-Za-z_]\w*", re.ASCII)
WORDS_BEFORE_A_CALL = ("return", "else", "do")
"""After any other word, a name with brackets is being declared."""


def code_only(text: str) -> str:
    """Masks comments, continuations and the inside of literals.

    A line end that is left is one at which a directive may begin.
    """
    return _NOT_CODE.sub(masked, text)


def words(code: str) -> frozenset[str]:
    """Returns every identifier and number in the code."""
    return frozenset(map(sys.intern, set(_only_words(code).split())))


def first_mentions(code: str, names: frozenset[str]) -> dict[str, int]:
    """Returns the offset at which each of the names first occurs as a whole word, in order."""
    spaced = f" {_only_words(code)} " if names else ""
    if len(names) < _FEW_NAMES:
        offsets = sorted((spaced.find(f" {name} "), name) for name in names)
        return {name: offset for offset, name in offsets if offset >= 0}
    found, offset = {}, 0
    for name in dict.fromkeys(filter(names.__contains__, spaced.split())):
        offset = found[name] = spaced.index(f" {name} ", offset)
    return found


def _only_words(code: str) -> str:
    return code.encode("latin-1", "replace").translate(_ONLY_WORDS).decode()


def statement_start(code: str, offset: int) -> int:
    """Returns the offset just after the last semicolon or brace before this one."""
    # Most statements are short, and need no index of the whole file.
    near = max(code.rfind(end, max(offset - _SHORT_STATEMENT, 0), max(offset, 0)) for end in ";{}")
    if near >= 0 or offset <= _SHORT_STATEMENT:
        return near + 1
    ends = _offsets_of(";{}", code)
    before = bisect_left(ends, offset)
    return ends[before - 1] + 1 if before else 0


def whole_statement_start(code: str, offset: int) -> int:
    """Like `statement_start`, but goes back past the semicolons of a `for (...)` before the offset."""
    start = statement_start(code, offset)
    while code.endswith(";", 0, start) and ")" in without_brackets(code[start:offset], "()"):
        start = statement_start(code, start - 1)
    return start


def open_parentheses(code: str, start: int, end: int) -> int:
    """Returns how many more parentheses open than close between the offsets."""
    opening, closing = _offsets_of("(", code), _offsets_of(")", code)
    opened = bisect_left(opening, end) - bisect_left(opening, start)
    return opened - (bisect_left(closing, end) - bisect_left(closing, start))


@lru_cache(maxsize=16)
def _offsets_of(characters: str, code: str) -> list[int]:
    return [match.start() for match in re.finditer(f"[{re.escape(characters)}]", code)]


def operand_start(code: str, end: int) -> int:
    """Returns where the operand before `end` begins: a chain such as `net->layers[i].size()`."""
    position, depth = end, 0
    while position > 0 and code[position - 1].isspace():
        position -= 1
    while position > 0:
        character = code[position - 1]
        if depth == 0 and code.endswith(("->", "::"), 0, position):
            position -= 1
        elif character in ")]":
            depth += 1
        elif depth == 0 and not (character.isalnum() or character in "_."):
            break
        elif character in "([":
            depth -= 1
        position -= 1
    return position if depth == 0 else end


@dataclass(frozen=True)
class Call:
    """A name followed by brackets: a call, a declaration or a definition."""

    start: int
    close: int
    """The offset of the closing bracket."""
    arguments: tuple[tuple[int, int], ...]
    """The start and end of each argument."""


def calls(code: str, name: str) -> Iterator[Call]:
    """Finds each `name(...)` in masked code, and splits its arguments."""
    # The name comes before the test for a word boundary, which lets the search skip ahead.
    # Example: cudaMalloc (&pointer, size)
    for match in re.finditer(rf"{re.escape(name)}(?<!\w{re.escape(name)})\s*\(", code):
        spans, depth, start = [], 1, match.end()
        for bracket in _BRACKET.finditer(code, match.end()):
            character = bracket[0]
            if character in "([{":
                depth += 1
            elif character != ",":
                depth -= 1
            if depth == 0 or (depth == 1 and character == ","):
                spans.append((start, bracket.start()))
                start = bracket.end()
            if depth == 0:
                empty = len(spans) == 1 and not code[slice(*spans[0])].strip()
                yield Call(match.start(), bracket.start(), () if empty else tuple(spans))
                break


def without_brackets(code: str, pair: str, mark: str = "") -> str:
    """Replaces each `()`, `[]`, `{}` or `<>` and what it holds by `mark`. Offsets are not kept."""
    opening, closing = map(re.escape, pair)
    count = 1
    while count:
        # Each round removes the innermost pairs: (x) in f(g(x), y).
        code, count = re.subn(f"{opening}[^{opening}{closing}]*{closing}", mark, code)
    return code
