"""Evaluates a makefile without guessing: whatever may depend on a command's output holds UNKNOWN.

The ordinary evaluation picks a branch of `ifeq ($(shell hostname),lab)`. This one walks both.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from buildcfg.parsers.make.evaluation import Evaluation, evaluate
from buildcfg.parsers.make.expansion import UNKNOWN, Scope, Variable
from buildcfg.parsers.make.project import MakeProject, read_makefile
from buildcfg.parsers.make.syntax import SPACE, Conditional, Makefile

# Example: DEBUG := 1
_ASSIGNED = re.compile(r"(?<![\w=-])(\w+)[ \t]*(?:::|[:+?!])?=")
_EVAL = re.compile(r"[({]eval\s(.*).", re.DOTALL)


def evaluate_cautiously(file: Makefile, folder: Path, environment: Mapping[str, str]) -> Evaluation:
    """Evaluates the file as plain `make` would in that folder and environment."""
    start = MakeProject(Makefile(file.name, ""), folder).evaluate().scope
    inherited = {name: Variable(value, True, "environment") for name, value in environment.items()}
    scope = _CautiousScope({**start.variables, **inherited}, folder, start.shell_outputs)
    return evaluate(file, scope, None, partial(read_makefile, folder))


def names_assigned_in(text: str) -> frozenset[str]:
    """Returns the variables that the text would assign if it were given to `$(eval)`."""
    return frozenset(_ASSIGNED.findall(text))


@dataclass
class _CautiousScope(Scope):
    _unknowns_met: int = 0

    def outcome(self, test: Conditional) -> bool | None:
        operands = [self.expand(operand) for operand in test.operands]
        if test.keyword.endswith("def") and (variable := self.variables.get(operands[0].strip(SPACE))):
            operands.append(variable.value)
        return None if UNKNOWN in "".join(operands) else self.holds(test)

    def _reference(self, body: str) -> str:
        if call := _EVAL.fullmatch(body):
            for name in names_assigned_in(self.expand(call[1])):
                self.variables[name] = Variable(UNKNOWN, False, "file")
            return ""
        before = self._unknowns_met
        result = super()._reference(body)
        if UNKNOWN in result:
            self._unknowns_met += 1
        elif self._unknowns_met > before:  # $(if) or $(filter) has hidden it.
            result += UNKNOWN
        return result
