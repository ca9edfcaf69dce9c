"""The braces of a source file: which functions it defines, and what encloses a place."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from buildcfg.parsers.c.file import SourceFile

_BRACE = re.compile(r"[{}]")
_MARK = re.compile(r"[{};]")
_TRANSPARENT = re.compile(r'(?:extern\s*"\s*"|(?:inline\s+)?namespace\b[\w\s:]*)\s*$')
_FUNCTION = re.compile(r"\b(\w+)\s*\(")
_NOT_NAMES = ("__attribute__", "__declspec", "__launch_bounds__")


@dataclass(frozen=True)
class Block:
    header: str
    """The code between the previous statement and the opening brace."""
    header_start: int
    start: int
    end: int
    outermost: bool
    """Only namespaces and `extern "C"` enclose it."""

    @cached_property
    def function(self) -> str | None:
        """The function whose body this is."""
        if not self.outermost or "=" in self.header.partition("(")[0]:
            return None
        return next((name for name in _FUNCTION.findall(self.header) if name not in _NOT_NAMES), None)

    @property
    def is_static(self) -> bool:
        return "static" in self.header.partition("(")[0].split()

    @property
    def namespace(self) -> str | None:
        match = re.search(r"\bnamespace\s+([\w:]+)\s*$", self.header)
        return match[1] if match else None


@lru_cache(maxsize=256)
def blocks(file: SourceFile, statements: str) -> tuple[Block, ...]:
    """`statements` is the file's code, perhaps with dead parts masked. Outer blocks come first."""
    events = [(brace.start(), brace[0]) for brace in _BRACE.finditer(statements)]
    events += [(d.start, d.keyword) for d in file.directives if d.keyword.startswith(("if", "el", "endif"))]
    found: list[Block] = []
    stack: list[tuple[str, int, bool]] = []
    at_if: list[list[tuple[str, int, bool]]] = []
    previous = 0
    for offset, event in sorted(events):
        if event == "{":
            outermost = not stack or (stack[-1][2] and bool(_TRANSPARENT.search(stack[-1][0])))
            stack.append((statements[previous:offset].rpartition(";")[2].lstrip(), offset, outermost))
            previous = offset + 1
        elif event == "}":
            if stack:
                header, start, outermost = stack.pop()
                found.append(Block(header.strip(), start - len(header), start, offset, outermost))
            previous = offset + 1
        elif event.startswith("if"):
            at_if.append(stack.copy())
        elif event == "endif":
            del at_if[-1:]
        # Two undecided branches may each open the same brace. Count it once.
        elif at_if and stack != at_if[-1] and _MARK.search(statements, offset, file.branch_end(offset + 1)):
            stack = at_if[-1].copy()
    return tuple(sorted(found, key=lambda block: block.start))


def enclosing(file: SourceFile, offset: int) -> list[Block]:
    return [block for block in blocks(file, file.statements) if block.start < offset < block.end]
