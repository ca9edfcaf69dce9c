"""Groups source files into unity batches, and picks the headers to precompile.

Every `#if` counts as undecided, so the result holds whichever switches make is given later.
"""

from __future__ import annotations

import logging
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from buildcfg.families.caffe.unity.file_scope_symbols import (
    Symbol,
    SymbolKind,
    file_scope_symbols,
    mentioned_names,
)
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS, SourceFile

_log = logging.getLogger(__name__)

# Larger batches save little more, and cost memory, parallel jobs and time after an edit.
_BATCH_SIZE = 16
# These must come before any other header, or define macros that break others.
# boost/python.hpp  or  Python.h  or  mex.h
_ORDER_SENSITIVE_HEADER = re.compile(r"python|mex\.h", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Unit:
    """A source file with its headers, and the names that they declare and use."""

    file: SourceFile
    headers: Sequence[SourceFile]
    """The tree's headers that it may include."""
    own_names: dict[str, Symbol]
    """What the file declares for itself: with internal linkage, or in none of its headers."""
    declared: frozenset[str]
    """The names and macros of the file and its headers.

    Types are left out: one that hides another name is an error, not a silent change.
    """
    mentioned: frozenset[str]
    macro_origins: dict[str, str]
    """A macro that several headers define, such as a shared guard -> the file that this unit has it from."""
    used_namespaces: frozenset[str]

    @cached_property
    def undeclared(self) -> frozenset[str]:
        """The names that it uses without declaring them, such as those of system headers."""
        return self.mentioned - self.declared

    def affects(self, other: Unit) -> bool:
        """Tells whether compiling this unit first could change the meaning of a name in the other."""
        for name, symbol in self.own_names.items():
            is_same_using = symbol.kind is SymbolKind.USING and other.own_names.get(name) == symbol
            if name in other.mentioned and not is_same_using:
                return True
        if not other.undeclared.isdisjoint(self.declared):
            return True
        return any(other.macro_origins.get(name, file) != file for name, file in self.macro_origins.items())


class Batcher:
    """Finds which of the named sources can be compiled after other code."""

    def __init__(self, sources: Sources, names: Iterable[str]) -> None:
        self._sources = sources
        self._files = [sources.files[name] for name in names]
        headers = [file for file in sources.files.values() if not file.name.endswith(UNITS)]
        # Only these names can change their meaning, and keeping every word of every unit takes much memory.
        declared: set[str] = set()
        for file in (*headers, *self._files):
            declared.update(file_scope_symbols(file).names, file.definitions)
        self._mentioned_by = cache(lambda file: mentioned_names(file) & declared)
        self._included_by = cache(self._includes_of)
        counts = Counter(name for header in headers for name in header.definitions)
        self._redefined_macros = {name for name, count in counts.items() if count > 1}

    def batchable_units(self) -> list[Unit]:
        """Lists the units that mean the same after other headers, and leave the preprocessor unchanged."""
        units = []
        for file in self._files:
            if file_scope_symbols(file).changes_preprocessor:
                _log.debug("%s is compiled alone: it has a #define, #undef or #pragma", file.name)
                continue
            unit = self._unit(file)
            if any(map(_has_unbatchable_include, (file, *unit.headers))):
                _log.debug("%s is compiled alone: it includes Python, MATLAB or a source file", file.name)
                continue
            units.append(unit)
        return units

    def common_headers(self, units: Sequence[Unit]) -> list[str]:
        """Lists the headers that most units reach, spelt as the units include them."""
        counts = Counter(header.name for unit in units for header in unit.headers)
        spellings = {}
        for unit in units:
            for spelling, header in self._included_by(unit.file):
                works_from_any_folder = "/" in spelling and not spelling.startswith(".")
                if works_from_any_folder and counts[header.name] > len(units) / 2:
                    spellings[header.name] = spelling
        return [spellings[name] for name in sorted(spellings, key=lambda name: (-counts[name], name))]

    def unaffected_by(self, prefix_header: str, units: Sequence[Unit]) -> list[Unit]:
        """Lists the units that mean the same with that text before them."""
        prefix = self._unit(SourceFile("", prefix_header))
        unaffected = []
        for unit in units:
            if prefix.used_namespaces <= unit.used_namespaces and not prefix.affects(unit):
                unaffected.append(unit)
            else:
                _log.debug("%s is compiled alone: the precompiled header could affect it", unit.file.name)
        return unaffected

    def _includes_of(self, file: SourceFile) -> list[tuple[str, SourceFile]]:
        found = ((name, self._sources.resolve(file.name, name)) for _, name in file.includes)
        return [(name, header) for name, header in found if header]

    def _headers_of(self, file: SourceFile) -> list[SourceFile]:
        reached = [file]
        names = {file.name}
        for including in reached:  # The list grows as it is walked.
            for _, header in self._included_by(including):
                if header.name not in names:
                    names.add(header.name)
                    reached.append(header)
        return reached[1:]

    def _unit(self, file: SourceFile) -> Unit:
        headers = self._headers_of(file)
        parts = [file, *headers]
        shared = set(file.definitions)
        for header in headers:
            shared.update(file_scope_symbols(header).names, header.definitions)
        own_names = {
            name: symbol
            for name, symbol in file_scope_symbols(file).names.items()
            if symbol.kind is SymbolKind.INTERNAL or name not in shared
        }
        macro_origins = {
            name: part.name
            for part in parts
            for name in self._redefined_macros.intersection(part.definitions)
        }
        return Unit(
            file,
            headers,
            own_names,
            declared=frozenset().union(*map(_names_and_macros, parts)),
            mentioned=frozenset().union(*map(self._mentioned_by, parts)),
            macro_origins=macro_origins,
            used_namespaces=frozenset().union(*(file_scope_symbols(part).used_namespaces for part in parts)),
        )


def group_into_batches(units: Sequence[Unit]) -> list[list[str]]:
    """Groups the units into batches of two or more file names.

    Neighbours stay together, since they share the most headers.
    """
    if not units:
        return []
    batch_count = math.ceil(len(units) / _BATCH_SIZE)
    size = math.ceil(len(units) / batch_count)
    batches: list[list[Unit]] = []
    for unit in units:
        for batch in batches:
            if len(batch) < size and all(_are_compatible(unit, member) for member in batch):
                batch.append(unit)
                break
        else:
            batches.append([unit])
    for batch in batches:
        # A specialisation must come before the first use of its template.
        batch.sort(key=lambda unit: not file_scope_symbols(unit.file).specialises_template)
        if len(batch) == 1:
            _log.debug("%s is compiled alone: it fits no batch", batch[0].file.name)
    return [[unit.file.name for unit in batch] for batch in batches if len(batch) > 1]


def _are_compatible(one: Unit, other: Unit) -> bool:
    return one.used_namespaces == other.used_namespaces and not one.affects(other) and not other.affects(one)


@cache
def _has_unbatchable_include(file: SourceFile) -> bool:
    return any(_ORDER_SENSITIVE_HEADER.search(name) or name.endswith(UNITS) for _, name in file.includes)


@cache
def _names_and_macros(file: SourceFile) -> frozenset[str]:
    """Returns the file's macros, and what it declares other than types."""
    symbols = file_scope_symbols(file).names
    names = [name for name, symbol in symbols.items() if symbol.kind is not SymbolKind.TYPE]
    return frozenset(names).union(file.definitions)
