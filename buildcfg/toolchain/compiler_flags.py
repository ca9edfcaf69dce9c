"""Recognises compilers by name, and tells which flags a compiler needs or a processor cannot take."""

from __future__ import annotations

import re

from buildcfg.toolchain.model import Compiler, Cpu, Cuda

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
# Sample: /usr/bin/x86_64-linux-gnu-g++-12
_COMPILER = re.compile(r"(?:[^-].*[/-])?(gcc|cc|clang|g\+\+|c\+\+|clang\+\+|nvcc)(?:-[\d.]+)?")
# Sample: /usr/bin/aarch64-linux-gnu-gcc
_TARGET_PREFIX = re.compile(r"(^|/)\w+-\w+-[^/]*$")


def compiler_kind(program: str) -> str | None:
    """Returns `cc`, `cxx` or `nvcc` if the program is such a compiler, of any folder, target or version."""
    match = _COMPILER.fullmatch(program)
    if match is None:
        return None
    if match[1] == "nvcc":
        return "nvcc"
    return "cxx" if "+" in match[1] else "cc"


def has_target_prefix(program: str) -> bool:
    """Returns whether the program is a compiler with a target prefix, such as aarch64-linux-gnu-gcc."""
    return compiler_kind(program) is not None and bool(_TARGET_PREFIX.search(program))


def refuses_old_c(compiler: Compiler | None) -> bool:
    """Returns whether the compiler treats implicit declarations and conversions as errors."""
    return _is_at_least(compiler, gcc=14, clang=15, apple=12)


def legacy_c_flags(compiler: Compiler | None) -> list[str]:
    """Returns the flags that keep old C meaning the same on a compiler that has become stricter.

    A variable defined in a header is one variable, an implicit pointer conversion is the cast that nobody
    wrote, and an implicit int is an int. Undeclared functions and integers taken for pointers do change
    results, so they stay errors.
    """
    flags = []
    if _is_at_least(compiler, gcc=10, clang=11, apple=12):
        flags.append("-fcommon")
    if refuses_old_c(compiler):
        flags += ["-std=gnu17", "-Wno-error=incompatible-pointer-types", "-Wno-error=implicit-int"]
    return flags


def legacy_nvcc_flags(cuda: Cuda | None) -> list[str]:
    """Returns the flags that let one file launch a kernel that another defines, as before CUDA 13.

    Since then a kernel is hidden in its shared library, and a kernel template even in its object file.
    """
    if cuda is None or cuda.version is None or cuda.version.major < 13:
        return []
    return ["-static-global-template-stub=false", "-device-entity-has-hidden-visibility=false"]


def _is_at_least(compiler: Compiler | None, **majors: int) -> bool:
    if compiler is None or compiler.version is None:
        return False
    first = majors.get("apple" if compiler.apple else compiler.vendor or "gcc")
    return first is not None and compiler.version.major >= first


def unsupported_options(cpu: Cpu, options: frozenset[str]) -> list[str]:
    """Returns the compiler options that would not compile for this CPU, or would crash on it."""
    if not cpu.is_x86:
        foreign: tuple[str, ...] = ("-mavx", "-msse", "-mssse", "-mfma", "-mf16c")
        if cpu.machine.lower() in ("aarch64", "arm64"):
            foreign += ("-mfpu=", "-mfloat-abi=")
        return sorted(option for option in options if option.startswith(foreign))
    unsupported = [o for o, needed in _X86_OPTIONS.items() if cpu.features and needed not in cpu.features]
    return sorted(option for option in options if option in unsupported or option.startswith("-mfpu="))
