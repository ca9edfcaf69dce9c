"""Finds where a tree uses OpenCV's C API, and how much of that the installed OpenCV provides.

"The layer" is the compatibility header and source that the patch opencv-c-api adds to a tree.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from packaging.version import Version

from buildcfg.core.documents import load_table
from buildcfg.core.paths import COMPATIBILITY, bundled_folder
from buildcfg.core.versions import within
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.preprocessor import Directive, Macros
from buildcfg.project.tree import CompileConfiguration
from buildcfg.toolchain.headers import declares, header_text, identifiers
from buildcfg.toolchain.model import Library, Toolchain

LAYER = f"{COMPATIBILITY}/opencv_c_api.h"
_IMPLEMENTATION = f"{COMPATIBILITY}/opencv_c_api.cpp"
# Example: IplImage *image = cvLoadImage(path, CV_LOAD_IMAGE_COLOR);
_NAME = re.compile(r"\b(?:cv[A-Z]\w+(?=\s*\()|cvarrToMat|Cv[A-Z]\w+|IplImage|IPL_\w+|CV_[A-Z0-9]\w+)")
# Searching for these first is faster than searching for `_NAME`.
_NAME_START = re.compile("cv|Cv|CV_|Ipl|IPL_")
# Example: cv::Mat cvMat(rows, columns, CV_8UC3);
_BEFORE_A_VARIABLE = re.compile(r"\bMat[ \t]+\Z")
# Example: IplImage header = mat;
_FROM_A_MAT = re.compile(r"\bIplImage\s+\w+\s*=\s*\w+\s*;")
# The first release whose C headers do not compile as C.
_FIRST_BROKEN = Version("3.4.1")
# C files include fast_math.hpp only to work around OpenCV 3.4.1.
# Example: opencv2/highgui/highgui_c.h
# Example: opencv/cv.h
C_HEADER = re.compile(r"opencv2/(.*_c\.h|core/fast_math\.hpp)|(opencv/)?(cv|highgui|cxcore)\.h")
_FOLDER = bundled_folder("patches") / "opencv-c-api"
# What these define belongs to the C++ API too, so using it says nothing.
_MODERN_HEADERS = frozenset(
    f"opencv2/{name}"
    for name in (
        "core/cvdef.h",
        "core/hal/interface.h",
        "core/version.hpp",
        "core/base.hpp",
        "core/fast_math.hpp",
        "imgproc.hpp",
    )
)
_CXX_MODULES = ("imgproc", "imgcodecs", "videoio", "highgui", "core", "core/base", "core/types")
# Example: #include "opencv2/core/types_c.h"
_INCLUDED_C_HEADER = re.compile(r'^#\s*include "(opencv2/\S+_c\.h)"', re.MULTILINE)


def legacy_use(sources: Sources, build: CompileConfiguration, opencv: Library | None) -> str | None:
    """Describes the first place that would not compile or run with the installed OpenCV, as a clause."""
    if opencv is None or opencv.version is None or opencv.version < _FIRST_BROKEN:
        return None
    c_macros = sources.macros({**build.defined, "__cplusplus": None}, complete=True)
    cxx_macros = sources.macros({**build.defined, "__cplusplus": 1}, complete=True)
    layer = posixpath.basename(LAYER)
    users = sources.maybe_including(lambda name: _is_opencv_header(name) or name.endswith(layer))
    for unit in (name for name in build.units if sources.listing.real_name(name) in users):
        macros = c_macros if unit.endswith(".c") else cxx_macros
        if problem := _first_problem(sources, unit, macros, opencv):
            return problem
    return None


def _first_problem(sources: Sources, unit: str, macros: Macros, opencv: Library) -> str | None:
    """Checks one translation unit: first its OpenCV includes, then the names that it uses."""
    assert opencv.version is not None
    is_c = unit.endswith(".c")
    reached = sources.reachable([unit], macros)
    has_layer = any(file.name == LAYER for file in reached)
    files = [file for file in reached if not file.name.startswith(COMPATIBILITY)]
    headers = set()
    for file in files:
        for directive, name in opencv_includes(sources, file, macros, certain=True):
            place = f"{file.place_of(directive.start)} includes {name}, which OpenCV {opencv.version}"
            if is_header_missing(opencv, name):
                return f"{place} does not have"
            if is_c and C_HEADER.fullmatch(name):
                return f"{place} does not allow in C"
            headers.add(name)
    if not (has_layer or headers) or not has_headers(opencv):
        return None
    if opencv.version.major < 4 and not is_c:
        # Its C++ headers still bring the whole C API with them.
        headers |= {f"opencv2/{module}/{module}_c.h" for module in ("core", "highgui", "imgproc")}
        converts = (_FROM_A_MAT.search(file.live_statements(macros, certain=True)) for file in files)
        if not has_layer and any(converts) and hides_mat_conversion(opencv):
            return f"{unit} turns a cv::Mat into an IplImage, which OpenCV {opencv.version} hides"
    available = available_names(opencv, frozenset(headers), has_layer=has_layer)
    for file in files:
        for match in legacy_names(file, macros, opencv, certain=True):
            # A capitalised name outside the layer may as well be the fork's own.
            name = match[0]
            if name not in layer_names() and not name.startswith("cv"):
                continue
            if name in available or is_defined_by_tree(sources, name):
                continue
            place = file.place_of(match.start())
            problem = f"{place} uses {name}, which OpenCV {opencv.version} no longer offers"
            if has_layer:
                problem += " and buildcfg's compatibility layer does not provide"
            return problem
    return None


def opencv_includes(
    sources: Sources, file: SourceFile, macros: Macros, *, certain: bool
) -> list[tuple[Directive, str]]:
    """Returns the file's compiled includes of OpenCV's headers, except copies that the tree has."""
    return [
        (directive, name)
        for directive, name in _candidate_includes(file)
        if file.is_live(directive.start, macros, certain=certain) and sources.resolve(file.name, name) is None
    ]


@cache
def _candidate_includes(file: SourceFile) -> list[tuple[Directive, str]]:
    return [(d, name) for d, name in file.includes if _is_opencv_header(name)]


def _is_opencv_header(name: str) -> bool:
    return name.startswith("opencv") or bool(C_HEADER.fullmatch(name))


def legacy_names(
    file: SourceFile, macros: Macros, opencv: Library, *, certain: bool
) -> Iterator[re.Match[str]]:
    """Finds the names of the C API in the file's compiled code."""
    for match in _candidate_names(file):
        if match[0] not in modern_names(opencv) and file.is_live(match.start(), macros, certain=certain):
            yield match


