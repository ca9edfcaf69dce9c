"""Tells the `.c` files that are C++. Forks are often converted without being renamed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from buildcfg.sources.collection import Sources

_WORDS = ("_cast", "std::", "namespace", "template")
_CXX_CODE = re.compile(
    r"\b(?:(?:static|reinterpret|const|dynamic)_cast\s*<[^;<>]*>\s*\(|std::\w|using\s+namespace\b"
    r"|template\s*<\s*(?:class|typename)\b)"
)
_CXX_HEADERS = frozenset(
    ["algorithm", "cmath", "cstdio", "cstdlib", "cstring", "iostream", "map", "memory", "string", "vector"]
)


def cxx_in_c(sources: Sources, units: Iterable[str], defined: Mapping[str, int | None]) -> str | None:
    """The first place, as FILE:LINE, that no C compiler accepts and that a `.c` unit is sure to reach."""
    macros = sources.macros({**defined, "__cplusplus": None}, complete=True)
    for file in sources.reachable([name for name in units if name.endswith(".c")], macros):
        for directive, name in file.live_includes(macros, certain=True):
            if name in _CXX_HEADERS:
                return file.place_of(directive.start)
        if any(word in file.text for word in _WORDS) and (
            match := _CXX_CODE.search(file.live_statements(macros, certain=True))
        ):
            return file.place_of(match.start())
    return None
