"""Expands variable references and function calls."""

from __future__ import annotations

import glob
import os
import re
from collections import ChainMap
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from buildcfg.parsers.make.functions import TEXT_FUNCTIONS, estimated_cost, strip, words
from buildcfg.parsers.make.limits import MAX_EXPANSION_DEPTH, Budget
from buildcfg.parsers.make.syntax import SPACE, Assignment, Conditional, reference_end

UNKNOWN = "\ue000"
"""Stands for text that only running something would reveal, such as `$(shell ...)`."""

_MAX_WILDCARD_LEVELS_OUTSIDE = 3
# What stands between the brackets of a function call.
# Example: addprefix $(OBJDIR), $(OBJ)
_CALL = re.compile(r"([a-z-]+)[ \t\n]+(.*)", re.DOTALL)
_UNTERMINATED = "("
# Functions that expand to nothing, and functions whose result is not worked out here.
_SILENT = ("info", "warning", "eval")
_OPAQUE = ("file", "guile", "let", "intcmp")


class StopKind(Enum):
    """Why make would stop, as far as callers treat the causes differently."""

    ERROR_FUNCTION = auto()
    """The makefile itself called `$(error ...)`."""
    MISSING_SEPARATOR = auto()
    UNPAIRED_CONDITIONAL = auto()
    RECIPE_WITHOUT_RULE = auto()
    OTHER = auto()


class ExpansionError(Exception):
    """An error at which make would stop."""

    def __init__(self, reason: str, kind: StopKind = StopKind.OTHER) -> None:
        super().__init__(reason)
        self.kind = kind


@dataclass(frozen=True)
class Variable:
    """A make variable. A `recursive` one is expanded each time it is used."""

    value: str
    recursive: bool
    origin: str
    """As `$(origin)` reports it."""
    assignment: Assignment | None = None
    """The statement that last changed it."""


