"""Generates darknet's CMake preset, which maps the switches to the options of this tree's CMake files.

A tree with no CMakeLists.txt gets one that builds what its Makefile builds, with each switch as an option.
"""

from __future__ import annotations

import logging
import posixpath
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from buildcfg.configuration.generators.cmake import CMakeBuild, no_counterpart, preset_files
from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER
from buildcfg.configuration.generators.flags import is_ordinary_library
from buildcfg.configuration.generators.installed_headers import linked_header_folders
from buildcfg.configuration.generators.templates import render
from buildcfg.configuration.patching.opencv import layer_source
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import GENERATED_MARK, PRIVATE
from buildcfg.families.darknet.language import misplaced_cxx
from buildcfg.families.darknet.objects import object_sources
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.cmake import LISTS, CMakeProject
from buildcfg.parsers.make.project import read_makefile
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.products import ForkLibrary
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.switches.effects import added_flags, linked_libraries
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import legacy_nvcc_flags
from buildcfg.toolchain.model import Toolchain

_log = logging.getLogger(__name__)

# Example: DARKNET_TRY_CUDA
_PREFIXES = re.compile(r"^((DARKNET|TRY|ENABLE|USE|WITH|BUILD)_)+")
# A switch -> its other names in the options of CMake files.
_SYNONYMS = {
    "GPU": ("CUDA",),
    "AVX": ("SSE_AND_AVX", "SSE_AND_AVX_FLAGS"),
    "LIBSO": ("SHARED_LIBS",),
    "USE_CPP": ("AS_CPP",),
}
# A switch -> its name in find_package().
_PACKAGES = {"OPENCV": "OpenCV", "OPENMP": "OpenMP"}
# A switch -> the compiler flags to use where the CMake files have no option for it.
_FLAGS = {"AVX": ("-mavx", "-mavx2"), "OPENMP": ("-fopenmp",), "NAN_GUARDS": ("-fno-finite-math-only",)}

_POSIX_HEADERS = ("unistd.h", "sys/time.h", "sys/socket.h")
# <ItemDefinitionGroup Condition="'$(Configuration)|$(Platform)'=='Release|x64'"> ... </ItemDefinitionGroup>
_VCXPROJ_RELEASE = re.compile(r"<ItemDefinitionGroup[^>]*Release\|x64.*?</ItemDefinitionGroup>", re.DOTALL)
# <ClCompile Include="..\..\src\gemm.c" />
_VCXPROJ_SOURCE = re.compile(r'<ClCompile Include="([^"]+)"')


def as_makefile(sources: Sources) -> Makefile:
    """Describes a CMake-only tree in make's terms, so that it is checked and resolved like any other."""
    project = CMakeProject.read(sources.root)
    has_option = {
        name: bool(_options_for(project, name)) for name in ("GPU", "CUDNN", "CUDNN_HALF", "OPENCV")
    }
    text = render(
        "darknet/cmake-switches.mk.j2",
        gpu=has_option["GPU"],
        cudnn=has_option["CUDNN"] or project.search_results("find_library", "cudnn"),
        half_option=has_option["CUDNN_HALF"],
        half="CUDNN_HALF" in project.text,
        opencv=project.finds("OpenCV"),
        opencv_fixed=project.finds("OpenCV", required=True) and not has_option["OPENCV"],
        fast_math="-Ofast" in project.text or "-ffast-math" in project.text,
        options=sorted(project.options),
        has_gemm=any(posixpath.basename(name).startswith("gemm.c") for name in sources.files),
    )
    return Makefile(f"<{LISTS}>", text)


