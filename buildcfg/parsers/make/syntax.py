"""The statements of a makefile.

Whether a line that starts with a tab belongs to a recipe depends on which conditionals hold, so
such lines are parsed like any other and the evaluator decides.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from buildcfg.core.paths import GENERATED_MARK
from buildcfg.parsers.make.limits import MAX_CONDITIONAL_DEPTH, OverLimit
from buildcfg.parsers.make.lines import (
    BLANK,
    SPACE,
    Line,
    find_outside_references,
    join_continuations,
    logical_lines,
)

_OPERATOR = re.compile(r"[ \t]*(=|::?=|[+?!]=)")
_FIRST_WORD = re.compile(r"\s*(\S*)\s*(.*)", re.ASCII | re.DOTALL)
_REFERENCE = re.compile(r"\$\$|\$[({](?:(?:call|value|origin|flavor)\s+)?([^\s$(){}:,]+)[)}:,]|\$(\w)")
_QUOTED_PAIR = re.compile(r"""("[^"]*"|'[^']*')\s*("[^"]*"|'[^']*')""")
_TESTS = ("ifeq", "ifneq", "ifdef", "ifndef")


@dataclass(frozen=True)
class Statement:
    line: Line


@dataclass(frozen=True)
class Assignment(Statement):
    name: str
    operator: str
    """`=`, `:=`, `+=`, `?=`, `!=` or `undefine`."""
    value: str
    modifiers: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Conditional(Statement):
    keyword: str
    operands: tuple[str, ...]
    """Two for `ifeq`, one for `ifdef`, none if malformed."""
    after_else: bool = False

    @cached_property
    def names(self) -> frozenset[str]:
        """The variables that it tests."""
        named = {operand for operand in self.operands if self.keyword.endswith("def") and "$" not in operand}
        return frozenset(named) | referenced_names(" ".join(self.operands))


class Else(Statement):
    pass


class Endif(Statement):
    pass


@dataclass(frozen=True)
class Directive(Statement):
    """`include`, `export`, `vpath` and their kin."""

    keyword: str
    operand: str


@dataclass(frozen=True)
class RuleHeader(Statement):
    targets: str
    prerequisites: str
    recipe: str | None


class TargetAssignment(Statement):
    """`target: NAME = value`."""


class BareText(Statement):
    """Legal only if it expands to nothing, or to a rule."""


class Unterminated(Statement):
    """A `define` with no `endef`."""


@dataclass(frozen=True)
class Makefile:
    name: str
    text: str

    @property
    def is_generated(self) -> bool:
        return GENERATED_MARK in self.text

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(logical_lines(self.name, self.text))

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        lines = iter(self.lines)
        return tuple(_statement(line, lines) for line in lines if line.code.strip(SPACE))

    @cached_property
    def assignments(self) -> tuple[Assignment, ...]:
        return tuple(s for s in self.statements if isinstance(s, Assignment))

    @cached_property
    def guards(self) -> dict[Assignment, frozenset[str]]:
        """For each assignment inside a conditional, the variables that decide whether it is reached."""
        found = {}
        stack: list[frozenset[str]] = []
        for statement in self.statements:
            if isinstance(statement, Conditional):
                earlier = stack.pop() if statement.after_else and stack else frozenset()
                stack.append(earlier | statement.names)
                if len(stack) > MAX_CONDITIONAL_DEPTH:
                    what = f"Conditionals are nested more than {MAX_CONDITIONAL_DEPTH} deep"
                    raise OverLimit(what, self.name, statement.line.number)
            elif isinstance(statement, Endif):
                del stack[-1:]
            elif isinstance(statement, Assignment) and stack:
                found[statement] = frozenset().union(*stack)
        return found

    @cached_property
    def referenced(self) -> frozenset[str]:
        """Every variable that the file reads, in any branch."""
        names = set(referenced_names("\n".join(line.code for line in self.lines)))
        for statement in self.statements:
            if isinstance(statement, Conditional):
                names |= statement.names
        return frozenset(names)


