"""Lays unity batches and a precompiled header over the compile rules of a Caffe Makefile."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from buildcfg.configuration.generators.templates import is_plain_ascii, render
from buildcfg.core.paths import PRIVATE
from buildcfg.families.caffe.unity.batches import Batcher, Unit, group
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import Tree

SWITCH = "UNITY_BUILD"
FOLDER = f"{PRIVATE}/unity"
# Kind -> the suffix of its sources, and the variable that lists the library's objects.
_KINDS = {"host": (".cpp", "CXX_OBJS"), "cuda": (".cu", "CU_OBJS")}


@dataclass(frozen=True)
class Kind:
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
    kinds: Sequence[Kind]
    header_users: Sequence[str]
    files: dict[str, str]


def obstacle(tree: Tree, values: Mapping[str, str]) -> str | None:
    """Why nothing would be compiled in batches."""
    suffix, variable = _KINDS["host"]
    if not (_formula(tree, variable) and _compile_rule(tree, suffix)):
        return "this Makefile has no single rule that a batch could copy"
    _, users, _ = _sort_sources(tree.sources, _candidates(tree, values))
    if not any(unit.file.name.startswith("src/") for unit in users):
        return "none of the sources is sure to mean the same in a batch"
    return None


def plan_unity(tree: Tree, values: Mapping[str, str]) -> Unity | None:
    if SWITCH not in tree.catalogue.switches or obstacle(tree, values):
        return None
    prelude, users, kernels = _sort_sources(tree.sources, _candidates(tree, values))
    units = users + kernels
    kinds = []
    for name, (suffix, variable) in _KINDS.items():
        library = [u for u in units if u.file.name.startswith("src/") and u.file.name.endswith(suffix)]
        if library and (formula := _formula(tree, variable)) and (rule := _compile_rule(tree, suffix)):
            kinds.append(Kind(name, suffix, variable, formula, *rule, group(library)))
    sums = (f"{hashlib.sha1(u.file.text.encode('latin-1')).hexdigest()}  {u.file.name}\n" for u in units)
    files = {
        f"{FOLDER}/sources.sha1": "".join(sums),
        f"{FOLDER}/common.hpp": prelude,
        f"{FOLDER}/compile.sh": render("caffe/compile.sh.j2", folder=FOLDER),
    }
    return Unity(kinds, [unit.file.name for unit in users], files)


def _candidates(tree: Tree, values: Mapping[str, str]) -> tuple[str, ...]:
    # A file that the Makefile names may have flags or a rule of its own.
    named = set(re.findall(r"(\w+)\.(?:o|cpp|cu)\b", tree.project.entry.text)) - {"caffe"}
    compiled = tree.family.compiled_units(tree, values)
    return tuple(n for n in compiled if is_plain_ascii(n) and re.split(r"[/.]", n)[-2] not in named)


@lru_cache(maxsize=1)
def _sort_sources(sources: Sources, names: tuple[str, ...]) -> tuple[str, list[Unit], list[Unit]]:
    """The header to precompile, the C++ units that can take it, and the CUDA units that can be batched."""
    batcher = Batcher(sources, names)
    sociable = batcher.units()
    host = [unit for unit in sociable if unit.file.name.endswith(".cpp")]
    prelude = "".join(f'#include "{header}"\n' for header in batcher.common_headers(host))
    return prelude, batcher.accepting(host, prelude), [unit for unit in sociable if unit not in host]


def _formula(tree: Tree, variable: str) -> str | None:
    assignments = [a for a in tree.project.entry.assignments if a.name == variable]
    return assignments[0].value if len(assignments) == 1 else None


def _compile_rule(tree: Tree, suffix: str) -> tuple[str, str] | None:
    rules = [r for r in tree.project.evaluate().rules if r.recipe and f"%{suffix}" in r.prerequisites[:1]]
    lines = [line for rule in rules for line in rule.recipe if re.search(r"\s-c\s", line)]
    if len(rules) != 1 or len(lines) != 1 or len(rules[0].targets) != 1:
        return None
    words = re.split(r"2>|\|\|", lines[0].replace("\\\n", " "))[0].replace("$(Q)", "").lstrip("@ \t").split()
    command = " ".join(word for word in words if word not in ("$<", "-c", "-o", "$@"))
    return None if re.search(r"\$[({]?[@<*^]|[;&]", command) else (rules[0].header.targets.strip(), command)
