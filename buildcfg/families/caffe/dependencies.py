"""What the installed libraries ask of a Caffe build: names, folders, defines, links and a C++ standard.

The make and CMake generators share these answers.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.version import Version

from buildcfg.configuration.generators.flags import (
    LINKS,
    SearchPaths,
    is_ordinary_library,
    library_paths,
    opencv_link_flags,
)
from buildcfg.configuration.rules.cuda_libraries import toolkit_has
from buildcfg.configuration.rules.included_libraries import included_libraries
from buildcfg.core.documents import load_table
from buildcfg.core.files import matching
from buildcfg.core.versions import within
from buildcfg.project.switches.effects import linked_libraries
from buildcfg.project.tree import Tree
from buildcfg.toolchain.library_aliases import binding_python, library_aliases
from buildcfg.toolchain.model import Compiler, Library, Toolchain

_log = logging.getLogger(__name__)

PROGRAM_LINKS = f"{LINKS}/bin"
_PROTOBUF_LINKS = f"{LINKS}/protobuf"

# OpenCV 3 took the first two out of highgui, and OpenCV 5 the last out of imgproc.
_SPLIT_MODULES = ("imgcodecs", "videoio", "geometry")
# #include <opencv2/highgui/highgui.hpp>
_OPENCV_MODULE = re.compile(r"opencv2/(\w+)[./]")
_GLOG_WITH_EXPORT_HEADER = Version("0.7")

_STANDARDS = Path(__file__).with_name("standards.yaml")
# -std=c++11  or  --std=gnu++0x
_STANDARD_FLAG = re.compile(r"--?std=(?:c|gnu)\+\+(\w\w)")
_YEARS = {"98": 0, "03": 3, "0x": 11, "1y": 14, "1z": 17, "2a": 20, "2b": 23}
# Later standards reserve words, and drop parts of the library, that these sources use.
_NEWEST_USABLE_STANDARD = 17


@dataclass(frozen=True)
class Dependencies:
    """How to compile and link against the libraries on this machine."""

    paths: SearchPaths
    renamed: dict[str, tuple[str, ...]]
    """A library that the Makefile names -> those to link in its place."""
    opencv_modules: list[str]
    """The OpenCV libraries that the sources need and the Makefile does not name."""
    link_flags: list[str]
    gpu_link_flags: list[str]
    """For the parts of CUDA that the sources need and the Makefile does not name."""
    defines: list[str]


@dataclass(frozen=True)
class Standard:
    """A C++ standard to compile with, such as 17, and why."""

    year: int
    reason: str


def host_compiler(tree: Tree, toolchain: Toolchain, values: Mapping[str, str]) -> Compiler | None:
    """Chooses the one compiler that Caffe uses both for its C++ and behind nvcc."""
    if tree.features(values).get("GPU") and toolchain.cuda_host_compiler:
        return toolchain.cuda_host_compiler
    return toolchain.cxx


# Libraries


def find_dependencies(tree: Tree, toolchain: Toolchain, flags: frozenset[str]) -> Dependencies:
    """Locates the libraries that `flags`, those of the Makefile's commands, link."""
    renamed = {}
    names: list[str] = []
    for name in linked_libraries(flags):
        aliases = library_aliases(toolchain, name)
        if aliases is None:
            names.append(name)
        else:
            _log.debug("linking %s in place of %s", " ".join(aliases) or "nothing", name)
            renamed[name] = aliases
            names += aliases

    link_flags: list[str] = []
    if toolchain.protobuf:
        link_flags += toolchain.protobuf.link_flags[1:]  # The Makefile names the first, protobuf itself.
    link_flags += opencv_link_flags(toolchain)
    # A fork's author often named these only in a Makefile.config that was never committed.
    for use in included_libraries(tree, toolchain, flags, {}):
        if (
            use.library not in names
            and use.library in toolchain.linkable
            and is_ordinary_library(use.library)
        ):
            _log.debug("linking %s, since %s includes %s", use.library, use.file, use.header)
            names.append(use.library)
            link_flags.append(f"-l{use.library}")

    defines = []
    glog = toolchain.glog
    if glog and glog.version and glog.version >= _GLOG_WITH_EXPORT_HEADER:
        defines.append("-DGLOG_USE_GLOG_EXPORT")

    paths = _search_paths(toolchain, names)
    opencv_modules = [name for name in _opencv_modules(tree, toolchain.opencv) if name not in names]
    gpu_link_flags = [f"-l{name}" for name in _unnamed_cuda_libraries(tree, toolchain, flags)]
    return Dependencies(paths, renamed, opencv_modules, link_flags, gpu_link_flags, defines)


def _unnamed_cuda_libraries(tree: Tree, toolchain: Toolchain, flags: frozenset[str]) -> list[str]:
    """Lists the toolkit's libraries that a GPU build includes and that `flags` do not link."""
    named = linked_libraries(flags)
    used = (use.library for use in included_libraries(tree, toolchain, flags - {"-DCPU_ONLY"}, {}))
    return [name for name in used if name not in named and toolkit_has(toolchain, name)]


