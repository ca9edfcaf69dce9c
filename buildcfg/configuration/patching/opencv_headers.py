"""What the installed OpenCV, and the layer that buildcfg can add, offer of the C API."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from buildcfg.core.documents import load_table
from buildcfg.core.paths import bundled_folder
from buildcfg.toolchain.headers import declares, header_text, identifiers
from buildcfg.toolchain.model import Library

# C files include fast_math.hpp only to work around OpenCV 3.4.1.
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


@cache
def offered_names(opencv: Library, headers: frozenset[str], *, layered: bool) -> frozenset[str]:
    """The working names of the C API that come with those includes."""
    own = _declared(_include_dir(opencv), frozenset(filter(C_HEADER.fullmatch, headers))) - _broken_names()
    return own | layer_names() if layered else own


@cache
def layer_names() -> frozenset[str]:
    return identifiers(_FOLDER / "opencv_c_api.h")


@cache
def modern_names(opencv: Library) -> frozenset[str]:
    return _declared(_include_dir(opencv), _MODERN_HEADERS)


def lacks_in_cxx(opencv: Library, name: str) -> bool:
    headers = (_include_dir(opencv) / f"opencv2/{module}.hpp" for module in _CXX_MODULES)
    return has_headers(opencv) and not any(declares(header, name) for header in headers)


@cache
def lacks_header(opencv: Library, name: str) -> bool:
    if has_headers(opencv):
        return not any((folder / name).exists() for folder in opencv.include_dirs)
    major = opencv.version.major if opencv.version else 0
    return major >= (5 if name.startswith("opencv2/") else 4) and bool(C_HEADER.fullmatch(name))


@cache
def has_headers(opencv: Library) -> bool:
    """That of an assumed machine has only a version."""
    return any((folder / "opencv2").is_dir() for folder in opencv.include_dirs)


def hides_mat_conversion(opencv: Library) -> bool:
    return "CV__ENABLE_C_API_CTORS" in header_text(_include_dir(opencv) / "opencv2/core/types_c.h")


def _include_dir(opencv: Library) -> Path:
    return next(iter(opencv.include_dirs), opencv.root)


@cache
def _declared(include: Path, headers: frozenset[str]) -> frozenset[str]:
    """The names in OpenCV's headers, and in the C headers that its C headers include."""
    names: set[str] = set()
    pending, seen = list(headers), set(headers)
    while pending:
        header = pending.pop()
        text = header_text(include / header)
        names |= identifiers(include / header)
        further = set(re.findall(r'^#\s*include "(opencv2/\S+_c\.h)"', text, re.MULTILINE)) - seen
        if header.endswith(".h"):
            pending, seen = pending + list(further), seen | further
    return frozenset(names)


@cache
def _broken_names() -> frozenset[str]:
    return frozenset(load_table(_FOLDER / "patch.yaml")["broken"])
