"""What a build with the speed-ups needs in buildcfg's own folder."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from buildcfg.configuration.generators.flags import library_paths, openmp_flags
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import GENERATED_MARK, PRIVATE
from buildcfg.families.darknet.speedups import settings as rules
from buildcfg.families.darknet.speedups.hooking import HookedFile, Hooks
from buildcfg.families.darknet.speedups.settings import NATIVE_CPU, SPEEDUPS
from buildcfg.parsers.c.file import BYTE_ORDER_MARK
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

FOLDER = f"{PRIVATE}/speedups"
FOR_CMAKE = f"{FOLDER}/speedups.cmake"


@dataclass(frozen=True)
class Flags:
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
    """They are written with SPEEDUPS=0 too, so that `make SPEEDUPS=1` works."""
    if SPEEDUPS not in settings.values:
        return {}
    _refuse_the_impossible(toolchain, settings)
    if rules.platform_obstacle(toolchain):
        return {f"{FOLDER}/{name}": "" for name in ("flags.mk", "rules.mk", "speedups.cmake")}
    hooks, objects = rules.tree_hooks(tree), rules.tree_objects(tree)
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
    files |= {p.stem: render(f"darknet/speedups/{p.name}", **context) for p in sorted(templates.glob("*.j2"))}
    for file in hooks.files:
        text = file.text.removeprefix(BYTE_ORDER_MARK)
        files[_copy_name(file)] = _as_read(f'#include "../hooks.h"\n#line 1 "{file.name}"\n{text}')
        files |= {f"seen/{name}": _as_read(tree.sources.files[name].text) for name in file.rests_on}
    return {f"{FOLDER}/{name}": text for name, text in files.items()}


def _copy_name(file: HookedFile) -> str:
    return f"hooked/{file.name.replace('/', '-')}"


def _as_read(source: str) -> str:
    """Sources are held as Latin-1, and generated files as UTF-8 that keeps other bytes."""
    return source.encode("latin-1").decode("utf-8", "surrogateescape")


def _refuse_the_impossible(toolchain: Toolchain, settings: Settings) -> None:
    obstacles = {
        SPEEDUPS: rules.platform_obstacle(toolchain),
        NATIVE_CPU: rules.native_obstacle(toolchain, settings.values),
    }
    for name, obstacle in obstacles.items():
        if obstacle and settings.values.get(name) == "1":
            message = f"{name}=1, {settings.chosen[name].reason}, cannot work here: {obstacle}."
            raise BuildcfgError("cannot-honour", message, f"Run buildcfg init {name}=auto")


def _flags(toolchain: Toolchain, hooks: Hooks) -> Flags:
    blas, cc = rules.usable_blas(toolchain, hooks), toolchain.cc
    is_clang = cc is not None and cc.vendor == "clang"
    is_recent = bool(cc and cc.version and cc.version.major >= (11 if is_clang else 5))
    openmp = ([], []) if toolchain.openmp_problem else openmp_flags(toolchain)
    native = None if toolchain.crossing else rules.native_flag(toolchain)
    compile = ["-std=gnu99", "-O3", "-fPIC", "-fno-fast-math", "-fno-trapping-math", "-ffp-contract=fast"]
    # clang would otherwise split AVX-512's vectors in two.
    compile += ["-mprefer-vector-width=512"] * (is_clang and is_recent and toolchain.cpu.is_x86)
    return Flags(
        # With -fPIC alone, no function is inlined unless it is static.
        tuning=["-fno-semantic-interposition"] * (is_recent and toolchain.system == "Linux"),
        native=[native] if native else [],
        compile=compile + ([f"-DBUILDCFG_BLAS_{blas.name}"] if blas else []),
        link=library_paths(toolchain, [blas]).link_flags,
        libraries=[*(blas.link_flags if blas else ()), "-lm", "-pthread"],
        openmp_compile=openmp[0],
        openmp_link=openmp[1],
    )
