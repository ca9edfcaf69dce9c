"""Finds OpenCV's C++ library."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from pathlib import Path

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Library
from buildcfg.toolchain.probes.choosing import Find, choose
from buildcfg.toolchain.probes.library_files import (
    link_names,
    macro_version,
    pkg_config_flags,
    shared_library,
)
from buildcfg.toolchain.probes.places import Place, library_dirs

_log = logging.getLogger(__name__)

OPENCV_PACKAGES = ("opencv4", "opencv5", "opencv")
_OPENCV_VERSION_HEADER = "opencv2/core/version.hpp"
# Sample: opencv_world490
_CORE = re.compile(r"opencv_(core|world)")
# Sample: opencv_world490d
_WINDOWS_DEBUG_BUILD = re.compile(r"\d\dd$")
# Sample: libopencv_core.so.4.6.0
_LIBRARY_VERSION = r"\.so\.(\d+\.\d+)\.\d+$"


def find_opencv(
    host: Host, first: Sequence[Place], last: Sequence[Place]
) -> tuple[Library | None, list[Candidate]]:
    """Finds the C++ library. Python's cv2 has no headers and is never a candidate.

    `first` are the user's prefixes and environments, `last` the system's.
    """
    named = [place for place in first if place.named_by_user]
    finds = [find for place in named for find in _opencv_under(host, place)]
    finds += _opencv_from_pkg_config(host)
    last = [*_windows_packages(host), *last]
    finds += [find for place in (*first, *last) if place not in named for find in _opencv_under(host, place)]
    by_headers: dict[Path, Find[Library]] = {}
    for find in finds:
        by_headers.setdefault(find.item.include_dirs[0].resolve(), find)
    return choose("opencv", list(by_headers.values()))


def _windows_packages(host: Host) -> list[Place]:
    """Finds OpenCV's own download. OPENCV_DIR names its `build` folder, or one below that."""
    if not host.is_windows or host.target_prefixes is not None:
        return []
    named = [
        Place(p, "OPENCV_DIR") for f in host.folders("OPENCV_DIR") for p in (f, f / "build", *f.parents[:3])
    ]
    usual = matching(host.root, "opencv*/build", "opencv*/opencv/build", "tools/opencv/build")
    return named + [Place(path, "system") for path in usual]


def _opencv_under(host: Host, place: Place) -> list[Find[Library]]:
    patterns = [f"include/{folder}{_OPENCV_VERSION_HEADER}" for folder in ("opencv[4-9]/", "")]
    folders = library_dirs(host, place.path) + matching(place.path, "x64/vc*/lib")[::-1]
    return [_opencv(place, header.parents[2], folders) for header in matching(place.path, *patterns)]


def _opencv_from_pkg_config(host: Host) -> list[Find[Library]]:
    finds = []
    for folder in host.folders("PKG_CONFIG_PATH"):
        for package in matching(folder, *(f"{name}.pc" for name in OPENCV_PACKAGES)):
            flags = pkg_config_flags(package.stem, [folder], "Cflags")
            flags += pkg_config_flags(package.stem, [folder], "Libs")
            includes = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
            folders = [Path(flag[2:]) for flag in flags if flag.startswith("-L")] + [folder.parent]
            include = next((path for path in includes if matching(path, _OPENCV_VERSION_HEADER)), None)
            if include:
                root = include.parent if include.name == "include" else include.parent.parent
                finds.append(_opencv(Place(root, "PKG_CONFIG_PATH", True), include, folders))
    return finds


def _opencv(place: Place, include: Path, folders: Sequence[Path]) -> Find[Library]:
    header = read(include / _OPENCV_VERSION_HEADER)
    # OpenCV 2.4 calls its first number the epoch.
    version = macro_version(header, "CV_VERSION_EPOCH", "CV_VERSION_MAJOR", "CV_VERSION_MINOR") or (
        macro_version(header, "CV_VERSION_MAJOR", "CV_VERSION_MINOR", "CV_VERSION_REVISION")
    )
    modules: list[str] = []
    core = None
    for folder in folders:
        modules = _modules(folder)
        if modules:
            core = shared_library([folder], next(filter(_CORE.match, modules)))
            break
    # Old pkg-config files also list include/opencv, and sources rely on it for <cv.h>.
    includes = (include, *(legacy.parent for legacy in matching(include, "opencv/cv.h")))
    linked = parse_version(core.resolve().name, _LIBRARY_VERSION) if core else None
    if version is None:
        problem = "its headers state no version"
    elif core is None:
        problem = "it has headers but no shared opencv_core library"
    elif linked and linked.major != version.major:
        problem = f"its headers are {version} but its libraries are {linked}"
    else:
        problem = None
    library = Library("opencv", version, place.path, includes, (core.parent,) if core else (), tuple(modules))
    _log.debug("opencv: headers in %s, core library %s, modules: %d", include, core, len(modules))
    return Find(library, place, version, problem)


def _modules(folder: Path) -> list[str]:
    """Returns the link names of OpenCV's modules in the folder, or none unless the core is among them."""
    names = link_names(folder, "opencv_", static=False)
    names = [name for name in names if not _WINDOWS_DEBUG_BUILD.search(name)]
    return names if any(map(_CORE.match, names)) else []
