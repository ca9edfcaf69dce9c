"""Generates the makefile that builds extensions, with our compilers, Python, toolkit and GPU targets."""

from __future__ import annotations

import json
import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.components.component import PlanContext
from buildcfg.components.extensions.extension import FOLDER_OPTIONS, TOP, Extension, Source, absolute
from buildcfg.configuration.generators import flags as paths
from buildcfg.configuration.generators.installed_headers import linked_header_flags
from buildcfg.configuration.generators.templates import is_plain, render
from buildcfg.configuration.patching.opencv import layer_source
from buildcfg.core.paths import GENERATED_MARK
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.toolchain.compiler_flags import legacy_c_flags, legacy_nvcc_flags
from buildcfg.toolchain.library_aliases import library_aliases
from buildcfg.toolchain.model import Python
from buildcfg.toolchain.packages.table import for_library

# Python's own, which distutils would pass.
_BASE_FLAGS = ("-O2", "-fPIC", "-fwrapv", "-fno-strict-aliasing", "-pthread")
_REPLACED_WITH_VALUE = (
    *("-arch", "-code", "-gencode", "-ccbin", "-x", "-MF", "-MT"),
    *("--gpu-architecture", "--gpu-code", "--generate-code", "--compiler-bindir"),
)
_DROPPED = ("", "-c", "-shared", "--shared", "-bundle", "-Werror", "-MD", "-MMD", "-MP", "--ptxas-options=-v")
# A folder of the author's machine, for something that buildcfg supplies. Sample: /usr/include/python2.7
_SUPPLIED_FOLDER = re.compile(r"python|numpy|conda|cuda|cudnn|opencv", re.IGNORECASE)
# Sample: # cython: boundscheck=False, language_level=3
_LEVEL_3 = re.compile(rb"^#\s*cython\s*:.*language_level\s*=\s*3", re.MULTILINE)
# What Cython 3 changed in the meaning of old code. An older Cython is not given those that it lacks.
_AS_CYTHON_0_29 = {
    "language_level": 2,
    "cpow": True,
    "c_api_binop_methods": True,
    "legacy_implicit_noexcept": True,
}
_GPU_PACKAGES = ("cuda", "cudnn", "driver", "nccl")
_SEPARATE_COMPILATION = {"-dc", "--device-c", "-rdc=true", "--relocatable-device-code=true"}


@dataclass(frozen=True)
class _Unit:
    """One source's way to an object. Its paths start at the build file's folder."""

    source: str
    object: str
    compiler: str
    """The makefile's variable."""
    flags: Sequence[str]
    generated: str | None
    """What Cython makes of the source."""
    cython_arguments: Sequence[str]
    header_folders: Sequence[str]


@dataclass(frozen=True)
class _Module:
    file: str
    units: Sequence[_Unit]
    linker: str
    link_flags: Sequence[str]
    has_device_link: bool


def needed_libraries(extension: Extension) -> Iterator[str]:
    """Yields the `-l` names, less Python's, and less CUDA's where nothing calls it."""
    for name in extension.libraries:
        package = for_library(name)
        id = package.id if package else None
        if id != "python" and (extension.is_gpu or id not in _GPU_PACKAGES):
            yield name


