"""Expands variable references and function calls."""

from __future__ import annotations

import glob
import os
import re
from collections import ChainMap
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from buildcfg.parsers.make.functions import TEXT_FUNCTIONS, effort, strip, words
from buildcfg.parsers.make.limits import MAX_EXPANSION_DEPTH, Budget
from buildcfg.parsers.make.lines import SPACE, reference_end
from buildcfg.parsers.make.syntax import Assignment, Conditional

UNKNOWN = "\ue000"
"""Stands for text that only running something would reveal, such as `$(shell ...)`."""

_MAX_WILDCARD_LEVELS_OUTSIDE = 3
_CALL = re.compile(r"([a-z-]+)[ \t\n]+(.*)", re.DOTALL)
_UNTERMINATED = "("
_SILENT = ("info", "warning", "eval")
_OPAQUE = ("file", "guile", "let", "intcmp")


class ExpansionError(Exception):
    """make would stop here."""


class DeliberateStop(ExpansionError):
    """The makefile itself called `$(error ...)`."""


@dataclass(frozen=True)
class Variable:
    value: str
    recursive: bool
    origin: str
    """As `$(origin)` reports it."""
    assignment: Assignment | None = None
    """The statement that last changed it."""


@dataclass
class Scope:
    variables: MutableMapping[str, Variable] = field(default_factory=dict)
    folder: Path | None = None
    """Where `$(wildcard)` looks."""
    shell_answers: Mapping[str, str] = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget)
    _depth: int = 0

    def value(self, name: str) -> str:
        variable = self.variables.get(name)
        if variable is None:
            return ""
        return self.expand(variable.value) if variable.recursive else variable.value

    def expand(self, text: str) -> str:
        if "$" not in text:
            return text
        if self._depth >= MAX_EXPANSION_DEPTH:
            raise ExpansionError("a variable refers to itself")
        self._depth += 1
        try:
            return self._expand(text)
        finally:
            self._depth -= 1

    def holds(self, test: Conditional) -> bool:
        if not test.operands:
            raise ExpansionError("invalid syntax in conditional")
        if test.keyword.endswith("def"):
            variable = self.variables.get(self.expand(test.operands[0]).strip(SPACE))
            return bool(variable and variable.value) == (test.keyword == "ifdef")
        left, right = map(self.expand, test.operands)
        return (left == right) == (test.keyword == "ifeq")

    def shell(self, command: str) -> str:
        return self.shell_answers.get(strip(command), UNKNOWN)

    def _expand(self, text: str) -> str:
        self.budget.spend(0, len(text))
        parts: list[str] = []
        for literal, body in _pieces(text):
            result = "" if body is None else self._reference(body)
            self.budget.spend(1, len(result))
            parts += (literal, result)
        return "".join(parts)

    def _reference(self, body: str) -> str:
        if body == _UNTERMINATED:
            raise ExpansionError("unterminated variable reference")
        if body in ("$", ""):
            return "$"
        if len(body) == 1:
            return self.value(body)
        brackets, inner = body[0] + body[-1], body[1:-1]
        if (call := _CALL.match(inner)) and (result := self._call(call[1], call[2], brackets)) is not None:
            return result
        name = self.expand(inner)
        variable, colon, change = name.partition(":")
        old, equals, new = change.partition("=")
        if not (colon and equals):
            return self.value(name)
        if "%" not in old:
            old, new = "%" + old, "%" + new
        return self._apply("patsubst", [old, new, self.value(variable)])

    def _call(self, name: str, text: str, brackets: str) -> str | None:
        """None if `name` is no function."""
        if name in TEXT_FUNCTIONS:
            count = TEXT_FUNCTIONS[name][0]
            arguments = [self.expand(a) for a in _arguments(name, text, brackets, count, count)]
            result = self._apply(name, arguments)
            return UNKNOWN if not result and UNKNOWN in arguments[-1] else result
        if name == "if":
            test, *branches = _arguments(name, text, brackets, 2, 3)
            return self.expand(branches[0] if self.expand(test.strip(SPACE)) else "".join(branches[1:]))
        if name in ("and", "or"):
            for argument in _arguments(name, text, brackets, 1, None):
                result = self.expand(argument.strip(SPACE))
                if bool(result) == (name == "or"):
                    break
            return result
        if name == "foreach":
            variable, items, body = _arguments(name, text, brackets, 3, 3)
            variable = self.expand(variable).strip(SPACE)
            return " ".join(self._with({variable: item}, body) for item in words(self.expand(items)))
        if name == "call":
            arguments = [self.expand(a) for a in _arguments(name, text, brackets, 1, None)]
            parameters = {str(n): "" for n in range(10)} | {str(n): a for n, a in enumerate(arguments)}
            return self._with(parameters, f"$({arguments[0].strip(SPACE)})")
        if name in _SILENT:
            return ""
        return UNKNOWN if name in _OPAQUE else self._query(name, text)

    def _apply(self, name: str, arguments: list[str]) -> str:
        self.budget.spend(0, effort(name, arguments))
        try:
            return TEXT_FUNCTIONS[name][1](*arguments)
        except ValueError as cause:
            raise ExpansionError(f"invalid number given to '{name}'") from cause

    def _query(self, name: str, text: str) -> str | None:
        if name == "error":
            raise DeliberateStop(self.expand(text))
        if name == "shell":
            return self.shell(self.expand(text))
        if name in ("value", "origin", "flavor"):
            variable = self.variables.get(self.expand(text))
            if variable is None:
                return "" if name == "value" else "undefined"
            flavor = "recursive" if variable.recursive else "simple"
            return {"value": variable.value, "origin": variable.origin, "flavor": flavor}[name]
        if name not in ("wildcard", "abspath", "realpath"):
            return None
        if self.folder is None:
            return UNKNOWN
        paths = words(self.expand(text))
        self.budget.spend(10 * len(paths))
        if name == "wildcard":
            if any(map(_searches_the_whole_disk, paths)):
                return UNKNOWN
            # Not Path.glob: it refuses absolute patterns and drops a leading "./".
            matches = (glob.glob(pattern, root_dir=self.folder) for pattern in paths)  # noqa: PTH207
            return " ".join(path for found in matches for path in sorted(found))
        resolve = os.path.abspath if name == "abspath" else os.path.realpath
        return " ".join(resolve(self.folder / path) for path in paths)

    def _with(self, values: Mapping[str, str], text: str) -> str:
        self.budget.spend(1, len(text))
        outer = self.variables
        self.variables = ChainMap({n: Variable(v, False, "automatic") for n, v in values.items()}, outer)
        try:
            return self.expand(text)
        finally:
            self.variables = outer


