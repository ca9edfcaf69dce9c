"""Tells what a program was built with, from its own bytes."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence

from buildcfg.toolchain.binaries.fatbin import embedded_targets
from buildcfg.toolchain.binaries.instructions import AVX_SETS, SSE, count, read_usage
from buildcfg.toolchain.binaries.reader import Binary

_log = logging.getLogger(__name__)

_SYMBOLS = {
    # Sample: cudaMalloc
    "gpu": re.compile(r"(cuda|cublas)[A-Z]|__cudaRegister"),
    # Sample: cudnnCreate
    "cudnn": re.compile(r"cudnn[A-Z]"),
    # Sample: _ZN2cv3MatC1Ev
    # Sample: ?fastFree@cv@@YAXPEAX@Z
    "opencv": re.compile(r"_ZNK?2cv\d|.*@cv@@|cv(CreateImage|LoadImage)$"),
    # Sample: GOMP_parallel
    "openmp": re.compile(r"GOMP_|__kmpc_|_vcomp_"),
    # Sample: cblas_sgemm
    "blas": re.compile(r"cblas_|sgemm_"),
}
_READ_ONLY = (".rodata", ".rdata")
# Half precision calls the same functions as single precision, so only a fork's start-up banner tells.
# Each is a banner, and the text that it holds only in a half-precision build.
_HALF_BANNERS = ((b" CUDA-version: ", b"CUDNN_HALF=1"), (b"half-size floats is ", b"\0ENABLED\0"))
# A stray match can come of data among the code.
_ENOUGH_INSTRUCTIONS = 8


def read_features(parts: Sequence[Binary]) -> dict[str, bool | None]:
    """Returns whether each feature was built in, or None where the bytes do not tell.

    `parts` are the program and those of its libraries that were built with it.
    """
    names = [name for part in parts for name in (*part.imports, *part.exports)]
    found: dict[str, bool | None] = {key: any(map(pattern.match, names)) for key, pattern in _SYMBOLS.items()}
    if not any(part.needed or part.exports for part in parts):  # Linked statically, then stripped.
        found = dict.fromkeys(found)
    if any(code.native or code.ptx for code in map(embedded_targets, parts)):
        found["gpu"] = True
    gpu, cudnn = found.pop("gpu"), found.pop("cudnn")
    half = _has_half_precision(parts) if cudnn else cudnn
    features = {"gpu": gpu, "cudnn": cudnn, "cudnn_half": half, **found, "avx": _has_avx(parts)}
    _log.debug("features of %s: %s", parts[0].path, features)
    return features


def _has_half_precision(parts: Sequence[Binary]) -> bool | None:
    strings = b"".join(part.section(*_READ_ONLY) for part in parts)
    for banner, sign in _HALF_BANNERS:
        if banner in strings:
            return sign in strings
    return None


def _has_avx(parts: Sequence[Binary]) -> bool | None:
    """Returns whether the code uses AVX, or None if it has neither AVX nor SSE instructions."""
    if not parts[0].machine.startswith("x86"):
        return False
    usage = read_usage(parts)
    avx, sse = count(usage, *AVX_SETS), count(usage, SSE)
    return avx >= min(sse, _ENOUGH_INSTRUCTIONS) if avx or sse else None
