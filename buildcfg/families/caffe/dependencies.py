"""The libraries that a Caffe build uses on this machine: their names, folders and defines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.version import Version

from buildcfg.configuration.generators.flags import SearchPaths, is_ordinary, library_paths, opencv_link_flags
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching
from buildcfg.families.caffe.links import PROTOBUF_LINKS
from buildcfg.project.switches.effects import linked_libraries
from buildcfg.project.tree import Tree
from buildcfg.toolchain.library_aliases import binding_python, library_aliases
from buildcfg.toolchain.model import Compiler, Library, Toolchain

# OpenCV 3 took the first two out of highgui, and OpenCV 5 the last out of imgproc.
_SPLIT_MODULES = ("imgcodecs", "videoio", "geometry")
_GLOG_WITH_EXPORT_HEADER = Version("0.7")


@dataclass(frozen=True)
class Dependencies:
    paths: SearchPaths
    renamed: dict[str, tuple[str, ...]]
    """A library that the Makefile names -> those to link in its place."""
    opencv_modules: list[str]
    """Those that the sources need and the Makefile may not name."""
    link_flags: list[str]
    defines: list[str]


def host_compiler(tree: Tree, toolchain: Toolchain, values: Mapping[str, str]) -> Compiler | None:
    """Caffe has one compiler for its C++ and behind nvcc."""
    return (toolchain.cuda_host_compiler if tree.features(values).get("GPU") else None) or toolchain.cxx


def find_dependencies(tree: Tree, toolchain: Toolchain, words: frozenset[str]) -> Dependencies:
    """`words` are those of the Makefile's commands, with every switch on that could be."""
    named = linked_libraries(words)
    renamed = {name: found for name in named if (found := library_aliases(toolchain, name)) is not None}
    names = [other for name in named for other in renamed.get(name, (name,))]
    blas = toolchain.blas if toolchain.blas and set(toolchain.blas.libraries) <= set(names) else None
    # Debian's hdf5_serial is in the usual folder, but its headers are with those of hdf5.
    twins = [name.replace("_serial", "") for name in names if name.startswith("hdf5_serial")]
    ordinary = [toolchain.linkable.get(name) for name in (*names, *twins) if is_ordinary(name)]
    python = binding_python(toolchain)
    bindings = [python.boost_python, python.library] if python else []
    paths = library_paths(toolchain, [toolchain.opencv, blas, *ordinary, *bindings])
    # Python's headers have a variable of their own, which the user may set.
    paths = replace(paths, include_dirs=tuple(f for f in paths.include_dirs if not matching(f, "Python.h")))
    if _protobuf_is_hidden(toolchain, paths):
        own = Path(PROTOBUF_LINKS)
        paths = SearchPaths((own, *paths.include_dirs), (own, *paths.link_dirs), paths.run_dirs)
    protobuf = toolchain.protobuf
    return Dependencies(
        paths,
        renamed,
        [name for name in _opencv_modules(tree, toolchain.opencv) if name not in names],
        [*(protobuf.link_flags[1:] if protobuf else ()), *opencv_link_flags(toolchain)],
        list(_defines(toolchain)),
    )


def _opencv_modules(tree: Tree, opencv: Library | None) -> list[str]:
    included = {
        module
        for file in tree.sources.mentioning("opencv2/")
        for module in re.findall(r"opencv2/(\w+)[./]", file.text)
    }
    wanted = (f"opencv_{module}" for module in (*_SPLIT_MODULES, *sorted(included)))
    return list(dict.fromkeys(name for name in wanted if opencv and name in opencv.libraries))


def _defines(toolchain: Toolchain) -> Iterator[str]:
    glog = toolchain.glog
    if glog and glog.version and glog.version >= _GLOG_WITH_EXPORT_HEADER:
        yield "-DGLOG_USE_GLOG_EXPORT"


def _protobuf_is_hidden(toolchain: Toolchain, paths: SearchPaths) -> bool:
    """Whether a folder that is named for another library also holds another protobuf."""
    holders = [folder for folder in paths.include_dirs if (folder / "google/protobuf").is_dir()]
    return bool(toolchain.protobuf and holders and holders[0] not in toolchain.protobuf.include_dirs)


def refuse_shell_characters(folders: Sequence[Path]) -> None:
    for folder in map(str, folders):
        if set(folder) & set(" \t'\"`$&;()<>|\\"):
            raise BuildcfgError(
                "unusable-value",
                f"Caffe's Makefile passes folders to the shell unquoted, so it cannot use {folder}.",
                "Move that installation to a path without spaces, quotes or shell characters.",
            )
