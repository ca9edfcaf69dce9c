"""The definitions of C functions, in every branch of `#if`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, calls
from buildcfg.parsers.c.scopes import Block, blocks

QUALIFIERS = frozenset({"const", "register", "restrict", "__restrict", "__restrict__", "volatile"})


@dataclass(frozen=True)
class Parameter:
    type: str
    """Without qualifiers or spaces: `float*`."""
    name: str


@dataclass(frozen=True)
class Function:
    name: str
    file: SourceFile
    block: Block

    @cached_property
    def body(self) -> str:
        return self.file.statements[self.block.start : self.block.end + 1]

    @cached_property
    def parameters(self) -> list[Parameter]:
        header = self.block.header
        spans = next((call.arguments for call in calls(header, self.name)), ())
        declared = (re.findall(r"\w+|\S", header[start:end]) for start, end in spans)
        words = [[word for word in each if word not in QUALIFIERS] for each in declared]
        return [Parameter("".join(w[:-1]), w[-1]) for w in words if w and w != ["void"]]


@lru_cache(maxsize=32)
def functions_in(file: SourceFile) -> tuple[Function, ...]:
    found = ((block.function, block) for block in blocks(file, file.statements))
    return tuple(Function(name, file, block) for name, block in found if name)


def procedures(files: Iterable[SourceFile], names: Iterable[str]) -> list[Function]:
    """The void functions with these names that other files can call."""
    wanted = frozenset(names)
    heading = re.compile(rf"void\s+(?:{'|'.join(sorted(wanted))})\s*\(")
    return [
        function
        for file in files
        if heading.search(file.text)
        for function in functions_in(file)
        if function.name in wanted and heading.search(function.block.header) and not function.block.is_static
    ]


def callees(sources: Sources, caller: SourceFile, name: str) -> list[Function]:
    """What a call from that file may reach."""
    if beside := [function for function in functions_in(caller) if function.name == name]:
        return beside
    heading = re.compile(rf"{name}\s*\([^;{{}}]*\)\s*(?://.*\s*|/\*.*\s*)*\{{")
    files = (f for f in sources.mentioning(name) if not f.name.endswith(".cu") and heading.search(f.text))
    return [function for file in files for function in functions_in(file) if function.name == name]


def names_in(code: str) -> set[str]:
    """Its identifiers, other than members."""
    return set(IDENTIFIER.findall(re.sub(r"(?:(?<![0-9])\.|->)\s*\w+|(?<=[0-9])\.\w*", " ", code)))
