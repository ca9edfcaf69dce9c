"""Parses a makefile: first into logical lines, then into statements.

Whether a line that starts with a tab belongs to a recipe depends on which conditionals hold, so
such lines are parsed like any other and the evaluator decides.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from buildcfg.core.paths import GENERATED_MARK
from buildcfg.parsers.make.limits import MAX_CONDITIONAL_DEPTH, MAX_LINE_LENGTH, MAX_LINES, OverLimit

_BLANK = " \t"
SPACE = " \t\n\r\f\v"
_BRACKETS = {"(": re.compile(r"[()]"), "{": re.compile(r"[{}]")}
# Example: CFLAGS += -Wall
_OPERATOR = re.compile(r"[ \t]*(=|::?=|[+?!]=)")
# Example: include Makefile.config
_FIRST_WORD = re.compile(r"\s*(\S*)\s*(.*)", re.ASCII | re.DOTALL)
# `$$` is matched only to be skipped.
# Example: $(CC) ${CFLAGS} $(OBJ:.o=.d) $(call link,$1)
_REFERENCE = re.compile(r"\$\$|\$[({](?:(?:call|value|origin|flavor)\s+)?([^\s$(){}:,]+)[)}:,]|\$(\w)")
# Example: ifeq "$(GPU)" '1'
_QUOTED_PAIR = re.compile(r"""("[^"]*"|'[^']*')\s*("[^"]*"|'[^']*')""")
_TESTS = ("ifeq", "ifneq", "ifdef", "ifndef")


@dataclass(frozen=True)
class Line:
    """A logical line: one or more physical lines joined by backslashes."""

    file: str
    number: int
    offset: int
    """Where `raw` starts in the file's text."""
    raw: str
    """As written, over all its physical lines, without the last line end."""
    code: str
    """With continuations joined and the comment removed."""

    @cached_property
    def tabbed(self) -> bool:
        return self.raw.startswith("\t")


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
    """`ifeq`, `ifneq`, `ifdef` or `ifndef`, alone or after `else`."""

    keyword: str
    operands: tuple[str, ...]
    """Two for `ifeq`, one for `ifdef`, none if malformed."""
    after_else: bool = False

    @cached_property
    def names(self) -> frozenset[str]:
        """The variables that it tests."""
        names = referenced_names(" ".join(self.operands))
        if self.keyword.endswith("def"):
            names |= {operand for operand in self.operands if "$" not in operand}
        return names


class Else(Statement):
    pass


class Endif(Statement):
    pass


@dataclass(frozen=True)
class Directive(Statement):
    """`include`, `export`, `vpath` or a similar directive."""

    keyword: str
    operand: str


@dataclass(frozen=True)
class RuleHeader(Statement):
    """`targets: prerequisites`, perhaps followed by `; recipe`."""

    targets: str
    prerequisites: str
    recipe: str | None


class TargetAssignment(Statement):
    """`target: NAME = value`."""


class BareText(Statement):
    """A line that is no other statement. It is legal only if it expands to nothing, or to a rule."""


class Unterminated(Statement):
    """A `define` with no `endef`."""


@dataclass(frozen=True)
class Makefile:
    """One makefile, parsed on first use."""

    name: str
    text: str

    @property
    def is_generated(self) -> bool:
        """Whether buildcfg wrote it."""
        return GENERATED_MARK in self.text

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(_logical_lines(self.name, self.text))

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        lines = iter(self.lines)
        return tuple(_statement(line, lines) for line in lines if line.code.strip(SPACE))

    @cached_property
    def assignments(self) -> tuple[Assignment, ...]:
        return tuple(s for s in self.statements if isinstance(s, Assignment))

    @cached_property
    def guards(self) -> dict[Assignment, frozenset[str]]:
        """Maps each assignment inside a conditional to the variables that decide whether it is reached."""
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


