"""Finds preprocessor directives, evaluates `#if`, and works out which parts of a file are compiled.

Not every macro is known, so a test has three results: True, False, and None for undecided.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from buildcfg.parsers.c.lexer import IDENTIFIER, calls

# Searching for the `#` is many times faster than trying every line.
# Example: #  ifdef OPENCV
_FROM_HASH = re.compile(r"#[ \t]*(\w*)(.*)")
OPENING = ("if", "ifdef", "ifndef")
_CONDITIONAL = (*OPENING, "elif", "else", "endif")
# Example: ifndef BOX_H
# Example: if !defined(BOX_H)
_NOT_DEFINED = re.compile(r"ifndef (\w+)|if !\s*defined\b[\s(]*(\w+)[\s)]*")
# Example: defined(GPU) && CUDNN_MAJOR >= 6
_TOKEN = re.compile(r"\w+|&&|\|\||[<>=!]=|<<|>>|\S", re.ASCII)
# Example: 201103L
# Example: 0x03000000
_NUMBER = re.compile(r"(0[xX][0-9a-fA-F]{1,16}|\d{1,18})[uUlL]*", re.ASCII)
# Operator -> its precedence and its implementation.
_BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "||": (1, lambda a, b: bool(a or b)),
    "&&": (2, lambda a, b: bool(a and b)),
    "==": (3, operator.eq),
    "!=": (3, operator.ne),
    "<": (4, operator.lt),
    "<=": (4, operator.le),
    ">": (4, operator.gt),
    ">=": (4, operator.ge),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "*": (6, operator.mul),
    "/": (6, lambda a, b: int(a / b)),
}
_MAX_EXPANSIONS = 32
# Example: CUDNN_VERSION_MIN(5, 0, 0)
_MACRO_CALL = re.compile(r"(\w+)\s*\(")


@dataclass(frozen=True)
class Definition:
    """A `#define`."""

    parameters: tuple[str, ...] | None
    """None for an object-like macro."""
    body: str


@dataclass(frozen=True, eq=False)
class Macros:
    """What is known about the macros of one compile configuration."""

    values: Mapping[str, int | None] = field(default_factory=dict)
    """None marks a macro that is known to be undefined."""
    definitions: Callable[[str], tuple[Definition, ...]] = lambda name: ()
    """How the tree itself defines a name."""
    absent: Callable[[str], bool] = lambda name: False
    """Whether a name that nothing here defines is sure to be undefined."""
    _truths: dict[str, bool | None] = field(default_factory=dict, repr=False)

    def truth(self, expression: str) -> bool | None:
        """Evaluates the expression of an `#if`."""
        if expression not in self._truths:
            self._truths[expression] = _evaluate(expression, self)
        return self._truths[expression]

    def is_defined(self, name: str) -> bool | None:
        if name in self.values:
            return self.values[name] is not None
        if self.absent(name) and not self.definitions(name):
            return False
        return None

    def value(self, name: str) -> int | None:
        """Returns the macro's value in an `#if`, where an undefined name counts as 0."""
        return 0 if self.is_defined(name) is False else self.values.get(name)


class Directive(NamedTuple):
    """A preprocessor line, such as `#include <stdio.h>`, with its continuations."""

    start: int
    end: int
    keyword: str
    operand: str


@dataclass(frozen=True)
class Conditional:
    """An `#if`, `#ifdef`, `#ifndef`, `#elif`, `#else` or `#endif`."""

    directive: Directive
    guard: str | None
    """The macro's name, if this is an include guard."""

    def holds(self, macros: Macros) -> bool | None:
        """Evaluates this line's own test, whatever the branches before it gave."""
        keyword, operand = self.directive.keyword, self.directive.operand
        if keyword in ("else", "endif"):
            return True
        if self.guard:
            return not macros.is_defined(self.guard)
        if keyword in ("if", "elif"):
            return macros.truth(operand)
        return macros.is_defined(operand) if keyword == "ifdef" else _not(macros.is_defined(operand))


def find_directives(code: str) -> Iterator[Directive]:
    """Finds the directives in masked code."""
    for match in _FROM_HASH.finditer(code):
        start = code.rfind("\n", 0, match.start()) + 1
        if not code[start : match.start()].strip(" \t"):
            yield Directive(start, match.end(), match[1], match[2].strip())


def find_conditionals(directives: Sequence[Directive]) -> Iterator[Conditional]:
    """Picks out the conditionals, and marks those that are include guards."""
    for index, directive in enumerate(directives):
        if directive.keyword in _CONDITIONAL:
            yield Conditional(directive, _guard_macro(directives, index))


