"""Checks that a build's compiler flags do not tie a portable wheel to one kind of CPU."""

from __future__ import annotations

import re
from pathlib import Path

from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER
from buildcfg.core.diagnostics import BuildcfgError, Finding, warning
from buildcfg.core.files import matching, read
from buildcfg.core.paths import PRIVATE
from buildcfg.core.text import in_tree, listing

# Where each build keeps the flags that it compiled with, whoever added them.
_FLAG_RECORDS = {
    "make": [f"{PRIVATE}/host.stamp"],
    "cmake": [f"{BUILD_FOLDER}/**/flags.make", f"{BUILD_FOLDER}/build.ninja"],
}
# Sample: -march=native
_THIS_CPU = re.compile(r"(?<![\w-])(-m(?:arch|cpu)=native|-xHost)\b")
# Sample: -mavx2
_SOME_CPUS = re.compile(r"(?<![\w-])(-m(?:avx\w*|fma|(?:arch|cpu)=[\w.+-]+))")
# conda's compilers are given -march=nocona, which is the first x86-64 of Intel's.
_EVERY_CPU = {"-march=x86-64", "-march=nocona", "-march=armv8-a"}


def check_cpu_flags(root: Path, generator: str) -> list[Finding]:
    """Refuses a build for this very CPU, and warns of one that needs a chosen set of instructions."""
    flags = " ".join(read(path) for path in matching(root, *_FLAG_RECORDS[generator]))
    if native := _THIS_CPU.search(flags):
        files = "CMake files" if generator == "cmake" else "Makefile or Makefile.config"
        raise BuildcfgError(
            "not-portable",
            f'The tree compiles with {native[1]}, so another CPU may stop with "illegal instruction".',
            f"Take that flag out of its {files}, then run {in_tree('wheel', root)} --portable",
        )
    if chosen := sorted(set(_SOME_CPUS.findall(flags)) - _EVERY_CPU):
        message = f"The tree compiles with {listing(chosen)}, so the wheel needs a CPU that has that."
        return [warning("some-cpus-only", message, "For every CPU, build without: set AVX=0, if it is that.")]
    return []
