"""Small pieces of English for messages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def first_few(words: Sequence[str], most: int) -> str:
    """`a, b and 3 more`. One word over the limit takes no more room than saying so."""
    return listing(words if len(words) <= most + 1 else [*words[:most], f"{len(words) - most} more"])


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]
