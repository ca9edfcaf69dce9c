"""Finds C++ code that a darknet Makefile would give to its C compiler.

Forks are often converted to C++ without their `.c` files being renamed.
"""

from __future__ import annotations

import logging
import posixpath
import re
from collections.abc import Iterable, Mapping

from buildcfg.families.darknet.objects import object_sources
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.include_path import IncludePath, compile_commands
from buildcfg.parsers.make.functions import stem, words
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.effects import defined_macros
from buildcfg.toolchain.compiler_flags import compiler_kind

_log = logging.getLogger(__name__)

# A quick filter: a file with none of these words need not be searched.
_CXX_HINTS = ("static_cast", "reinterpret_cast", "const_cast", "dynamic_cast", "std", "namespace", "template")
# static_cast<float *>(data)  or  std::max(a, b)  or  using namespace cv;  or  template <typename T>
_CXX_CODE = re.compile(
    r"\b(?:(?:static|reinterpret|const|dynamic)_cast\s*<[^;<>]*>\s*\(|std::\w|using\s+namespace\b"
    r"|template\s*<\s*(?:class|typename)\b)"
)
_CXX_HEADERS = frozenset(
    ["algorithm", "cmath", "cstdio", "cstdlib", "cstring", "iostream", "map", "memory", "string", "vector"]
)


def misplaced_cxx(project: MakeProject, sources: Sources, values: Mapping[str, str]) -> str | None:
    """Finds the first place, as FILE:LINE, that is C++ and would go to a C compiler."""
    defined = defined_macros(project.command_flags(values))
    # A folder that only nvcc or another choice of switches searches must not count.
    path = IncludePath.of_commands(compile_commands(project, values, [".c"]), sources.root)
    sources = sources.with_include_path(lambda: path)
    place = _first_cxx(sources, _given_to_c_compiler(project, values), defined)
    if place:
        _log.debug("%s is C++, so the .c files need the C++ compiler", place)
    return place


def _given_to_c_compiler(project: MakeProject, values: Mapping[str, str]) -> list[str]:
    """Lists the sources that a rule compiles with a C compiler, and with no -x flag to set the language."""
    evaluation = project.evaluate(values)
    patterns: list[str] = []
    for rule in evaluation.rules:
        if rule.prerequisites and rule.prerequisites[0].endswith(".c"):
            command = words(evaluation.expand(" ".join(rule.recipe)).replace("@", " "))
            if "cc" in map(compiler_kind, command) and not any(flag.startswith("-x") for flag in command):
                patterns += map(posixpath.normpath, rule.targets)
    return [
        source
        for name, source in object_sources(project, values).items()
        if source and any(stem(pattern, name) is not None for pattern in patterns)
    ]


def _first_cxx(sources: Sources, units: Iterable[str], defined: Mapping[str, int | None]) -> str | None:
    """Finds the first place that no C compiler accepts and that a `.c` unit is sure to reach."""
    macros = sources.macros({**defined, "__cplusplus": None}, complete=True)
    for file in sources.reachable([name for name in units if name.endswith(".c")], macros):
        for directive, name in file.live_includes(macros, certain=True):
            if name in _CXX_HEADERS:
                return file.place_of(directive.start)
        if file.words.isdisjoint(_CXX_HINTS):
            continue
        if match := _CXX_CODE.search(file.live_statements(macros, certain=True)):
            return file.place_of(match.start())
    return None
