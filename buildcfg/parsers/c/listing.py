"""Which files of a tree are its own sources."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from buildcfg.core.files import MAX_BYTES
from buildcfg.core.paths import ADDITIONS

# Data sets can hold millions of files, buildcfg.d holds patches, and the rest are copies that a build made.
_SKIPPED_AT_TOP = ("data", "backup", "results", "distribute", "vcpkg", ADDITIONS)
ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_FOREIGN_MARKS = (*ENVIRONMENT_MARKS, "CMakeCache.txt")
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


def glob_pattern(*globs: str) -> re.Pattern[str]:
    """As in .gitignore: `*` stays within a folder, `**` does not, and a bare name matches in any folder."""

    def translated(glob: str) -> str:
        pieces = re.split(r"(\*\*/|\*\*|\*|\?)", glob.removeprefix("./") if "/" in glob else f"**/{glob}")
        return "".join(_WILDCARDS.get(piece) or re.escape(piece) for piece in pieces)

    return re.compile("|".join(map(translated, globs)), re.DOTALL)


def own_files(root: Path, wanted: re.Pattern[str]) -> Iterator[str]:
    """Hidden files, links to folders, environments and build folders are passed over."""
    top = f"{root}{os.sep}"
    for folder, subfolders, names in os.walk(top):
        here = folder[len(top) :].replace(os.sep, "/")
        if here and any(mark in names or mark in subfolders for mark in _FOREIGN_MARKS):
            subfolders.clear()
            continue
        skipped = () if here else _SKIPPED_AT_TOP
        subfolders[:] = [name for name in subfolders if not name.startswith(".") and name not in skipped]
        for name in names:
            relative = f"{here}/{name}" if here else name
            if wanted.fullmatch(relative) and not name.startswith("."):
                path = root / relative
                if path.is_file() and path.stat().st_size <= MAX_BYTES:
                    yield relative