def _logical_lines(file: str, text: str) -> Iterator[Line]:
    """Splits a makefile into logical lines."""
    start = 1 if text.startswith("\ufeff") else 0
    first, position = 1, start
    physical_lines = text[start:].split("\n")
    if len(physical_lines) > MAX_LINES + 1:
        raise OverLimit(f"The file has more than {MAX_LINES:,} lines", file, MAX_LINES + 1)
    for number, physical in enumerate(physical_lines, 1):
        last = number == len(physical_lines)
        content = physical if last else physical.removesuffix("\r")
        end = position + len(content)
        position += len(physical) + 1
        if _trailing_backslashes(content) % 2 and not last:
            continue
        raw = text[start:end]
        if len(raw) > MAX_LINE_LENGTH:
            raise OverLimit(f"This line has more than {MAX_LINE_LENGTH:,} characters", file, first)
        yield Line(file, first, start, raw, _without_comment(_join_continuations(raw)))
        first, start = number + 1, position


def _join_continuations(raw: str) -> str:
    """Replaces each backslash and line end, with the blanks around them, by one space."""
    if "\n" not in raw:
        return raw
    joined, *rest = re.split(r"\r?\n", raw)
    for piece in rest:
        count = _trailing_backslashes(joined)
        joined = joined[: len(joined) - (count + 1) // 2].rstrip(_BLANK) + " " + piece.lstrip(_BLANK)
    return joined


def _without_comment(text: str) -> str:
    if "#" not in text:
        return text
    position = 0
    while (position := _find_outside_references(text, "#", position)) >= 0:
        count = _trailing_backslashes(text[:position])
        kept = text[: position - (count + 1) // 2]
        if count % 2 == 0:
            return kept
        text, position = kept + text[position:], len(kept) + 1
    return text


def _trailing_backslashes(text: str) -> int:
    return len(text) - len(text.rstrip("\\"))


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


def split_assignment(text: str) -> tuple[str, str, str] | None:
    """Splits an assignment into name, operator and value. `OPEN CV=1` is none: a blank ends a name."""
    text, position = text.lstrip(SPACE), 0
    while (position := _find_outside_references(text, "=:+?! \t", position)) >= 0:
        if match := _OPERATOR.match(text, position):
            return text[:position], match[1].replace("::", ":"), text[match.end() :].lstrip(SPACE)
        if text[position] in ":" + _BLANK:
            return None
        position += 1
    return None


def _define_body(following: Iterator[Line]) -> str | None:
    depth = 1
    body: list[str] = []
    for line in following:
        text = _join_continuations(line.raw)
        word = "" if line.tabbed else _first_word(text)[0]
        if word == "define":
            depth += 1
        elif word == "endef":
            depth -= 1
        if depth == 0:
            return "\n".join(body)
        body.append(text)
    return None


def rule_or_text(line: Line, text: str) -> Statement:
    """Parses a line that is neither an assignment nor a directive."""
    colon = _find_outside_references(text, ":")
    if colon < 0:
        return BareText(line)
    rest = text[colon:].lstrip(":")
    semicolon = _find_outside_references(rest, ";")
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
            return text[1:comma].rstrip(_BLANK), text[comma + 1 : index].lstrip(SPACE)
        elif character == "(":
            depth += 1
        elif character == ")":
            depth -= 1
    return ()


def _first_word(text: str) -> tuple[str, str]:
    match = _FIRST_WORD.match(text)
    assert match is not None
    return match[1], match[2]


def referenced_names(text: str) -> frozenset[str]:
    """Returns the names of the variables that the text refers to."""
    return frozenset(filter(None, (match[1] or match[2] for match in _REFERENCE.finditer(text))))


def reference_end(text: str, dollar: int) -> int | None:
    """Returns the index after the `$x`, `$(...)` or `${...}` at `dollar`, or None if it is unclosed."""
    opener = text[dollar + 1 : dollar + 2]
    if opener not in _BRACKETS:
        return min(dollar + 2, len(text))
    depth = 0
    for bracket in _BRACKETS[opener].finditer(text, dollar + 1):
        depth += 1 if bracket[0] == opener else -1
        if depth == 0:
            return bracket.end()
    return None


def _find_outside_references(text: str, characters: str, start: int = 0) -> int:
    """Returns the index of the first of `characters` outside variable references, or -1."""
    pattern = _dollar_or(characters)
    while match := pattern.search(text, start):
        if match[0] != "$":
            return match.start()
        start = reference_end(text, match.start()) or len(text)
    return -1


@cache
def _dollar_or(characters: str) -> re.Pattern[str]:
    return re.compile(f"[${re.escape(characters)}]")
