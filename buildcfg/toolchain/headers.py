"""What the installed headers declare."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from buildcfg.core.files import read
from buildcfg.core.versions import within
from buildcfg.parsers.c.lexer import code_only, words
from buildcfg.toolchain.model import Toolchain

_PLATFORM_MACROS = {"Windows": ("_WIN32", "_WIN64", "WIN32"), "Darwin": ("__APPLE__",)}
_CUDA_HEADERS = ("cuda_runtime_api.h", "driver_types.h")


def lacks(toolchain: Toolchain, name: str, versions: str) -> bool:
    """Returns whether the chosen CUDA or cuDNN does not declare the name.

    If its headers cannot be read here, `versions` decides: the range of releases without the name.
    """
    cuda, cudnn = toolchain.cuda, toolchain.cudnn
    headers: tuple[Path, ...] = ()
    version = None
    if name.lower().startswith("cudnn"):
        if cudnn:
            headers, version = cudnn.headers, cudnn.version
    elif cuda:
        version = cuda.version
        if cuda.include_dir:
            headers = tuple(cuda.include_dir / header for header in _CUDA_HEADERS)
    if any(map(header_text, headers)):
        return not any(declares(header, name) for header in headers)
    return within(version, versions)


def header_folders(toolchain: Toolchain, library: str) -> tuple[Path, ...]:
    """Returns the folders with the headers of the chosen opencv, cuda or cudnn."""
    if library == "opencv":
        return toolchain.opencv.include_dirs if toolchain.opencv else ()
    if library == "cudnn":
        return tuple(header.parent for header in toolchain.cudnn.headers[:1]) if toolchain.cudnn else ()
    folder = toolchain.usable_cuda.include_dir if toolchain.usable_cuda else None
    # CUDA 13 moved Thrust and CUB to cccl.
    return (folder, folder / "cccl") if folder else ()


def declares(header: Path, name: str) -> bool:
    """Returns whether the name occurs in the header's code, outside comments and strings."""
    return name in header_text(header) and name in identifiers(header)


@cache
def header_text(header: Path) -> str:
    """Returns the text of a header, or an empty string if it cannot be read."""
    return read(header)


@cache
def identifiers(header: Path) -> frozenset[str]:
    """Returns the identifiers in a header's code."""
    return words(code_only(header_text(header)))


def version_macros(toolchain: Toolchain) -> dict[str, int | None]:
    """Returns the macros by which sources tell versions and platforms apart. None means undefined."""
    found: dict[str, int | None] = {}
    if toolchain.cudnn and toolchain.cudnn.version:
        version = toolchain.cudnn.version
        major_factor = 10000 if version.major >= 9 else 1000
        number = version.major * major_factor + version.minor * 100 + version.micro
        found |= {"CUDNN_MAJOR": version.major, "CUDNN_MINOR": version.minor, "CUDNN_VERSION": number}
    if toolchain.cuda and toolchain.cuda.version:
        version = toolchain.cuda.version
        found |= dict.fromkeys(("CUDART_VERSION", "CUDA_VERSION"), version.major * 1000 + version.minor * 10)
    if toolchain.opencv and toolchain.opencv.version and toolchain.opencv.version.major >= 3:
        version = toolchain.opencv.version
        found |= dict.fromkeys(("CV_VERSION_MAJOR", "CV_MAJOR_VERSION"), version.major)
        found |= dict.fromkeys(("CV_VERSION_MINOR", "CV_MINOR_VERSION"), version.minor)
        found["CV_VERSION_EPOCH"] = None
    if toolchain.protobuf and toolchain.protobuf.version:
        version = toolchain.protobuf.version
        found["GOOGLE_PROTOBUF_VERSION"] = version.major * 1000000 + version.minor * 1000 + version.micro
    if toolchain.boost and toolchain.boost.version:
        version = toolchain.boost.version
        found["BOOST_VERSION"] = version.major * 100000 + version.minor * 100 + version.micro
    if toolchain.cc and toolchain.cc.vendor == "msvc" and toolchain.cc.version:
        version = toolchain.cc.version
        found |= {"_MSC_VER": version.major * 100 + version.minor, "__GNUC__": None}
    return found | dict.fromkeys(_PLATFORM_MACROS.get(toolchain.system, ()), 1)
