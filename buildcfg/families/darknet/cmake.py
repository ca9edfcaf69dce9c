"""darknet through CMake: the same switches, mapped to the options of this tree's CMake files."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from buildcfg.configuration.generators.cmake import CMakeBuild, no_counterpart, preset_files
from buildcfg.configuration.generators.templates import render
from buildcfg.configuration.patching.opencv import layer_source
from buildcfg.core.paths import PRIVATE
from buildcfg.families.darknet.cmake_lists import cmake_lists
from buildcfg.families.darknet.cmake_msvc import bundled_dlls, refuse_unported
from buildcfg.parsers.cmake import LISTS, CMakeProject
from buildcfg.parsers.make.project import read_makefile
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

_ALSO_CALLED = {
    "GPU": ("CUDA",),
    "AVX": ("SSE_AND_AVX", "SSE_AND_AVX_FLAGS"),
    "LIBSO": ("SHARED_LIBS",),
    "USE_CPP": ("AS_CPP",),
}
_PACKAGES = {"OPENCV": "OpenCV", "OPENMP": "OpenMP"}
_FLAGS = {"AVX": ("-mavx", "-mavx2"), "OPENMP": ("-fopenmp",), "NAN_GUARDS": ("-fno-finite-math-only",)}


def _options(project: CMakeProject, switch: str) -> list[str]:
    return project.options_for(switch, *_ALSO_CALLED.get(switch, ()))


def as_makefile(root: Path) -> Makefile:
    """Describes a CMake-only tree in make's terms, so that it is checked and resolved like any other."""
    project = CMakeProject.read(root)
    has_option = {name: bool(_options(project, name)) for name in ("GPU", "CUDNN", "CUDNN_HALF", "OPENCV")}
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
    )
    return Makefile(f"<{LISTS}>", text)


def render_cmake(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    if toolchain.uses_msvc:
        refuse_unported(tree, toolchain, settings.values)
    lists = read_makefile(tree.root, LISTS)
    generated = {} if lists and not lists.is_generated else {LISTS: cmake_lists(tree)}
    project = CMakeProject(generated[LISTS]) if generated else CMakeProject.read(tree.root)
    features = tree.features(settings.values)
    pinned, flags = dict(_pinned(tree, project, settings)), _fallback_flags(project, settings)
    if "GL" not in toolchain.linkable:  # Some forks turn this on with CUDA, and then miss its headers.
        pinned = {option: "OFF" for option in sorted(project.options) if "OPENGL" in option} | pinned
    if toolchain.vcpkg and "USE_INTEGRATED_LIBS" in project.options:  # vcpkg need not have stb and pthreads.
        pinned = {"USE_INTEGRATED_LIBS": "ON"} | pinned
    layer = layer_source(tree.sources, toolchain) if features.get("OPENCV") else None
    build = CMakeBuild(
        pinned,
        debug=settings.values.get("DEBUG") == "1",
        targets=settings.targets if features.get("GPU") else None,
        cudnn=bool(features.get("CUDNN")),
        flags=flags,
        added_sources=[layer] if layer else [],
        dlls=bundled_dlls(tree.root) if toolchain.uses_msvc else [],
        includes=[f"{PRIVATE}/speedups/speedups.cmake"],
    )
    return generated | preset_files(tree.root, project, toolchain, build)


def _pinned(tree: Tree, project: CMakeProject, settings: Settings) -> Iterator[tuple[str, str]]:
    for name, setting in settings.chosen.items():
        switch, on = tree.catalogue.switches.get(name), setting.value == "1"
        if switch is None and name in project.options:
            yield name, setting.value
        elif switch and (options := _options(project, name)) and (switch.info.feature or setting.asked or on):
            yield from ((option, "ON" if on else "OFF") for option in options)
        elif name in _PACKAGES and project.finds(_PACKAGES[name]):
            yield f"CMAKE_DISABLE_FIND_PACKAGE_{_PACKAGES[name]}", "OFF" if on else "ON"
        elif (name == "CUDNN" and project.search_results("find_library", "cudnn")) or (
            switch and switch.info.offered_with
        ):
            continue
        elif name not in (*_FLAGS, "DEBUG", *tree.family.vocabulary.tools) and (
            on or (setting.asked and not switch)
        ):
            raise no_counterpart(setting, "0" if switch else "auto")
    # A fork may turn half precision on by itself, through a variable that it never declared an option.
    if "CUDNN_HALF" in settings.values and "ENABLE_CUDNN_HALF" in project.text:
        yield "ENABLE_CUDNN_HALF", "ON" if settings.values["CUDNN_HALF"] == "1" else "OFF"


def _fallback_flags(project: CMakeProject, settings: Settings) -> list[str]:
    """For switches that the CMake files have no word for."""
    return [
        flag
        for name, flags in _FLAGS.items()
        if settings.values.get(name) == "1"
        and not _options(project, name)
        and not project.finds(_PACKAGES.get(name, name))
        for flag in flags
    ]