def protobuf_links(toolchain: Toolchain) -> dict[str, Path]:
    """Gives the links that put one protobuf first, without the rest of its prefix, as link -> target."""
    links = {}
    if toolchain.protoc:
        links[f"{PROGRAM_LINKS}/protoc"] = toolchain.protoc.path
    if protobuf := toolchain.protobuf:
        targets = matching(protobuf.include_dirs[0], "google", "absl")
        targets += matching(protobuf.library_dirs[0], "libprotobuf.so", "libprotobuf.dylib")
        links |= {f"{_PROTOBUF_LINKS}/{target.name}": target for target in targets}
    return links


def _search_paths(toolchain: Toolchain, names: list[str]) -> SearchPaths:
    libraries = [toolchain.opencv]
    if toolchain.blas and set(toolchain.blas.libraries) <= set(names):
        libraries.append(toolchain.blas)
    # Debian's hdf5_serial is in the usual folder, but its headers are with those of hdf5.
    hdf5_names = [name.replace("_serial", "") for name in names if name.startswith("hdf5_serial")]
    libraries += [toolchain.linkable.get(name) for name in (*names, *hdf5_names) if is_ordinary_library(name)]
    if python := binding_python(toolchain):
        libraries += [python.boost_python, python.library]
    paths = library_paths(toolchain, libraries)

    # Python's headers have a variable of their own, which the user may set.
    include_dirs = tuple(folder for folder in paths.include_dirs if not matching(folder, "Python.h"))
    paths = replace(paths, include_dirs=include_dirs)
    if _protobuf_is_shadowed(toolchain, paths):
        _log.debug("another protobuf is on the include path, so %s goes first", _PROTOBUF_LINKS)
        links = Path(_PROTOBUF_LINKS)
        return SearchPaths((links, *paths.include_dirs), (links, *paths.link_dirs), paths.run_dirs)
    return paths


def _protobuf_is_shadowed(toolchain: Toolchain, paths: SearchPaths) -> bool:
    """Tells whether the include folder of some other library also holds another protobuf."""
    holders = [folder for folder in paths.include_dirs if (folder / "google/protobuf").is_dir()]
    if toolchain.protobuf is None or not holders:
        return False
    return holders[0] not in toolchain.protobuf.include_dirs


def _opencv_modules(tree: Tree, opencv: Library | None) -> list[str]:
    """Lists the installed OpenCV libraries that the sources may need."""
    if opencv is None:
        return []
    files = tree.sources.mentioning("opencv2/")
    included = {module for file in files for module in _OPENCV_MODULE.findall(file.text)}
    wanted = dict.fromkeys(f"opencv_{module}" for module in (*_SPLIT_MODULES, *sorted(included)))
    return [name for name in wanted if name in opencv.libraries]


# The C++ standard


def standard_flags(flags: Iterable[str]) -> list[str]:
    """Picks out the flags that set a C++ standard."""
    return sorted(flag for flag in flags if _STANDARD_FLAG.fullmatch(flag))


def choose_standard(
    toolchain: Toolchain, compiler: Compiler | None, features: Mapping[str, bool], flags: Iterable[str]
) -> Standard | None:
    """Chooses the C++ standard that the installed libraries need.

    Returns None if the one in the tree's own `flags`, or else the compiler's default, will do.
    """
    needed, library = _standard_needed(toolchain, features)
    own_flags = standard_flags(flags)
    current = min(map(_year, own_flags)) if own_flags else _default_standard(compiler)
    if current < needed:
        cause = f"{own_flags[0]} is set" if own_flags else f"{compiler} defaults to less"
        standard = Standard(needed, f"{library} needs C++{needed}, and {cause}")
    elif current > _NEWEST_USABLE_STANDARD and not own_flags:
        standard = Standard(_NEWEST_USABLE_STANDARD, f"{compiler} defaults to a later one than Caffe allows")
    else:
        _log.debug("keeping the C++ standard: %s will do", " ".join(own_flags) or "the compiler's default")
        return None
    _log.debug("choosing C++%s: %s", standard.year, standard.reason)
    return standard


def _standard_needed(toolchain: Toolchain, features: Mapping[str, bool]) -> tuple[int, str]:
    """Returns the newest standard that any library in use needs, and that library's name and version."""
    needs = []
    for row in load_table(_STANDARDS)["libraries"]:
        version = toolchain.version_of(row["library"])
        is_used = "feature" not in row or features.get(row["feature"])
        if is_used and within(version, row["versions"]):
            needs.append((int(row["standard"]), f"{row['title']} {version}"))
    return max(needs, default=(0, ""))


def _default_standard(compiler: Compiler | None) -> int:
    if compiler is None:
        return 0
    rows = [row for row in load_table(_STANDARDS)["compilers"] if row["vendor"] == compiler.vendor]
    return max((int(row["standard"]) for row in rows if within(compiler.version, row["versions"])), default=0)


def _year(flag: str) -> int:
    name = flag[-2:]
    if name in _YEARS:
        return _YEARS[name]
    return int(name) if name.isdigit() else _NEWEST_USABLE_STANDARD
