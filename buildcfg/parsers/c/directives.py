"""Preprocessor directives, and which stretches of a file its conditionals let through."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from buildcfg.parsers.c.conditions import Macros

# Searching for the `#` is many times faster than trying every line.
_FROM_HASH = re.compile(r"#[ \t]*(\w*)(.*)")
OPENING = ("if", "ifdef", "ifndef")
_CONDITIONAL = (*OPENING, "elif", "else", "endif")


class Directive(NamedTuple):
    start: int
    end: int
    keyword: str
    operand: str


@dataclass(frozen=True)
class Conditional:
    directive: Directive
    is_include_guard: bool

    def holds(self, macros: Macros) -> bool | None:
        keyword, operand = self.directive.keyword, self.directive.operand
        if keyword in ("if", "elif"):
            return macros.truth(operand)
        if keyword in ("else", "endif") or self.is_include_guard:
            return True
        return macros.is_defined(operand) if keyword == "ifdef" else _not(macros.is_defined(operand))


def find_directives(code: str) -> Iterator[Directive]:
    for match in _FROM_HASH.finditer(code):
        start = code.rfind("\n", 0, match.start()) + 1
        if not code[start : match.start()].strip(" \t"):
            yield Directive(start, match.end(), match[1], match[2].strip())


def find_conditionals(directives: Sequence[Directive]) -> Iterator[Conditional]:
    for index, directive in enumerate(directives):
        if directive.keyword in _CONDITIONAL:
            guards = directive.keyword == "ifndef" and any(
                following.keyword == "define" and following.operand.removesuffix(" 1") == directive.operand
                for following in directives[index + 1 : index + 2]
            )
            yield Conditional(directive, guards)


def regions(
    conditionals: Sequence[Conditional], macros: Macros, length: int
) -> Iterator[tuple[int, int, bool | None]]:
    """The start and end of the text between conditionals, and whether it is compiled."""
    start = 0
    # For each open #if: whether this branch is compiled, and whether any of its tests so far held.
    stack: list[tuple[bool | None, bool | None]] = [(True, True)]
    for conditional in conditionals:
        directive = conditional.directive
        yield start, directive.start, stack[-1][0]
        start = directive.end
        if directive.keyword in OPENING:
            holds = conditional.holds(macros)
            stack.append((_both(stack[-1][0], holds), holds))
        elif len(stack) > 1:
            _, earlier = stack.pop()
            if directive.keyword != "endif":
                holds = conditional.holds(macros)
                neither = _both(_not(earlier), _not(holds))
                stack.append((_both(stack[-1][0], _both(_not(earlier), holds)), _not(neither)))
    yield start, length, None if len(stack) > 1 else True


def _not(value: bool | None) -> bool | None:
    return None if value is None else not value


def _both(one: bool | None, other: bool | None) -> bool | None:
    return False if one is False or other is False else one and other