@dataclass(frozen=True)
class Generator:
    context: PlanContext
    python: Python
    folder: str
    """The build file's, in which make runs."""
    output: str
    """The folder for all that is generated. Both start at the project's root."""

    def built_file(self, extension: Extension) -> str:
        return f"{self.output}/{self._flattened(extension.place)}.so"

    def obstacle(self, extension: Extension) -> str | None:
        """Says, as a clause, why no rules can be written for the extension."""
        for name in map(self._relative, [extension.place, *(source.name for source in extension.sources)]):
            if not is_plain(name) or name.startswith("-"):
                return f"make cannot take the name {name}"
        flags = [*extension.link_flags, *(flag for source in extension.sources for flag in source.flags)]
        if any(UNKNOWN in flag for flag in self._own_flags(flags)):
            return "only running this file would show its flags"
        return None

    def render(self, build_file: str, extensions: Sequence[Extension]) -> str:
        toolchain, targets = self.context.toolchain, self.context.settings.targets
        cuda, host_compiler = toolchain.usable_cuda, toolchain.cuda_host_compiler
        nvcc = []
        if cuda and host_compiler and targets and any(extension.is_gpu for extension in extensions):
            nvcc = [str(cuda.nvcc), "-ccbin", host_compiler.program, *targets.flags.split()]
        needs_stub = nvcc and paths.needs_driver_stub(toolchain)
        return render(
            "extensions/Makefile.j2",
            mark=GENERATED_MARK,
            build_file=build_file,
            toolchain=toolchain,
            python=self.python,
            nvcc=nvcc,
            output=self._relative(self.output),
            modules=list(map(self._module, extensions)),
            stubs=self._relative(f"{self.output}/stubs") if needs_stub else None,
        )

    def _relative(self, name: str) -> str:
        return posixpath.relpath(absolute("", name), absolute(self.folder, "."))

    def _flattened(self, name: str) -> str:
        """Makes one file name of a whole path, so that two files never share what is built of them."""
        return self._relative(name).replace("/", "+")

    def _has_fork_sources(self, extension: Extension) -> bool:
        """They are patched, so they need what the fork's own build would add."""
        fork = self.context.files.fork
        return extension.has_fork or any(source.name.startswith(f"{fork}/") for source in extension.sources)

    def _module(self, extension: Extension) -> _Module:
        sources = list({source.name: source for source in extension.sources}.values())
        toolchain, tree = self.context.toolchain, self.context.tree
        has_fork_sources = self._has_fork_sources(extension)
        uses_opencv = has_fork_sources and "opencv_core" in extension.libraries
        if uses_opencv and (layer := layer_source(tree.sources, toolchain)):
            sources.append(Source(f"{self.context.files.fork}/{layer}", sources[-1].flags, is_cxx=True))
        search, libraries = self._libraries(extension)
        includes = [
            f"-I{folder}" for folder in (self.python.include_dir, self.python.numpy_include) if folder
        ]
        features = ["CUDNN", "GPU"] if extension.is_gpu else []
        if has_fork_sources:
            includes += map(
                self._from_fork, linked_header_flags(tree.sources, toolchain, "OPENCV", *features)
            )
        includes += map(self._from_fork, search.compile_flags)
        units = [self._unit(extension, source, includes) for source in sources]

        flags = [flag for flag in self._own_flags(extension.link_flags) if not flag.startswith("-l")]
        own_folders = [flag[2:] for flag in extension.link_flags if flag.startswith(f"-L{TOP}")]
        run_folders = tuple(
            Path(folder.replace(TOP, str(self.context.files.root), 1)) for folder in own_folders
        )
        flags += [
            *paths.SearchPaths(run_dirs=run_folders).run_flags,
            *map(self._from_fork, search.link_flags),
            *libraries,
        ]
        if any("-fopenmp" in source.flags for source in sources):
            flags += paths.openmp_flags(toolchain)[1]
        if toolchain.system == "Darwin":
            flags += ["-undefined", "dynamic_lookup"]
        return _Module(
            self._relative(self.built_file(extension)),
            units,
            "CC" if all(unit.compiler == "CC" for unit in units) else "CXX",
            flags,
            any(_SEPARATE_COMPILATION.intersection(source.flags) for source in sources),
        )

    def _libraries(self, extension: Extension) -> tuple[paths.SearchPaths, list[str]]:
        """Gives the folders of its libraries, and the flags that name them as they are called here."""
        toolchain = self.context.toolchain
        names = [*needed_libraries(extension), *(["cudart"] if extension.is_gpu else [])]
        found, flags = [], []
        if toolchain.opencv and any(name.startswith("opencv_") for name in names):
            names = [name for name in names if not name.startswith("opencv_")]
            found.append(toolchain.opencv)
            flags = [*toolchain.opencv.link_flags, *paths.opencv_link_flags(toolchain)]
        for name in dict.fromkeys(names):
            aliases = library_aliases(toolchain, name)
            for alias in [name] if aliases is None else aliases:
                flags.append(f"-l{alias}")
                if paths.is_ordinary_library(alias) and alias in toolchain.linkable:
                    found.append(toolchain.linkable[alias])
        search = paths.library_paths(toolchain, found)
        if not extension.is_gpu:
            return search, flags
        gpu = paths.gpu_paths(toolchain, cudnn="cudnn" in names)
        if "cudnn" in names:
            flags += paths.cudnn_link_flags(toolchain)
        both = paths.SearchPaths(
            gpu.include_dirs + search.include_dirs,
            gpu.link_dirs + search.link_dirs,
            gpu.run_dirs + search.run_dirs,
        )
        return both, flags

    def _from_fork(self, flag: str) -> str:
        """The links to CUDA and cuDNN are named from the fork's top folder."""
        option, folder = flag[:2], flag[2:]
        if option in ("-I", "-L") and not os.path.isabs(folder):  # noqa: PTH117
            return option + self._relative(f"{self.context.files.fork}/{folder}")
        return flag

    def _unit(self, extension: Extension, source: Source, includes: Sequence[str]) -> _Unit:
        toolchain, name = self.context.toolchain, self._relative(source.name)
        stem = self._relative(f"{self.built_file(extension)}.build/{self._flattened(source.name)}")
        own = list(self._own_flags(source.flags))
        folders = [posixpath.dirname(name) or ".", *(flag[2:] for flag in own if flag.startswith("-I"))]
        generated, arguments = None, []
        if source.is_cython:
            generated = stem + (".cpp" if source.is_cxx else ".c")
            arguments = [extension.name, self._directives(extension, source), *folders, "."]
            # Its includes are meant to be found beside the source.
            own.insert(0, f"-iquote{folders[0]}")
        if source.is_cuda:
            compiler = "NVCC"
            flags = [
                "-Xcompiler=-fPIC",
                *legacy_nvcc_flags(toolchain.usable_cuda),
                *self._removed_cuda_calls(extension),
            ]
        else:
            compiler = "CXX" if source.is_cxx else "CC"
            flags = [*_BASE_FLAGS, *([] if source.is_cxx else legacy_c_flags(toolchain.cc))]
            # distutils gives the same flags to C and C++.
            own = [flag for flag in own if not flag.startswith("-std=") or ("++" in flag) == source.is_cxx]
        header_folders = [
            folder for folder in dict.fromkeys(folders) if is_plain(folder) and folder[0] != "/"
        ]
        return _Unit(
            name,
            f"{generated or stem}.o",
            compiler,
            [*flags, *own, *includes],
            generated,
            arguments,
            header_folders,
        )

    def _directives(self, extension: Extension, source: Source) -> str:
        level = str(extension.directives.get("language_level", ""))
        is_new = level.startswith("3") or _LEVEL_3.search(self.context.files.read(source.name))
        return json.dumps({**({} if is_new else _AS_CYTHON_0_29), **extension.directives})

    def _removed_cuda_calls(self, extension: Extension) -> list[str]:
        """The fork's sources are patched instead."""
        version = self.context.toolchain.version_of("cuda")
        if self._has_fork_sources(extension) or version is None or version.major < 13:
            return []
        return ["-DcudaThreadSynchronize=cudaDeviceSynchronize", "-DcudaThreadExit=cudaDeviceReset"]

    def _own_flags(self, flags: Iterable[str]) -> Iterator[str]:
        """Yields a build file's flags, less those that choose an installation or a GPU."""
        words = iter(flags)
        for flag in words:
            option = next((each for each in (*FOLDER_OPTIONS, "-Wl,-rpath") if flag.startswith(each)), None)
            if flag in _REPLACED_WITH_VALUE:
                next(words, None)
            # Sample: -arch=sm_35
            if flag in _DROPPED or re.split("[= ]", flag)[0] in _REPLACED_WITH_VALUE:
                continue
            start, is_own, path = flag.partition(TOP)
            if option and (UNKNOWN in flag or (not is_own and _SUPPLIED_FOLDER.search(flag))):
                continue
            if is_own and start in ("", *FOLDER_OPTIONS):
                yield start + self._relative(TOP + path)
            else:
                yield flag.replace(TOP, str(self.context.files.root))
