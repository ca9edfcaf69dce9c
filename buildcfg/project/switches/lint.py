"""Reads settings the way their author meant them, and reports where make reads them otherwise."""

from __future__ import annotations

import re
import shlex
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from buildcfg.core.diagnostics import Finding
from buildcfg.parsers.make.evaluation import Evaluation, Stop
from buildcfg.parsers.make.lines import Line
from buildcfg.parsers.make.syntax import Assignment, Conditional, Statement, referenced_names
from buildcfg.project.switches.arguments import parse_arguments, read_tokens
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.model import OptionAssignment, Switch
from buildcfg.project.switches.spelling import check_name, guess_switch
from buildcfg.project.switches.syntax_lint import (
    rootless_paths,
    spaced_name,
    stop_finding,
    stray_dollars,
    swallowed_lines,
)
from buildcfg.project.switches.values import check_value, consequence_of, intended_value

_MAKE_COMMAND = re.compile(r"\s*(?:[$!%>]\s*)?(?:sudo\s+)?((?:\w+=\S*\s+)*)make(?:\s+(?![:+?]?=)(.*))?$")
_CUT_OFF = (
    "missing 'endif'",
    "extraneous 'endif'",
    "extraneous 'else'",
    "recipe commences before first target",
)


@dataclass
class Lint:
    catalogue: Catalogue
    folder: Path | None = None
    findings: list[Finding] = field(default_factory=list)
    intended: dict[str, OptionAssignment] = field(default_factory=dict)
    """Each setting as it was meant, so that a misspelling does not also show up as a conflict."""

    def read_files(
        self, evaluation: Evaluation, user_files: Collection[str], *, pasted: bool = False
    ) -> None:
        """`user_files` hold only the user's settings, where an unused variable is suspect."""
        files = list(dict.fromkeys(evaluation.files))
        referenced = frozenset().union(*(file.referenced for file in evaluation.files))
        catalogue = replace(self.catalogue, variables=self.catalogue.variables | referenced)
        defined = frozenset(evaluation.scope.variables)
        stops = [stop for stop in evaluation.stops if not stop.deliberate]
        commands = [
            line for file in files for line in file.lines if pasted and _MAKE_COMMAND.match(line.code)
        ]
        misspelt: dict[str, OptionAssignment] = {}
        for statement in evaluation.executed:
            if isinstance(statement, Assignment) and statement.line not in commands:
                written = OptionAssignment.of(statement)
                meant = self._read(written, catalogue, statement.line.file in user_files)
                if meant and meant.name != written.name:
                    misspelt[meant.name] = meant
                self.findings += stray_dollars(statement, defined)
                self.findings += rootless_paths(statement, self.folder)
        self.intended |= misspelt
        for stop in stops:
            if stop.line not in commands and not (pasted and _is_paste_damage(stop)):
                self._read_stop(stop, catalogue)
        for line in commands:
            self._read_command(line)
        for file in files:
            self.findings += swallowed_lines(file)
        for switch in self.catalogue.switches.values():
            self.findings += lost_assignments(switch, evaluation)

    def read_arguments(self, arguments: Sequence[OptionAssignment]) -> None:
        for written in arguments:
            if not written.name:
                message = f'"{written}" has no name before the "=", which make refuses.'
                self.findings.append(written.finding("error", "split-argument", message, "Write NAME=VALUE."))
                continue
            if written.operator == "=" and written.name in referenced_names(written.value):
                message = f'{written} refers to itself, so make stops with "Recursive variable".'
                self.findings.append(
                    written.finding("error", "switch-value", message, "Write the value itself.")
                )
                continue
            meant = self._read(written, self.catalogue, user_written=True) or written
            if written.split:
                message = (
                    'The spaces around "=" cut this setting into separate arguments, which make refuses.'
                )
                fix = f"Write {meant.name}={meant.value} as one word."
                self.findings.append(written.finding("error", "split-argument", message, fix))
            if written.name in self.catalogue.accumulators:
                message = (
                    f"As an argument, {written.name} replaces everything that the makefile adds to it, "
                    "include paths, defines and libraries among them."
                )
                fix = (
                    f"Run buildcfg init, then add this at the end of Makefile.config: {written.name} "
                    f"+= {written.value}"
                )
                self.findings.append(written.finding("error", "replaces-flags", message, fix))

    def _read(
        self, written: OptionAssignment, catalogue: Catalogue, user_written: bool
    ) -> OptionAssignment | None:
        name = written.name
        if finding := check_name(written, catalogue, user_written=user_written):
            self.findings.append(finding)
            guess = guess_switch(name, catalogue)
            if not guess.certain or guess.names[0] not in catalogue.switches:
                return None
            name = guess.names[0]
        meant = replace(written, name=name)
        if switch := catalogue.switches.get(name):
            if written.operator in ("+=", "undefine") or "$" in written.value:
                self.intended.pop(name, None)
                return None
            if finding := check_value(meant, switch):
                self.findings.append(finding)
            value = intended_value(switch, written.value)
            meant = replace(
                meant, value=(written.value if switch.choices else "1") if value is None else value
            )
        if written.operator != "?=" or name not in self.intended:
            self.intended[name] = meant
        return meant

    def _read_stop(self, stop: Stop, catalogue: Catalogue) -> None:
        written = spaced_name(stop.line)
        guess = guess_switch(written.name, catalogue) if written else None
        if not (written and guess and guess.certain and guess.names[0] in catalogue.switches):
            self.findings.append(stop_finding(stop))
            return
        right = guess.names[0]
        message = f'"{written.name}" has a space in it, so make stops with "missing separator".'
        fix = f"Write {written.restated(right, written.value.strip())}."
        self.findings.append(
            written.finding("error", "unknown-switch", message, fix, subject=right, name=right)
        )
        self._read(replace(written, name=right), catalogue, user_written=True)

    def _read_command(self, line: Line) -> None:
        """A pasted `make ...` command."""
        match = _MAKE_COMMAND.match(line.code)
        assert match is not None
        try:
            tokens = shlex.split(match[2] or "")
        except ValueError:
            tokens = (match[2] or "").split()
        settings = read_tokens(tokens, self.catalogue)
        self.read_arguments(
            [replace(s, file=line.file, line=line.number) for s in settings if s.name[:1] != "-"]
        )
        for setting in parse_arguments(match[1].split())[0]:
            if setting.name in self.catalogue.switches and not self.catalogue.vocabulary.reads_environment:
                self.findings.append(ignored_environment(replace(setting, file=line.file, line=line.number)))


