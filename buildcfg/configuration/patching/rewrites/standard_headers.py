"""Rewrite for a name of the C or C++ library whose header nothing includes, directly or not."""

from __future__ import annotations

import re
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import chain

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.configuration.patching.units import Unit, compiled_units, insert_at_file_scope
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.core.versions import within
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.project.tree import CompileConfiguration, PatchContext
from buildcfg.toolchain.model import Compiler

# Example: using namespace std;
_USING_STD = re.compile(r"\busing\s+namespace\s+std\s*;")
# What follows a type or a function of std, but not a variable that has the same name.
# Example: <int> sizes
# Example: (8) << loss
_USED_AS_STD = re.compile(r"\s*(?:<[\w\s:,*]+[<>]|\(|::)|\s+[A-Za-z_]")
# Example: (text)
_CALLED = re.compile(r"\s*\(")
# What follows a class of which a declaration, as in <iosfwd>, is enough.
# Example: &log
_REFERENCE = re.compile(r"\s*[&*]")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Includes each header that a unit needs and does not get, in the files that use its names."""
    if context.toolchain.system != "Linux":  # The tables are those of glibc and libstdc++.
        return Outcome()
    table = _Table(patch, context.toolchain.cxx or context.toolchain.cc)
    edits: dict[str, dict[str, list[Edit]]] = {}
    for unit in compiled_units(sources, _with_opencv_off(context)):
        missing = table.missing_from(unit)
        # Headers come first, since one include there may serve many files.
        for file in reversed(unit.surely):
            for header in sorted(missing & table.mentioned_in(file)):
                uses = table.uses(unit, file, header)
                if uses and not _is_planned(unit, file, header, edits):
                    line = f"#include <{_spelling(header, file, uses)}>"
                    found = insert_at_file_scope(file, uses, line)
                    edits.setdefault(file.name, {}).setdefault(header, []).extend(found)
    return Outcome(
        {
            name: apply_edits(sources.files[name].text, chain(*by_header.values()))
            for name, by_header in edits.items()
        }
    )


def _with_opencv_off(context: PatchContext) -> PatchContext:
    """Adds the build with every switch on but OpenCV's, whose headers bring in most of the others."""
    if len(context.builds) != 2:
        return context
    on, off = context.builds
    defined = {
        name: value for name, value in on.defined.items() if "OPENCV" not in name or name in off.defined
    }
    if defined == on.defined:
        return context
    # The other units may be OpenCV's own.
    always = set(off.units)
    units = [name for name in on.units if name in always or name.endswith(".cu")]
    return replace(context, builds=[on, off, CompileConfiguration(units, defined)])


def _spelling(header: str, file: SourceFile, uses: list[int]) -> str:
    """Returns the header to name. `std::uint8_t` is only in <cstdint>, which gives the bare name too."""
    header = header.replace("sys/types.h", "stdint.h")
    if header.endswith(".h") and any(file.code.startswith("std::", use) for use in uses):
        return f"c{header.removesuffix('.h')}"
    return header


def _is_planned(unit: Unit, file: SourceFile, header: str, edits: dict[str, dict[str, list[Edit]]]) -> bool:
    """Whether the file gets the header, in this build, from an include that is already to be added."""
    return any(
        other.is_live(edit.start, unit.macros, certain=True)
        for other in unit.sources.reachable([file.name], unit.macros)
        for edit in edits.get(other.name, {}).get(header, ())
    )


class _Table:
    """The patch's two tables: which header declares a name, and which headers another one brings in."""

    def __init__(self, patch: Patch, compiler: Compiler | None) -> None:
        self._rule = patch.rule
        self._names: dict[str, list[str]] = {h: names.split() for h, names in patch.rule["names"].items()}
        self._brings = {header: set(others.split()) for header, others in patch.rule["brings"].items()}
        strict = {"gcc": ">=14", "clang": ">=16"}.get(compiler.vendor or "") if compiler else None
        self._refuses_implicit_calls = bool(compiler and strict and within(compiler.version, strict))
        if not (compiler and compiler.vendor == "gcc" and within(compiler.version, ">=13")):
            for header, others in patch.rule["brought_before_gcc_13"].items():
                self._brings[header].update(others.split())
        self._header_of = {_word(name): header for header, names in self._names.items() for name in names}
        self._words = {h: [(name, _word(name)) for name in names] for h, names in self._names.items()}
        self._mentioned: dict[str, set[str]] = {}
        self._given: dict[str, set[str]] = {}

    def mentioned_in(self, file: SourceFile) -> set[str]:
        """Returns the headers whose names occur in the file, in any role."""
        if file.name not in self._mentioned:
            self._mentioned[file.name] = {
                self._header_of[word] for word in file.words.intersection(self._header_of)
            }
        return self._mentioned[file.name]

    def missing_from(self, unit: Unit) -> set[str]:
        """Returns the headers that the unit does not get by any include that may be compiled."""
        included = {name for file in unit.possibly for name in unit.outside_includes(file, certain=False)}
        given = set().union(*map(self._given_by, included))
        if unit.file.name.endswith(".cu"):
            given.update(self._rule["nvcc_brings"].split())
        return self._names.keys() - given

    def _given_by(self, included: str) -> set[str]:
        if included not in self._given:
            pattern = next((pattern for pattern in self._brings if _fits(included, pattern)), None)
            # A header that is not listed may bring any other.
            self._given[included] = {included} | self._brings[pattern] if pattern else set(self._names)
        return self._given[included]

    def uses(self, unit: Unit, file: SourceFile, header: str) -> list[int]:
        """Returns where the file needs the header, in order."""
        found = []
        for name, word in self._words[header]:
            if word not in file.words:
                continue
            qualified = unit.uses(file, f"std::{word}")
            found += [use for use in qualified if not _REFERENCE.match(file.code, use + len(f"std::{word}"))]
            bare = unit.uses(file, word)
            if name.startswith("std::"):
                is_open = bare and any(_USING_STD.search(f.code) for f in unit.surely if "std" in f.words)
                bare = [use for use in bare if is_open and _USED_AS_STD.match(file.code, use + len(word))]
            elif name.endswith("()") and self._may_be_undeclared(unit, word):
                bare = []
            elif name.endswith("()"):
                bare = [use for use in bare if _CALLED.match(file.code, use + len(word))]
            if bare and not unit.declares(word):
                found += bare
        # The header would conflict with the tree's own function or variable.
        if found and any(map(unit.declares_globally, self._rule["also_declares"].get(header, "").split())):
            return []
        return sorted(found)

    def _may_be_undeclared(self, unit: Unit, function: str) -> bool:
        """Whether a call with no prototype works: the compiler allows it, and guesses the right types."""
        is_lenient = unit.file.name.endswith(".c") and not self._refuses_implicit_calls
        return is_lenient and function not in self._rule["wrong_if_undeclared"].split()


def _fits(header: str, pattern: str) -> bool:
    # Most are plain names, and fnmatch would compile each.
    return header == pattern if set(pattern).isdisjoint("*?[") else fnmatchcase(header, pattern)


def _word(name: str) -> str:
    return name.removeprefix("std::").removesuffix("()")
