"""Plans unity batches and a precompiled header on top of the compile rules of a Caffe Makefile."""

from __future__ import annotations

import hashlib
import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from buildcfg.configuration.generators.templates import is_plain_ascii, render
from buildcfg.configuration.speedups.build import FOLDER
from buildcfg.core.paths import PRIVATE
from buildcfg.families.caffe.unity.batches import Batcher, Unit, group_into_batches
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.make.evaluation import Rule
from buildcfg.project.tree import Tree

_log = logging.getLogger(__name__)

UNITY_BUILD = "UNITY_BUILD"
UNITY_FOLDER = f"{PRIVATE}/unity"
# Kind -> the suffix of its sources, and the variable that lists the library's objects.
_KINDS = {"host": (".cpp", "CXX_OBJS"), "cuda": (".cu", "CU_OBJS")}

# TEST_MAIN_SRC := src/$(PROJECT)/test/test_caffe_main.cpp
_NAMED_FILE = re.compile(r"(\w+)\.(?:o|cpp|cu)\b")
# What follows the compile command in a recipe.
# 2> $@.$(WARNS_EXT)  or  || exit 1
_ERROR_HANDLING = re.compile(r"2>|\|\|")
# An automatic variable or a second command, which a batch could not reuse.
# -MF $(@:.o=.d)  or  cd build && g++
_NOT_REUSABLE = re.compile(r"\$[({]?[@<*^]|[;&]")


@dataclass(frozen=True)
class Kind:
    """The batches of one kind of source, C++ or CUDA, and how the Makefile compiles that kind."""

    name: str
    suffix: str
    variable: str
    formula: str
    """How the Makefile computes that variable."""
    target: str
    """The pattern of its compile rule."""
    command: str
    """That rule's compiler and flags."""
    batches: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Unity:
    """A unity build, as unity.mk.j2 needs it."""

    kinds: Sequence[Kind]
    header_users: Sequence[str]
    """The sources that are compiled with the precompiled header."""
    files: dict[str, str]


class _Batchable(NamedTuple):
    header: str
    """The text of the header to precompile."""
    host_units: list[Unit]
    """The C++ units that can take that header."""
    cuda_units: list[Unit]


def reason_against_unity(tree: Tree, values: Mapping[str, str]) -> str | None:
    """Says why nothing can be compiled in batches. Returns None if something can."""
    suffix, variable = _KINDS["host"]
    if not (_formula(tree, variable) and _compile_rule(tree, suffix, variable)):
        return "this Makefile has no single rule that a batch could copy"
    batchable = _find_batchable(tree.sources, _candidates(tree, values))
    if not any(unit.file.name.startswith("src/") for unit in batchable.host_units):
        return "none of the sources is sure to mean the same in a batch"
    return None


def plan_unity(tree: Tree, values: Mapping[str, str]) -> Unity | None:
    """Groups the library's sources into batches. Returns None if this tree cannot have a unity build."""
    if UNITY_BUILD not in tree.catalogue.switches:
        return None
    if reason := reason_against_unity(tree, values):
        _log.debug("no unity build: %s", reason)
        return None
    batchable = _find_batchable(tree.sources, _candidates(tree, values))
    units = batchable.host_units + batchable.cuda_units
    kinds = []
    for name, (suffix, variable) in _KINDS.items():
        library = [u for u in units if u.file.name.startswith("src/") and u.file.name.endswith(suffix)]
        formula, rule = _formula(tree, variable), _compile_rule(tree, suffix, variable)
        if library and formula and rule:
            batches = group_into_batches(library)
            for number, batch in enumerate(batches, 1):
                _log.debug("unity batch %s-%d: %s", name, number, " ".join(batch))
            kinds.append(Kind(name, suffix, variable, formula, *rule, batches))
    sums = (f"{hashlib.sha1(u.file.text.encode('latin-1')).hexdigest()}  {u.file.name}\n" for u in units)
    files = {
        f"{UNITY_FOLDER}/sources.sha1": "".join(sums),
        f"{UNITY_FOLDER}/common.hpp": batchable.header,
        f"{UNITY_FOLDER}/compile.sh": render("caffe/compile.sh.j2", folder=UNITY_FOLDER, speedups=FOLDER),
    }
    return Unity(kinds, [unit.file.name for unit in batchable.host_units], files)


def _candidates(tree: Tree, values: Mapping[str, str]) -> tuple[str, ...]:
    """Lists the compiled sources, except those that the Makefile names, which may have their own flags."""
    named = set(_NAMED_FILE.findall(tree.project.entry.text)) - {"caffe"}
    candidates = []
    for name in tree.family.compiled_units(tree, values):
        stem = re.split(r"[/.]", name)[-2]
        if is_plain_ascii(name) and stem not in named:
            candidates.append(name)
    return tuple(candidates)


@lru_cache(maxsize=1)
def _find_batchable(sources: Sources, names: tuple[str, ...]) -> _Batchable:
    batcher = Batcher(sources, names)
    units = batcher.batchable_units()
    host_units = [unit for unit in units if unit.file.name.endswith(".cpp")]
    cuda_units = [unit for unit in units if unit not in host_units]
    headers = batcher.common_headers(host_units)
    _log.debug("headers to precompile: %s", " ".join(headers) or "none")
    text = "".join(f'#include "{header}"\n' for header in headers)
    return _Batchable(text, batcher.unaffected_by(text, host_units), cuda_units)


def _formula(tree: Tree, variable: str) -> str | None:
    """Returns the variable's unexpanded value, if the Makefile assigns it exactly once."""
    assignments = [assignment for assignment in tree.project.entry.assignments if assignment.name == variable]
    return assignments[0].value if len(assignments) == 1 else None


def _compile_rule(tree: Tree, suffix: str, variable: str) -> tuple[str, str] | None:
    """Finds how such sources are compiled: the pattern of their objects, and the command without files."""
    evaluation = tree.project.evaluate()
    rules = [r for r in evaluation.rules if r.recipe and r.prerequisites and r.targets]
    general = [rule for rule in rules if rule.prerequisites[0] == f"%{suffix}"]
    if general:
        command = _command_of(general[0]) if len(general) == len(general[0].targets) == 1 else None
        return (general[0].header.targets.strip(), command) if command else None

    # Makefiles of 2014 repeat one rule for each folder: $(BUILD_DIR)/src/caffe/util/%.o: src/caffe/util/%.cpp
    if "$(BUILD_DIR)/" not in (_formula(tree, variable) or ""):
        return None
    by_folder = [rule for rule in rules if rule.prerequisites[0].endswith(f"/%{suffix}")]
    forms = set()
    for rule in by_folder:
        stem = f"{evaluation.value('BUILD_DIR')}/{rule.prerequisites[0].removesuffix(suffix)}"
        command = _command_of(rule)
        if not command or not rule.targets[0].startswith(f"{stem}."):
            return None
        forms.add((f"$(BUILD_DIR)/%{rule.targets[0].removeprefix(stem)}", command))
    return forms.pop() if len(forms) == 1 else None


def _command_of(rule: Rule) -> str | None:
    """Returns the rule's compiler and flags, if a batch can use them."""
    lines = [line for line in rule.recipe if re.search(r"\s-c\s", line)]
    if len(lines) != 1:
        return None
    line = _ERROR_HANDLING.split(lines[0].replace("\\\n", " "))[0]
    arguments = line.replace("$(Q)", "").lstrip("@ \t").split()
    command = " ".join(argument for argument in arguments if argument not in ("$<", "-c", "-o", "$@"))
    return None if _NOT_REUSABLE.search(command) else command
