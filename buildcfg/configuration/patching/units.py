"""A translation unit as a rewrite sees it: its files, and the names that they use and declare."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from buildcfg.configuration.patching.c_edits import insert_before_uses, is_visible_at
from buildcfg.core.edits import Edit
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS, SourceFile
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

# The end of the code before a name that belongs to an object, a class or a namespace.
# Example: layer->
# Example: Solver<Dtype>::
_OWNER = re.compile(r"(?:\.|->|(?!return\b)\b\w+::|>::)\s*$")
# The end of the code before a name that is being declared: a type, at the start of a statement or parameter.
# Example: ; static unsigned long
# Example: ; const char *
_TYPE = re.compile(
    r"(?:(?:^|[;{}])\s*(?:[\w:]+(?:<[^;{}()]*>)?[\s*&]+)+|[(,]\s*(?:[\w:]+\s+)+|\b(?:int|char|float)[\s*&]+)$"
)
_NOT_TYPES = frozenset(["return", "else", "do", "case", "goto", "new", "delete", "throw", "sizeof", "using"])
_BEFORE_A_TYPE = frozenset(
    [
        *("const", "static", "extern", "inline", "volatile", "typedef", "register", "virtual", "explicit"),
        *("constexpr", "mutable", "friend", "typename", "__device__", "__host__", "__global__", "__shared__"),
    ]
)
# What follows a name that is being declared. A type that is being used is followed by a name or a star.
# Example: (int count)
_DECLARATOR_END = re.compile(r"\s*[;,=()\[{:}]")
_LOOK_BEHIND = 120


@dataclass(frozen=True)
class Unit:
    """A source file in one build, with the tree's headers that it includes."""

    file: SourceFile
    sources: Sources
    macros: Macros

    @cached_property
    def surely(self) -> list[SourceFile]:
        """The files that it is sure to compile, itself first, without buildcfg's own headers."""
        found = self.sources.reachable([self.file.name], self.macros)
        return [file for file in found if not file.name.startswith(COMPATIBILITY)]

    @cached_property
    def possibly(self) -> list[SourceFile]:
        """The files that it may compile."""
        return self.sources.reachable([self.file.name], self.macros, certain=False)

    def outside_includes(self, file: SourceFile, *, certain: bool) -> Sequence[str]:
        """Lists the headers that one of its files includes from outside the tree."""
        return self.sources.outside_includes(file.name, self.macros, certain=certain)

    def uses(self, file: SourceFile, name: str) -> list[int]:
        """Returns where one of its files is sure to use a name, other than as a member.

        The name may be qualified, as `std::vector` is.
        """
        if name.rpartition(":")[2] not in file.words:
            return []
        found = list(_mentions(file.live_statements(self.macros, certain=True), name))
        for offset, macro in _mentions_in_macros(file, name):
            if file.is_live(offset, self.macros, certain=True) and self._expands(macro):
                found.append(offset)
        return sorted(found)

    def _expands(self, macro: str) -> bool:
        users = (file for file in self.surely if macro in file.words)
        return any(_mentions(file.live_statements(self.macros, certain=True), macro) for file in users)

    def declares(self, name: str) -> bool:
        """Whether the tree may give the name a meaning of its own here."""
        if self.macros.values.get(name) is not None:
            return True
        return any(_declares(file, name, self.macros) for file in self.possibly if name in file.words)

    def declares_globally(self, name: str) -> bool:
        """Whether the name occurs outside all functions, classes and brackets, as a declaration's does."""
        return any(_is_global(file, name) for file in self.possibly if name in file.words)


