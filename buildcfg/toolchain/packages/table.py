"""The things that builds need, and what each package manager calls them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from buildcfg.core.documents import load_table

FORMATS = ("apt", "dnf", "brew", "conda", "pip")
# Sample: libcudart.so.7.5
# Sample: cudnn64_7.dll
_LIBRARY_FILE = re.compile(r"(?:lib)?(.+?)(?:64_\d+)?\.(?:so|a|dylib|dll|lib|\d)\b.*")


@dataclass(frozen=True)
class Package:
    """One thing that a build may need installed."""

    id: str
    title: str
    libraries: tuple[str, ...]
    """Patterns of `-l` names."""
    names: Mapping[str, tuple[str, ...]]
    """Format -> what to install."""
    advice: str
    """What to do where no package manager has it."""
    module: str | None = None
    """What Python imports, if it is one of Python's."""


@cache
def all_packages() -> dict[str, Package]:
    """Returns every package of packages.yaml, by its id."""
    return {
        id: Package(
            id,
            row["title"],
            tuple(row.get("libraries", ())),
            {format: tuple(row[format]) for format in FORMATS if format in row},
            row.get("advice", f"Install {row['title']} by hand, and name its folder with --prefix"),
            row.get("module"),
        )
        for id, row in load_table(Path(__file__).with_name("packages.yaml")).items()
    }


def package(id: str) -> Package:
    return all_packages()[id]


def for_module(name: str) -> Package | None:
    """Finds the package that has a Python module, such as skimage.io."""
    for found in all_packages().values():
        if found.module and f"{name}.".startswith(f"{found.module}."):
            return found
    return None


def for_library(name: str) -> Package | None:
    """Finds the package that has a library, named as after `-l` or as a file such as libcudart.so.7.5."""
    file = _LIBRARY_FILE.fullmatch(name)
    names = [name, file[1]] if file else [name]
    for found in all_packages().values():
        if any(fnmatchcase(name, pattern) for name in names for pattern in found.libraries):
            return found
    return None
