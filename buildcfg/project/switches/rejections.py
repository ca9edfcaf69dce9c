"""Finds the combinations of switches that a makefile itself rejects with `$(error ...)`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from buildcfg.core.diagnostics import Finding, error
from buildcfg.core.text import listing
from buildcfg.parsers.make.evaluation import Evaluation, Stop
from buildcfg.parsers.make.expansion import UNKNOWN, StopKind
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Conditional, Endif, Line, referenced_names
from buildcfg.project.switches.catalogue import Catalogue


@dataclass(frozen=True)
class Rejection:
    """An `$(error ...)` that make is sure to reach."""

    line: Line
    text: str
    settings: Mapping[str, str]
    """The switches that decide whether it is reached, with their values."""

    @property
    def summary(self) -> str:
        return f'{self.line.file}:{self.line.number} stops make with "{self.text}"'

    def finding(self, id: str, fix: str) -> Finding:
        settings = listing(f"{name}={value}" for name, value in self.settings.items())
        message = f'With {settings}, make stops at this line with "{self.text}", so nothing is built.'
        return error(id, message, fix, file=self.line.file, line=self.line.number)


def find_rejections(project: MakeProject, catalogue: Catalogue, values: Mapping[str, str]) -> list[Rejection]:
    """Lists the errors that these switches lead to.

    One that also depends on a command's output or on the environment is left out: make may not reach it.
    """
    evaluation = project.evaluate(values)
    rejections = []
    for stop in evaluation.stops:
        if stop.kind is not StopKind.ERROR_FUNCTION:
            continue
        names = _deciding_variables(evaluation, stop, catalogue)
        switches = [name for name in catalogue.switches if name in names]
        if switches and all(_is_known(evaluation, name, catalogue) for name in names):
            settings = {name: evaluation.value(name).strip() for name in switches}
            rejections.append(Rejection(stop.line, stop.reason.replace(UNKNOWN, "...").strip(), settings))
    return rejections


def _deciding_variables(evaluation: Evaluation, stop: Stop, catalogue: Catalogue) -> set[str]:
    """Returns the variables that decide whether the line is reached. UNKNOWN means a command's output."""
    pending = _tested_at(evaluation, stop.line)
    if not stop.line.code.lstrip().startswith(("$(error", "${error")):  # It is inside `$(if ...)`.
        pending += referenced_names(stop.line.code)
        if "shell " in stop.line.code:
            pending.append(UNKNOWN)
    found: set[str] = set()
    while pending:
        name = pending.pop()
        if name in found:
            continue
        found.add(name)
        switch = catalogue.switches.get(name)
        if switch and not switch.follows:
            continue
        for assignment in (a for file in evaluation.files for a in file.assignments if a.name == name):
            pending += [*referenced_names(assignment.value), *_tested_at(evaluation, assignment.line)]
    return found


def _tested_at(evaluation: Evaluation, line: Line) -> list[str]:
    names: list[str] = []
    for test in _tests_around(evaluation, line):
        names += test.names
        if any(UNKNOWN in evaluation.expand(operand) for operand in test.operands):
            names.append(UNKNOWN)
    return names


def _tests_around(evaluation: Evaluation, line: Line) -> Iterator[Conditional]:
    """Yields the conditionals that enclose the line, with the earlier tests of an `else ifeq` chain."""
    file = next(file for file in evaluation.files if file.name == line.file)
    chains: list[list[Conditional]] = []
    for statement in file.statements:
        if statement.line.number >= line.number:
            break
        if isinstance(statement, Conditional) and statement.after_else and chains:
            chains[-1].append(statement)
        elif isinstance(statement, Conditional):
            chains.append([statement])
        elif isinstance(statement, Endif):
            del chains[-1:]
    for chain in chains:
        yield from chain


def _is_known(evaluation: Evaluation, name: str, catalogue: Catalogue) -> bool:
    """Tells whether make will have the value that the variable has here."""
    vocabulary = catalogue.vocabulary
    if name == UNKNOWN or name == vocabulary.arch_variable or name in vocabulary.tools:  # init sets those.
        return False
    if name in catalogue.switches:
        return True
    # The environment can supply what no makefile assigns, or what it assigns with `?=`.
    operators = {a.operator for file in evaluation.files for a in file.assignments if a.name == name}
    return bool(operators - {"?="}) and UNKNOWN not in evaluation.value(name)