def referenced_names(text: str) -> frozenset[str]:
    return frozenset(filter(None, (match[1] or match[2] for match in _REFERENCE.finditer(text))))


def split_assignment(text: str) -> tuple[str, str, str] | None:
    """Name, operator and value. A name ends at its first blank, so `OPEN CV=1` is no assignment."""
    text, position = text.lstrip(SPACE), 0
    while (position := find_outside_references(text, "=:+?! \t", position)) >= 0:
        if match := _OPERATOR.match(text, position):
            return text[:position], match[1].replace("::", ":"), text[match.end() :].lstrip(SPACE)
        if text[position] in ":" + BLANK:
            return None
        position += 1
    return None


def _statement(line: Line, following: Iterator[Line]) -> Statement:
    if assignment := _assignment(line, line.code, following):
        return assignment
    word, rest = _first_word(line.code)
    if word in _TESTS:
        return Conditional(line, word, _operands(word, rest))
    if word == "else":
        word, rest = _first_word(rest)
        return Conditional(line, word, _operands(word, rest), True) if word in _TESTS else Else(line)
    if word == "endif":
        return Endif(line)
    if word in ("include", "-include", "sinclude", "export", "unexport", "vpath", "load", "-load"):
        return Directive(line, word, rest)
    return rule_or_text(line, line.code)


def _assignment(line: Line, text: str, following: Iterator[Line]) -> Statement | None:
    modifiers: set[str] = set()
    while True:
        if parts := split_assignment(text):
            return Assignment(line, *parts, frozenset(modifiers))
        word, text = _first_word(text)
        if word == "undefine":
            return Assignment(line, text.strip(SPACE), word, "", frozenset(modifiers))
        if word == "define":
            name, operator, _ = split_assignment(text) or (text.strip(SPACE), "=", "")
            body = _define_body(following)
            if body is None:
                return Unterminated(line)
            return Assignment(line, name, operator, body, frozenset({*modifiers, word}))
        if word not in ("override", "export", "private"):
            return None
        modifiers.add(word)


def _define_body(following: Iterator[Line]) -> str | None:
    depth = 1
    body: list[str] = []
    for line in following:
        text = join_continuations(line.raw)
        word = "" if line.tabbed else _first_word(text)[0]
        depth += (word == "define") - (word == "endef")
        if depth == 0:
            return "\n".join(body)
        body.append(text)
    return None


def rule_or_text(line: Line, text: str) -> Statement:
    colon = find_outside_references(text, ":")
    if colon < 0:
        return BareText(line)
    rest = text[colon:].lstrip(":")
    semicolon = find_outside_references(rest, ";")
    prerequisites, recipe = (rest, None) if semicolon < 0 else (rest[:semicolon], rest[semicolon + 1 :])
    if _assignment(line, prerequisites, iter(())):
        return TargetAssignment(line)
    return RuleHeader(line, text[:colon], prerequisites, recipe)


def _operands(keyword: str, text: str) -> tuple[str, ...]:
    if keyword.endswith("def"):
        return (text.strip(SPACE),)
    if quoted := _QUOTED_PAIR.match(text):
        return quoted[1][1:-1], quoted[2][1:-1]
    if not text.startswith("("):
        return ()
    depth, comma = 0, None
    for index, character in enumerate(text[1:], 1):
        if character == "," and depth <= 0 and comma is None:
            depth, comma = 0, index
        elif character == ")" and depth <= 0 and comma is not None:
            # make keeps the blanks next to the brackets and drops those next to the comma.
            return text[1:comma].rstrip(BLANK), text[comma + 1 : index].lstrip(SPACE)
        else:
            depth += (character == "(") - (character == ")")
    return ()


def _first_word(text: str) -> tuple[str, str]:
    match = _FIRST_WORD.match(text)
    assert match is not None
    return match[1], match[2]
