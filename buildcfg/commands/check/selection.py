"""The switches that the makefiles and the arguments select, and the conflicts among them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from buildcfg.core.diagnostics import Finding, Severity
from buildcfg.core.paths import CONFIG
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.effects import has_debug_symbols, masked_by
from buildcfg.project.switches.model import OptionAssignment, Switch
from buildcfg.project.switches.rejections import find_rejections


@dataclass(frozen=True)
class Selection:
    """What `make` would build, if each setting were spelt as it was meant."""

    catalogue: Catalogue
    assignments: Mapping[str, OptionAssignment]
    makefile: MakeProject | None = None
    """None for pasted lines, which say nothing of the switches that they leave out."""

    @property
    def values(self) -> dict[str, str]:
        """The selection as arguments to make: every switch that is set, and what outranks the Makefile."""
        values = {}
        for name, assignment in self.assignments.items():
            switch = self.catalogue.switches.get(name)
            is_argument = assignment.file is None
            is_set_in_config = (
                assignment.file == CONFIG
                and assignment.operator == ":="
                and name not in self.catalogue.accumulators
            )
            if (switch and not switch.follows) or is_argument or is_set_in_config:
                values[name] = assignment.value
        return values

    def is_on(self, switch: Switch) -> bool | None:
        """Tells whether the switch's feature is on. Returns None if pasted lines do not say."""
        if self.makefile:
            return switch.is_on(self.makefile.evaluate(self.values))
        if assignment := self.assignments.get(switch.name):
            return switch.enables(assignment.value)
        return True if switch.info.inverted else None

    @cached_property
    def enabled(self) -> dict[str, OptionAssignment]:
        """The assignments that turn a switch on or make a choice, by the switch's name."""
        enabled = {}
        for switch in self.catalogue.switches.values():
            assignment = self.assignments.get(switch.name)
            if assignment and (assignment.value if switch.choices else self.is_on(switch)):
                enabled[switch.name] = assignment
        return enabled


def switch_conflicts(selection: Selection, requested: Collection[str] = ()) -> Iterator[Finding]:
    """Finds settings that are each well formed, but do not work together.

    `requested` names those that are the user's choice rather than the fork's default.
    """
    catalogue, makefile = selection.catalogue, selection.makefile
    if makefile:
        for rejection in find_rejections(makefile, catalogue, selection.values):
            fix = "Change one of them. buildcfg init chooses the switches that you leave to it."
            yield rejection.finding("switch-conflict", fix)
    for name, assignment in selection.enabled.items():
        switch = catalogue.switches[name]
        on, off = switch.setting(True), switch.setting(False)
        needs = catalogue.needs(switch)
        if needs and not selection.is_on(needs[0]):
            yield _prerequisite_is_off(selection, switch, needs[0])
        elif makefile is None:
            continue
        elif other := masked_by(makefile, catalogue, switch, selection.values):
            # init fails on a requested switch that has no effect.
            severity: Severity = "error" if name in requested else "warning"
            message = f"{on} has no effect: this Makefile uses it only with {other}."
            yield assignment.finding(severity, "switch-masked", message, f"Set {other}, or {off}.")
        elif switch.info.feature == "DEBUG" and not has_debug_symbols(
            makefile.command_flags(selection.values)
        ):
            message = "In this Makefile DEBUG=1 adds no -g, so a debugger has no symbols."
            yield assignment.finding(
                "warning", "debug-without-symbols", message, "Run buildcfg init DEBUG=1."
            )


def _prerequisite_is_off(selection: Selection, switch: Switch, need: Switch) -> Finding:
    is_unknown = selection.is_on(need) is None
    state = "which these lines do not set" if is_unknown else f"but {need.setting(False)}"
    return selection.assignments[switch.name].finding(
        "warning" if is_unknown else "error",
        "switch-conflict",
        f"{switch.setting(True)} needs {need.setting(True)}, {state}. "
        "The build would fail, or would not use it.",
        f"Set {need.setting(True)}, or {switch.setting(False)}.",
    )
