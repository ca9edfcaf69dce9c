"""Looks at files and folders that may not be there. What is missing or unreadable counts as empty."""

from __future__ import annotations

import contextlib
import fnmatch
import os
import re
import time
from bisect import bisect_left
from functools import lru_cache
from pathlib import Path

from buildcfg.textfile import clean_blocks

_WILDCARD = re.compile(r"[*?\[]")


def read(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return "".join(clean_blocks(stream))
    except (OSError, ValueError):
        return ""


def matching(folder: Path, *patterns: str) -> list[Path]:
    """What exists under `folder`, in the order of the patterns. Dangling links do not count."""
    found: list[Path] = []
    for pattern in patterns:
        with contextlib.suppress(OSError):
            paths = folder.glob(pattern) if "**" in pattern else _expand(str(folder), pattern)
            found += sorted(map(Path, filter(os.path.exists, paths)))
    return found


def _expand(folder: str, pattern: str) -> list[str]:
    """Detection tries a thousand patterns, and `Path.glob` would take most of its time."""
    paths = [folder]
    for part in pattern.split("/"):
        parents = [path.rstrip("/\\") + "/" for path in paths]
        if wildcard := _WILDCARD.search(part):
            listed = ((parent, names_in(parent, part[: wildcard.start()])) for parent in parents)
            paths = [
                parent + name for parent, names in listed if names for name in fnmatch.filter(names, part)
            ]
        else:
            paths = [parent + part for parent in parents]
    return paths


def names_in(folder: str | Path, start: str = "") -> list[str]:
    """Those that start so, in order. As on Windows' own disks, letter case does not count there."""
    try:
        status = os.stat(folder)  # noqa: PTH116
        # A change in the same tick of the clock would not show in the folder's time.
        settled = time.time() - status.st_ctime > 2 and os.name != "nt"
        names = (_listing if settled else _listing.__wrapped__)(
            str(folder).rstrip("/") + "/", status.st_ctime_ns
        )
    except (OSError, ValueError):
        return []
    if os.name == "nt":
        return [name for name in names if name.lower().startswith(start.lower())]
    return names[bisect_left(names, start) : bisect_left(names, start + "\U0010ffff")]


@lru_cache(maxsize=256)
def _listing(folder: str, _changed: int) -> list[str]:
    return sorted(os.listdir(folder))  # noqa: PTH208
