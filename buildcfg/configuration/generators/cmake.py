"""Generates the CMake preset, and the files that it includes, from what a family wants of the build.

The preset's generator and cache variables make CMake use the chosen compilers and libraries, and no others.
"""

from __future__ import annotations

import logging
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from packaging.version import Version

from buildcfg.configuration.generators.cmake_presets import (
    BEFORE_PROJECT,
    PRESET_DIR,
    PROJECT_INCLUDE,
    SOURCE_DIR,
    Layout,
    with_preset,
)
from buildcfg.configuration.generators.flags import (
    LINKS,
    STUBS,
    SearchPaths,
    cuda_paths,
    cudnn_link_flags,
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

_log = logging.getLogger(__name__)

_COMPILERS = ("CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER")
# Visual Studio's version -> the year in its generator's name, and the first CMake that has the generator.
_STUDIOS = {15: (2017, "3.7.1"), 16: (2019, "3.14"), 17: (2022, "3.21"), 18: (2026, "4.2")}
OFF = "OFF"
"""A search whose result is already this is not repeated, and counts as failed."""
# MSVC's spelling of each option that buildcfg passes.
_MSVC_FLAGS = {"-mavx2": "/arch:AVX2", "-fopenmp": "/openmp", "-fno-finite-math-only": "/fp:precise"}


@dataclass(frozen=True)
class CMakeBuild:
    """What a family wants of a CMake build."""

    pinned: Mapping[str, str]
    """Options that the tree's files must not overrule."""
    debug: bool = False
    targets: Targets | None = None
    """None for a build without CUDA."""
    cudnn: bool = False
    flags: Sequence[str] = ()
    """For C and C++, as gcc spells them."""
    nvcc_flags: Sequence[str] = ()
    link_flags: Sequence[str] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    """More cache variables. They outrank the toolchain's."""
    added_sources: Sequence[str] = ()
    """Files of the tree that every target also compiles."""
    first_include_dirs: Sequence[Path] = ()
    """Folders of the tree that every target searches before any other."""
    dlls: Sequence[str] = ()
    """Files of the tree that must lie beside the programs that Visual Studio builds."""
    includes: Sequence[str] = ()
    """CMake files of the tree to read after its project() call, if they exist."""
    kept: Sequence[str] = ()
    """Cache variables that, like the compilers, must outlast a plain set() in the tree's files."""
    layout: Layout = field(default_factory=Layout)


def preset_files(
    root: Path, project: CMakeProject, toolchain: Toolchain, build: CMakeBuild
) -> dict[str, str]:
    """Returns the text of the presets file and of the files that it includes, by file name."""
    unusable = [text for text in ("$(", '"', ";", "\\") if text in root.as_posix()]
    if unusable:
        raise BuildcfgError(
            "unusable-value",
            f"CMake cannot build in {root}: it has {listing(unusable)} in its path.",
            "Rename the folder, or use --generator make.",
        )
    variables = _cache_variables(project, toolchain, build)
    # The compilers that the tree's own files would replace.
    kept = (*_COMPILERS, *build.kept)
    compilers = {name: variables[name] for name in kept if name in variables and project.sets(name)}
    after, before = build.layout.moved(PROJECT_INCLUDE), build.layout.moved(BEFORE_PROJECT)
    includes = {after: _project_include(project, toolchain, build, compilers)}
    if compilers:
        variables["CMAKE_PROJECT_INCLUDE_BEFORE"] = f"{PRESET_DIR}/{before}"
        includes[before] = render("cmake/before.cmake.j2", mark=GENERATED_MARK, compilers=compilers)
    generator = generator_fields(toolchain, gpu=build.targets is not None)
    _log.debug("CMake generator: %s", generator)
    return {PRESETS: with_preset(root, generator, variables, build.layout), **includes}


def no_counterpart(setting: Setting, instead: str) -> BuildcfgError:
    """Returns the error for a setting that the tree's CMake files lack. `instead` is a value that works."""
    return BuildcfgError(
        "cannot-honour",
        f"{setting.name}={setting.value} ({setting.reason}) has no counterpart in this tree's CMake files.",
        f"Use --generator make, or run buildcfg init {setting.name}={instead}",
    )


def _cache_variables(project: CMakeProject, toolchain: Toolchain, build: CMakeBuild) -> dict[str, str]:
    compile_openmp, _ = openmp_flags(toolchain)
    flags = []
    for flag in build.flags:
        if flag == "-fopenmp":
            flags += compile_openmp
        else:
            flags.append(flag)
    variables = {
        "CMAKE_BUILD_TYPE": "Debug" if build.debug else "Release",
        **platform_variables(toolchain),
        **compiler_variables("C", toolchain.cc, [*legacy_c_flags(toolchain.cc), *flags]),
        **compiler_variables("CXX", toolchain.cxx, flags),
        **library_variables(toolchain),
        **build.pinned,
        "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
        # CMake 4 refuses projects that ask for less.
        "CMAKE_POLICY_VERSION_MINIMUM": "3.5",
        # Together with project.cmake, these keep a fork from overruling a switch with set(... FORCE).
        "CMAKE_POLICY_DEFAULT_CMP0077": "NEW",
        "CMAKE_POLICY_DEFAULT_CMP0126": "NEW",
        "CMAKE_PROJECT_INCLUDE": f"{PRESET_DIR}/{build.layout.moved(PROJECT_INCLUDE)}",
    }
    if build.targets:
        variables |= cuda_variables(project, toolchain, build.targets, build.cudnn)
    return {**variables, **build.variables}


def _project_include(
    project: CMakeProject, toolchain: Toolchain, build: CMakeBuild, compilers: Mapping[str, str]
) -> str:
    """Renders the file that CMake reads after the tree's project() call."""
    link_flags = opencv_link_flags(toolchain)
    if toolchain.cxx_runtime:
        link_flags.append(f"-Wl,-rpath-link,{toolchain.cxx_runtime.parent}")
    if toolchain.openmp_library and "-fopenmp" in build.flags:
        _, link_openmp = openmp_flags(toolchain)
        link_flags += link_openmp
    cuda, stub_header = toolchain.cuda, None
    if build.targets and needs_driver_stub(toolchain) and cuda and cuda.include_dir:
        stub_header = cuda.include_dir / "cuda.h"
    return render(
        "cmake/project.cmake.j2",
        mark=GENERATED_MARK,
        build=build,
        compilers=compilers,
        gpu=gpu_paths(toolchain, build.cudnn) if build.targets else SearchPaths(),
        cudnn_flags=cudnn_link_flags(toolchain) if build.targets and build.cudnn else [],
        stub_header=stub_header,
        stubs=STUBS,
        link_flags=[*link_flags, *build.link_flags],
        header_targets=project.header_targets,
    )


def generator_fields(toolchain: Toolchain, *, gpu: bool) -> dict[str, str]:
    """Returns the preset's fields that select the generator that suits the toolchain."""
    # A solution has one compiler for everything, so with CUDA it must be the one that nvcc accepts.
    compiler = toolchain.cuda_host_compiler if gpu else toolchain.cc
    if compiler is None or compiler.studio is None:
        is_mingw = toolchain.make and toolchain.make.path.stem == "mingw32-make"
        return {"generator": "MinGW Makefiles" if is_mingw else "Unix Makefiles"}
    studio = compiler.studio
    toolset = [studio.toolset]
    if studio.toolset_version:
        toolset.append(f"version={studio.toolset_version}")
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


def compiler_variables(language: str, compiler: Compiler | None, flags: Iterable[str]) -> dict[str, str]:
    """Returns the variables that name one language's compiler, its launcher and its flags."""
    if compiler is None:
        return {}
    variables = {}
    if compiler.vendor == "msvc":
        # The generator's toolset names the compiler, and CMake's own flags, such as /EHsc, must stay.
        msvc_flags = [
            _MSVC_FLAGS.get(flag, flag) for flag in flags if flag in _MSVC_FLAGS or flag.startswith("-D")
        ]
        if msvc_flags:
            variables[f"CMAKE_{language}_FLAGS_INIT"] = " ".join(msvc_flags)
        return variables
    at = compiler.command.index(compiler.program)
    launcher, own_flags = compiler.command[:at], compiler.command[at + 1 :]
    if launcher:
        variables[f"CMAKE_{language}_COMPILER_LAUNCHER"] = ";".join(launcher)
    variables[f"CMAKE_{language}_COMPILER"] = Path(compiler.program).as_posix()
    variables[f"CMAKE_{language}_FLAGS"] = shlex.join([*own_flags, *flags])
    return variables


def platform_variables(toolchain: Toolchain) -> dict[str, str]:
    """Returns the variables for cross-compiling, for vcpkg, or for the choice of make."""
    if toolchain.crossing:
        return {"CMAKE_SYSTEM_NAME": toolchain.system, "CMAKE_SYSTEM_PROCESSOR": toolchain.cpu.machine}
    if toolchain.vcpkg and toolchain.uses_msvc:
        return {
            "CMAKE_TOOLCHAIN_FILE": _path_list(
                [toolchain.vcpkg.parents[1] / "scripts/buildsystems/vcpkg.cmake"]
            ),
            "VCPKG_TARGET_TRIPLET": toolchain.vcpkg.name,
            # A fork's vcpkg.json would have it download and build everything anew.
            "VCPKG_MANIFEST_MODE": OFF,
        }
    if toolchain.make and not toolchain.uses_msvc:
        # CMake would look for its own choice of make on PATH.
        return {"CMAKE_MAKE_PROGRAM": _path_list([toolchain.make.path])}
    return {}


def library_variables(toolchain: Toolchain) -> dict[str, str]:
    """Returns the variables that lead find_package to the chosen libraries."""
    chosen = filter(None, (toolchain.opencv, toolchain.protobuf, toolchain.blas, toolchain.openmp_library))
    roots = (lib.root for lib in chosen if not lib.frameworks)
    found = {"CMAKE_PREFIX_PATH": _path_list(r for r in roots if r / "include" not in toolchain.default_dirs)}
    if opencv := toolchain.opencv:
        configs = [
            path
            for folder in opencv.library_dirs
            for path in matching(folder, "cmake/opencv*/OpenCVConfig.cmake", "OpenCVConfig.cmake")
        ]
        configs += matching(opencv.root, "share/[oO]pen[cC][vV]*/OpenCVConfig.cmake")
        found["OpenCV_DIR"] = _path_list(config.parent for config in configs[:1])
    if toolchain.protobuf and toolchain.protobuf.version and toolchain.protobuf.version.major >= 4:
        # It needs Abseil, which its own package file links and CMake's FindProtobuf does not.
        found |= {"CMAKE_FIND_PACKAGE_PREFER_CONFIG": "ON", "protobuf_MODULE_COMPATIBLE": "ON"}
    return {name: value for name, value in found.items() if value}


def cuda_variables(
    project: CMakeProject, toolchain: Toolchain, targets: Targets, cudnn: bool
) -> dict[str, str]:
    """Returns the variables for the toolkit, the GPU architectures and cuDNN."""
    cuda, host_compiler = toolchain.cuda, toolchain.cuda_host_compiler
    assert cuda is not None and host_compiler is not None
    paths = cuda_paths(toolchain)
    folders = list(dict.fromkeys(library.parent for library in cuda.libraries))
    found = {"CMAKE_CUDA_ARCHITECTURES": _cmake_archs(targets), "CUDAToolkit_ROOT": _path_list([cuda.root])}
    if not toolchain.uses_msvc:  # There the generator's toolset names nvcc.
        found |= {
            "CMAKE_CUDA_COMPILER": str(cuda.nvcc),
            "CMAKE_CUDA_HOST_COMPILER": host_compiler.program,
            # nvcc from the wheels looks for its own libraries in a lib64 that they do not have.
            "CMAKE_CUDA_FLAGS": shlex.join(f"-L{folder}" for folder in folders),
            "CMAKE_LIBRARY_PATH": _path_list([*paths.link_dirs, *folders]),
        }
    if project.finds("CUDA"):
        found["CUDA_TOOLKIT_ROOT_DIR"] = _path_list([cuda.root])
        found["CUDA_TOOLKIT_INCLUDE"] = _path_list(filter(None, [cuda.include_dir]))
    found |= _arch_variables(project, targets)
    # Forks only warn when their search for cuDNN fails, so the answer is given to them.
    include, library = _cudnn_locations(toolchain) if cudnn else (OFF, OFF)
    found |= dict.fromkeys(project.search_results("find_path", "cudnn.h"), include)
    return found | dict.fromkeys(project.search_results("find_library", "cudnn"), library)


def find_cuda_variables(root: Path, host_compiler: str) -> dict[str, str]:
    """Returns what the old FindCUDA module needs beyond `cuda_variables`."""
    return {
        # Without these two, FindCUDA takes the toolkit for a new one and forgets where its headers are.
        "CUDA_TOOLKIT_ROOT_DIR_INTERNAL": str(root),
        "CUDA_TOOLKIT_TARGET_DIR_INTERNAL": str(root),
        "CUDA_HOST_COMPILER": host_compiler,
        "CUDA_USE_STATIC_CUDA_RUNTIME": "OFF",
    }


def _arch_variables(project: CMakeProject, targets: Targets) -> dict[str, str]:
    """Returns a value for each of the tree's own architecture options, in the form that it reads."""
    variables = {}
    for option in sorted(o for o in project.options if o.endswith("CUDA_ARCHITECTURES")):
        # Sample: cuda_select_nvcc_arch_flags(ARCH_FLAGS ${CUDA_ARCHITECTURES})
        call = rf"cuda_select_nvcc_arch_flags\s*\([^)]*\{{{option}\}}"
        if re.search(call, project.text, re.IGNORECASE):
            variables[option] = _dotted_archs(targets)
        else:
            variables[option] = _cmake_archs(targets)
    return variables


def _cmake_archs(targets: Targets) -> str:
    """Writes the targets as CMAKE_CUDA_ARCHITECTURES takes them, such as `75-real;86`."""
    archs = [str(arch) if arch in targets.ptx else f"{arch}-real" for arch in targets.native]
    archs += [f"{arch}-virtual" for arch in targets.ptx if arch not in targets.native]
    return ";".join(archs)


def _dotted_archs(targets: Targets) -> str:
    """Writes the targets as FindCUDA takes them, such as `7.5 8.6+PTX`."""
    archs = []
    for arch in targets.native or targets.ptx:
        capability = f"{arch // 10}.{arch % 10}"
        archs.append(f"{capability}+PTX" if arch in targets.ptx else capability)
    return " ".join(archs)


def _cudnn_locations(toolchain: Toolchain) -> tuple[str, str]:
    """Returns the folder of cuDNN's headers, and its library."""
    cudnn = toolchain.cudnn
    if cudnn and cudnn.library and toolchain.system == "Windows":
        own = [header.parent for header in cudnn.headers if header.is_relative_to(cudnn.root)]
        return _path_list(own or [cudnn.root / "include"]), _path_list([cudnn.library])
    return _path_list([Path(LINKS, "include")]), _path_list([Path(LINKS, "lib/libcudnn.so")])


def _path_list(paths: Iterable[Path]) -> str:
    """Joins paths into a CMake list. A relative one starts from the tree's folder."""
    texts = (p.as_posix() if PureWindowsPath(p).anchor else f"{SOURCE_DIR}/{p.as_posix()}" for p in paths)
    return ";".join(dict.fromkeys(texts))