def _searches_the_whole_disk(pattern: str) -> bool:
    levels = sum(bool(re.search(r"[*?[]", part)) for part in pattern.split("/"))
    return levels > _MAX_WILDCARD_LEVELS_OUTSIDE and (pattern.startswith("/") or ".." in pattern)


# A makefile is evaluated under many settings, so each text is taken apart only once.
@lru_cache(maxsize=4096)
def _pieces(text: str) -> tuple[tuple[str, str | None], ...]:
    """Each run of plain text, with what follows the `$` after it."""
    pieces: list[tuple[str, str | None]] = []
    position = 0
    while (dollar := text.find("$", position)) >= 0:
        end = reference_end(text, dollar)
        pieces.append((text[position:dollar], text[dollar + 1 : end] if end else _UNTERMINATED))
        position = end or len(text)
    return (*pieces, (text[position:], None)) if position < len(text) else tuple(pieces)


@lru_cache(maxsize=4096)
def _arguments(function: str, text: str, brackets: str, least: int, most: int | None) -> tuple[str, ...]:
    """Commas after the last argument that the function takes belong to that argument."""
    arguments: list[str] = []
    depth = start = 0
    for match in re.finditer(r"[(){},]", text):
        index, character = match.start(), match[0]
        depth += (character == brackets[0]) - (character == brackets[1])
        if character == "," and depth == 0 and len(arguments) + 1 != most:
            arguments.append(text[start:index])
            start = index + 1
    if len(arguments) + 1 < least:
        raise ExpansionError(f"too few arguments to function '{function}'")
    return (*arguments, text[start:])
