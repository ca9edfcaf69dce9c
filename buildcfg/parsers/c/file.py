"""One source file: its directives, and which of its code a given configuration compiles."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache

from buildcfg.parsers.c.lexer import code_only, words
from buildcfg.parsers.c.preprocessor import (
    OPENING,
    Conditional,
    Definition,
    Directive,
    Macros,
    find_conditionals,
    find_directives,
    regions,
)
from buildcfg.parsers.python import python_code_only

BYTE_ORDER_MARK = "\xef\xbb\xbf"
UNITS = (".c", ".cc", ".cpp", ".cxx", ".cu")
HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl")
# What follows `#define`: the name, the parameters and the body.
# Example: MAX(a, b) ((a) > (b) ? (a) : (b))
_DEFINE = re.compile(r"\s*(\w+)(?:\(([^)]*)\))?(.*)")
# Example: #include <opencv2/core/core.hpp>
_INCLUDED = re.compile(r'include\s*[<"]([^>"]+)')
# The same, on one line. It consumes no name, so that a comment cannot hide the next include.
_MAYBE_INCLUDED = re.compile(r'include(?=\s*[<"]([^>"\n]+))')
# Example: #define BLOCK 512
_DEFINED_NAME = re.compile(r"#[ \t]*define[ \t]+(\w+)")


@dataclass(frozen=True)
class SourceFile:
    """A file of the tree. Its text is decoded as Latin-1, and every view of it has the same offsets."""

    name: str
    text: str

    @property
    def is_c(self) -> bool:
        """Whether it is C, C++ or CUDA."""
        return self.name.endswith(UNITS + HEADERS)

    @cached_property
    def code(self) -> str:
        """The text with comments and the insides of strings masked. In an unknown language, all is code."""
        if self.is_c or self.name.endswith(".proto"):
            return code_only(self.text)
        if self.name.endswith(".py"):
            return python_code_only(self.text)
        return self.text

    @cached_property
    def words(self) -> frozenset[str]:
        """Every identifier and number in the code."""
        return words(self.code)

    @cached_property
    def text_words(self) -> frozenset[str]:
        """Like `words`, but much faster, since it takes comments and strings for code."""
        return words(self.text)

    @cached_property
    def directives(self) -> tuple[Directive, ...]:
        return tuple(find_directives(self.code)) if self.is_c else ()

    @property
    def statements(self) -> str:
        """The code without its directives."""
        return _statements(self, (0, len(self.text)))

    @cached_property
    def definitions(self) -> dict[str, list[Definition]]:
        """The file's `#define`s in all branches, by macro name."""
        found: dict[str, list[Definition]] = {}
        for directive in self.directives:
            if directive.keyword == "define" and (match := _DEFINE.match(directive.operand)):
                parameters = None if match[2] is None else tuple(p.strip() for p in match[2].split(","))
                found.setdefault(match[1], []).append(Definition(parameters, match[3].strip()))
        return found

    @cached_property
    def maybe_defined(self) -> frozenset[str]:
        """The names that may be in `definitions`. It is much faster, but takes comments for code."""
        return frozenset(_DEFINED_NAME.findall(self.text))

    @cached_property
    def includes(self) -> tuple[tuple[Directive, str], ...]:
        """Each `#include` in any branch, with the name between its quotes or angle brackets."""
        found = []
        for directive in self.directives:
            if directive.keyword != "include":
                continue
            if match := _INCLUDED.search(self.text, directive.start, directive.end):
                found.append((directive, match[1]))
        return tuple(found)

    @cached_property
    def maybe_included(self) -> frozenset[str]:
        """The names that may be in `includes`. It is much faster, but takes comments for code."""
        return frozenset(_MAYBE_INCLUDED.findall(self.text))

    @cached_property
    def angled_includes(self) -> frozenset[str]:
        """The names that the file includes as `<name>`, and never as `"name"`."""
        quoted = {name for directive, name in self.includes if directive.operand.startswith('"')}
        return frozenset(name for _, name in self.includes) - quoted

    @cached_property
    def line_end(self) -> str:
        """The line ending that most of the file's lines have."""
        return "\r\n" if self.text.count("\r\n") * 2 > self.text.count("\n") else "\n"

    @cached_property
    def line_starts(self) -> tuple[int, ...]:
        """The offset at which each line begins."""
        return (0, *(match.end() for match in re.finditer("\n", self.text)))

    def line_of(self, offset: int) -> int:
        """Returns the number of the line that holds the offset."""
        return bisect_right(self.line_starts, offset)

    def place_of(self, offset: int) -> str:
        """Returns `file:line` for a message."""
        return f"{self.name}:{self.line_of(offset)}"

    def line_start(self, offset: int) -> int:
        """Returns where the offset's line begins. A byte order mark is not part of the first line."""
        start = self.code.rfind("\n", 0, offset) + 1
        return len(BYTE_ORDER_MARK) if start == 0 and self.text.startswith(BYTE_ORDER_MARK) else start

    def line_stop(self, offset: int) -> int:
        """Returns where the offset's line ends, before its LF or CRLF."""
        end = self.code.find("\n", offset)
        if end < 0:
            return len(self.text)
        return end - 1 if self.text[end - 1] == "\r" else end

    def branches(self, offset: int) -> list[list[Directive]]:
        """Returns each `#if` around the offset, outermost first, with its `#elif`s and `#else` so far."""
        return [list(branch) for branch in self._open_branches[self.directives_before(offset)]]

    def branch_end(self, offset: int) -> int:
        """Returns where the branch of the innermost `#if` around the offset ends."""
        return self._branch_ends[self.directives_before(offset)]

    def directives_before(self, offset: int) -> int:
        """Counts the directives that start before the offset."""
        return bisect_left(self._directive_starts, offset)

    @cached_property
    def _directive_starts(self) -> list[int]:
        return [directive.start for directive in self.directives]

    @cached_property
    def _open_branches(self) -> list[tuple[tuple[Directive, ...], ...]]:
        """The result of `branches` before each directive, and after the last."""
        stack: tuple[tuple[Directive, ...], ...] = ()
        found = [stack]
        for directive in self.directives:
            if directive.keyword in OPENING:
                stack = (*stack, (directive,))
            elif stack and directive.keyword in ("elif", "else"):
                stack = (*stack[:-1], (*stack[-1], directive))
            elif directive.keyword == "endif":
                stack = stack[:-1]
            found.append(stack)
        return found

    @cached_property
    def _branch_ends(self) -> list[int]:
        """The result of `branch_end` before each directive, and after the last."""
        stack, found = [len(self.text)], [len(self.text)]
        for directive in reversed(self.directives):
            if directive.keyword == "endif":
                stack.append(directive.start)
            elif directive.keyword.startswith("el"):
                stack[-1] = directive.start
            elif directive.keyword.startswith("if"):
                stack = stack[:-1] or [len(self.text)]
            found.append(stack[-1])
        return found[::-1]

    def is_live(self, offset: int, macros: Macros, *, certain: bool) -> bool:
        """Whether the code at the offset is compiled. Unless `certain`, undecided code counts too."""
        return offset in self._live(macros, certain)

    def live_statements(self, macros: Macros, *, certain: bool) -> str:
        """Returns `statements` with dead code masked, and with undecided code too if `certain`."""
        return _statements(self, self._live(macros, certain).bounds)

    def live_includes(self, macros: Macros, *, certain: bool) -> tuple[tuple[Directive, str], ...]:
        """Returns the `includes` that are compiled. Unless `certain`, undecided ones count too."""
        return self._live(macros, certain).includes

    def _live(self, macros: Macros, certain: bool) -> _LivePart:
        """Returns the part that is compiled. Configurations that agree about this file share one object."""
        if (macros, certain) not in self._parts:
            surely: list[int] = []
            possibly: list[int] = []
            for start, end, is_compiled in regions(self._conditionals, macros, len(self.text)):
                if is_compiled:
                    surely += (start, end)
                if is_compiled is not False:
                    possibly += (start, end)
            for is_certain, bounds in ((True, tuple(surely)), (False, tuple(possibly))):
                self._parts[macros, is_certain] = self._parts.setdefault(bounds, _LivePart(self, bounds))
        return self._parts[macros, certain]

    @cached_property
    def _parts(self) -> dict[object, _LivePart]:
        """The cache of `_live`, keyed both by its arguments and by a part's bounds."""
        return {}

    @cached_property
    def _conditionals(self) -> tuple[Conditional, ...]:
        return tuple(find_conditionals(self.directives))


@dataclass(frozen=True, eq=False)
class _LivePart:
    """The regions of a file that a configuration compiles."""

    file: SourceFile
    bounds: tuple[int, ...]
    """The start and end of each region, in turn."""

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self.bounds, offset) % 2 == 1

    @cached_property
    def includes(self) -> tuple[tuple[Directive, str], ...]:
        return tuple(include for include in self.file.includes if include[0].start in self)


# Only the latest are kept, since each is as large as its file.
@lru_cache(maxsize=256)
def _statements(file: SourceFile, bounds: tuple[int, ...]) -> str:
    """Returns the code with its directives, and everything outside the bounds, masked."""
    hidden = [*zip((0, *bounds[1::2]), (*bounds[::2], len(file.text)), strict=True)]
    parts, position = [], 0
    for start, end in sorted(hidden + [(directive.start, directive.end) for directive in file.directives]):
        start = max(start, position)
        if start < end:
            parts += [file.code[position:start], " " * (end - start)]
            position = end
    return "".join(parts) + file.code[position:]
