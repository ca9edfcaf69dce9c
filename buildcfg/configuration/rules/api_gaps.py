"""Foresees, without compiling, that the sources use an API that the installed library lacks."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from buildcfg.configuration.patching.engine import all_patches
from buildcfg.configuration.patching.opencv_usage import LAYER, legacy_use
from buildcfg.configuration.rules.requirements import UnmetRequirement
from buildcfg.core.documents import load_table
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import Tree
from buildcfg.toolchain.headers import lacks
from buildcfg.toolchain.model import Toolchain


@cache
def _changing_names(feature: str) -> tuple[tuple[str, str, str | None], ...]:
    """Names that only some releases have, the releases without, and the header of a patch that has it."""
    rows = load_table(Path(__file__).with_name("api.yaml")).get(feature, ())
    found = [(row, row.get("header")) for row in rows]
    found += [(p.rule, p.file("header")[0]) for p in all_patches() if p.rule.get("library") == feature]
    return tuple(
        (name, row.get("missing_in") or row["versions"], header)
        for row, header in found
        for name in row["names"]
    )


def api_obstacle(
    tree: Tree, sources: Sources, toolchain: Toolchain, feature: str | None, values: Mapping[str, str]
) -> UnmetRequirement | None:
    """`sources` are the tree's as they will be after patching; `values` has the feature on."""
    if feature not in ("GPU", "CUDNN", "OPENCV"):
        return None
    build = tree.compile_configuration(values, toolchain)
    if feature == "OPENCV":
        reason = legacy_use(sources, build, toolchain.opencv)
        first = "Port that by hand" if LAYER in sources.files else "Let buildcfg patch the tree"
        return UnmetRequirement(reason, f"{first}, or point buildcfg at OpenCV 3.4.0") if reason else None
    macros = sources.macros(build.defined, complete=True)
    title, library = ("cuDNN", toolchain.cudnn) if feature == "CUDNN" else ("CUDA", toolchain.cuda)
    for name, versions, header in _changing_names(feature):
        if (
            library is None
            or header in sources.files
            or name.startswith("__")
            or not sources.mentioning(name)
        ):
            continue
        if not lacks(toolchain, name, versions) or sources.supplies(name):
            continue
        for file in sources.reachable(build.units, macros):
            if match := name in file.text and re.search(
                rf"\b{name}\b", file.live_statements(macros, certain=True)
            ):
                place = file.place_of(match.start())
                fix = "Let buildcfg patch the tree" if header else f"Point buildcfg at a {title} that has it"
                return UnmetRequirement(
                    f"{place} uses {name}, which {title} {library.version} does not have", fix
                )
    return None
