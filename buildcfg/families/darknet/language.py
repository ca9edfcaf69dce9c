"""Whether a darknet Makefile gives C++ code to its C compiler."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping

from buildcfg.families.darknet.objects import object_sources
from buildcfg.make.functions import stem, words
from buildcfg.make.project import MakeProject
from buildcfg.sources.collection import Sources
from buildcfg.sources.language import cxx_in_c
from buildcfg.switches.effects import defined_macros
from buildcfg.toolchain.compiler_names import compiler_kind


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
    defined = defined_macros(project.command_words(values))
    return cxx_in_c(sources, _given_to_c_compiler(project, values), defined)
