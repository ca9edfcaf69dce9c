"""Caffe through CMake: the settings of Makefile.config, and answers to the searches that have aged."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from buildcfg.configuration.generators.cmake import CMakeBuild, no_counterpart, preset_files
from buildcfg.configuration.generators.cmake_presets import SOURCE_DIR
from buildcfg.configuration.generators.flags import LINKS, cuda_paths
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching
from buildcfg.core.paths import GENERATED_MARK, PRIVATE
from buildcfg.families.caffe.dependencies import find_dependencies, host_compiler
from buildcfg.families.caffe.standard import choose_standard
from buildcfg.parsers.cmake import LISTS, CMakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Library, Toolchain

_FOLDER = f"{PRIVATE}/cmake"
_BLAS_NAMES = {"open": "Open", "mkl": "MKL", "atlas": "Atlas"}
_OPTIONS = {"WITH_PYTHON_LAYER": "BUILD_python_layer"}
_ONLY_FOR_MAKE = ("DEBUG", "UNITY_BUILD", "USE_PKG_CONFIG")
# A library -> the variables in which Caffe's modules leave the folder of its headers, and its file.
_SEARCHES = {
    "glog": ("GLOG_INCLUDE_DIR", "GLOG_LIBRARY"),
    "gflags": ("GFLAGS_INCLUDE_DIR", "GFLAGS_LIBRARY"),
    "lmdb": ("LMDB_INCLUDE_DIR", "LMDB_LIBRARIES"),
    "leveldb": ("LevelDB_INCLUDE", "LevelDB_LIBRARY"),
    "snappy": ("Snappy_INCLUDE_DIR", "Snappy_LIBRARIES"),
    "nccl": ("NCCL_INCLUDE_DIR", "NCCL_LIBRARIES"),
}


def as_makefile(root: Path, switches: Iterable[str]) -> Makefile:
    """Describes a CMake-only tree in make's terms, so that it is checked and resolved like any other."""
    project = CMakeProject.read(root)
    defaults = dict(re.findall(r'option\s*\(\s*(\w+)\s+"[^"]*"\s+(ON|OFF)\b', project.text))
    offered = {
        name: defaults[option] == "ON"
        for name in switches
        if (option := _OPTIONS.get(name, name)) in defaults
    }
    text = render("caffe/cmake-switches.mk.j2", switches=offered, options=sorted(project.options))
    return Makefile(f"<{LISTS}>", text)


