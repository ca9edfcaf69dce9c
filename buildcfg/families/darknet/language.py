"""Tells the `.c` files that are C++. Forks are often converted without being renamed."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Mapping

from buildcfg.families.darknet.objects import object_sources
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.make.functions import stem, words
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.effects import defined_macros
from buildcfg.toolchain.compiler_flags import compiler_kind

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


# MERGED: Whether a darknet Makefile gives C++ code to its C compiler.


def _given_to_c_compiler(project: MakeProject, values: Mapping[str, str]) -> list[str]:
    """The sources whose objects a rule makes with a C compiler that is left to go by their suffix."""
    evaluation = project.evaluate(values)
    patterns: list[str] = []
    for rule in evaluation.rules:
        if rule.prerequisites and rule.prerequisites[0].endswith(".c"):
            command = words(evaluation.expand(" ".join(rule.recipe)).replace("@", " "))
            if "cc" in map(compiler_kind, command) and not any(word.startswith("-x") for word in command):
                patterns += map(posixpath.normpath, rule.targets)
    objects = object_sources(project, values).items()
    return [source for name, source in objects if source and any(stem(p, name) is not None for p in patterns)]


def misplaced_cxx(project: MakeProject, sources: Sources, values: Mapping[str, str]) -> str | None:
    """A place that is C++ and would go to a C compiler."""
    defined = defined_macros(project.command_flags(values))
    return cxx_in_c(sources, _given_to_c_compiler(project, values), defined)
