"""Whether SPEEDUPS and NATIVE_CPU apply here, and the flags that they stand for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from buildcfg.configuration.generators.flags import is_beyond_the_compiler
from buildcfg.core.text import listing
from buildcfg.families.darknet.objects import object_sources
from buildcfg.families.darknet.speedups.hooking import GEMM, Hooks, find_hooks
from buildcfg.project.settings import Setting
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Library, Toolchain

SPEEDUPS, NATIVE_CPU = "SPEEDUPS", "NATIVE_CPU"
# ATLAS and the reference BLAS are slower than the loops in product.c.
_BLAS_TITLES = {"openblas": "OpenBLAS", "mkl": "MKL", "blis": "BLIS", "accelerate": "Accelerate"}


def speedup_settings(tree: Tree, toolchain: Toolchain, values: Mapping[str, str]) -> Iterator[Setting]:
    if SPEEDUPS not in values:
        return
    against = platform_obstacle(toolchain) or (
        "this is a debug build" if values.get("DEBUG") == "1" else None
    )
    is_on = values[SPEEDUPS] == "1" and not against
    yield Setting(SPEEDUPS, str(int(is_on)), against or _summary(tree_hooks(tree), toolchain))
    against = native_obstacle(toolchain, values) if is_on else f"it needs {SPEEDUPS}=1"
    if toolchain.assumed:
        against = against or "the build is for another machine"
    benefit = f"{native_flag(toolchain)}; for a binary that runs on other CPUs, pass {NATIVE_CPU}=0"
    yield Setting(NATIVE_CPU, str(int(not against)), against or benefit)


def tree_hooks(tree: Tree) -> Hooks:
    return find_hooks(tree.sources, tuple(filter(None, tree_objects(tree).values())))


def tree_objects(tree: Tree) -> dict[str, str | None]:
    return object_sources(tree.project, tree.catalogue.all_flags(False))


def platform_obstacle(toolchain: Toolchain) -> str | None:
    return "their code is for POSIX systems, not for Windows" if toolchain.system == "Windows" else None


def native_obstacle(toolchain: Toolchain, values: Mapping[str, str]) -> str | None:
    if toolchain.crossing:
        return "the compiler builds for another machine"
    if toolchain.cpu.is_x86 and values.get("AVX") == "0":
        return "it would bring in AVX, which is off"
    return None if native_flag(toolchain) else f"no option is known for that on {toolchain.cpu.machine}"


def native_flag(toolchain: Toolchain) -> str | None:
    if toolchain.cpu.is_x86:
        return "-march=native"
    return "-mcpu=native" if re.match("aarch64|arm|ppc", toolchain.cpu.machine.lower()) else None


def usable_blas(toolchain: Toolchain, hooks: Hooks) -> Library | None:
    blas = toolchain.blas
    is_fast = blas and blas.name in _BLAS_TITLES and not is_beyond_the_compiler(toolchain, blas)
    return blas if is_fast and GEMM in hooks.hooked else None


def blas_title(blas: Library) -> str:
    return f"{_BLAS_TITLES[blas.name]} {blas.version or ''}".strip()


def _summary(hooks: Hooks, toolchain: Toolchain) -> str:
    if blas := usable_blas(toolchain, hooks):
        gemm = f"gemm goes to {blas_title(blas)}"
    elif GEMM in hooks.hooked:
        gemm = "gemm goes to buildcfg's own code, since no fast BLAS was found"
    else:
        gemm = f"gemm is left alone, since it {hooks.left_alone.get(GEMM, 'was not found')}"
    others = [name for name in hooks.hooked if name != GEMM]
    declined = [name for name in hooks.left_alone if name != GEMM]
    parts = [gemm, f"faster code for {len(others)} other functions" if others else ""]
    return "; ".join(filter(None, [*parts, f"left alone: {listing(declined)}" if declined else ""]))
