"""Generates Caffe's CMake preset from the same settings as Makefile.config.

The tree's own searches for libraries are out of date, so cache variables and find modules answer them.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from buildcfg.configuration.generators.cmake import (
    CMakeBuild,
    find_cuda_variables,
    no_counterpart,
    preset_files,
)
from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER, SOURCE_DIR
from buildcfg.configuration.generators.flags import LINKS, cuda_paths
from buildcfg.configuration.generators.installed_headers import linked_header_folders
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching
from buildcfg.core.paths import GENERATED_MARK, PRIVATE
from buildcfg.families.caffe.dependencies import choose_standard, find_dependencies, host_compiler
from buildcfg.families.caffe.layout import BINDING_SWITCH
from buildcfg.families.caffe.nvcc import nvcc_flags
from buildcfg.parsers.cmake import LISTS, CMakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.products import ForkLibrary
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Library, Toolchain

_FOLDER = f"{PRIVATE}/cmake"
_BLAS_NAMES = {"open": "Open", "mkl": "MKL", "atlas": "Atlas"}
# A switch -> its CMake option, where the names differ.
_OPTIONS = {"WITH_PYTHON_LAYER": "BUILD_python_layer", BINDING_SWITCH: "BUILD_python"}
# caffe_option(USE_LMDB "Build with lmdb" ON)
_OPTION_DEFAULT = re.compile(r'option\s*\(\s*(\w+)\s+"[^"]*"\s+(ON|OFF)\b')
_NEED_NO_OPTION = ("DEBUG", "UNITY_BUILD", "SPEEDUPS", "USE_PKG_CONFIG")
# A library -> the variables that Caffe's find modules set to its include folder and its file.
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
    defaults = dict(_OPTION_DEFAULT.findall(project.text))
    offered = {}
    for name in switches:
        option = _OPTIONS.get(name, name)
        if option in defaults:
            offered[name] = defaults[option] == "ON"
    text = render("caffe/cmake-switches.mk.j2", switches=offered, options=sorted(project.options))
    return Makefile(f"<{LISTS}>", text)


def render_cmake(
    tree: Tree, toolchain: Toolchain, settings: Settings, includes: Sequence[str] = ()
) -> dict[str, str]:
    """Generates the files for a build with CMake, as file name -> text. The preset also reads `includes`."""
    if not (tree.root / LISTS).is_file():
        raise BuildcfgError("cannot-honour", f"This Caffe tree has no {LISTS}.", "Use --generator make.")
    project, values = CMakeProject.read(tree.root), settings.values
    features = tree.features(values)
    targets = settings.targets if features.get("GPU") else None
    with_cudnn = bool(features.get("CUDNN"))
    compiler = host_compiler(tree, toolchain, values)
    standard = choose_standard(toolchain, compiler, features, project.text.replace('"', " ").split())
    dependencies = find_dependencies(tree, toolchain, tree.project.command_flags(values))
    flags = dependencies.defines
    if standard:
        flags = [f"-std=c++{standard.year}", *flags]

    options = dict(_cmake_options(tree, project, settings))
    binding = settings.chosen.get(BINDING_SWITCH)
    if not (binding and binding.asked):  # Otherwise the target would not exist for build --target.
        options["BUILD_python"] = "ON" if binding_python(toolchain) else "OFF"
    options["BUILD_docs"] = "OFF"
    variables = _library_variables(toolchain)
    # Otherwise a library's own package file would be found before the generated find modules.
    variables["CMAKE_FIND_PACKAGE_PREFER_CONFIG"] = "OFF"
    if targets and compiler:
        for_nvcc = flags + nvcc_flags(tree.sources, toolchain.cuda, SOURCE_DIR)
        variables |= _cuda_variables(toolchain, targets, compiler.program, for_nvcc, with_cudnn)
    build = CMakeBuild(
        options,
        first_include_dirs=linked_header_folders(tree.sources, toolchain, features),
        debug=values.get("DEBUG") == "1",
        targets=targets,
        cudnn=with_cudnn,
        link_flags=dependencies.paths.run_flags,
        variables=variables,
        includes=[f"{_FOLDER}/caffe.cmake", *includes],
    )
    opencv_modules = dependencies.opencv_modules if features.get("OPENCV") else []
    modules = _render_modules(toolchain, flags, opencv_modules, with_cudnn)
    return preset_files(tree.root, project, toolchain, build) | modules


def as_library(tree: Tree, toolchain: Toolchain, settings: Settings) -> ForkLibrary:
    """Describes Caffe to a project around it."""
    values = settings.values
    features, flags = tree.features(values), tree.project.command_flags(values)
    dependencies = find_dependencies(tree, toolchain, flags)
    # Caffe's headers need what its libraries' headers do, and the project may ask for as little as C++11.
    standard = choose_standard(toolchain, host_compiler(tree, toolchain, values), features, ["-std=c++11"])
    if settings.generator == "cmake":
        built, generated = BUILD_FOLDER, ["include", "."]
    else:
        # Makefile.config will name the folder if the tree's example does not.
        named = {} if tree.project.evaluate(values).value("BUILD_DIR") else {"BUILD_DIR": "build"}
        targets = (target for rule in tree.project.evaluate(values | named).rules for target in rule.targets)
        folders = (target.partition("/lib/lib")[0] for target in targets if "/lib/lib" in target)
        built, generated = next(folders, "build"), ["src"]
    with_proto_header = [Path(built, folder) for folder in generated]
    return ForkLibrary(
        folder=Path(built, "lib"),
        include_dirs=[Path("include"), *with_proto_header, *dependencies.paths.include_dirs],
        macros=("CPU_ONLY", "USE_CUDNN", "USE_NCCL", "USE_OPENCV", "USE_LMDB", "USE_LEVELDB", "USE_HDF5"),
        flags=dependencies.defines,
        standard=standard.year if standard else None,
        nvcc_flags=nvcc_flags(tree.sources, toolchain.cuda, str(tree.root)),
        link_flags=[flag for flag in dependencies.link_flags if flag.startswith("-l")],
        variables=_library_variables(toolchain),
    )


def _cmake_options(tree: Tree, project: CMakeProject, settings: Settings) -> Iterator[tuple[str, str]]:
    """Translates the settings to CMake options. Fails if a requested switch has no such option."""
    for name, setting in settings.chosen.items():
        switch, option = tree.catalogue.switches.get(name), _OPTIONS.get(name, name)
        is_on_off = switch is not None and not switch.choices
        if name == "BLAS":
            yield name, _BLAS_NAMES.get(setting.value, setting.value)
        elif option in project.options and is_on_off:
            yield option, "ON" if setting.value == "1" else "OFF"
        elif option in project.options:
            yield option, setting.value
        elif setting.asked and is_on_off and name not in _NEED_NO_OPTION:
            raise no_counterpart(setting, "auto")


def _library_variables(toolchain: Toolchain) -> dict[str, str]:
    """Gives the cache variables that answer the tree's searches for libraries and Python."""
    searches = [(toolchain.linkable.get(name), names) for name, names in _SEARCHES.items()]
    if toolchain.blas and toolchain.blas.name == "openblas":
        searches.append((toolchain.blas, ("OpenBLAS_INCLUDE_DIR", "OpenBLAS_LIB")))
    variables = {}
    for library, (include_variable, file_variable) in searches:
        if library and library.include_dirs:
            variables[include_variable] = str(library.include_dirs[0])
            variables[file_variable] = _library_file(library)
    python = binding_python(toolchain)
    if python and python.library:
        variables |= {
            "python_version": str(python.version.major),
            "PYTHON_EXECUTABLE": str(python.executable),
            "PYTHON_INCLUDE_DIR": str(python.include_dir),
            "PYTHON_LIBRARY": _library_file(python.library),
        }
    return variables


