"""Runs the patches over the C, C++ and CUDA that the project's own build compiles."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from buildcfg.components.cmake.usage import Usage
from buildcfg.components.component import PlanContext
from buildcfg.configuration.patching.engine import PatchPlan, all_patches, not_applied, plan_patches
from buildcfg.core.diagnostics import warning
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.core.versions import within
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import HEADERS, UNITS, SourceFile
from buildcfg.project.switches.effects import defined_macros
from buildcfg.project.tree import CompileConfiguration, PatchContext
from buildcfg.toolchain.headers import version_macros

WITH_PATCHES = "Run buildcfg init without --no-patch."
_LAYER_PATCH = "opencv-c-api"
# It brings in what OpenCV 4 has left of the C API.
_BRIDGE = "cv_bridge/cv_bridge.h"


def patch_sources(context: PlanContext, usage: Usage, macros: Mapping[str, int | None]) -> PatchPlan:
    """Plans the patches for the project's units and their headers. `macros` are the fork's."""
    files, units = context.files, [unit for unit in usage.units if not usage.files.is_in_fork(unit)]
    names = [name for name in files.names if name.endswith(UNITS + HEADERS)]
    everything = Sources(files.root, {n: SourceFile(n, files.read(n).decode("latin-1")) for n in names})
    used = everything.reachable(units, everything.macros({}), certain=False)
    added = [file for name, file in everything.files.items() if name.startswith(f"{COMPATIBILITY}/")]
    build = CompileConfiguration(
        units, {**defined_macros(usage.definitions), **macros, **version_macros(context.toolchain)}
    )
    sources, patch_context = everything.with_only([*used, *added]), PatchContext(context.toolchain, [build])
    plan = plan_patches(sources, all_patches(), patch_context)
    bridges = [file.name for file in used if any(name == _BRIDGE for _, name in file.includes)]
    opencv = context.toolchain.version_of("opencv")
    if bridges and _LAYER_PATCH in plan.applied and within(opencv, ">=4"):
        plan = plan_patches(
            sources, [each for each in all_patches() if each.id != _LAYER_PATCH], patch_context
        )
        message = (
            f"{_LAYER_PATCH} left the project's files alone, because its header conflicts with {_BRIDGE}. "
            "Their calls of OpenCV's C API may not compile."
        )
        declined = warning("patch-declined", message, "Port those calls to cv::Mat by hand.", bridges[0])
        plan = replace(plan, findings=(*plan.findings, declined))
    if context.patch:
        return plan
    return PatchPlan(sources, {}, (), tuple(not_applied(plan, all_patches(), WITH_PATCHES)))
