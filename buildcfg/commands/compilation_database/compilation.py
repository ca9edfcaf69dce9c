"""One source, and the command that compiles it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise
from pathlib import Path

from buildcfg.parsers.c.file import UNITS

# What may stand before a compiler. darknet's speed-ups put a script there.
# Example: CCACHE_DIR=/tmp sh .buildcfg/speedups/compile.sh /usr/bin/ccache
_LAUNCHER = re.compile(r"\w+=.*|(?:.*/)?(?:s?ccache|distcc|icecc|env|nice|time|sh|compile\.sh)")
# Example: x86_64-conda-linux-gnu-g++  or  clang-17
_COMPILER = re.compile(r".*(?:cc|\+\+|cxx|clang)(?:-[\d.]+)?(?:\.exe)?")
_ONLY_PREPROCESS = {"-E", "-M", "-MM"}
_TAKE_A_FILE = {"-o", "-include", "-MT", "-MQ"}


@dataclass(frozen=True)
class Compilation:
    folder: Path
    """Where the command runs."""
    source: Path
    compiler: str
    flags: Sequence[str]
    """The rest of the command, without any source."""


def without_launchers(command: Sequence[str]) -> list[str]:
    return list(dropwhile(_LAUNCHER.fullmatch, command))


def runs_compiler(command: Sequence[str]) -> bool:
    """Tells by its name, or else by its options, whether a command starts a compiler."""
    if not command or command[0] in ("echo", "printf") or _ONLY_PREPROCESS.intersection(command):
        return False
    return bool(_COMPILER.fullmatch(command[0])) or {"-c", "-o"}.issubset(command)


def compilations_of(command: Sequence[str], folder: Path) -> Iterator[Compilation]:
    """Yields one for each source that a compiler's command names."""
    sources, flags = [], []
    for previous, word in pairwise(command):
        if word.endswith(UNITS) and not word.startswith("-") and previous not in _TAKE_A_FILE:
            sources.append(word)
        else:
            flags.append(word)
    for source in sources:
        yield Compilation(folder, Path(os.path.normpath(folder / source)), command[0], flags)