def is_defined_by_tree(sources: Sources, name: str) -> bool:
    """Whether the tree defines the macro or function itself, outside the files that patches add."""
    return sources.without_added.defines(name)


@cache
def _candidate_names(file: SourceFile) -> list[re.Match[str]]:
    statements = file.statements
    found = (_NAME.match(statements, start.start()) for start in _NAME_START.finditer(file.text))
    return [
        m for m in found if m and not _BEFORE_A_VARIABLE.search(statements, max(0, m.start() - 20), m.start())
    ]


def layer_source(sources: Sources, toolchain: Toolchain) -> str | None:
    """Returns the source file that a build must add, if it needs the layer's functions as symbols."""
    modern = within(toolchain.version_of("opencv"), f">={_FIRST_BROKEN}")
    users = (file for file in sources.mentioning(LAYER) if file.name.endswith((".c", ".h")))
    return _IMPLEMENTATION if modern and _IMPLEMENTATION in sources.files and any(users) else None


@cache
def available_names(opencv: Library, headers: frozenset[str], *, has_layer: bool) -> frozenset[str]:
    """Returns the names of the C API that those includes declare and that work."""
    own = _declared(_include_dir(opencv), frozenset(filter(C_HEADER.fullmatch, headers))) - _broken_names()
    return own | layer_names() if has_layer else own


@cache
def layer_names() -> frozenset[str]:
    """Returns the names that the layer declares."""
    return identifiers(_FOLDER / "opencv_c_api.h")


@cache
def modern_names(opencv: Library) -> frozenset[str]:
    """Returns the names that look like the C API's, but belong to the C++ API too."""
    return _declared(_include_dir(opencv), _MODERN_HEADERS)


def is_missing_in_cxx(opencv: Library, name: str) -> bool:
    """Whether the C++ headers are installed and do not declare the name."""
    headers = (_include_dir(opencv) / f"opencv2/{module}.hpp" for module in _CXX_MODULES)
    return has_headers(opencv) and not any(declares(header, name) for header in headers)


@cache
def is_header_missing(opencv: Library, name: str) -> bool:
    """Whether this OpenCV lacks the header. If its headers cannot be read, its version decides."""
    if has_headers(opencv):
        return not any((folder / name).exists() for folder in opencv.include_dirs)
    if opencv.version is None or not C_HEADER.fullmatch(name):
        return False
    removed_in = 5 if name.startswith("opencv2/") else 4
    return opencv.version.major >= removed_in


@cache
def has_headers(opencv: Library) -> bool:
    """Whether its headers can be read. The OpenCV of an assumed machine has only a version."""
    return any((folder / "opencv2").is_dir() for folder in opencv.include_dirs)


def hides_mat_conversion(opencv: Library) -> bool:
    """Whether the implicit conversion from cv::Mat to IplImage is off by default."""
    return "CV__ENABLE_C_API_CTORS" in header_text(_include_dir(opencv) / "opencv2/core/types_c.h")


def _include_dir(opencv: Library) -> Path:
    return next(iter(opencv.include_dirs), opencv.root)


@cache
def _declared(include: Path, headers: frozenset[str]) -> frozenset[str]:
    """Returns the names in OpenCV's headers, and in the C headers that its C headers include."""
    names: set[str] = set()
    pending, seen = list(headers), set(headers)
    while pending:
        header = pending.pop()
        names |= identifiers(include / header)
        if header.endswith(".h"):
            further = set(_INCLUDED_C_HEADER.findall(header_text(include / header))) - seen
            pending += further
            seen |= further
    return frozenset(names)


@cache
def _broken_names() -> frozenset[str]:
    """Returns the functions that OpenCV still declares, but that fail when called."""
    return frozenset(load_table(_FOLDER / "patch.yaml")["broken"])