def _guard_macro(directives: Sequence[Directive], index: int) -> str | None:
    """Returns the macro that a directive tests as an include guard: undefined, and then defined as a mark."""
    test = _NOT_DEFINED.fullmatch(f"{directives[index].keyword} {directives[index].operand}")
    if not test:
        return None
    name = test[1] or test[2]
    # In a file's first test, the mark may come after includes or pragmas, or at the very end.
    is_first = index == 0 or (index == 1 and directives[0].keyword == "pragma")
    following = directives[index + 1 :] if is_first else directives[index + 1 : index + 2]
    marks = ([name], [name, "1"], [name, name])
    depth = 0
    for directive in following:
        if directive.keyword in OPENING:
            depth += 1
        elif directive.keyword in _CONDITIONAL and depth == 0:
            break
        elif directive.keyword == "endif":
            depth -= 1
        elif directive.keyword == "define" and depth == 0 and directive.operand.split() in marks:
            return name
    return None


def regions(
    conditionals: Sequence[Conditional], macros: Macros, length: int
) -> Iterator[tuple[int, int, bool | None]]:
    """Yields the start and end of each text between conditionals, and whether it is compiled."""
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
    """Returns `one and other`, where None is undecided."""
    if one is False or other is False:
        return False
    return one and other


def _evaluate(expression: str, macros: Macros) -> bool | None:
    # Reversed, so that `pop` takes the next token.
    tokens = _TOKEN.findall(_expand_calls(expression, macros))[::-1]
    try:
        value = _binary(tokens, macros, 1)
    except (IndexError, ValueError, ArithmeticError, RecursionError):
        return None
    return None if tokens or value is None else bool(value)


def _expand_calls(expression: str, macros: Macros) -> str:
    """Expands the function-like macros that the tree defines in only one way, such as version tests."""
    for _ in range(_MAX_EXPANSIONS):
        expanded = _expand_first_call(expression, macros)
        if expanded is None:
            break
        expression = expanded
    return expression


def _expand_first_call(expression: str, macros: Macros) -> str | None:
    for name in _MACRO_CALL.findall(expression):
        definitions = set(macros.definitions(name))
        if name == "defined" or len(definitions) != 1:
            continue
        definition = definitions.pop()
        call = next(calls(expression, name), None)
        if call and definition.parameters is not None:
            arguments = (expression[start:end] for start, end in call.arguments)
            body = _substitute(definition.body, dict(zip(definition.parameters, arguments, strict=False)))
            return f"{expression[: call.start]} {body} {expression[call.close + 1 :]}"
    return None


def _substitute(body: str, arguments: Mapping[str, str]) -> str:
    return IDENTIFIER.sub(lambda match: arguments.get(match[0], match[0]), body)


def _binary(tokens: list[str], macros: Macros, min_precedence: int) -> int | None:
    """Evaluates operands joined by operators of at least that precedence."""
    left = _unary(tokens, macros)
    while tokens and tokens[-1] in _BINARY and _BINARY[tokens[-1]][0] >= min_precedence:
        symbol = tokens.pop()
        precedence, apply = _BINARY[symbol]
        right = _binary(tokens, macros, precedence + 1)
        if left is not None and right is not None:
            left = int(apply(left, right))
        elif symbol == "||" and (left or right):
            left = 1
        elif symbol == "&&" and 0 in (left, right):
            left = 0
        else:
            left = None
    return left


def _unary(tokens: list[str], macros: Macros) -> int | None:
    """Evaluates one operand, with any `!` or `-` before it."""
    token = tokens.pop()
    if token in ("!", "-"):
        value = _unary(tokens, macros)
        if value is None:
            return None
        return int(not value) if token == "!" else -value
    if token == "(":
        value = _binary(tokens, macros, 1)
        if tokens.pop() != ")":
            raise ValueError(token)
        return value
    if token == "defined":
        name = tokens.pop()
        if name == "(":
            name = tokens.pop()
            tokens.pop()
        defined = macros.is_defined(name)
        return None if defined is None else int(defined)
    if number := _NUMBER.fullmatch(token):
        return _integer(number[1].lower())
    if not IDENTIFIER.fullmatch(token):
        raise ValueError(token)
    if tokens and tokens[-1] == "(":  # A function-like macro that was not expanded.
        while tokens.pop() != ")":
            pass
        return None
    return macros.value(token)


def _integer(digits: str) -> int:
    if digits.startswith("0x"):
        return int(digits, 16)
    if digits.startswith("0"):
        return int(digits, 8)
    return int(digits)
