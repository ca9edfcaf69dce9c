"""Finds, without compiling, where the sources use an API that the installed library does not have."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from buildcfg.configuration.patching.opencv import legacy_use
from buildcfg.configuration.rules.advice import Problem
from buildcfg.core.documents import load_table
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import Tree
from buildcfg.toolchain.headers import lacks
from buildcfg.toolchain.model import Toolchain

_TITLES = {"GPU": "CUDA", "CUDNN": "cuDNN", "OPENCV": "OpenCV"}


@dataclass(frozen=True)
class _VersionedName:
    """A name that only some releases of a library have."""

    name: str
    missing_in: str
    """The range of releases without it."""
    header: str | None
    """The compatibility header of the patch that brings it back, if there is one."""


def find_api_gap(
    tree: Tree, sources: Sources, toolchain: Toolchain, feature: str, values: Mapping[str, str]
) -> Problem | None:
    """Finds the first use of a missing name of OPENCV, CUDNN or GPU.

    `sources` are the tree's after patching, and `values` has the feature on.
    """
    build = tree.compile_configuration(values, toolchain)
    if feature == "OPENCV":
        reason = legacy_use(sources, build, toolchain.opencv)
        if not reason:
            return None
        return Problem(reason, "Port that by hand, or point buildcfg at OpenCV 3.4.0")

    title, library = _TITLES[feature], toolchain.cudnn if feature == "CUDNN" else toolchain.cuda
    if library is None:
        return None
    macros = sources.macros(build.defined, complete=True)
    for entry in _versioned_names(feature):
        if not _is_missing(entry, sources, toolchain):
            continue
        for file in sources.reachable(build.units, macros):
            if entry.name not in file.text:
                continue
            use = re.search(rf"\b{entry.name}\b", file.live_statements(macros, certain=True))
            if use:
                place = file.place_of(use.start())
                reason = f"{place} uses {entry.name}, which {title} {library.version} does not have"
                return Problem(reason, f"Port that by hand, or point buildcfg at a {title} that has it")
    return None


def with_patch_offer(
    gap: Problem, tree: Tree, sources: Sources, toolchain: Toolchain, feature: str, values: Mapping[str, str]
) -> Problem:
    """Advises patching instead, if `sources` are unpatched and the patches would close the gap."""
    from buildcfg.configuration.patching.engine import all_patches, plan_patches  # Slow to import.

    plan = plan_patches(sources, all_patches(), tree.patch_context(toolchain))
    if plan.applied and not find_api_gap(tree, plan.sources, toolchain, feature, values):
        return Problem(gap.reason, f"Let buildcfg patch the tree for this {_TITLES[feature]}")
    return gap


def _is_missing(entry: _VersionedName, sources: Sources, toolchain: Toolchain) -> bool:
    """Tells whether the sources mention the name, and neither they nor the library define it."""
    if entry.header in sources.files or entry.name.startswith("__") or not sources.mentioning(entry.name):
        return False
    return lacks(toolchain, entry.name, entry.missing_in) and not sources.defines(entry.name)


@cache
def _versioned_names(feature: str) -> list[_VersionedName]:
    """Collects the names of api.yaml, and those that the patches for this library bring back."""
    from buildcfg.configuration.patching.engine import all_patches  # Slow to import.

    table = load_table(Path(__file__).with_name("api.yaml"))
    rows = [(row, row.get("header")) for row in table.get(feature, ())]
    for patch in all_patches():
        if patch.rule.get("library") == feature:
            header, _ = patch.file("header")
            rows.append((patch.rule, header))
    return [
        _VersionedName(name, row.get("missing_in") or row["versions"], header)
        for row, header in rows
        for name in row["names"]
    ]
