"""Which source files need one another, judged without compiling."""

from __future__ import annotations

import ctypes
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from buildcfg.sources.conditions import Macros
from buildcfg.sources.file import SourceFile
from buildcfg.sources.scopes import blocks

CALLED = re.compile(r"(?<![.>\w])([A-Za-z_]\w*)\s*\(")
_CALLED_BACKWARDS = re.compile(r"\(\s*(\w*[A-Za-z_])(?![.>\w])")
# A function is also used when it is stored or passed: `l.forward = forward_layer;`.
_PASSED = re.compile(r"[=,(&]\s*([A-Za-z_]\w*)(?=\s*[;,)])")
_USUALLY_PORTED = re.compile(r"gettimeofday|clock_gettime|getopt\w*|u?sleep|(open|read|close)dir|getline")


@dataclass(frozen=True)
class Unit:
    name: str
    defines: frozenset[str]
    calls: frozenset[str]
    passes: frozenset[str]


def _called_names(code: str) -> frozenset[str]:
    """What `CALLED` finds. Read backwards, each search starts at a bracket, which is several times faster."""
    return frozenset(name[::-1] for name in set(_CALLED_BACKWARDS.findall(code[::-1])))


def read_unit(file: SourceFile, macros: Macros, *, certain: bool) -> Unit:
    statements = file.live_statements(macros, certain=certain)
    bodies = [block for block in blocks(file, statements) if block.function]
    code = " ".join(statements[block.start : block.end] for block in bodies)
    own = {block.function for block in bodies}
    exported = (block.function for block in bodies if block.function and not block.is_static)
    return Unit(
        file.name,
        frozenset(name for name in exported if not in_c_library(name)),
        _called_names(code) - own,
        frozenset(_PASSED.findall(code)) - own,
    )


def in_c_library(name: str) -> bool:
    """Forks carry ports of POSIX functions for Windows, which a Makefile has no need to list."""
    if (process := _process()) is None:
        return bool(_USUALLY_PORTED.fullmatch(name))
    return name != "main" and name.isascii() and hasattr(process, name)


@cache
def _process() -> ctypes.CDLL | None:
    """None where there is no POSIX library to ask."""
    return ctypes.CDLL(None) if os.name == "posix" else None


def needed_units(start: Iterable[Unit], others: Iterable[Unit]) -> list[Unit]:
    """`start`, and whichever of `others` a linker would pull in after it."""
    chosen, pool = list(start), [unit for unit in others if "main" not in unit.defines]
    while True:
        defined = frozenset().union(*(unit.defines for unit in chosen))
        called = frozenset().union(*(unit.calls for unit in chosen)) - defined
        passed = frozenset().union(*(unit.passes for unit in chosen)) - defined
        # A passed name may be a mere variable, so it counts only if it looks like a function's.
        wanted = called | {name for name in passed if "_" in name}
        # Of two files that define the same thing, take the one that supplies more and clashes less.
        best = max(
            (unit for unit in pool if unit.defines & wanted),
            key=lambda unit: (-len(unit.defines & defined), len(unit.defines & wanted)),
            default=None,
        )
        if best is None:
            return chosen
        chosen.append(best)
        pool.remove(best)
