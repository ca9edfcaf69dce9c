"""Which source files need one another, judged without compiling."""

from __future__ import annotations

import ctypes
import os
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.conditions import Macros
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import without_brackets
from buildcfg.parsers.c.scopes import Block, blocks

CALLED = re.compile(r"(?<![.>\w])([A-Za-z_]\w*)\s*\(")
_CALLED_BACKWARDS = re.compile(r"\(\s*(\w*[A-Za-z_])(?![.>\w])")
# A function is also used when it is stored or passed: `l.forward = forward_layer;`.
_PASSED = re.compile(r"[=,(&]\s*([A-Za-z_]\w*)(?=\s*[;,)])")
_EXTERN = re.compile(r"\bextern\s[\w\s*]*[\s*](\w+)\s*(?:\[[^;]*\])?\s*;")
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


def extern_variables(sources: Sources) -> frozenset[str]:
    """Those that some file declares, so that another can define them."""
    return frozenset(name for file in sources.mentioning("extern") for name in _EXTERN.findall(file.code))


def read_unit(file: SourceFile, macros: Macros, *, certain: bool, variables: Collection[str] = ()) -> Unit:
    """Each of `variables` counts as a function would: as defined, or else as called where it is used."""
    statements = file.live_statements(macros, certain=certain)
    bodies = [block for block in blocks(file, statements) if block.function]
    code = " ".join(statements[block.start : block.end] for block in bodies)
    own = {block.function for block in bodies}
    exported = (block.function for block in bodies if block.function and not block.is_static)
    named = [name for name in variables if name in file.words]
    stored = _stored_variables(statements, bodies, named)
    used = {name for name in named if re.search(rf"(?<![.>\w]){name}\b", code)}
    return Unit(
        file.name,
        frozenset(name for name in (*exported, *stored) if not in_c_library(name)),
        (_called_names(code) | used) - own,
        frozenset(_PASSED.findall(code)) - own,
    )


def _stored_variables(statements: str, bodies: Sequence[Block], names: Sequence[str]) -> list[str]:
    """Those of the names that the file defines for others."""
    if not names:
        return []
    starts, ends = (0, *(body.end + 1 for body in bodies)), (*(body.header_start for body in bodies), None)
    between = ";".join(statements[start:end] for start, end in zip(starts, ends, strict=True))
    # The braces that remain hold members and initial values, but for those of `extern "C"`.
    flat = without_brackets(re.sub(r'extern\s*"\s*"\s*\{', ";", between), "{}")
    definitions = [text for text in flat.split(";") if not re.search(r"\b(?:extern|static|typedef)\b", text)]
    heads = " ".join(
        f"{re.sub(r'=[^,]*', '', text)};" for text in definitions if "(" not in text.partition("=")[0]
    )
    return [name for name in names if re.search(rf"[\s*,]{name}\s*[\[,;]", heads)]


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
