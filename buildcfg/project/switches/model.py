"""Built-in knowledge of a family's switches: descriptions, conflicts, and a stand-in for a Makefile."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from buildcfg.core.diagnostics import Finding, Severity
from buildcfg.core.documents import load_table
from buildcfg.core.edits import Edit
from buildcfg.parsers.make.evaluation import Evaluation
from buildcfg.parsers.make.expansion import ExpansionError, Scope, Variable
from buildcfg.parsers.make.syntax import Assignment, Conditional


@dataclass(frozen=True)
class SwitchInfo:
    description: str = ""
    feature: str | None = None
    """The family-neutral name, by which presets and arguments may also set it."""
    inverted: bool = False
    """Setting it turns the feature off."""
    any_value: bool = False
    """Upstream only asks whether it is empty. That decides where no `ifeq` or `ifdef` tells."""
    needs: str | None = None
    """The switch whose feature must be on for this one to work."""
    offered_with: tuple[str, ...] = ()
    """For a switch of buildcfg's own, on by default: the flags in a makefile that call for it."""
    choices: tuple[str, ...] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Pattern of a wrong value -> the choice that it means."""
    harmless: str | None = None
    """Pattern of values that are no choice but do what they say."""
    otherwise: str | None = None
    """What happens with any other value."""


@dataclass(frozen=True)
class Vocabulary:
    switches: Mapping[str, SwitchInfo]
    settings_file: str
    arch_variable: str
    tools: Mapping[str, str]
    """Variable -> what it names: `cc`, `cxx`, `nvcc` or `cuda`."""
    accumulators: frozenset[str]
    variables: frozenset[str]
    reads_environment: bool
    """Whether the upstream makefile leaves its switches unset, so that the environment can set them."""

    @classmethod
    def load(cls, path: Path) -> Vocabulary:
        table = load_table(path)
        switches = {
            name: SwitchInfo(
                **row
                | {
                    **{key: key in row for key in ("inverted", "any_value")},
                    **{key: tuple(row.get(key, ())) for key in ("choices", "offered_with")},
                }
            )
            for name, row in table["switches"].items()
        }
        variables = [*table["variables"], *table["accumulators"], *table["tools"], table["arch_variable"]]
        return cls(
            switches,
            table["settings_file"],
            table["arch_variable"],
            table["tools"],
            frozenset(table["accumulators"]),
            frozenset(variables),
            "reads_environment" in table,
        )


@cache
def common_names(kind: Literal["meaningful", "standard"]) -> frozenset[str]:
    return frozenset(load_table(Path(__file__).with_name("names.yaml"))[kind]["names"])


# MERGED: One switch, and how its makefile reacts to a value.


_TRUE = ("1", "true", "yes", "y", "on", "enable", "enabled")
_FALSE = ("0", "false", "no", "n", "off", "disable", "disabled")
_DECORATION = " \t\r\u00a0\u200b\u3000\ufeff\"'`\u2018\u2019\u201c\u201d=;,"


def undecorated(value: str) -> str:
    """Without the blanks, quotes and stray punctuation that come with typing and pasting."""
    return value.strip(_DECORATION)


def as_boolean(value: str) -> bool | None:
    """What a person means by the value. make is not so generous."""
    word = undecorated(value).lower()
    return True if word in _TRUE else False if word in _FALSE else None


@dataclass(frozen=True)
class Switch:
    name: str
    info: SwitchInfo
    tests: tuple[Conditional, ...] = ()
    choices: tuple[str, ...] = ()
    """Empty for an on/off switch."""
    follows: str | None = None
    """The switch from which the makefile itself derives this one."""

    def reaction(self, value: str) -> tuple[bool, ...]:
        """Two values with the same reaction give the same build."""
        if self._tests_tell:
            return self._outcomes(value)
        if self.info.any_value:
            return (bool(value.strip()),)
        return tuple(value == choice for choice in self.choices or ("1",))

    def is_set(self, value: str) -> bool:
        return self.reaction(value) == self.reaction("1")

    @property
    def takes_any_value(self) -> bool:
        """Where the makefile only asks whether there is a value, even 0 sets it."""
        return self.is_set("0")

    def spell(self, set: bool) -> str:
        return "1" if set else "" if self.takes_any_value else "0"

    def enables(self, value: str) -> bool:
        """Whether its feature is on: the opposite of `is_set` for CPU_ONLY."""
        return self.is_set(value) != self.info.inverted

    def is_on(self, evaluation: Evaluation) -> bool:
        return self.enables(evaluation.value(self.name))

    def value_for(self, enabled: bool) -> str:
        return self.spell(enabled != self.info.inverted)

    def setting(self, enabled: bool) -> str:
        return f"{self.name}={self.value_for(enabled)}"

    @cached_property
    def _tests_tell(self) -> bool:
        """False for pasted lines, and for tests that hinge on other variables too."""
        return len({self._outcomes(value) for value in ("", "0", "1", *self.choices)}) > 1

    def _outcomes(self, value: str) -> tuple[bool, ...]:
        scope = Scope({self.name: Variable(value, False, "file")})
        try:
            return tuple(scope.holds(test) for test in self.tests)
        except ExpansionError:
            return ()


# MERGED: A setting as someone wrote it, in a file or on a command line.


_OPERATOR = re.compile(r"(?<![ \t])[ \t]*[:+?!]{0,3}=[ \t]*")


@dataclass(frozen=True)
class OptionAssignment:
    name: str
    value: str
    file: str | None = None
    line: int | None = None
    name_span: tuple[int, int] | None = None
    value_span: tuple[int, int] | None = None
    operator: str = "="
    split: bool = False
    """An argument that spaces have cut into several."""

    @classmethod
    def of(cls, assignment: Assignment) -> OptionAssignment:
        line, name, value = assignment.line, None, None
        for operator in _OPERATOR.finditer(line.raw):
            if line.raw.endswith(assignment.name, 0, operator.start()):
                name_end, value_start = line.offset + operator.start(), line.offset + operator.end()
                name = (name_end - len(assignment.name), name_end)
                if line.raw.startswith(assignment.value, operator.end()):
                    value = (value_start, value_start + len(assignment.value))
                break
        return cls(
            assignment.name, assignment.value, line.file, line.number, name, value, assignment.operator
        )

    def __str__(self) -> str:
        return self.restated()

    def restated(self, name: str | None = None, value: str | None = None) -> str:
        operator = "=" if self.operator == "=" else f" {self.operator} "
        return f"{name or self.name}{operator}{self.value if value is None else value}"

    def finding(
        self,
        severity: Severity,
        id: str,
        message: str,
        fix: str,
        *,
        subject: str | None = None,
        name: str | None = None,
        value: str | None = None,
    ) -> Finding:
        """`name` and `value` are what `--fix` writes."""
        replacements = ((self.name_span, name), (self.value_span, value))
        edits = tuple(Edit(*span, text) for span, text in replacements if span and text is not None)
        return Finding(
            severity, id, message, fix, self.file, self.line, subject=subject or self.name, edits=edits
        )