@dataclass
class Scope:
    """The variables at one point of an evaluation, and the expansion of text with them."""

    variables: MutableMapping[str, Variable] = field(default_factory=dict)
    folder: Path | None = None
    """Where `$(wildcard)` looks."""
    shell_outputs: Mapping[str, str] = field(default_factory=dict)
    budget: Budget = field(default_factory=Budget)
    wildcards: dict[str, list[str]] = field(default_factory=dict)
    """What each pattern has matched in `folder`. Evaluations of one makefile share it."""
    _depth: int = 0

    def value(self, name: str) -> str:
        """Returns the variable's expanded value, which is empty if it is undefined."""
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
        """Evaluates an `ifeq`, `ifneq`, `ifdef` or `ifndef`."""
        if not test.operands:
            raise ExpansionError("invalid syntax in conditional")
        if test.keyword.endswith("def"):
            variable = self.variables.get(self.expand(test.operands[0]).strip(SPACE))
            return bool(variable and variable.value) == (test.keyword == "ifdef")
        left, right = map(self.expand, test.operands)
        return (left == right) == (test.keyword == "ifeq")

    def outcome(self, test: Conditional) -> bool | None:
        """Tells the evaluator which way to go. A scope that does not guess may answer None, for both."""
        return self.holds(test)

    def shell(self, command: str) -> str:
        """Returns the command's output if that is known beforehand, else UNKNOWN. Nothing is run."""
        return self.shell_outputs.get(strip(command), UNKNOWN)

    def _expand(self, text: str) -> str:
        self.budget.spend(0, len(text))
        parts: list[str] = []
        for literal, body in _pieces(text):
            result = "" if body is None else self._reference(body)
            self.budget.spend(1, len(result))
            parts += (literal, result)
        return "".join(parts)

    def _reference(self, body: str) -> str:
        """Expands what follows a `$`: one character, or a reference or call with its brackets."""
        if body == _UNTERMINATED:
            raise ExpansionError("unterminated variable reference")
        if body in ("$", ""):
            return "$"
        if len(body) == 1:
            return self.value(body)
        brackets, inner = body[0] + body[-1], body[1:-1]
        if inner.isidentifier():
            return self.value(inner)
        if call := _CALL.match(inner):
            result = self._call(call[1], call[2], brackets)
            if result is not None:
                return result
        name = self.expand(inner)
        variable, colon, change = name.partition(":")
        old, equals, new = change.partition("=")
        if not (colon and equals):
            return self.value(name)
        # A substitution reference, such as $(SOURCES:.c=.o).
        if "%" not in old:
            old, new = "%" + old, "%" + new
        return self._apply("patsubst", [old, new, self.value(variable)])

    def _call(self, name: str, text: str, brackets: str) -> str | None:
        """Expands a function call. Returns None if `name` is no function."""
        if name in TEXT_FUNCTIONS:
            count = TEXT_FUNCTIONS[name][0]
            arguments = [self.expand(a) for a in _arguments(name, text, brackets, count, count)]
            result = self._apply(name, arguments)
            return UNKNOWN if not result and UNKNOWN in arguments[-1] else result
        if name == "if":
            test, *branches = _arguments(name, text, brackets, 2, 3)
            if self.expand(test.strip(SPACE)):
                return self.expand(branches[0])
            return self.expand(branches[1]) if len(branches) > 1 else ""
        if name in ("and", "or"):
            for argument in _arguments(name, text, brackets, 1, None):
                result = self.expand(argument.strip(SPACE))
                if (name == "or" and result) or (name == "and" and not result):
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
        self.budget.spend(0, estimated_cost(name, arguments))
        try:
            return TEXT_FUNCTIONS[name][1](*arguments)
        except ValueError as cause:
            raise ExpansionError(f"invalid number given to '{name}'") from cause

    def _query(self, name: str, text: str) -> str | None:
        """Expands `$(error)` and the functions that ask about variables, files or the shell."""
        if name == "error":
            raise ExpansionError(self.expand(text), StopKind.ERROR_FUNCTION)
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
            return " ".join(path for pattern in paths for path in self._wildcard(pattern))
        resolve = os.path.abspath if name == "abspath" else os.path.realpath
        return " ".join(resolve(self.folder / path) for path in paths)

    def _wildcard(self, pattern: str) -> list[str]:
        if pattern not in self.wildcards:
            # Not Path.glob: it refuses absolute patterns and drops a leading "./".
            self.wildcards[pattern] = sorted(glob.glob(pattern, root_dir=self.folder))  # noqa: PTH207
        return self.wildcards[pattern]

    def _with(self, values: Mapping[str, str], text: str) -> str:
        """Expands the text with temporary variables, for `$(foreach)` and `$(call)`."""
        self.budget.spend(1, len(text))
        outer = self.variables
        self.variables = ChainMap({n: Variable(v, False, "automatic") for n, v in values.items()}, outer)
        try:
            return self.expand(text)
        finally:
            self.variables = outer


def _searches_the_whole_disk(pattern: str) -> bool:
    wildcard_levels = [part for part in pattern.split("/") if re.search(r"[*?[]", part)]
    leaves_the_tree = pattern.startswith("/") or ".." in pattern
    return leaves_the_tree and len(wildcard_levels) > _MAX_WILDCARD_LEVELS_OUTSIDE


# A makefile is evaluated under many settings, so each text is taken apart only once.
@lru_cache(maxsize=4096)
def _pieces(text: str) -> tuple[tuple[str, str | None], ...]:
    """Splits text into runs of plain text, each with the reference that follows it, less its `$`."""
    pieces: list[tuple[str, str | None]] = []
    position = 0
    while (dollar := text.find("$", position)) >= 0:
        end = reference_end(text, dollar)
        pieces.append((text[position:dollar], text[dollar + 1 : end] if end else _UNTERMINATED))
        position = end or len(text)
    if position < len(text):
        pieces.append((text[position:], None))
    return tuple(pieces)


@lru_cache(maxsize=4096)
def _arguments(function: str, text: str, brackets: str, least: int, most: int | None) -> tuple[str, ...]:
    """Splits a call's arguments. Commas after the last one that the function takes belong to it."""
    arguments: list[str] = []
    depth = start = 0
    for match in re.finditer(r"[(){},]", text):
        index, character = match.start(), match[0]
        if character == brackets[0]:
            depth += 1
        elif character == brackets[1]:
            depth -= 1
        elif character == "," and depth == 0 and len(arguments) + 1 != most:
            arguments.append(text[start:index])
            start = index + 1
    if len(arguments) + 1 < least:
        raise ExpansionError(f"too few arguments to function '{function}'")
    return (*arguments, text[start:])
