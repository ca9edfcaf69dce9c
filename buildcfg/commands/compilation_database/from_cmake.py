"""Learns a CMake build's compilations from what CMake left in the build folder."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.commands.compilation_database.compilation import Compilation, compilations_of, without_launchers
from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.documents import read_json
from buildcfg.core.files import read
from buildcfg.core.paths import COMPILE_COMMANDS
from buildcfg.core.text import in_tree
from buildcfg.toolchain.host import Host

_EXPORTED = f"{BUILD_FOLDER}/{COMPILE_COMMANDS}"
_CACHE = f"{BUILD_FOLDER}/CMakeCache.txt"
# "src/CMakeFiles/cuda_compile_1.dir/cuda_compile_1_generated_fill.cu.o.cmake.pre-gen"
_NVCC_SCRIPT = re.compile(r'"(.*_generated_.*)\.cmake\.pre-gen"')
# set(CUDA_NVCC_COMPILE_DEFINITIONS [==[USE_HDF5;USE_LMDB]==]) # list
_SET = re.compile(r'^set\((\w+) (?:\[==\[(.*)\]==\]|"(.*)"|(.*?))\)(?: #.*)?$', re.MULTILINE)
# #include "/home/me/caffe/src/caffe/blob.cpp"
_INCLUDE = re.compile(r'^#include ["<](.*)[">]', re.MULTILINE)
# src/CMakeFiles/caffe.dir/Unity/unity_0_cxx.cxx
_BATCH = re.compile(r".*\.dir/Unity/unity_[^/]*")
# src/CMakeFiles/caffe.dir/cmake_pch.hxx
_PRECOMPILED = re.compile(r".*\.dir/cmake_pch[^/]*")
# C:\mingw\bin\gcc.exe, but not -DNAME=\"text\"
_WINDOWS_SEPARATOR = re.compile(r'\\(?!")')


def can_export(root: Path) -> bool:
    """Tells whether CMake's generator lists its commands. Visual Studio's does not."""
    return not _cached(root, "CMAKE_GENERATOR").startswith("Visual Studio")


def cmake_inputs(root: Path) -> list[Path]:
    """Lists the files that `cmake_compilations` reads."""
    return [root / _EXPORTED, *_nvcc_scripts(root)]


def cmake_compilations(root: Path, host: Host) -> list[Compilation]:
    def words(command: str) -> list[str]:
        return shlex.split(_WINDOWS_SEPARATOR.sub("/", command) if host.is_windows else command)

    if not (root / _EXPORTED).exists():
        fix = f"If CMake failed, correct that. Otherwise run {in_tree('init', root)}, and build again."
        raise BuildcfgError("not-configured", "CMake has not listed its commands", fix)
    exported = read_json(
        root / _EXPORTED,
        _EXPORTED,
        lambda entries: [(words(entry["command"]), Path(entry["directory"])) for entry in entries],
        id="unreadable-input",
        what=f"{_EXPORTED} cannot be read",
        fix=f"Delete {BUILD_FOLDER}, and build again.",
    )
    compilations = [
        member
        for command, folder in exported
        for compilation in compilations_of(without_launchers(command), folder)
        for member in _real_sources(compilation)
    ]
    return compilations + [_read_nvcc_script(script) for script in _nvcc_scripts(root)]


def _real_sources(compilation: Compilation) -> Iterator[Compilation]:
    """Puts a unity batch's members in its place, and a precompiled header's contents in its."""
    name = compilation.source.as_posix()
    if _PRECOMPILED.fullmatch(name):
        return
    flags: list[str] = []
    for flag in compilation.flags:
        # clang would try to load the header as gcc has precompiled it.
        if flags[-1:] == ["-include"] and _PRECOMPILED.fullmatch(flag):
            headers = _INCLUDE.findall(read(compilation.folder / flag))
            flags[-1:] = [word for header in headers for word in ("-include", header)]
        else:
            flags.append(flag)
    for source in _INCLUDE.findall(read(compilation.source)) if _BATCH.fullmatch(name) else [name]:
        yield replace(compilation, source=compilation.source.parent / source, flags=flags)


def _cached(root: Path, variable: str) -> str:
    match = re.search(rf"^{variable}:\w+=(.*)", read(root / _CACHE), re.MULTILINE)
    return match[1] if match else ""


def _nvcc_scripts(root: Path) -> list[Path]:
    """Finds the scripts with which FindCUDA, and so Caffe, runs nvcc. CMake does not list their commands."""
    # Not by searching the folder, which keeps those of earlier configurations.
    stems = _NVCC_SCRIPT.findall(read(root / BUILD_FOLDER / "CMakeFiles/Makefile.cmake"))
    build_type = _cached(root, "CMAKE_BUILD_TYPE")
    scripts = []
    for stem in sorted(set(stems)):
        # A tree may overrule the build type that is in the cache.
        names = [f"{stem}.{each}.cmake" for each in (build_type, "Release", "Debug", "RelWithDebInfo", "")]
        scripts += [root / BUILD_FOLDER / name for name in names if (root / BUILD_FOLDER / name).is_file()][
            :1
        ]
    return scripts


def _read_nvcc_script(script: Path) -> Compilation:
    values = {name: "".join(forms) for name, *forms in _SET.findall(read(script))}
    build_type = script.suffixes[-2].lstrip(".").upper()

    def flags(*names: str) -> Sequence[str]:
        return [
            word for name in names for word in re.split(r"\s*;\s*|\s+(?=-)", values.get(name, "").strip())
        ]

    def prefixed(option: str, name: str) -> Sequence[str]:
        return [option + item for item in values.get(name, "").split(";") if item]

    return Compilation(
        script.parent,
        Path(values.get("source_file", "")),
        values.get("CUDA_NVCC_EXECUTABLE", "nvcc"),
        [
            *prefixed("-ccbin=", "CUDA_HOST_COMPILER"),
            *flags("nvcc_flags", "CMAKE_HOST_FLAGS", f"CMAKE_HOST_FLAGS_{build_type}"),
            *prefixed("-D", "CUDA_NVCC_COMPILE_DEFINITIONS"),
            *flags("CUDA_NVCC_FLAGS", f"CUDA_NVCC_FLAGS_{build_type}"),
            *prefixed("-I", "CUDA_NVCC_INCLUDE_DIRS"),
        ],
    )