def _cuda_variables(
    toolchain: Toolchain, targets: Targets, compiler: str, flags: list[str], with_cudnn: bool
) -> dict[str, str]:
    """Gives the cache variables for FindCUDA and for Caffe's own Cuda.cmake."""
    assert toolchain.cuda is not None
    includes = [f"-I{folder}" for folder in cuda_paths(toolchain).include_dirs if folder.is_absolute()]
    all_flags = ";".join(flags + includes)
    variables = {
        "CUDA_ARCH_NAME": "Manual",
        "CUDA_ARCH_BIN": " ".join(map(str, targets.native)),
        "CUDA_ARCH_PTX": " ".join(map(str, targets.ptx)),
        **find_cuda_variables(toolchain.cuda.root, compiler),
        # These come after the tree's own flags, so they override its C++ standard.
        "CUDA_NVCC_FLAGS_RELEASE": all_flags,
        "CUDA_NVCC_FLAGS_DEBUG": all_flags,
    }
    if with_cudnn:
        variables["CUDNN_INCLUDE"] = f"{SOURCE_DIR}/{_FOLDER}"
        variables["CUDNN_LIBRARY"] = f"{SOURCE_DIR}/{LINKS}/lib/libcudnn.so"
    return variables


def _render_modules(
    toolchain: Toolchain, flags: list[str], opencv_modules: list[str], with_cudnn: bool
) -> dict[str, str]:
    """Generates caffe.cmake, the find modules, and cuDNN headers whose version the tree can read."""
    templates = {"caffe.cmake": "caffe.cmake"}
    context: dict[str, object] = {
        "mark": GENERATED_MARK,
        "flags": flags,
        "toolchain": toolchain,
        "opencv_modules": opencv_modules,
        "links": LINKS,
    }
    if boost := toolchain.boost:
        templates["FindBoost.cmake"] = "FindBoost.cmake"
        context["boost_files"] = {
            name.removeprefix("boost_"): _library_file(boost, name) for name in boost.libraries
        }
        python = binding_python(toolchain)
        context["boost_python"] = (
            _library_file(python.boost_python) if python and python.boost_python else None
        )
    protobuf = toolchain.protobuf
    if protobuf and toolchain.protoc:
        templates["FindProtobuf.cmake"] = "FindProtobuf.cmake"
        context["protobuf_files"] = [_library_file(protobuf, name) for name in protobuf.libraries]
    if hdf5 := list(filter(None, map(toolchain.linkable.get, ("hdf5_hl", "hdf5")))):
        templates["FindHDF5.cmake"] = "FindHDF5.cmake"
        context["hdf5"] = hdf5
        context["hdf5_files"] = [_library_file(library) for library in hdf5]
    if with_cudnn:
        templates["cudnn.h"] = templates["cudnn_version.h"] = "cudnn.h"
    return {
        f"{_FOLDER}/{name}": render(f"caffe/cmake/{template}.j2", name=name, **context)
        for name, template in templates.items()
    }


def _library_file(library: Library, name: str | None = None) -> str:
    """Returns the path of a library's file, or else its bare name for the linker to look up."""
    name = name or library.libraries[0]
    for folder in library.library_dirs:
        if paths := matching(folder, f"lib{name}.so", f"lib{name}.dylib", f"lib{name}.so.*", f"lib{name}.a"):
            return str(paths[0])
    return name