def ignored_environment(written: OptionAssignment) -> Finding:
    return written.finding(
        "warning",
        "switch-in-environment",
        f"{written} is set in the environment, but the makefile's own value wins, so make ignores it.",
        f"Give it as an argument: make {written}",
    )


def _is_paste_damage(stop: Stop) -> bool:
    return stop.reason in _CUT_OFF or stop.line.code.strip().startswith(("```", "...", "\u2026"))


# MERGED: Assignments that are spelt right and still have no effect, because of where they stand.


def lost_assignments(switch: Switch, evaluation: Evaluation) -> Iterator[Finding]:
    if switch.choices:
        return
    # An assignment inside a conditional is the makefile's own logic rather than a user's edit.
    logic = {assignment for file in evaluation.files for assignment in file.guards}
    early: list[Assignment] = []
    late: list[Assignment] = []
    first_test: Conditional | None = None
    for step in evaluation.executed:
        if isinstance(step, Conditional):
            first_test = first_test or (step if switch.name in step.names else None)
        elif step.name == switch.name:
            (late if first_test else early).append(step)
    if any("$" in step.value or step in logic for step in early):
        return
    for step in early[1:]:
        if step.operator == "+=":
            message = f"+= adds a second word to {switch.name}, which then is neither 0 nor 1."
            fix = f"Write {switch.name}={step.value.strip()}."
            yield OptionAssignment.of(step).finding("error", "switch-value", message, fix)
            return

    def sets(step: Assignment) -> bool:
        return intended_value(switch, step.value) == "1"

    winner = next((step for step in reversed(early) if step.operator != "?="), early[0] if early else None)
    winner = next((step for step in early if "override" in step.modifiers), winner)
    is_set = bool(winner and sets(winner))
    outcome = consequence_of(switch, is_set != switch.info.inverted)
    for step in early:
        # `X ?= 1` in a Makefile is a default that a config is meant to beat.
        is_default = step.operator == "?=" and winner and winner.line.file != step.line.file
        if winner and sets(step) and not is_set and not is_default:
            message = (
                f'"{OptionAssignment.of(winner)}" at {_place(winner)} wins over this line, so {outcome}.'
            )
            fix = f"Change {_place(winner)} and delete this line."
            yield OptionAssignment.of(step).finding("error", "switch-overridden", message, fix)
    for step in late:
        if first_test and step not in logic and step.operator != "?=" and sets(step) != is_set:
            message = f"{switch.name} is set after {_place(first_test)} has tested it, so {outcome}."
            yield OptionAssignment.of(step).finding(
                "error", "switch-too-late", message, "Move it above that line."
            )


def _place(statement: Statement) -> str:
    return f"{statement.line.file}:{statement.line.number}"
