"""What a program was built with, from its own bytes. None means that they do not tell."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from buildcfg.toolchain.binaries.fatbin import embedded_targets
from buildcfg.toolchain.binaries.model import Binary

_SYMBOLS = {
    "gpu": re.compile(r"(cuda|cublas)[A-Z]|__cudaRegister"),
    "cudnn": re.compile(r"cudnn[A-Z]"),
    "opencv": re.compile(r"_ZNK?2cv\d|.*@cv@@|cv(CreateImage|LoadImage)$"),
    "openmp": re.compile(r"GOMP_|__kmpc_|_vcomp_"),
    "blas": re.compile(r"cblas_|sgemm_"),
}
_READ_ONLY = (".rodata", ".rdata")
# Half precision calls the same functions as single precision, so only a fork's start-up banner tells.
# Each is a banner, and the text that it holds only in a half-precision build.
_HALF_BANNERS = ((b" CUDA-version: ", b"CUDNN_HALF=1"), (b"half-size floats is ", b"\0ENABLED\0"))
# A stray match can come of data among the code.
_ENOUGH_INSTRUCTIONS = 8


def read_features(parts: Sequence[Binary]) -> dict[str, bool | None]:
    """`parts` are the program and those of its libraries that were built with it."""
    names = [name for part in parts for name in (*part.imports, *part.exports)]
    found: dict[str, bool | None] = {key: any(map(pattern.match, names)) for key, pattern in _SYMBOLS.items()}
    if not any(part.needed or part.exports for part in parts):  # Linked statically, then stripped.
        found = dict.fromkeys(found)
    if any(code.native or code.ptx for code in map(embedded_targets, parts)):
        found["gpu"] = True
    strings = b"".join(part.section(*_READ_ONLY) for part in parts) if found["cudnn"] else b""
    half = next((sign in strings for banner, sign in _HALF_BANNERS if banner in strings), None)
    half = False if found["cudnn"] is False else half
    avx = _has_avx(parts)
    return {**{k: found[k] for k in ("gpu", "cudnn")}, "cudnn_half": half, **found, "avx": avx}


def _has_avx(parts: Sequence[Binary]) -> bool | None:
    """None for code with no vector or floating-point instruction of either kind."""
    if not parts[0].machine.startswith("x86"):
        return False
    new = old = 0
    for mnemonic in (m for part in parts for m in _vector_mnemonics(part)):
        new, old = new + mnemonic.startswith("v"), old + (not mnemonic.startswith("v"))
        if new >= _ENOUGH_INSTRUCTIONS:
            return True
    return new >= old if new or old else None


def _vector_mnemonics(binary: Binary) -> Iterator[str]:
    import capstone

    decoder = capstone.Cs(
        capstone.CS_ARCH_X86, capstone.CS_MODE_64 if "64" in binary.machine else capstone.CS_MODE_32
    )
    decoder.skipdata = True
    code, position = binary.section(".text"), 0
    while position < len(code):
        window = code[position : position + 65536]
        # The window's end may cut an instruction, so its tail is decoded again with the next.
        limit = position + len(window) - 16 * (position + len(window) < len(code))
        whole = [entry for entry in decoder.disasm_lite(window, position) if entry[0] < limit]
        yield from (mnemonic for _, _, mnemonic, operands in whole if "mm" in operands)
        position = whole[-1][0] + whole[-1][1] if whole else len(code)
