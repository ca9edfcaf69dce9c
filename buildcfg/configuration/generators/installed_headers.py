"""Puts a library's installed headers before the copies that a tree has on its include path.

The copies describe another release than the one that is linked. An -I flag for the installed folder is not
enough: compilers ignore it for a system folder such as /usr/include, and CMake passes it as -isystem. So the
first -I names a folder of links to the installed headers.
"""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from pathlib import Path

from buildcfg.configuration.generators.flags import LINKS
from buildcfg.parsers.c.collection import Sources
from buildcfg.toolchain.headers import header_folders
from buildcfg.toolchain.model import Toolchain

_LIBRARIES = {"CUDNN": "cudnn", "GPU": "cuda", "OPENCV": "opencv"}


def header_links(sources: Sources, toolchain: Toolchain) -> dict[str, Path]:
    """Returns the symbolic links to make, each with its target."""
    if toolchain.system == "Windows":  # Few users may make links there.
        return {}
    links = {}
    for name, copy in sources.library_copies.items():
        if _may_shadow(sources, name, copy.spelling):
            top = copy.spelling.partition("/")[0]
            installed = (folder / top for folder in header_folders(toolchain, copy.library))
            if target := next(filter(Path.exists, installed), None):
                links[f"{LINKS}/{copy.library}/{top}"] = target
    if toolchain.cudnn and f"{LINKS}/cudnn/cudnn.h" in links:
        links |= {f"{LINKS}/cudnn/{header.name}": header for header in toolchain.cudnn.headers}
    return links


def linked_header_folders(sources: Sources, toolchain: Toolchain, features: Mapping[str, bool]) -> list[Path]:
    """Returns the folders of `header_links` that a build with those features must search first."""
    folders = {posixpath.dirname(name) for name in header_links(sources, toolchain)}
    wanted = (f"{LINKS}/{library}" for feature, library in _LIBRARIES.items() if features.get(feature))
    return [Path(folder) for folder in wanted if folder in folders]


def linked_header_flags(sources: Sources, toolchain: Toolchain, *features: str) -> list[str]:
    """Returns the -I flags for those features' `linked_header_folders`."""
    folders = linked_header_folders(sources, toolchain, dict.fromkeys(features, True))
    return [f"-I{folder}" for folder in folders]


def _may_shadow(sources: Sources, name: str, spelling: str) -> bool:
    """Whether `#include <spelling>` may open the copy, and means none of the tree's own headers."""
    if not f"/{name}".endswith(f"/{spelling}"):
        return False
    # CMake files, or a command that only make can run, may add folders that are not known here.
    return sources.locate("", spelling, is_quoted=False) not in sources.files
