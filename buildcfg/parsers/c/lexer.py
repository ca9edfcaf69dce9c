"""Just enough of C's lexical structure: what is code, and which brackets pair up.

Sources are decoded as Latin-1, so that every byte is one character and survives an edit. Text is
masked with spaces, not removed, so that offsets are kept.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from buildcfg.parsers.masking import LITERALS, masked

_NOT_CODE = re.compile(
    r"""
      //[^\n\\]*(?:\\(?:\r?\n)?[^\n\\]*)*
    | /\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/)?
    | "(?<=R")([^\s()\\]{0,16})\(.*?(?:\)\1"|\Z)
    """
    + LITERALS,
    re.DOTALL | re.VERBOSE,
)
_ONLY_WORDS = bytes(byte if re.fullmatch(rb"\w", bytes([byte])) else ord(" ") for byte in range(256))
_BRACKET = re.compile(r"[()\[\]{},]")
IDENTIFIER = re.compile(r"\b[A-Za-z_]\w*", re.ASCII)
WORDS_BEFORE_A_CALL = ("return", "else", "do")
"""After any other word, a name with brackets is being declared."""


def code_only(text: str) -> str:
    """Masks comments, continuations and the inside of literals.

    A line end that is left is one at which a directive may begin.
    """
    return _NOT_CODE.sub(masked, text)


def words(code: str) -> frozenset[str]:
    """Every identifier and number."""
    return frozenset(
        map(sys.intern, set(code.encode("latin-1", "replace").translate(_ONLY_WORDS).decode().split()))
    )


def operand_start(code: str, end: int) -> int:
    """Where the chain of names, members, calls and subscripts that ends before `end` begins."""
    position, depth = end, 0
    while position > 0 and code[position - 1].isspace():
        position -= 1
    while position > 0:
        mark = code[position - 1]
        if depth == 0 and code.endswith(("->", "::"), 0, position):
            position -= 1
        elif depth == 0 and not (mark.isalnum() or mark in "_.)]"):
            break
        depth += (mark in ")]") - (mark in "([")
        position -= 1
    return position if depth == 0 else end


@dataclass(frozen=True)
class Call:
    """A name followed by brackets: a call, a declaration or a definition."""

    start: int
    close: int
    """The offset of the closing bracket."""
    arguments: tuple[tuple[int, int], ...]


def calls(code: str, name: str) -> Iterator[Call]:
    for match in re.finditer(rf"{re.escape(name)}(?<!\w{re.escape(name)})\s*\(", code):
        spans, depth, start = [], 1, match.end()
        for bracket in _BRACKET.finditer(code, match.end()):
            depth += (bracket[0] in "([{") - (bracket[0] in ")]}")
            if depth == 0 or (depth == 1 and bracket[0] == ","):
                spans.append((start, bracket.start()))
                start = bracket.end()
            if depth == 0:
                empty = len(spans) == 1 and not code[slice(*spans[0])].strip()
                yield Call(match.start(), bracket.start(), () if empty else tuple(spans))
                break


def without_brackets(code: str, pair: str, mark: str = "") -> str:
    """With `mark` in place of each `()`, `[]`, `{}` or `<>` and what it holds. Offsets are not kept."""
    opening, closing = map(re.escape, pair)
    count = 1
    while count:
        code, count = re.subn(f"{opening}[^{opening}{closing}]*{closing}", mark, code)
    return code
