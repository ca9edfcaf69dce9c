"""What the Makefile.config and GNUmakefile of every family have in common."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from buildcfg.configuration.generators.flags import STUBS, needs_driver_stub
from buildcfg.configuration.generators.templates import render
from buildcfg.core.files import encode
from buildcfg.core.paths import CONFIG, GENERATED_MARK, PRIVATE
from buildcfg.parsers.c.file import UNITS
from buildcfg.parsers.make.evaluation import Rule
from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.syntax import referenced_names
from buildcfg.project.settings import Settings
from buildcfg.project.switches.effects import linked_libraries
from buildcfg.project.switches.model import common_names
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

OWN_LINES_MARK = "# Your own lines go below this one. buildcfg init keeps them."
PROBE = f"{PRIVATE}/probe.mk"
SEEN = f"{PRIVATE}/makefiles.seen"


def watched_names(tree: Tree, settings: Iterable[str]) -> list[str]:
    """The variables whose later edits in the Makefile must not go unnoticed."""
    switches = [switch.name for switch in tree.catalogue.switches.values() if not switch.follows]
    others = [name for name in settings if name not in tree.catalogue.switches]
    return [*switches, tree.family.vocabulary.arch_variable, *others]


def private_files(tree: Tree) -> dict[str, bytes]:
    """What the GNUmakefile needs to tell whether, and how, the Makefile has been edited."""
    return {
        PROBE: encode(render("probe.mk.j2", makefile=tree.files.own.entry.name)),
        SEEN: encode("".join(file.text for file in tree.files.own.files if file.name != CONFIG)),
    }


def shared_context(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, Any]:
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
        "host_variables": sorted(_compile_variables(rules, UNITS[:-1]) | set(link_variables(tree))),
        "launched": dict.fromkeys(_compiler_variables(rules, (".cu",)), True)
        | dict.fromkeys(_compiler_variables(rules, UNITS[:-1]), False),
        "stamped": [],
        "cuda_variables": sorted(_compile_variables(rules, (".cu",))),
    }


def link_variables(tree: Tree) -> list[str]:
    """The variables through which recipes name libraries."""
    everything = tree.catalogue.all_flags(True)
    evaluation = tree.project.evaluate(everything)
    return sorted(
        name
        for name in tree.project.recipe_variables(everything)
        if linked_libraries(frozenset(words(evaluation.value(name)))) or "--libs" in evaluation.value(name)
    )


def _compile_variables(rules: Iterable[Rule], suffixes: tuple[str, ...]) -> set[str]:
    # Q only decides whether commands are shown.
    return {name for line in _compile_lines(rules, suffixes) for name in referenced_names(line)} - {"Q"}


def _compiler_variables(rules: Iterable[Rule], suffixes: tuple[str, ...]) -> list[str]:
    """The variables with which compile commands begin."""
    lines = (line for line in _compile_lines(rules, suffixes) if "-c" in words(line))
    starts = (re.match(r"[@\s]*(?:\$\(Q\))?\s*\$[({](\w+)", line) for line in lines)
    return sorted({start[1] for start in starts if start} - {"Q"})


def _compile_lines(rules: Iterable[Rule], suffixes: tuple[str, ...]) -> list[str]:
    return [
        line
        for rule in rules
        if any(target.endswith((".o", ".cuo")) for target in rule.targets)
        and any(source.endswith(suffixes) for source in rule.prerequisites)
        for line in rule.recipe
    ]
