"""Turns what a family wants of a CMake build into the preset and the file that it includes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from buildcfg.cmake import toolchain as cache
from buildcfg.cmake.generator import generator_fields
from buildcfg.cmake.presets import BEFORE_PROJECT, PROJECT_INCLUDE, SOURCE_DIR, with_preset
from buildcfg.cmake.project import CMakeProject
from buildcfg.errors import BuildcfgError
from buildcfg.filenames import GENERATED_MARK, PRESETS
from buildcfg.rendering import wiring
from buildcfg.rendering.gpu_wiring import STUBS, gpu_wiring, needs_driver_stub
from buildcfg.rendering.templating import render
from buildcfg.toolchain.compiler_options import legacy_c_flags
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.targets import Targets
from buildcfg.trees.settings import Setting
from buildcfg.wording import listing

_COMPILERS = ("CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER")


@dataclass(frozen=True)
class CMakeBuild:
    pinned: Mapping[str, str]
    """Options that the tree's files must not overrule."""
    debug: bool = False
    targets: Targets | None = None
    """None for a build without CUDA."""
    cudnn: bool = False
    flags: Sequence[str] = ()
    """For C and C++, in gcc's words."""
    link_flags: Sequence[str] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    """More cache variables. They outrank the toolchain's."""
    added_sources: Sequence[str] = ()
    """Files of the tree that every target also compiles."""
    dlls: Sequence[str] = ()
    """Files of the tree that must lie beside the programs that Visual Studio builds."""
    includes: Sequence[str] = ()
    """CMake files of the tree to read after its project() call, if they exist."""


def preset_files(
    root: Path, project: CMakeProject, toolchain: Toolchain, build: CMakeBuild
) -> dict[str, str]:
    """File name -> text."""
    if odd := [text for text in ("$(", '"', ";", "\\") if text in root.as_posix()]:
        raise BuildcfgError(
            "unusable-value",
            f"CMake cannot build in {root}: it has {listing(odd)} in its path.",
            "Rename the folder, or use --generator make.",
        )
    compile_openmp, link_openmp = wiring.openmp_flags(toolchain)
    flags = [word for flag in build.flags for word in (compile_openmp if flag == "-fopenmp" else [flag])]
    variables = {
        "CMAKE_BUILD_TYPE": "Debug" if build.debug else "Release",
        **cache.platform_variables(toolchain),
        **cache.compiler_variables("C", toolchain.cc, [*legacy_c_flags(toolchain.cc), *flags]),
        **cache.compiler_variables("CXX", toolchain.cxx, flags),
        **cache.library_variables(toolchain),
        **build.pinned,
        # CMake 4 refuses projects that ask for less.
        "CMAKE_POLICY_VERSION_MINIMUM": "3.5",
        # Together with project.cmake, these keep a fork from overruling a switch with set(... FORCE).
        "CMAKE_POLICY_DEFAULT_CMP0077": "NEW",
        "CMAKE_POLICY_DEFAULT_CMP0126": "NEW",
        "CMAKE_PROJECT_INCLUDE": f"{SOURCE_DIR}/{PROJECT_INCLUDE}",
        **(cache.cuda_variables(project, toolchain, build.targets, build.cudnn) if build.targets else {}),
        **build.variables,
    }
    overruled = {name: variables[name] for name in _COMPILERS if name in variables and project.sets(name)}
    before = {}
    if overruled:
        variables["CMAKE_PROJECT_INCLUDE_BEFORE"] = f"{SOURCE_DIR}/{BEFORE_PROJECT}"
        before[BEFORE_PROJECT] = render("cmake/before.cmake.j2", mark=GENERATED_MARK, compilers=overruled)
    cuda, runtime = toolchain.cuda, toolchain.cxx_runtime
    needs_stub = build.targets and needs_driver_stub(toolchain)
    include = render(
        "cmake/project.cmake.j2",
        mark=GENERATED_MARK,
        build=build,
        compilers=overruled,
        gpu=gpu_wiring(toolchain, build.cudnn) if build.targets else wiring.Wiring(),
        stub_header=cuda.include_dir / "cuda.h" if cuda and cuda.include_dir and needs_stub else None,
        stubs=STUBS,
        link_flags=[
            *wiring.opencv_link_flags(toolchain),
            *([f"-Wl,-rpath-link,{runtime.parent}"] if runtime else []),
            *(link_openmp if toolchain.openmp_library and "-fopenmp" in build.flags else []),
            *build.link_flags,
        ],
        header_targets=project.header_targets,
    )
    generator = generator_fields(toolchain, gpu=build.targets is not None)
    return {PRESETS: with_preset(root, generator, variables), PROJECT_INCLUDE: include, **before}


def no_counterpart(setting: Setting, instead: str) -> BuildcfgError:
    """`instead` is the value with which `init` would go through."""
    return BuildcfgError(
        "cannot-honour",
        f"{setting.name}={setting.value} ({setting.reason}) has no counterpart in this tree's CMake files.",
        f"Use --generator make, or run buildcfg init {setting.name}={instead}",
    )
