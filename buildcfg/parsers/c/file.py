"""One source file: its directives, and which of its code a given configuration compiles."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache

from buildcfg.parsers.c.conditions import Definition, Macros
from buildcfg.parsers.c.directives import (
    OPENING,
    Conditional,
    Directive,
    find_conditionals,
    find_directives,
    regions,
)
from buildcfg.parsers.c.lexer import code_only, words
from buildcfg.parsers.python import python_code_only

BYTE_ORDER_MARK = "\xef\xbb\xbf"


UNITS = (".c", ".cc", ".cpp", ".cxx", ".cu")
HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl")
_DEFINE = re.compile(r"\s*(\w+)(?:\(([^)]*)\))?(.*)")
_INCLUDED = re.compile(r'include\s*[<"]([^>"]+)')


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str

    @property
    def is_c(self) -> bool:
        """C, C++ or CUDA."""
        return self.name.endswith(UNITS + HEADERS)

    @cached_property
    def code(self) -> str:
        """Without comments and the insides of strings. In a language not known here, all of it is code."""
        if self.is_c or self.name.endswith(".proto"):
            return code_only(self.text)
        return python_code_only(self.text) if self.name.endswith(".py") else self.text

    @cached_property
    def words(self) -> frozenset[str]:
        return words(self.code)

    @cached_property
    def directives(self) -> tuple[Directive, ...]:
        return tuple(find_directives(self.code)) if self.is_c else ()

    @property
    def statements(self) -> str:
        """The code without its directives."""
        return _statements(self, (0, len(self.text)))

    @cached_property
    def definitions(self) -> dict[str, list[Definition]]:
        found: dict[str, list[Definition]] = {}
        for directive in self.directives:
            if directive.keyword == "define" and (match := _DEFINE.match(directive.operand)):
                parameters = None if match[2] is None else tuple(p.strip() for p in match[2].split(","))
                found.setdefault(match[1], []).append(Definition(parameters, match[3].strip()))
        return found

    @cached_property
    def maybe_defined(self) -> frozenset[str]:
        """A quick first cut at `definitions`, which takes comments for code."""
        return frozenset(re.findall(r"#[ \t]*define[ \t]+(\w+)", self.text))

    @cached_property
    def includes(self) -> tuple[tuple[Directive, str], ...]:
        found = []
        for directive in self.directives:
            if directive.keyword == "include" and (
                match := _INCLUDED.search(self.text, directive.start, directive.end)
            ):
                found.append((directive, match[1]))
        return tuple(found)

    @property
    def line_end(self) -> str:
        return "\r\n" if self.text.count("\r\n") * 2 > self.text.count("\n") else "\n"

    def line_of(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def place_of(self, offset: int) -> str:
        return f"{self.name}:{self.line_of(offset)}"

    def line_start(self, offset: int) -> int:
        """A byte order mark is not part of the first line."""
        start = self.code.rfind("\n", 0, offset) + 1
        return len(BYTE_ORDER_MARK) if start == 0 and self.text.startswith(BYTE_ORDER_MARK) else start

    def line_stop(self, offset: int) -> int:
        """Where the line's end of line begins."""
        end = self.code.find("\n", offset)
        return len(self.text) if end < 0 else end - (self.text[end - 1] == "\r")

    def branches(self, offset: int) -> list[list[Directive]]:
        """For each `#if` around the place, outermost first: it, and its `#elif` and `#else` lines so far."""
        stack: list[list[Directive]] = []
        for directive in self.directives:
            if directive.start >= offset:
                break
            if directive.keyword in OPENING:
                stack.append([directive])
            elif stack and directive.keyword in ("elif", "else"):
                stack[-1].append(directive)
            elif directive.keyword == "endif":
                del stack[-1:]
        return stack

    def branch_end(self, offset: int) -> int:
        """Where the branch of the innermost `#if` around the place ends."""
        depth = 0
        for index in range(bisect_left(self.directives, offset, key=lambda d: d.start), len(self.directives)):
            directive = self.directives[index]
            depth += directive.keyword.startswith("if") - (directive.keyword == "endif")
            if depth < 0 or (depth == 0 and directive.keyword.startswith("el")):
                return directive.start
        return len(self.text)

    def is_live(self, offset: int, macros: Macros, *, certain: bool) -> bool:
        """Whether the place is compiled. Unless `certain`, an undecided one counts too."""
        return offset in self._live(macros, certain)

    def live_statements(self, macros: Macros, *, certain: bool) -> str:
        """`statements` with dead code masked, and with undecided code too if `certain`."""
        return _statements(self, self._live(macros, certain).bounds)

    def live_includes(self, macros: Macros, *, certain: bool) -> tuple[tuple[Directive, str], ...]:
        return self._live(macros, certain).includes

    def _live(self, macros: Macros, certain: bool) -> _LivePart:
        """Configurations that agree about this file share one part, and what has been worked out for it."""
        if (macros, certain) not in self._parts:
            found = list(regions(self._conditionals, macros, len(self.text)))
            for sure in (True, False):
                bounds = tuple(
                    b for *span, live in found if live or (live is None and not sure) for b in span
                )
                self._parts[macros, sure] = self._parts.setdefault(bounds, _LivePart(self, bounds))
        return self._parts[macros, certain]

    @cached_property
    def _parts(self) -> dict[object, _LivePart]:
        return {}

    @cached_property
    def _conditionals(self) -> tuple[Conditional, ...]:
        return tuple(find_conditionals(self.directives))


@dataclass(frozen=True, eq=False)
class _LivePart:
    file: SourceFile
    bounds: tuple[int, ...]
    """The start and end of each stretch, in turn."""

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self.bounds, offset) % 2 == 1

    @cached_property
    def includes(self) -> tuple[tuple[Directive, str], ...]:
        return tuple(include for include in self.file.includes if include[0].start in self)


# Only the latest are kept, since each is as large as its file.
@lru_cache(maxsize=256)
def _statements(file: SourceFile, bounds: tuple[int, ...]) -> str:
    """The code within the bounds, without directives."""
    hidden = [*zip((0, *bounds[1::2]), (*bounds[::2], len(file.text)), strict=True)]
    parts, position = [], 0
    for start, end in sorted(hidden + [(directive.start, directive.end) for directive in file.directives]):
        start = max(start, position)
        if start < end:
            parts += [file.code[position:start], " " * (end - start)]
            position = end
    return "".join(parts) + file.code[position:]
