"""Works out which source files need one another, without compiling them."""

from __future__ import annotations

import ctypes
import os
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.dead_code import without_dead_branches
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import without_brackets
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.c.scopes import Block, blocks

# Example: free_image(im);
CALLED = re.compile(r"(?<![.>\w])([A-Za-z_]\w*)\s*\(")
# The same, in reversed text.
# Example: ;)mi(egami_eerf
_CALLED_BACKWARDS = re.compile(r"\(\s*(\w*[A-Za-z_])(?![.>\w])")
# A function is also used when it is stored or passed.
# Example: l.forward = forward_layer;
_PASSED = re.compile(r"[=,(&]\s*([A-Za-z_]\w*)(?=\s*[;,)])")
# Example: extern int gpu_index;
_EXTERN = re.compile(r"\bextern\s[\w\s*]*[\s*](\w+)\s*(?:\[[^;]*\])?\s*;")
# The POSIX functions that forks port to Windows.
# Example: gettimeofday
_USUALLY_PORTED = re.compile(r"gettimeofday|clock_gettime|getopt\w*|u?sleep|(open|read|close)dir|getline")
# Strings are masked, so this is `extern "C" {`.
# Example: extern " " {
_EXTERN_C_BLOCK = re.compile(r'extern\s*"\s*"\s*\{')
# Example: static int counter = 0
_NOT_AN_EXPORTED_VARIABLE = re.compile(r"\b(?:extern|static|typedef)\b")
# Example: int gpu_index = 0, verbose = 1
_INITIALISER = re.compile(r"=[^,]*")


@dataclass(frozen=True)
class Unit:
    """The symbols of one translation unit, much as a linker would see them."""

    name: str
    defines: frozenset[str]
    calls: frozenset[str]
    passes: frozenset[str]
    """Names that it stores or passes as arguments. They may be functions or variables."""


def extern_variables(sources: Sources) -> frozenset[str]:
    """Returns the variables that some file declares `extern`, so that another can define them."""
    return frozenset(name for file in sources.mentioning("extern") for name in _EXTERN.findall(file.code))


def read_unit(file: SourceFile, macros: Macros, *, certain: bool, variables: Collection[str] = ()) -> Unit:
    """Finds the functions that a file defines and uses.

    Each of `variables` counts as a function would: as defined, or else as called where it is used.
    """
    statements = file.live_statements(macros, certain=certain)
    bodies = [block for block in blocks(file, statements) if block.function]
    reached = without_dead_branches(file, statements, macros)
    code = " ".join(reached[block.start : block.end] for block in bodies)
    own = {block.function for block in bodies}
    exported = (block.function for block in bodies if block.function and not block.is_static)
    named = [name for name in variables if name in file.words]
    stored = _exported_variables(statements, bodies, named)
    # Example: `gpu_index >= 0`, but not `net.gpu_index` or `net->gpu_index`
    used = {name for name in named if re.search(rf"(?<![.>\w]){name}\b", code)}
    return Unit(
        file.name,
        frozenset(name for name in (*exported, *stored) if not in_c_library(name)),
        (called_names(code) | used) - own,
        frozenset(_PASSED.findall(code)) - own,
    )


def needed_units(start: Iterable[Unit], others: Iterable[Unit]) -> list[Unit]:
    """Returns `start`, and whichever of `others` a linker would pull in after it."""
    chosen, pool = list(start), [unit for unit in others if "main" not in unit.defines]
    while True:
        defined = frozenset().union(*(unit.defines for unit in chosen))
        called = frozenset().union(*(unit.calls for unit in chosen)) - defined
        passed = frozenset().union(*(unit.passes for unit in chosen)) - defined
        # A passed name may be a mere variable, so it counts only if it looks like a function's.
        wanted = called | {name for name in passed if "_" in name}
        # Of two files that define the same thing, prefer fewer duplicate symbols, then more wanted ones.
        best = max(
            (unit for unit in pool if unit.defines & wanted),
            key=lambda unit: (-len(unit.defines & defined), len(unit.defines & wanted)),
            default=None,
        )
        if best is None:
            return chosen
        chosen.append(best)
        pool.remove(best)


def in_c_library(name: str) -> bool:
    """Whether the C library has a function of that name.

    Forks carry ports of POSIX functions for Windows, which a Makefile has no need to list.
    """
    process = _process()
    if process is None:
        return bool(_USUALLY_PORTED.fullmatch(name))
    return name != "main" and name.isascii() and hasattr(process, name)


@cache
def _process() -> ctypes.CDLL | None:
    """Returns this process's own symbols, which include libc's, or None on a non-POSIX system."""
    return ctypes.CDLL(None) if os.name == "posix" else None


def called_names(code: str) -> frozenset[str]:
    """Returns what `CALLED` finds. Backwards, each search starts at a bracket: several times faster."""
    return frozenset(name[::-1] for name in set(_CALLED_BACKWARDS.findall(code[::-1])))


def _exported_variables(statements: str, bodies: Sequence[Block], names: Sequence[str]) -> list[str]:
    """Returns those of the names that the file defines as global variables."""
    if not names:
        return []
    starts = (0, *(body.end + 1 for body in bodies))
    ends = (*(body.header_start for body in bodies), None)
    between = ";".join(statements[start:end] for start, end in zip(starts, ends, strict=True))
    # The braces that remain hold members and initial values, except those of `extern "C"`.
    flat = without_brackets(_EXTERN_C_BLOCK.sub(";", between), "{}")
    declarators = ""
    for statement in flat.split(";"):
        is_prototype = "(" in statement.partition("=")[0]
        if not is_prototype and not _NOT_AN_EXPORTED_VARIABLE.search(statement):
            declarators += _INITIALISER.sub("", statement) + "; "
    # Example: float *weights, biases[8];
    return [name for name in names if re.search(rf"[\s*,]{name}\s*[\[,;]", declarators)]