def compiled_units(sources: Sources, context: PatchContext) -> Iterator[Unit]:
    """Yields each unit of each build. Where no build is known, every source file counts as one."""
    builds = [(build.units, build.defined, True) for build in context.builds]
    if not builds:
        everything = [name for name in sources.files if name.endswith(UNITS)]
        builds = [(everything, version_macros(context.toolchain), False)]
    for names, defined, is_complete in builds:
        for name in names:
            if name in sources.files and not name.startswith(COMPATIBILITY):
                language = {"__cplusplus": None} if name.endswith(".c") else {}
                macros = sources.macros({**defined, **language}, complete=is_complete)
                yield Unit(sources.files[name], sources, macros)


def insert_at_file_scope(file: SourceFile, uses: list[int], text: str) -> list[Edit]:
    """Is `insert_before_uses` for system headers, which must stay out of namespaces and `extern "C"`."""
    outside: list[int] = []
    for use in sorted(uses):
        if outside and is_visible_at(file, outside[-1], use):
            continue
        use = _start_of_directive_at(file, use)
        (edit,) = insert_before_uses(file, [use], text)
        around = enclosing(file, edit.start)
        if around and file.branch_end(around[0].start) < use:
            # The brace is under `#ifdef __cplusplus`, so the text goes above that.
            use = file.branches(around[0].start)[-1][0].start
        elif around:
            use = around[0].header_start
        outside.append(use)
    return insert_before_uses(file, outside, text)


def _start_of_directive_at(file: SourceFile, offset: int) -> int:
    """Returns where the directive around the offset begins, or the offset if it is in none."""
    index = bisect_right(file.directives, offset, key=lambda directive: directive.start)
    if index and offset < file.directives[index - 1].end:
        return file.code.index("#", file.directives[index - 1].start)
    return offset


@lru_cache(maxsize=4096)
def _mentions_in_macros(file: SourceFile, name: str) -> list[tuple[int, str]]:
    """Returns each place where the body of a `#define` has the name, with the macro's name."""
    found = []
    for directive in file.directives:
        if directive.keyword == "define" and name in directive.operand:
            macro = re.split(r"\W", directive.operand.strip())[0]
            offsets = _mentions(file.code[directive.start : directive.end], name) if macro != name else ()
            found += [(directive.start + offset, macro) for offset in offsets]
    return found


@lru_cache(maxsize=1024)
def _mentions(code: str, name: str) -> tuple[int, ...]:
    # The name comes before the test for a word boundary, which lets the search skip ahead.
    found = (match.start() for match in re.finditer(rf"{name}\b(?<!\w{name})", code))
    return tuple(start for start in found if not _OWNER.search(code[max(start - 40, 0) : start]))


@lru_cache(maxsize=4096)
def _is_global(file: SourceFile, name: str) -> bool:
    for start in _mentions(file.statements, name):
        if all(block.header.startswith("extern") for block in enclosing(file, start)):
            statement = re.split("[;{}]", file.statements[max(start - 2000, 0) : start])[-1]
            if statement.count("(") == statement.count(")"):
                return True
    return False


@lru_cache(maxsize=4096)
def _declares(file: SourceFile, name: str, macros: Macros) -> bool:
    for directive in file.directives if name in file.definitions else ():
        defines_it = directive.keyword == "define" and re.match(rf"{name}\b", directive.operand)
        if defines_it and file.is_live(directive.start, macros, certain=False):
            return True
    code = file.live_statements(macros, certain=False)
    for start in _mentions(code, name):
        if not _DECLARATOR_END.match(code, start + len(name)):
            continue
        before = " ".join(code[max(start - 2000, 0) : start].split())[-_LOOK_BEHIND:] + " "
        statement = before.rpartition(";")[2]
        # Example: `} BOOL;` after a typedef's body, or `enum { FALSE, TRUE }`
        if re.search(r"\benum\b[^}]*[{,] $", statement):
            return True
        if before.endswith("} ") and code.startswith(";", start + len(name)):
            return True
        if declared := _TYPE.search(before):
            words = set(re.findall(r"\w+", declared[0]))
            if not words & _NOT_TYPES and words - _BEFORE_A_TYPE:
                return True
    return False
