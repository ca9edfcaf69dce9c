"""The methods of C++ classes: which a class declares, and which a file defines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import Block, blocks

DERIVED_CLASS = re.compile(r"class\s+(\w+)\s*(?:final\s*)?:\s*(?:virtual\s+)?public\s+(\w+)")
_METHOD = re.compile(r"(?:(\w+)\s*(?:<[^()<>]*>\s*)?::\s*)?(\w+)\s*\(")


_HEADING = re.compile(r"\b(?:class|struct)\s+(?:\w+\s+)?(\w+)\s*(?::|$)")
_DECLARATION = re.compile(r"(\bvirtual\s+)?(?:inline\s+)?\bvoid\s+(\w+)\s*(\([^;{}]*\)(?:\s*const)?)[\w\s]*;")


@dataclass(frozen=True)
class Declaration:
    """Of a method that returns nothing, and has no body in its class."""

    name: str
    parameters: str
    is_virtual: bool


def declared_methods(file: SourceFile, statements: str, name: str) -> list[Declaration] | None:
    """None if the file does not define that class."""
    body = next((b for b in blocks(file, statements) if name in _HEADING.findall(b.header)), None)
    if body is None:
        return None
    found = _DECLARATION.finditer(statements, body.start, body.end)
    return [Declaration(match[2], " ".join(match[3].split()), bool(match[1])) for match in found]


def defined_functions(file: SourceFile, statements: str) -> Iterator[tuple[str | None, str, Block]]:
    """The class, name and body of each. A method in a class that has no base counts as of no class."""
    inside, class_end, function_end = None, 0, 0
    for block in blocks(file, statements):
        if block.start < function_end:
            continue
        if declared := DERIVED_CLASS.search(block.header):
            inside, class_end = declared[1], block.end
        elif "namespace" not in block.header.split() and (names := _METHOD.findall(block.header)):
            # A macro with no semicolon may precede the name, and initialisers may follow it.
            owner, name = next((pair for pair in names if not pair[1].isupper()), names[0])
            function_end = block.end
            yield owner or (inside if block.start < class_end else None), name, block


def defined_methods(file: SourceFile, statements: str) -> Iterator[tuple[str, str, Block]]:
    """Those that are defined outside their class."""
    found = defined_functions(file, statements)
    return ((owner, name, body) for owner, name, body in found if owner and body.outermost)
