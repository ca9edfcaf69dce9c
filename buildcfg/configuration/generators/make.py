"""What the Makefile.config and GNUmakefile of every family have in common."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from buildcfg.configuration.generators.flags import STUBS, needs_driver_stub
from buildcfg.configuration.generators.templates import render
from buildcfg.core.files import encode
from buildcfg.core.paths import CONFIG, GENERATED_MARK, OWN_LINES_MARK, PRIVATE
from buildcfg.parsers.c.file import UNITS
from buildcfg.parsers.make.evaluation import Rule
from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.syntax import referenced_names
from buildcfg.project.settings import Settings
from buildcfg.project.switches.effects import linked_libraries
from buildcfg.project.switches.model import common_names
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

PROBE = f"{PRIVATE}/probe.mk"
SEEN = f"{PRIVATE}/makefiles.seen"
_CUDA_SUFFIXES = (".cu",)
_HOST_SUFFIXES = tuple(suffix for suffix in UNITS if suffix not in _CUDA_SUFFIXES)
# By convention this variable holds "@" or nothing, and only decides whether commands are shown.
_QUIET = "Q"
# Sample: $(Q)$(CXX) $< $(CXXFLAGS) -c -o $@
_LEADING_VARIABLE = re.compile(r"[@\s]*(?:\$\(Q\))?\s*\$[({](\w+)")


def watched_names(tree: Tree, settings: Iterable[str]) -> list[str]:
    """Returns the variables whose later edits in the Makefile must not go unnoticed."""
    switches = [switch.name for switch in tree.catalogue.switches.values() if not switch.follows]
    others = [name for name in settings if name not in tree.catalogue.switches]
    return [*switches, tree.family.vocabulary.arch_variable, *others]


def private_files(tree: Tree) -> dict[str, bytes]:
    """Returns the files by which the GNUmakefile tells whether, and how, the Makefile has been edited."""
    return {
        PROBE: encode(render("probe.mk.j2", makefile=tree.files.own.entry.name)),
        SEEN: encode("".join(file.text for file in tree.files.own.files if file.name != CONFIG)),
    }


def shared_context(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, Any]:
    """Returns the variables that the shared Makefile.config and GNUmakefile templates read."""
    catalogue = tree.catalogue
    rules = tree.project.evaluate(catalogue.all_flags(True)).rules
    seen = tree.own_values(watched_names(tree, settings.chosen))
    cuda, example = toolchain.usable_cuda, tree.files.example
    unread_in_example = {a.name for a in example.assignments} - catalogue.variables if example else set()
    return {
        "mark": GENERATED_MARK,
        "own_lines_mark": OWN_LINES_MARK,
        "settings": settings,
        "toolchain": toolchain,
        "catalogue": catalogue,
        "cuda": cuda,
        "stubs": STUBS if needs_driver_stub(toolchain) else None,
        "private": PRIVATE,
        "probe": PROBE,
        "seen_copy": SEEN,
        "makefile": tree.project.entry.name,
        "own_files": [file.name for file in tree.files.own.files if file.name != CONFIG],
        "seen": {name: "^".join(words(value)) for name, value in seen.items()},
        "standard_names": sorted(common_names("standard") | unread_in_example),
        "host_variables": sorted(_compile_variables(rules, _HOST_SUFFIXES) | set(link_variables(tree))),
        # Each compiler variable, and whether it is nvcc.
        "launched": dict.fromkeys(_compiler_variables(rules, _CUDA_SUFFIXES), True)
        | dict.fromkeys(_compiler_variables(rules, _HOST_SUFFIXES), False),
        "stamped": [],
        "built_up": sorted(filter(str.isidentifier, {*catalogue.accumulators, *catalogue.vocabulary.tools})),
        # The switches that are on by no choice of the user's.
        "automatic": [
            switch.name
            for switch in catalogue.flags
            if switch.enables(settings.values[switch.name])
            and not (settings.chosen[switch.name].asked or switch.name in settings.set_by_own_lines)
        ],
        "cuda_variables": sorted(_compile_variables(rules, _CUDA_SUFFIXES)),
    }


def link_variables(tree: Tree) -> list[str]:
    """Returns the variables through which recipes name libraries."""
    everything = tree.catalogue.all_flags(True)
    evaluation = tree.project.evaluate(everything)
    names = {
        name
        for name in tree.project.recipe_variables(everything)
        if linked_libraries(frozenset(words(evaluation.value(name)))) or "--libs" in evaluation.value(name)
    }
    # Some forks put a library in CFLAGS too. An object added there would reach every compile command.
    lines = (line for line in _compile_lines(evaluation.rules, _HOST_SUFFIXES) if "-c" in words(line))
    for_compiling = {name for line in lines for name in referenced_names(line)}
    return sorted(names - for_compiling or names)


def _compile_variables(rules: Iterable[Rule], suffixes: tuple[str, ...]) -> set[str]:
    return {name for line in _compile_lines(rules, suffixes) for name in referenced_names(line)} - {_QUIET}


def _compiler_variables(rules: Iterable[Rule], suffixes: tuple[str, ...]) -> list[str]:
    """Returns the variables with which compile commands begin."""
    lines = (line for line in _compile_lines(rules, suffixes) if "-c" in words(line))
    starts = (_LEADING_VARIABLE.match(line) for line in lines)
    return sorted({start[1] for start in starts if start} - {_QUIET})


def _compile_lines(rules: Iterable[Rule], suffixes: tuple[str, ...]) -> list[str]:
    return [
        line
        for rule in rules
        if any(target.endswith((".o", ".cuo")) for target in rule.targets)
        and any(source.endswith(suffixes) for source in rule.prerequisites)
        for line in rule.recipe
    ]
