"""What a compiler's name in a command says of it."""

from __future__ import annotations

import re

from buildcfg.toolchain.model import Compiler, Cpu


def compiler_kind(word: str) -> str | None:
    """`cc`, `cxx` or `nvcc` if the word names such a compiler, whatever its folder, target or version."""
    match = re.fullmatch(r"(?:[^-].*[/-])?(gcc|cc|clang|g\+\+|c\+\+|clang\+\+|nvcc)(?:-[\d.]+)?", word)
    return None if not match else "nvcc" if match[1] == "nvcc" else "cxx" if "+" in match[1] else "cc"


def is_for_a_target(word: str) -> bool:
    """Whether the word names a compiler with a target before it, such as aarch64-linux-gnu-gcc."""
    return compiler_kind(word) is not None and bool(re.search(r"(^|/)\w+-\w+-[^/]*$", word))


# MERGED: Which options a compiler needs, and which a processor cannot take.


# Compiler option -> the feature that its code needs. -msse3 is implied by all of these, and
# -msse4a, which many forks pass, is AMD's own but is not emitted for ordinary code.
_X86_OPTIONS = {
    "-mavx": "avx",
    "-mavx2": "avx2",
    "-mavx512f": "avx512f",
    "-mf16c": "f16c",
    "-mfma": "fma",
    "-msse4.1": "sse4_1",
    "-msse4.2": "sse4_2",
}


def refuses_old_c(compiler: Compiler | None) -> bool:
    """Whether implicit declarations and conversions are errors to it."""
    return _is_at_least(compiler, gcc=14, clang=15, apple=12)


def legacy_c_flags(compiler: Compiler | None) -> list[str]:
    """What keeps old C meaning the same on a compiler that has become stricter.

    A variable defined in a header is one variable, an implicit pointer conversion is the cast that nobody
    wrote, and an implicit int is an int. Undeclared functions and integers taken for pointers do change
    results, so they stay errors.
    """
    common = ["-fcommon"] * _is_at_least(compiler, gcc=10, clang=11, apple=12)
    lenient = ["-std=gnu17", "-Wno-error=incompatible-pointer-types", "-Wno-error=implicit-int"]
    return common + lenient * refuses_old_c(compiler)


def _is_at_least(compiler: Compiler | None, **majors: int) -> bool:
    if compiler is None or compiler.version is None:
        return False
    first = majors.get("apple" if compiler.apple else compiler.vendor or "gcc")
    return first is not None and compiler.version.major >= first


def unsupported_options(cpu: Cpu, options: frozenset[str]) -> list[str]:
    """The compiler options that would not compile for this CPU, or would crash on it."""
    if not cpu.is_x86:
        foreign: tuple[str, ...] = ("-mavx", "-msse", "-mssse", "-mfma", "-mf16c")
        if cpu.machine.lower() in ("aarch64", "arm64"):
            foreign += ("-mfpu=", "-mfloat-abi=")
        return sorted(option for option in options if option.startswith(foreign))
    lacking = [o for o, needed in _X86_OPTIONS.items() if cpu.features and needed not in cpu.features]
    return sorted(option for option in options if option in lacking or option.startswith("-mfpu="))
