"""Small pieces of English for messages."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path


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


# MERGED: Which known names a mistyped one is close to.


def skeleton(name: str) -> str:
    """The name without case and separators: `OPEN CV`, `Open_cv` and `OPENCV` share one."""
    return re.sub(r"[\W_]+", "", name).upper()


def nearest(name: str, known: Iterable[str]) -> list[str]:
    """The known names that tie for closest, if they are close enough to be a slip."""
    from rapidfuzz.distance import OSA  # Slow to import, and most runs meet no slip.

    wrong = skeleton(name)
    distances = {}
    for candidate in known:
        right = skeleton(candidate)
        shorter = min(len(wrong), len(right))
        allowed = 0 if shorter < 3 else 1 if shorter < 5 else 2 if shorter < 12 else 3
        distance = OSA.distance(wrong, right)
        if distance <= allowed:
            distances[candidate] = distance
    best = min(distances.values(), default=0)
    return sorted(candidate for candidate, distance in distances.items() if distance == best)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing."""
    return suggesting(nearest(name, known))


def suggesting(names: Sequence[str]) -> str:
    return f" Did you mean {' or '.join(names[:4])}?" if names else ""


def in_tree(command: str, root: Path) -> str:
    """A buildcfg command for the tree, as it must be typed from here."""
    here = root.resolve() == Path.cwd()
    return f"buildcfg {command}" + ("" if here else f" {as_typed([str(root)])}")


def as_typed(words: list[str]) -> str:
    """cmd.exe does not take single quotes."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
