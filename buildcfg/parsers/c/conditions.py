"""Evaluates `#if` expressions. The result is None where it depends on something unknown."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from buildcfg.parsers.c.lexer import IDENTIFIER, calls

_TOKEN = re.compile(r"\w+|&&|\|\||[<>=!]=|<<|>>|\S", re.ASCII)
_NUMBER = re.compile(r"(0[xX][0-9a-fA-F]{1,16}|\d{1,18})[uUlL]*", re.ASCII)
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


@dataclass(frozen=True)
class Definition:
    """A `#define`."""

    parameters: tuple[str, ...] | None
    body: str


@dataclass(frozen=True, eq=False)
class Macros:
    values: Mapping[str, int | None] = field(default_factory=dict)
    """None marks a macro that is known to be undefined."""
    definitions: Callable[[str], tuple[Definition, ...]] = lambda name: ()
    """How the tree itself defines a name."""
    absent: Callable[[str], bool] = lambda name: False
    """Whether a name that nothing here defines is sure to be undefined."""
    _truths: dict[str, bool | None] = field(default_factory=dict, repr=False)

    def truth(self, expression: str) -> bool | None:
        if expression not in self._truths:
            self._truths[expression] = _evaluate(expression, self)
        return self._truths[expression]

    def is_defined(self, name: str) -> bool | None:
        if name in self.values:
            return self.values[name] is not None
        return False if self.absent(name) and not self.definitions(name) else None

    def value(self, name: str) -> int | None:
        return 0 if self.is_defined(name) is False else self.values.get(name)


def _evaluate(expression: str, macros: Macros) -> bool | None:
    tokens = _TOKEN.findall(_expand_calls(expression, macros))[::-1]
    try:
        value = _binary(tokens, macros, 1)
    except (IndexError, ValueError, ArithmeticError, RecursionError):
        return None
    return None if tokens or value is None else bool(value)


def _expand_calls(expression: str, macros: Macros) -> str:
    """Expands function-like macros that the tree defines in one way, such as version tests."""
    for _ in range(_MAX_EXPANSIONS):
        for name in re.findall(r"(\w+)\s*\(", expression):
            definitions = set() if name == "defined" else set(macros.definitions(name))
            call = next(calls(expression, name), None)
            if len(definitions) == 1 and call and (definition := definitions.pop()).parameters is not None:
                actual = (expression[start:end] for start, end in call.arguments)
                body = _substitute(definition.body, dict(zip(definition.parameters, actual, strict=False)))
                expression = f"{expression[: call.start]} {body} {expression[call.close + 1 :]}"
                break
        else:
            break
    return expression


def _substitute(body: str, arguments: Mapping[str, str]) -> str:
    return IDENTIFIER.sub(lambda match: arguments.get(match[0], match[0]), body)


def _binary(tokens: list[str], macros: Macros, weakest: int) -> int | None:
    left = _unary(tokens, macros)
    while tokens and tokens[-1] in _BINARY and _BINARY[tokens[-1]][0] >= weakest:
        symbol = tokens.pop()
        strength, apply = _BINARY[symbol]
        right = _binary(tokens, macros, strength + 1)
        if left is not None and right is not None:
            left = int(apply(left, right))
        elif symbol == "||" and (left or right):
            left = 1
        else:
            left = 0 if symbol == "&&" and 0 in (left, right) else None
    return left


def _unary(tokens: list[str], macros: Macros) -> int | None:
    token = tokens.pop()
    if token in ("!", "-"):
        value = _unary(tokens, macros)
        return None if value is None else int(not value) if token == "!" else -value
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
        digits = number[1].lower()
        return int(digits, 16 if "x" in digits else 8 if digits.startswith("0") else 10)
    if not IDENTIFIER.fullmatch(token):
        raise ValueError(token)
    if tokens and tokens[-1] == "(":  # A function-like macro from elsewhere.
        while tokens.pop() != ")":
            pass
        return None
    return macros.value(token)
