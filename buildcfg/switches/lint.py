"""Reads settings the way their author meant them, and reports where make reads them otherwise."""

from __future__ import annotations

import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from buildcfg.findings import Finding
from buildcfg.make.evaluation import Evaluation, Stop
from buildcfg.make.lines import Line
from buildcfg.make.syntax import Assignment, referenced_names
from buildcfg.switches import slips
from buildcfg.switches.arguments import parse_arguments, read_tokens
from buildcfg.switches.catalogue import Catalogue
from buildcfg.switches.ordering import lost_assignments
from buildcfg.switches.spelling import check_name, guess_switch
from buildcfg.switches.values import check_value, intended_value
from buildcfg.switches.written import Written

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
    intended: dict[str, Written] = field(default_factory=dict)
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
        misspelt: dict[str, Written] = {}
        for statement in evaluation.executed:
            if isinstance(statement, Assignment) and statement.line not in commands:
                written = Written.of(statement)
                meant = self._read(written, catalogue, statement.line.file in user_files)
                if meant and meant.name != written.name:
                    misspelt[meant.name] = meant
                self.findings += slips.stray_dollars(statement, defined)
                self.findings += slips.rootless_paths(statement, self.folder)
        self.intended |= misspelt
        for stop in stops:
            if stop.line not in commands and not (pasted and _is_paste_damage(stop)):
                self._read_stop(stop, catalogue)
        for line in commands:
            self._read_command(line)
        for file in files:
            self.findings += slips.swallowed_lines(file)
        for switch in self.catalogue.switches.values():
            self.findings += lost_assignments(switch, evaluation)

    def read_arguments(self, arguments: Sequence[Written]) -> None:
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

    def _read(self, written: Written, catalogue: Catalogue, user_written: bool) -> Written | None:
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
        written = slips.spaced_name(stop.line)
        guess = guess_switch(written.name, catalogue) if written else None
        if not (written and guess and guess.certain and guess.names[0] in catalogue.switches):
            self.findings.append(slips.stop_finding(stop))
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


def ignored_environment(written: Written) -> Finding:
    return written.finding(
        "warning",
        "switch-in-environment",
        f"{written} is set in the environment, but the makefile's own value wins, so make ignores it.",
        f"Give it as an argument: make {written}",
    )


def _is_paste_damage(stop: Stop) -> bool:
    return stop.reason in _CUT_OFF or stop.line.code.strip().startswith(("```", "...", "\u2026"))
