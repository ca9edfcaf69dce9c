"""Groups source files into batches, and picks the headers to precompile.

Every `#if` counts as undecided, so the result holds whichever switches make is given later.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from buildcfg.families.caffe.unity.file_scope_symbols import file_scope_symbols, mentioned_names
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS, SourceFile

# Larger batches save little more, and cost memory, parallel jobs and time after an edit.
_BATCH_SIZE = 16
# These must come before any other header, or define macros that break others.
_DOMINEERING = re.compile(r"python|mex\.h", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Unit:
    file: SourceFile
    headers: Sequence[SourceFile]
    """Those of the tree that it may include."""
    own_names: dict[str, str]
    """What it declares and no header of its does, as in `Exposure.names`."""
    declared: frozenset[str]
    """The names and macros of the file and its headers.

    Types are left out: one that hides another name is an error, not a silent change.
    """
    mentioned: frozenset[str]
    contested: dict[str, str]
    """Each macro that several files define -> the one that it has it from. Headers may share a guard."""
    directives: frozenset[str]

    @cached_property
    def from_elsewhere(self) -> frozenset[str]:
        return self.mentioned - self.declared

    def upsets(self, other: Unit) -> bool:
        """Whether something that it leaves behind could capture a use in the other."""
        # The same using-declaration twice is harmless.
        own = (n for n, kind in self.own_names.items() if "::" not in kind or other.own_names.get(n) != kind)
        return not (
            other.mentioned.isdisjoint(own)
            and other.from_elsewhere.isdisjoint(self.declared)
            and all(other.contested.get(name, home) == home for name, home in self.contested.items())
        )


class Batcher:
    def __init__(self, sources: Sources, names: Iterable[str]) -> None:
        self._sources, self._files = sources, [sources.files[name] for name in names]
        headers = [file for file in sources.files.values() if not file.name.endswith(UNITS)]
        # No other word can be captured, and keeping every word of every unit takes much memory.
        declared = {
            n for f in (*headers, *self._files) for n in (*file_scope_symbols(f).names, *f.definitions)
        }
        self._mentioned_by = cache(lambda file: mentioned_names(file) & declared)
        self._included_by = cache(self._includes_of)
        counts = Counter(name for header in headers for name in header.definitions)
        self._contested = {name for name, count in counts.items() if count > 1}

    def units(self) -> list[Unit]:
        """Those that mean the same after other headers, and leave the preprocessor as they found it."""
        units = (
            self._unit(file) for file in self._files if not file_scope_symbols(file).changes_preprocessor
        )
        return [unit for unit in units if not any(map(_is_odd, (unit.file, *unit.headers)))]

    def common_headers(self, units: Sequence[Unit]) -> list[str]:
        """The headers that most units reach, spelt as the units include them."""
        counts = Counter(header.name for unit in units for header in unit.headers)
        spellings = {
            header.name: name
            for unit in units
            for name, header in self._included_by(unit.file)
            if "/" in name and not name.startswith(".") and 2 * counts[header.name] > len(units)
        }
        return [spellings[name] for name in sorted(spellings, key=lambda name: (-counts[name], name))]

    def accepting(self, units: Sequence[Unit], prelude: str) -> list[Unit]:
        """The units that mean the same with that text before them."""
        forced = self._unit(SourceFile("", prelude))
        return [unit for unit in units if forced.directives <= unit.directives and not forced.upsets(unit)]

    def _includes_of(self, file: SourceFile) -> list[tuple[str, SourceFile]]:
        found = ((name, self._sources.resolve(file.name, name)) for _, name in file.includes)
        return [(name, header) for name, header in found if header]

    def _unit(self, file: SourceFile) -> Unit:
        reached = [file]
        names = {file.name}
        for including in reached:
            for _, header in self._included_by(including):
                if header.name not in names:
                    names.add(header.name)
                    reached.append(header)
        own, *in_headers = exposures = [file_scope_symbols(part) for part in reached]
        shared = frozenset().union(*(h.names for h in in_headers), *(part.definitions for part in reached))
        return Unit(
            file,
            reached[1:],
            {name: kind for name, kind in own.names.items() if kind == "static" or name not in shared},
            frozenset().union(*map(_capturing_names, reached)),
            frozenset().union(*map(self._mentioned_by, reached)),
            {name: part.name for part in reached for name in self._contested.intersection(part.definitions)},
            frozenset().union(*(exposure.directives for exposure in exposures)),
        )


@cache
def _is_odd(file: SourceFile) -> bool:
    return any(_DOMINEERING.search(name) or name.endswith(UNITS) for _, name in file.includes)


@cache
def _capturing_names(file: SourceFile) -> frozenset[str]:
    return frozenset(n for n, kind in file_scope_symbols(file).names.items() if kind != "type").union(
        file.definitions
    )


def group(units: Sequence[Unit]) -> list[list[str]]:
    """Batches of two or more. Neighbours stay together, since they share the most headers."""
    size = math.ceil(len(units) / math.ceil(len(units) / _BATCH_SIZE)) if units else 0
    batches: list[list[Unit]] = []
    for unit in units:
        fitting = (b for b in batches if len(b) < size and all(_get_on(unit, member) for member in b))
        if batch := next(fitting, None):
            batch.append(unit)
        else:
            batches.append([unit])
    # A specialisation must come before the first use of its template.
    ordered = [
        sorted(batch, key=lambda unit: not file_scope_symbols(unit.file).specialises) for batch in batches
    ]
    return [[unit.file.name for unit in batch] for batch in ordered if len(batch) > 1]


def _get_on(one: Unit, other: Unit) -> bool:
    return one.directives == other.directives and not one.upsets(other) and not other.upsets(one)
