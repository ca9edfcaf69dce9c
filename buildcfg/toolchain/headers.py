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
    """Whether the chosen CUDA or cuDNN is without the name. `versions` decide if it has no headers here."""
    cuda, cudnn = toolchain.cuda, toolchain.cudnn
    if name.lower().startswith("cudnn"):
        headers, version = (cudnn.headers, cudnn.version) if cudnn else ((), None)
    else:
        headers = tuple(cuda.include_dir / h for h in _CUDA_HEADERS) if cuda and cuda.include_dir else ()
        version = cuda.version if cuda else None
    if any(map(header_text, headers)):
        return not any(declares(header, name) for header in headers)
    return within(version, versions)


def declares(header: Path, name: str) -> bool:
    return name in header_text(header) and name in identifiers(header)


@cache
def header_text(header: Path) -> str:
    """Empty if it cannot be read."""
    return read(header)


@cache
def identifiers(header: Path) -> frozenset[str]:
    return words(code_only(header_text(header)))


def version_macros(toolchain: Toolchain) -> dict[str, int | None]:
    """The macros by which sources tell library versions and platforms apart."""
    found: dict[str, int | None] = {}
    if toolchain.cudnn and (version := toolchain.cudnn.version):
        number = version.major * (10000 if version.major >= 9 else 1000) + version.minor * 100 + version.micro
        found |= {"CUDNN_MAJOR": version.major, "CUDNN_MINOR": version.minor, "CUDNN_VERSION": number}
    if toolchain.cuda and (version := toolchain.cuda.version):
        found |= dict.fromkeys(("CUDART_VERSION", "CUDA_VERSION"), version.major * 1000 + version.minor * 10)
    if toolchain.opencv and (version := toolchain.opencv.version) and version.major >= 3:
        found |= dict.fromkeys(("CV_VERSION_MAJOR", "CV_MAJOR_VERSION"), version.major)
        found |= dict.fromkeys(("CV_VERSION_MINOR", "CV_MINOR_VERSION"), version.minor)
        found["CV_VERSION_EPOCH"] = None
    if toolchain.protobuf and (version := toolchain.protobuf.version):
        found["GOOGLE_PROTOBUF_VERSION"] = version.major * 1000000 + version.minor * 1000 + version.micro
    if toolchain.boost and (version := toolchain.boost.version):
        found["BOOST_VERSION"] = version.major * 100000 + version.minor * 100 + version.micro
    if toolchain.cc and toolchain.cc.vendor == "msvc" and (version := toolchain.cc.version):
        found |= {"_MSC_VER": version.major * 100 + version.minor, "__GNUC__": None}
    return found | dict.fromkeys(_PLATFORM_MACROS.get(toolchain.system, ()), 1)
