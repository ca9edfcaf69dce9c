"""Replaces comments and string literals by spaces, so that a search sees only code and offsets are kept."""

from __future__ import annotations

import re

# Alternatives for the end of a verbose pattern: a string, a character, a line continuation and a byte order
# mark. They match "a \"b\"" and '\n', but not the digit separator in 1'000.
# Each alternative begins with a plain character, which lets the search skip ahead. None can fail after a
# long scan: what is left open runs to the end of its line or file, as it does for a compiler.
LITERALS = r"""
    | "[^"\\\n]*(?:\\(?:\r\n|.)[^"\\\n]*)*"?
    | '(?<![0-9]')[^'\\\n]*(?:\\(?:\r\n|.)[^'\\\n]*)*'?
    | \\\r?\n
    | \xef\xbb\xbf(?<=\A...)
"""


def blank(text: str) -> str:
    """Returns as many spaces as the text has characters."""
    return " " * len(text)


def masked(match: re.Match[str]) -> str:
    """Returns spaces in place of a comment or literal. A literal keeps its outer quotes."""
    found = match[0]
    first = found[0]
    if first not in "\"'":
        return " " * len(found)
    if len(found) == 1:
        return first
    return first.ljust(len(found) - 1) + first
