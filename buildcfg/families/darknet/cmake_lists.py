"""A CMakeLists.txt for a tree that has none: what its Makefile builds, with each switch as an option."""

from __future__ import annotations

from buildcfg.configuration.generators.flags import is_ordinary
from buildcfg.configuration.generators.templates import render
from buildcfg.core.paths import GENERATED_MARK
from buildcfg.families.darknet.cmake_msvc import from_project_file
from buildcfg.families.darknet.language import misplaced_cxx
from buildcfg.families.darknet.objects import object_sources
from buildcfg.project.switches.effects import added_flags, linked_libraries
from buildcfg.project.tree import Tree


def cmake_lists(tree: Tree) -> str:
    catalogue, project = tree.catalogue, tree.project
    off = catalogue.all_flags(False)

    def part(words: frozenset[str], sources: set[str]) -> dict[str, list[str]]:
        return {
            "sources": sorted(sources),
            "definitions": sorted(word[2:] for word in words if word.startswith("-D")),
            "includes": sorted(
                word[2:] for word in words if word.startswith("-I") and not word.startswith("-I/")
            ),
            "flags": sorted(word for word in words if word.startswith(("-m", "-ffp")) and len(word) > 3),
            "libraries": [name for name in linked_libraries(words) if is_ordinary(name)],
        }

    def sources(values: dict[str, str]) -> set[str]:
        return set(filter(None, object_sources(project, values).values()))

    every = sources(catalogue.all_flags(True)) | sources(off)
    parts = {}
    for switch in catalogue.flags:
        base = off | {need.name: "1" for need in catalogue.needs(switch) if not need.follows}
        if not switch.info.offered_with and switch.name != "DEBUG":
            gained = added_flags(project, switch, "1", base)
            parts[switch.name] = part(gained, sources(base | {switch.name: "1"}) - sources(base))
    return render(
        "darknet/CMakeLists.txt.j2",
        mark=GENERATED_MARK,
        base=part(project.command_flags(off), sources(off)),
        parts=parts,
        msvc=from_project_file(tree, sources(off), every),
        as_cxx=sorted(n for n in every if n.endswith(".c")) * bool(misplaced_cxx(project, tree.sources, off)),
        fixed=tree.fixed_features,
        cudnn_follows="CUDNN" in catalogue.switches and catalogue.switches["CUDNN"].follows,
        optimisation=next((w for w in ("-Ofast", "-O3", "-O2") if w in project.command_flags(off)), "-O2"),
    )
