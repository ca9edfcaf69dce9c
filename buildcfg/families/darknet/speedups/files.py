"""Generates what a build with the speed-ups needs in buildcfg's own folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from buildcfg.configuration.generators.flags import library_paths, openmp_flags
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import GENERATED_MARK, PRIVATE
from buildcfg.families.darknet.speedups.hooking import HookedFile, Hooks
from buildcfg.families.darknet.speedups.settings import (
    NATIVE_CPU,
    SPEEDUPS,
    base_objects,
    native_flag,
    reason_against_native_cpu,
    reason_against_speedups,
    tree_hooks,
    usable_blas,
)
from buildcfg.parsers.c.file import BYTE_ORDER_MARK
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

FOLDER = f"{PRIVATE}/speedups"
FOR_CMAKE = f"{FOLDER}/speedups.cmake"
_COMPILE_FLAGS = ("-std=gnu99", "-O3", "-fPIC", "-fno-fast-math", "-fno-trapping-math", "-ffp-contract=fast")


@dataclass(frozen=True)
class Flags:
    """The compiler and linker flags of the speed-ups."""

    tuning: list[str]
    """For the fork's own sources."""
    native: list[str]
    compile: list[str]
    """For speedups.c."""
    link: list[str]
    libraries: list[str]
    openmp_compile: list[str]
    openmp_link: list[str]


def speedup_files(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    """Generates the files, as name -> text. With SPEEDUPS=0 too, so that `make SPEEDUPS=1` works."""
    if SPEEDUPS not in settings.values:
        return {}
    _refuse_unmet_requirements(toolchain, settings)
    if reason_against_speedups(toolchain):
        return {f"{FOLDER}/{name}": "" for name in ("flags.mk", "rules.mk", "speedups.cmake")}
    hooks, objects = tree_hooks(tree), base_objects(tree)
    context = {
        "mark": GENERATED_MARK,
        "folder": FOLDER,
        "private": PRIVATE,
        "hooks": hooks,
        "copy_of": {file.name: _copy_name(file) for file in hooks.files},
        "object_of": {source: name for name, source in objects.items()},
        "flags": _flags(toolchain, hooks),
        "values": settings.values,
        "avx_matters": toolchain.cpu.is_x86 and "AVX" in settings.values,
    }
    templates = Path(__file__).parents[1] / "templates/speedups"
    files = {path.name: path.read_text("utf-8") for path in sorted(templates.glob("*.[ch]"))}
    for path in sorted(templates.glob("*.j2")):
        files[path.stem] = render(f"darknet/speedups/{path.name}", **context)
    for file in hooks.files:
        text = file.text.removeprefix(BYTE_ORDER_MARK)
        files[_copy_name(file)] = _with_same_bytes(f'#include "../hooks.h"\n#line 1 "{file.name}"\n{text}')
        # compile.sh uses the hooked copy only while the originals still equal these.
        files |= {f"seen/{name}": _with_same_bytes(tree.sources.files[name].text) for name in file.depends_on}
    return {f"{FOLDER}/{name}": text for name, text in files.items()}


def _copy_name(file: HookedFile) -> str:
    return f"hooked/{file.name.replace('/', '-')}"


def _with_same_bytes(source: str) -> str:
    """Converts a source, which is held as Latin-1, to a generated file's text with the same bytes."""
    return source.encode("latin-1").decode("utf-8", "surrogateescape")


def _refuse_unmet_requirements(toolchain: Toolchain, settings: Settings) -> None:
    reasons = {
        SPEEDUPS: reason_against_speedups(toolchain),
        NATIVE_CPU: reason_against_native_cpu(toolchain, settings.values),
    }
    for name, reason in reasons.items():
        if reason and settings.values.get(name) == "1":
            message = f"{name}=1, {settings.chosen[name].reason}, cannot work here: {reason}."
            raise BuildcfgError("cannot-honour", message, f"Run buildcfg init {name}=auto")


def _flags(toolchain: Toolchain, hooks: Hooks) -> Flags:
    blas, cc = usable_blas(toolchain, hooks), toolchain.cc
    is_clang = cc is not None and cc.vendor == "clang"
    oldest_with_these_flags = 11 if is_clang else 5
    is_recent = bool(cc and cc.version and cc.version.major >= oldest_with_these_flags)

    tuning = []
    if is_recent and toolchain.system == "Linux":
        # With -fPIC alone, no function is inlined unless it is static.
        tuning.append("-fno-semantic-interposition")
    compile_flags = list(_COMPILE_FLAGS)
    if is_clang and is_recent and toolchain.cpu.is_x86:
        # clang would otherwise split AVX-512's vectors in two.
        compile_flags.append("-mprefer-vector-width=512")
    libraries = ["-lm", "-pthread"]
    if blas:
        compile_flags.append(f"-DBUILDCFG_BLAS_{blas.name}")
        libraries = [*blas.link_flags, *libraries]
    native = None if toolchain.crossing else native_flag(toolchain)
    openmp_compile, openmp_link = ([], []) if toolchain.openmp_problem else openmp_flags(toolchain)
    return Flags(
        tuning=tuning,
        native=[native] if native else [],
        compile=compile_flags,
        link=library_paths(toolchain, [blas]).link_flags,
        libraries=libraries,
        openmp_compile=openmp_compile,
        openmp_link=openmp_link,
    )
