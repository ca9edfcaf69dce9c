"""Reads a tree's source files from the disk."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from buildcfg.core.files import MAX_BYTES, read_bytes
from buildcfg.parsers.c.file import HEADERS, UNITS, SourceFile
from buildcfg.parsers.c.library_copies import LibraryCopy, library_copies
from buildcfg.parsers.c.walk import Listing, list_tree


@dataclass(frozen=True)
class OnDisk:
    """What is read from the disk once, for a `Sources` and all its copies."""

    root: Path
    is_empty: bool

    @cached_property
    def listing(self) -> Listing:
        return Listing() if self.is_empty else list_tree(self.root)

    @cached_property
    def files(self) -> dict[str, SourceFile]:
        names = sorted(name for name in self.listing.files if name.endswith(UNITS + HEADERS))
        return {
            name: read_source(self.root, name)
            for name in names
            if (self.root / name).stat().st_size <= MAX_BYTES
        }

    @cached_property
    def library_copies(self) -> dict[str, LibraryCopy]:
        return library_copies(self.files.values())


def is_own_file(root: Path, name: str) -> bool:
    """Whether the file is small enough to read, and no link leads it out of `root`, which is resolved."""
    path = (root / name).resolve()
    return path.is_relative_to(root) and path.is_file() and path.stat().st_size <= MAX_BYTES


def read_source(root: Path, name: str) -> SourceFile:
    return SourceFile(name, read_bytes(root / name).decode("latin-1"))
