"""Finds where a tree uses OpenCV's C API, and whether the installed OpenCV can serve that."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from packaging.version import Version

from buildcfg.configuration.patching.opencv_headers import (
    C_HEADER,
    has_headers,
    hides_mat_conversion,
    lacks_header,
    layer_names,
    modern_names,
    offered_names,
)
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.core.versions import within
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.conditions import Macros
from buildcfg.parsers.c.directives import Directive
from buildcfg.parsers.c.file import SourceFile
from buildcfg.project.tree import CompileConfiguration
from buildcfg.toolchain.model import Library, Toolchain

LAYER = f"{COMPATIBILITY}/opencv_c_api.h"
_IMPLEMENTATION = f"{COMPATIBILITY}/opencv_c_api.cpp"
_NAME = re.compile(r"\b(?:cv[A-Z]\w+(?=\s*\()|cvarrToMat|Cv[A-Z]\w+|IplImage|IPL_\w+|CV_[A-Z0-9]\w+)")
_NAME_START = re.compile("cv|Cv|CV_|Ipl|IPL_")
_FROM_A_MAT = re.compile(r"\bIplImage\s+\w+\s*=\s*\w+\s*;")
_FIRST_BROKEN = Version("3.4.1")


def legacy_use(sources: Sources, build: CompileConfiguration, opencv: Library | None) -> str | None:
    """The first place that the installed OpenCV would not compile, or not run, as a clause."""
    if opencv is None or opencv.version is None or opencv.version < _FIRST_BROKEN:
        return None
    languages = {
        is_c: sources.macros({**build.defined, "__cplusplus": None if is_c else 1}, complete=True)
        for is_c in (True, False)
    }
    troubles = (_trouble(sources, unit, languages[unit.endswith(".c")], opencv) for unit in build.units)
    return next(filter(None, troubles), None)


def _trouble(sources: Sources, unit: str, macros: Macros, opencv: Library) -> str | None:
    assert opencv.version is not None
    is_c = unit.endswith(".c")
    reached = sources.reachable([unit], macros)
    layered = any(file.name == LAYER for file in reached)
    files = [file for file in reached if not file.name.startswith(COMPATIBILITY)]
    headers = set()
    for file in files:
        for directive, name in opencv_includes(sources, file, macros, certain=True):
            place = f"{file.place_of(directive.start)} includes {name}, which OpenCV {opencv.version}"
            if lacks_header(opencv, name):
                return f"{place} does not have"
            if is_c and C_HEADER.fullmatch(name):
                return f"{place} does not allow in C"
            headers.add(name)
    if not (layered or headers) or not has_headers(opencv):
        return None
    if opencv.version.major < 4 and not is_c:
        # Its C++ headers still bring the whole C API with them.
        headers |= {f"opencv2/{module}/{module}_c.h" for module in ("core", "highgui", "imgproc")}
        converts = (_FROM_A_MAT.search(file.live_statements(macros, certain=True)) for file in files)
        if not layered and any(converts) and hides_mat_conversion(opencv):
            return f"{unit} turns a cv::Mat into an IplImage, which OpenCV {opencv.version} hides"
    for file in files:
        for match in legacy_names(file, macros, opencv, certain=True):
            # A capitalised name outside the layer may as well be the fork's own.
            is_opencvs = match[0] in layer_names() or match[0].startswith("cv")
            if (
                is_opencvs
                and match[0] not in offered_names(opencv, frozenset(headers), layered=layered)
                and not is_local(sources, match[0])
            ):
                place = f"{file.place_of(match.start())} uses {match[0]}"
                return f"{place}, which OpenCV {opencv.version} no longer offers" + ", nor buildcfg" * layered
    return None


def opencv_includes(
    sources: Sources, file: SourceFile, macros: Macros, *, certain: bool
) -> list[tuple[Directive, str]]:
    return [
        (directive, name)
        for directive, name in _named_like_opencvs(file)
        if file.is_live(directive.start, macros, certain=certain) and sources.resolve(file.name, name) is None
    ]


@cache
def _named_like_opencvs(file: SourceFile) -> list[tuple[Directive, str]]:
    return [(d, name) for d, name in file.includes if name.startswith("opencv") or C_HEADER.fullmatch(name)]


def legacy_names(
    file: SourceFile, macros: Macros, opencv: Library, *, certain: bool
) -> Iterator[re.Match[str]]:
    for match in _names_like_opencvs(file):
        if match[0] not in modern_names(opencv) and file.is_live(match.start(), macros, certain=certain):
            yield match


def is_local(sources: Sources, name: str) -> bool:
    files = (file for file in sources.mentioning(name) if not file.name.startswith(COMPATIBILITY))
    return sources.with_only(files).supplies(name)


@cache
def _names_like_opencvs(file: SourceFile) -> list[re.Match[str]]:
    found = (_NAME.match(file.statements, start.start()) for start in _NAME_START.finditer(file.text))
    return list(filter(None, found))


def layer_source(sources: Sources, toolchain: Toolchain) -> str | None:
    """The file that a build must add, if it needs the layer's functions as symbols."""
    modern = within(toolchain.version_of("opencv"), f">={_FIRST_BROKEN}")
    users = (file for file in sources.mentioning(LAYER) if file.name.endswith((".c", ".h")))
    return _IMPLEMENTATION if modern and _IMPLEMENTATION in sources.files and any(users) else None