def render_cmake(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    if not (tree.root / LISTS).is_file():
        raise BuildcfgError("cannot-honour", f"This Caffe tree has no {LISTS}.", "Use --generator make.")
    project, values = CMakeProject.read(tree.root), settings.values
    features, python = tree.features(values), binding_python(toolchain)
    targets = settings.targets if features.get("GPU") else None
    compiler = host_compiler(tree, toolchain, values)
    standard = choose_standard(toolchain, compiler, features, project.text.replace('"', " ").split())
    dependencies = find_dependencies(tree, toolchain, tree.project.command_flags(values))
    flags = ([f"-std=c++{standard.year}"] if standard else []) + dependencies.defines
    pinned = dict(_options(tree, project, settings))
    pinned |= {"BUILD_python": "ON" if python else "OFF", "BUILD_docs": "OFF"}
    variables = dict(_library_answers(toolchain)) | {
        # Its package files would be found before the modules below.
        "CMAKE_FIND_PACKAGE_PREFER_CONFIG": "OFF"
    }
    if targets and compiler:
        variables |= _cuda_answers(toolchain, targets, compiler.program, flags, bool(features.get("CUDNN")))
    build = CMakeBuild(
        pinned,
        debug=values.get("DEBUG") == "1",
        targets=targets,
        cudnn=bool(features.get("CUDNN")),
        link_flags=dependencies.paths.run_flags,
        variables=variables,
        includes=[f"{_FOLDER}/caffe.cmake"],
    )
    protobuf, boost = toolchain.protobuf, toolchain.boost
    hdf5 = [found for name in ("hdf5_hl", "hdf5") if (found := toolchain.linkable.get(name))]
    context = {
        "mark": GENERATED_MARK,
        "flags": flags,
        "toolchain": toolchain,
        "python": python,
        "opencv_modules": dependencies.opencv_modules if features.get("OPENCV") else [],
        "boost_files": {name.removeprefix("boost_"): _file(boost, name) for name in boost.libraries}
        if boost
        else {},
        "boost_python": python and python.boost_python and _file(python.boost_python),
        "protobuf_files": [_file(protobuf, name) for name in protobuf.libraries] if protobuf else [],
        "hdf5": hdf5,
        "hdf5_files": [_file(library) for library in hdf5],
        "links": LINKS,
    }
    wanted = {
        "caffe.cmake": True,
        "FindBoost.cmake": boost,
        "FindProtobuf.cmake": protobuf and toolchain.protoc,
        "FindHDF5.cmake": hdf5,
        "cudnn.h": build.cudnn,
        "cudnn_version.h": build.cudnn,
    }
    answers = {
        f"{_FOLDER}/{name}": render(f"caffe/cmake/{name.replace('_version', '')}.j2", name=name, **context)
        for name, needed in wanted.items()
        if needed
    }
    return preset_files(tree.root, project, toolchain, build) | answers


def _options(tree: Tree, project: CMakeProject, settings: Settings) -> Iterator[tuple[str, str]]:
    for name, setting in settings.chosen.items():
        switch, option = tree.catalogue.switches.get(name), _OPTIONS.get(name, name)
        if name == "BLAS":
            yield name, _BLAS_NAMES.get(setting.value, setting.value)
        elif option in project.options:
            is_flag = switch and not switch.choices
            yield option, ("ON" if setting.value == "1" else "OFF") if is_flag else setting.value
        elif setting.asked and switch and not switch.choices and name not in _ONLY_FOR_MAKE:
            raise no_counterpart(setting, "auto")


def _file(library: Library, name: str | None = None) -> str:
    """Its path, or else its bare name for the linker to look up."""
    name = name or library.libraries[0]
    patterns = (f"lib{name}.so", f"lib{name}.dylib", f"lib{name}.so.*", f"lib{name}.a")
    return next((str(path) for folder in library.library_dirs for path in matching(folder, *patterns)), name)


def _library_answers(toolchain: Toolchain) -> Iterator[tuple[str, str]]:
    searches = [(toolchain.linkable.get(name), names) for name, names in _SEARCHES.items()]
    if toolchain.blas and toolchain.blas.name == "openblas":
        searches.append((toolchain.blas, ("OpenBLAS_INCLUDE_DIR", "OpenBLAS_LIB")))
    for library, (include, file) in searches:
        if library and library.include_dirs:
            yield from ((include, str(library.include_dirs[0])), (file, _file(library)))
    if (python := binding_python(toolchain)) and python.library:
        yield from {
            "python_version": str(python.version.major),
            "PYTHON_EXECUTABLE": str(python.executable),
            "PYTHON_INCLUDE_DIR": str(python.include_dir),
            "PYTHON_LIBRARY": _file(python.library),
        }.items()


def _cuda_answers(
    toolchain: Toolchain, targets: Targets, compiler: str, flags: list[str], cudnn: bool
) -> dict[str, str]:
    assert toolchain.cuda is not None
    gpu, root = cuda_paths(toolchain), str(toolchain.cuda.root)
    includes = [f"-I{folder}" for folder in gpu.include_dirs if folder.is_absolute()]
    answers = {
        "CUDA_ARCH_NAME": "Manual",
        "CUDA_ARCH_BIN": " ".join(map(str, targets.native)),
        "CUDA_ARCH_PTX": " ".join(map(str, targets.ptx)),
        # Without these, FindCUDA takes the toolkit for a new one and forgets where its headers are.
        **dict.fromkeys(("CUDA_TOOLKIT_ROOT_DIR_INTERNAL", "CUDA_TOOLKIT_TARGET_DIR_INTERNAL"), root),
        "CUDA_HOST_COMPILER": compiler,
        "CUDA_USE_STATIC_CUDA_RUNTIME": "OFF",
        # These come after the tree's own flags, so its C++ standard gives way.
        **dict.fromkeys(("CUDA_NVCC_FLAGS_RELEASE", "CUDA_NVCC_FLAGS_DEBUG"), ";".join(flags + includes)),
    }
    if cudnn:
        answers["CUDNN_INCLUDE"] = f"{SOURCE_DIR}/{_FOLDER}"
        answers["CUDNN_LIBRARY"] = f"{SOURCE_DIR}/{LINKS}/lib/libcudnn.so"
    return answers
