"""Pieces of messages: lists, plurals, suggestions for a typo, and commands to type."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    """Joins words as `a, b and c`."""
    *others, last = words
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def count(number: int, noun: str) -> str:
    """Returns `1 file` or `2 files`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def megabytes(size: int) -> str:
    """Words a number of bytes, as in `1,316.4 MB`."""
    return f"{size / 1e6:,.1f} MB"


def first_few(words: Sequence[str], most: int) -> str:
    """Joins words as `a, b and 3 more`. One word over the limit takes no more room than saying so."""
    return listing(words if len(words) <= most + 1 else [*words[:most], f"{len(words) - most} more"])


def capitalised(text: str) -> str:
    """Capitalises the first letter. Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def skeleton(name: str) -> str:
    """Drops case and separators, so that `OPEN CV`, `Open_cv` and `OPENCV` compare equal."""
    return re.sub(r"[\W_]+", "", name).upper()


def nearest(name: str, known: Iterable[str]) -> list[str]:
    """Finds the known names that tie for closest, if they are close enough for `name` to be a typo."""
    from rapidfuzz.distance import OSA  # Slow to import, and most runs meet no typo.

    wrong = skeleton(name)
    distances = {}
    for candidate in known:
        right = skeleton(candidate)
        distance = OSA.distance(wrong, right)
        if distance <= _typos_allowed(min(len(wrong), len(right))):
            distances[candidate] = distance
    best = min(distances.values(), default=0)
    return sorted(candidate for candidate, distance in distances.items() if distance == best)


def _typos_allowed(length: int) -> int:
    if length < 3:
        return 0
    if length < 5:
        return 1
    return 2 if length < 12 else 3


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Suggests the nearest known names, as a sentence to append to a message. It may be empty."""
    return suggesting(nearest(name, known))


def suggesting(names: Sequence[str]) -> str:
    """Suggests the names, as a sentence to append to a message. It is empty if there are none."""
    return f" Did you mean {' or '.join(names[:4])}?" if names else ""


def in_tree(command: str, root: Path) -> str:
    """Returns a buildcfg command for the tree, as it must be typed in the current folder."""
    if root.resolve() == Path.cwd():
        return f"buildcfg {command}"
    return f"buildcfg {command} {as_typed([str(root)])}"


def as_typed(arguments: list[str]) -> str:
    """Quotes a command for this system's shell. cmd.exe does not take single quotes."""
    return subprocess.list2cmdline(arguments) if os.name == "nt" else shlex.join(arguments)