def render_cmake(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    """Generates the files for a build with CMake, as file name -> text."""
    if toolchain.uses_msvc:
        _refuse_unported(tree, toolchain, settings.values)
    files = {}
    lists = read_makefile(tree.root, LISTS)
    if lists and not lists.is_generated:
        project = CMakeProject.read(tree.root)
    else:
        _log.debug("the tree has no %s of its own, so one is generated from the Makefile", LISTS)
        files[LISTS] = _render_cmake_lists(tree)
        project = CMakeProject(files[LISTS])

    options = {}
    if toolchain.vcpkg and "USE_INTEGRATED_LIBS" in project.options:  # vcpkg need not have stb and pthreads.
        options["USE_INTEGRATED_LIBS"] = "ON"
    if "GL" not in toolchain.linkable:  # Some forks turn OpenGL on with CUDA, and then miss its headers.
        options |= {option: "OFF" for option in sorted(project.options) if "OPENGL" in option}
    for name, setting in settings.chosen.items():
        options.update(_cmake_options(tree, project, name, setting))
    # A fork may turn half precision on by itself, through a variable that it never declared an option.
    if "CUDNN_HALF" in settings.values and "ENABLE_CUDNN_HALF" in project.text:
        options["ENABLE_CUDNN_HALF"] = "ON" if settings.values["CUDNN_HALF"] == "1" else "OFF"

    features = tree.features(settings.values)
    opencv_layer = layer_source(tree.sources, toolchain) if features.get("OPENCV") else None
    build = CMakeBuild(
        options,
        first_include_dirs=linked_header_folders(tree.sources, toolchain, tree.features(settings.values)),
        debug=settings.values.get("DEBUG") == "1",
        targets=settings.targets if features.get("GPU") else None,
        cudnn=bool(features.get("CUDNN")),
        flags=_fallback_flags(project, settings),
        nvcc_flags=legacy_nvcc_flags(toolchain.usable_cuda),
        added_sources=[opencv_layer] if opencv_layer else [],
        dlls=_bundled_dlls(tree.root) if toolchain.uses_msvc else [],
        includes=[f"{PRIVATE}/speedups/speedups.cmake"],
    )
    return files | preset_files(tree.root, project, toolchain, build)


def as_library(tree: Tree, toolchain: Toolchain, settings: Settings) -> ForkLibrary:
    """Describes darknet to a project around it."""
    has_opencv = tree.features(settings.values).get("OPENCV")
    opencv_layer = layer_source(tree.sources, toolchain) if has_opencv else None
    return ForkLibrary(
        folder=Path(BUILD_FOLDER if settings.generator == "cmake" else "."),
        # Only old forks need src, whose list.h and cuda.h could hide other headers.
        include_dirs=[Path("include" if tree.sources.matching("include/*.h") else "src")],
        macros=("GPU", "CUDNN", "CUDNN_HALF"),
        nvcc_flags=legacy_nvcc_flags(toolchain.usable_cuda),
        source_flags=_fallback_flags(CMakeProject(""), settings),
        added_sources=[opencv_layer] if opencv_layer else [],
    )


# Switches as CMake options


def _options_for(project: CMakeProject, switch: str) -> list[str]:
    """Finds the CMake options that mean the switch, ignoring prefixes such as ENABLE_."""
    wanted = {_PREFIXES.sub("", name.upper()) for name in (switch, *_SYNONYMS.get(switch, ()))}
    return sorted(option for option in project.options if _PREFIXES.sub("", option.upper()) in wanted)


def _cmake_options(tree: Tree, project: CMakeProject, name: str, setting: Setting) -> dict[str, str]:
    """Translates one setting to cache variables. Fails if it matters and CMake has no way to say it."""
    switch, is_on = tree.catalogue.switches.get(name), setting.value == "1"
    if switch is None and name in project.options:
        return {name: setting.value}
    # Any other switch is just off by default, and keeps the CMake files' own default.
    if switch and (switch.info.feature or setting.asked or is_on):
        options = _options_for(project, name)
        if options:
            return dict.fromkeys(options, "ON" if is_on else "OFF")
    if name in _PACKAGES and project.finds(_PACKAGES[name]):
        return {f"CMAKE_DISABLE_FIND_PACKAGE_{_PACKAGES[name]}": "OFF" if is_on else "ON"}

    # These reach the build by other means: the preset, buildcfg's own CMake files, or compiler flags.
    if name == "CUDNN" and project.search_results("find_library", "cudnn"):
        return {}
    if switch and switch.info.offered_with:
        return {}
    if name in (*_FLAGS, "DEBUG", *tree.family.vocabulary.tools):
        return {}

    if is_on or (setting.asked and not switch):
        raise no_counterpart(setting, "0" if switch else "auto")
    return {}


def _fallback_flags(project: CMakeProject, settings: Settings) -> list[str]:
    """Lists the compiler flags for switches that are on, and that the CMake files have no option for."""
    flags: list[str] = []
    for name, its_flags in _FLAGS.items():
        if settings.values.get(name) != "1":
            continue
        if not _options_for(project, name) and not project.finds(_PACKAGES.get(name, name)):
            _log.debug("the CMake files have no option for %s, so it becomes %s", name, " ".join(its_flags))
            flags += its_flags
    return flags


# A generated CMakeLists.txt


def _render_cmake_lists(tree: Tree) -> str:
    catalogue, project = tree.catalogue, tree.project
    all_off = catalogue.all_flags(False)
    base_flags, base_sources = project.command_flags(all_off), _sources(tree, all_off)
    all_sources = _sources(tree, catalogue.all_flags(True)) | base_sources
    parts = {}
    for switch in catalogue.flags:
        if switch.info.offered_with or switch.name == "DEBUG":
            continue
        without = all_off | {need.name: "1" for need in catalogue.needs(switch) if not need.follows}
        added_sources = _sources(tree, without | {switch.name: "1"}) - _sources(tree, without)
        parts[switch.name] = _target_properties(added_flags(project, switch, "1", without), added_sources)
    as_cxx = []
    if misplaced_cxx(project, tree.sources, all_off):
        as_cxx = sorted(name for name in all_sources if name.endswith(".c"))
    return render(
        "darknet/CMakeLists.txt.j2",
        mark=GENERATED_MARK,
        base=_target_properties(base_flags, base_sources),
        parts=parts,
        msvc=_vcxproj_additions(tree, base_sources, all_sources),
        as_cxx=as_cxx,
        fixed=tree.fixed_features,
        cudnn_follows="CUDNN" in catalogue.switches and catalogue.switches["CUDNN"].follows,
        optimisation=next((flag for flag in ("-Ofast", "-O3", "-O2") if flag in base_flags), "-O2"),
    )


def _sources(tree: Tree, values: Mapping[str, str]) -> set[str]:
    return set(filter(None, object_sources(tree.project, values).values()))


def _target_properties(flags: frozenset[str], sources: set[str]) -> dict[str, list[str]]:
    """Sorts a Makefile's flags into what CMake's target_*() commands take."""
    return {
        "sources": sorted(sources),
        "definitions": sorted(flag[2:] for flag in flags if flag.startswith("-D")),
        "includes": sorted(
            flag[2:] for flag in flags if flag.startswith("-I") and not flag.startswith("-I/")
        ),
        "flags": sorted(flag for flag in flags if flag.startswith(("-m", "-ffp")) and len(flag) > 3),
        "libraries": [name for name in linked_libraries(flags) if is_ordinary_library(name)],
    }


# Visual Studio


def _refuse_unported(tree: Tree, toolchain: Toolchain, values: Mapping[str, str]) -> None:
    """Fails if the build would include a POSIX header that the tree has no replacement for."""
    build, sources = tree.compile_configuration(values, toolchain), tree.sources
    macros = sources.macros(build.defined, complete=True)
    for file in sources.reachable(build.units, macros):
        for directive, name in file.live_includes(macros, certain=True):
            if name in _POSIX_HEADERS and not sources.named(name):
                raise BuildcfgError(
                    "cannot-honour",
                    f"This tree has not been ported to Visual Studio: line {file.line_of(directive.start)} "
                    f"includes {name}, which Windows does not have.",
                    "Build it in WSL, or take a fork that supports Windows.",
                    file.name,
                )


def _bundled_dlls(root: Path) -> list[str]:
    """Lists the pthreads DLLs that ports to Windows bring along."""
    found = (path.relative_to(root) for path in sorted(root.glob("3rdparty/**/pthreadVC*.dll")))
    return [path.as_posix() for path in found if "x86" not in path.parts]


def _vcxproj_additions(
    tree: Tree, base_sources: set[str], all_sources: Collection[str]
) -> dict[str, list[str]]:
    """Finds what the tree's Visual Studio project for the program adds to the Makefile's build."""
    projects = [file for file in tree.sources.matching("*.vcxproj") if ">Application<" in file.text]
    if not projects:
        return {}
    project = max(projects, key=lambda file: len(_vcxproj_sources(tree, file) & base_sources))
    release = "".join(_VCXPROJ_RELEASE.findall(project.text))

    def listed(tag: str) -> list[str]:
        # <AdditionalDependencies>pthreadVC2.lib;cublas.lib</AdditionalDependencies>
        return [item for text in re.findall(rf"<{tag}>([^<]*)", release) for item in text.split(";")]

    folders = ["", *listed("AdditionalLibraryDirectories")]
    libraries = [
        posixpath.join(folder, name) for name in listed("AdditionalDependencies") for folder in folders
    ]
    return {
        "sources": sorted(_vcxproj_sources(tree, project).difference(all_sources)),
        # The others are switches, such as GPU.
        "definitions": [name for name in listed("PreprocessorDefinitions") if name.startswith("_")],
        "includes": _paths_in_tree(tree, project, listed("AdditionalIncludeDirectories")),
        "libraries": [name for name in _paths_in_tree(tree, project, libraries) if name.endswith(".lib")],
    }


def _vcxproj_sources(tree: Tree, project: SourceFile) -> set[str]:
    return set(_paths_in_tree(tree, project, _VCXPROJ_SOURCE.findall(project.text)))


def _paths_in_tree(tree: Tree, project: SourceFile, paths: list[str]) -> list[str]:
    """Makes a project's paths relative to the tree's root, and keeps those that exist in the tree."""
    folder = posixpath.dirname(project.name)
    names = []
    for path in paths:
        if not path or ":" in path:
            continue
        name = posixpath.normpath(posixpath.join(folder, path.replace("\\", "/")))
        if not name.startswith(("..", "/")) and (tree.root / name).exists():
            names.append(name)
    return list(dict.fromkeys(names))
