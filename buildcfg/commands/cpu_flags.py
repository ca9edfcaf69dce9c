"""Finds the compiler flags that tie a build to some CPUs."""

from __future__ import annotations

import re
from pathlib import Path

from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER
from buildcfg.core.files import matching, read
from buildcfg.core.paths import PRIVATE

# Where each build keeps the flags that it compiled with, whoever added them.
_FLAG_RECORDS = {
    "make": [f"{PRIVATE}/host.stamp"],
    "cmake": [f"{BUILD_FOLDER}/**/flags.make", f"{BUILD_FOLDER}/build.ninja"],
}
# Sample: -mavx2
_SOME_CPUS = re.compile(r"(?<![\w-])(-m(?:avx\w*|fma|f16c|bmi2?|sse4[\w.]*|(?:arch|cpu)=[\w.+-]+)|-xHost)")
# conda's compilers are given -march=nocona, which is the first x86-64 of Intel's.
_EVERY_CPU = {"-march=x86-64", "-march=nocona", "-march=armv8-a"}
_THIS_CPU = {"-march=native", "-mcpu=native", "-xHost"}


def cpu_flags(text: str) -> list[str]:
    return sorted(set(_SOME_CPUS.findall(text)) - _EVERY_CPU)


def recorded_cpu_flags(root: Path, generator: str) -> list[str]:
    """Lists those that the tree's last build was given."""
    return cpu_flags(" ".join(read(path) for path in matching(root, *_FLAG_RECORDS.get(generator, ()))))


def is_native(flag: str) -> bool:
    """Tells whether the flag asks for all that the building machine's CPU has."""
    return flag.partition("+")[0] in _THIS_CPU
