"""The C++ standard that the installed libraries need."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.documents import load_table
from buildcfg.core.versions import within
from buildcfg.toolchain.model import Compiler, Toolchain

_OPTION = re.compile(r"--?std=(?:c|gnu)\+\+(\w\w)")
_YEARS = {"98": 0, "03": 3, "0x": 11, "1y": 14, "1z": 17, "2a": 20, "2b": 23}
# Later standards reserve words, and drop parts of the library, that these sources use.
_NEWEST_USEFUL = 17


@dataclass(frozen=True)
class Standard:
    year: int
    reason: str


def standard_options(words: Iterable[str]) -> list[str]:
    return sorted(word for word in words if _OPTION.fullmatch(word))


def choose_standard(
    toolchain: Toolchain, compiler: Compiler | None, features: Mapping[str, bool], fixed: Iterable[str]
) -> Standard | None:
    """None if the standard that the tree fixes, or else the compiler's own, will do."""
    table = load_table(Path(__file__).with_name("standards.yaml"))
    needs = [
        (int(row["standard"]), f"{row['title']} {version}")
        for row in table["libraries"]
        if within(version := toolchain.version_of(row["library"]), row["versions"])
        and features.get(row.get("feature"), "feature" not in row)
    ]
    needed, who = max(needs, default=(0, ""))
    defaults = [
        int(row["standard"])
        for row in table["compilers"]
        if compiler and compiler.vendor == row["vendor"] and within(compiler.version, row["versions"])
    ]
    options = standard_options(fixed)
    present = min(map(_year, options), default=max(defaults, default=0))
    if present < needed:
        given = f"{options[0]} is set" if options else f"{compiler} defaults to less"
        return Standard(needed, f"{who} needs C++{needed}, and {given}")
    if present > _NEWEST_USEFUL and not options:
        return Standard(_NEWEST_USEFUL, f"{compiler} defaults to a later one than Caffe allows")
    return None


def _year(option: str) -> int:
    name = option[-2:]
    return _YEARS.get(name, int(name) if name.isdigit() else _NEWEST_USEFUL)
