"""Turns what a family wants of a CMake build into the preset and the file that it includes."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from packaging.version import Version

from buildcfg.configuration.generators.cmake_presets import (
    BEFORE_PROJECT,
    PROJECT_INCLUDE,
    SOURCE_DIR,
    with_preset,
)
from buildcfg.configuration.generators.flags import (
    LINKS,
    STUBS,
    SearchPaths,
    cuda_paths,
    gpu_paths,
    needs_driver_stub,
    opencv_link_flags,
    openmp_flags,
)
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching
from buildcfg.core.paths import GENERATED_MARK, PRESETS
from buildcfg.core.text import listing
from buildcfg.parsers.cmake import CMakeProject
from buildcfg.project.settings import Setting
from buildcfg.toolchain.compiler_flags import legacy_c_flags
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.model import Compiler, Toolchain, VisualStudio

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
    compile_openmp, link_openmp = openmp_flags(toolchain)
    flags = [word for flag in build.flags for word in (compile_openmp if flag == "-fopenmp" else [flag])]
    variables = {
        "CMAKE_BUILD_TYPE": "Debug" if build.debug else "Release",
        **platform_variables(toolchain),
        **compiler_variables("C", toolchain.cc, [*legacy_c_flags(toolchain.cc), *flags]),
        **compiler_variables("CXX", toolchain.cxx, flags),
        **library_variables(toolchain),
        **build.pinned,
        # CMake 4 refuses projects that ask for less.
        "CMAKE_POLICY_VERSION_MINIMUM": "3.5",
        # Together with project.cmake, these keep a fork from overruling a switch with set(... FORCE).
        "CMAKE_POLICY_DEFAULT_CMP0077": "NEW",
        "CMAKE_POLICY_DEFAULT_CMP0126": "NEW",
        "CMAKE_PROJECT_INCLUDE": f"{SOURCE_DIR}/{PROJECT_INCLUDE}",
        **(cuda_variables(project, toolchain, build.targets, build.cudnn) if build.targets else {}),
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
        gpu=gpu_paths(toolchain, build.cudnn) if build.targets else SearchPaths(),
        stub_header=cuda.include_dir / "cuda.h" if cuda and cuda.include_dir and needs_stub else None,
        stubs=STUBS,
        link_flags=[
            *opencv_link_flags(toolchain),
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


# MERGED: Which of CMake's generators suits the toolchain.


# Visual Studio's version -> the year in its generator's name, and the first CMake that has the generator.
_STUDIOS = {15: (2017, "3.7.1"), 16: (2019, "3.14"), 17: (2022, "3.21"), 18: (2026, "4.2")}


def generator_fields(toolchain: Toolchain, *, gpu: bool) -> dict[str, str]:
    # A solution has one compiler for everything, so with CUDA it must be the one that nvcc accepts.
    compiler = toolchain.cuda_host_compiler if gpu else toolchain.cc
    if compiler is None or compiler.studio is None:
        is_mingw = toolchain.make and toolchain.make.path.stem == "mingw32-make"
        return {"generator": "MinGW Makefiles" if is_mingw else "Unix Makefiles"}
    studio = compiler.studio
    toolset = [studio.toolset, *([f"version={studio.toolset_version}"] if studio.toolset_version else [])]
    if gpu and toolchain.cuda:
        # By its folder, the toolkit is found even if it was installed before Visual Studio.
        toolset.append(f"cuda={toolchain.cuda.root.as_posix()}")
    return {
        **_studio_generator(toolchain, studio),
        "architecture": "ARM64" if compiler.target == "aarch64" else "x64",
        "toolset": ",".join(toolset),
    }


def _studio_generator(toolchain: Toolchain, studio: VisualStudio) -> dict[str, str]:
    if studio.version.major not in _STUDIOS:
        return {}  # CMake's default is the newest Visual Studio that it knows.
    year, first_cmake = _STUDIOS[studio.version.major]
    if toolchain.cmake and toolchain.cmake.version and toolchain.cmake.version < Version(first_cmake):
        raise BuildcfgError(
            "missing-tool",
            f"CMake {toolchain.cmake.version} has no generator for Visual Studio {year}.",
            f"Install CMake {first_cmake} or newer, as with: pip install --upgrade cmake",
        )
    return {"generator": f"Visual Studio {studio.version.major} {year}"}


# MERGED: The cache variables that make CMake use the chosen compilers and libraries, and no others.


OFF = "OFF"
"""A search whose result is already this is not repeated, and counts as failed."""
# MSVC's word for each option that buildcfg passes.
_MSVC_FLAGS = {"-mavx2": "/arch:AVX2", "-fopenmp": "/openmp", "-fno-finite-math-only": "/fp:precise"}


def _listed(paths: Iterable[Path]) -> str:
    return ";".join(
        dict.fromkeys(("" if PureWindowsPath(p).anchor else f"{SOURCE_DIR}/") + p.as_posix() for p in paths)
    )


def compiler_variables(language: str, compiler: Compiler | None, flags: Iterable[str]) -> dict[str, str]:
    if compiler is None:
        return {}
    if compiler.vendor == "msvc":
        # The generator's toolset names the compiler, and CMake's own flags, such as /EHsc, must stay.
        words = [
            _MSVC_FLAGS.get(flag, flag) for flag in flags if flag in _MSVC_FLAGS or flag.startswith("-D")
        ]
        return {f"CMAKE_{language}_FLAGS_INIT": " ".join(words)} if words else {}
    at = compiler.command.index(compiler.program)
    launcher = {f"CMAKE_{language}_COMPILER_LAUNCHER": ";".join(compiler.command[:at])} if at else {}
    return launcher | {
        f"CMAKE_{language}_COMPILER": Path(compiler.program).as_posix(),
        f"CMAKE_{language}_FLAGS": shlex.join([*compiler.command[at + 1 :], *flags]),
    }


def platform_variables(toolchain: Toolchain) -> dict[str, str]:
    if toolchain.crossing:
        return {"CMAKE_SYSTEM_NAME": toolchain.system, "CMAKE_SYSTEM_PROCESSOR": toolchain.cpu.machine}
    if toolchain.vcpkg and toolchain.uses_msvc:
        return {
            "CMAKE_TOOLCHAIN_FILE": _listed(
                [toolchain.vcpkg.parents[1] / "scripts/buildsystems/vcpkg.cmake"]
            ),
            "VCPKG_TARGET_TRIPLET": toolchain.vcpkg.name,
            # A fork's vcpkg.json would have it download and build everything anew.
            "VCPKG_MANIFEST_MODE": OFF,
        }
    # CMake would look for its own choice of make on PATH.
    return (
        {"CMAKE_MAKE_PROGRAM": _listed([toolchain.make.path])}
        if toolchain.make and not toolchain.uses_msvc
        else {}
    )


def library_variables(toolchain: Toolchain) -> dict[str, str]:
    chosen = filter(None, (toolchain.opencv, toolchain.protobuf, toolchain.blas, toolchain.openmp_library))
    roots = (lib.root for lib in chosen if not lib.frameworks)
    found = {"CMAKE_PREFIX_PATH": _listed(r for r in roots if r / "include" not in toolchain.default_dirs)}
    if opencv := toolchain.opencv:
        configs = [
            path
            for folder in opencv.library_dirs
            for path in matching(folder, "cmake/opencv*/OpenCVConfig.cmake", "OpenCVConfig.cmake")
        ]
        configs += matching(opencv.root, "share/[oO]pen[cC][vV]*/OpenCVConfig.cmake")
        found["OpenCV_DIR"] = _listed(config.parent for config in configs[:1])
    if toolchain.protobuf and toolchain.protobuf.version and toolchain.protobuf.version.major >= 4:
        # It needs Abseil, which its own package file links and CMake's FindProtobuf does not.
        found |= {"CMAKE_FIND_PACKAGE_PREFER_CONFIG": "ON", "protobuf_MODULE_COMPATIBLE": "ON"}
    return {name: value for name, value in found.items() if value}


def cuda_variables(
    project: CMakeProject, toolchain: Toolchain, targets: Targets, cudnn: bool
) -> dict[str, str]:
    cuda, host_compiler = toolchain.cuda, toolchain.cuda_host_compiler
    assert cuda is not None and host_compiler is not None
    paths = cuda_paths(toolchain)
    homes = list(dict.fromkeys(library.parent for library in cuda.libraries))
    archs = [f"{a}{'' if a in targets.ptx else '-real'}" for a in targets.native]
    archs += [f"{a}-virtual" for a in targets.ptx if a not in targets.native]
    found = {"CMAKE_CUDA_ARCHITECTURES": ";".join(archs), "CUDAToolkit_ROOT": _listed([cuda.root])}
    if not toolchain.uses_msvc:  # There the generator's toolset names nvcc.
        found |= {
            "CMAKE_CUDA_COMPILER": str(cuda.nvcc),
            "CMAKE_CUDA_HOST_COMPILER": host_compiler.program,
            # nvcc from the wheels looks for its own libraries in a lib64 that they do not have.
            "CMAKE_CUDA_FLAGS": shlex.join(f"-L{home}" for home in homes),
            "CMAKE_LIBRARY_PATH": _listed([*paths.link_dirs, *homes]),
        }
    if project.finds("CUDA"):
        found["CUDA_TOOLKIT_ROOT_DIR"] = _listed([cuda.root])
        found["CUDA_TOOLKIT_INCLUDE"] = _listed(filter(None, [cuda.include_dir]))
    for option in sorted(o for o in project.options if o.endswith("CUDA_ARCHITECTURES")):
        dotted = " ".join(
            f"{a // 10}.{a % 10}{'+PTX' * (a in targets.ptx)}" for a in targets.native or targets.ptx
        )
        selects = re.search(
            rf"cuda_select_nvcc_arch_flags\s*\([^)]*\{{{option}\}}", project.text, re.IGNORECASE
        )
        found[option] = dotted if selects else ";".join(archs)
    # Forks only warn when their search for cuDNN fails, so the answer is given to them.
    include, library = _cudnn_answers(toolchain) if cudnn else (OFF, OFF)
    found |= dict.fromkeys(project.search_results("find_path", "cudnn.h"), include)
    return found | dict.fromkeys(project.search_results("find_library", "cudnn"), library)


def _cudnn_answers(toolchain: Toolchain) -> tuple[str, str]:
    """The folder of its headers, and its library."""
    cudnn = toolchain.cudnn
    if cudnn and cudnn.library and toolchain.system == "Windows":
        own = [header.parent for header in cudnn.headers if header.is_relative_to(cudnn.root)]
        return _listed(own or [cudnn.root / "include"]), _listed([cudnn.library])
    return _listed([Path(LINKS, "include")]), _listed([Path(LINKS, "lib/libcudnn.so")])
