"""Settings that are each well formed, but clash with one another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from buildcfg.core.diagnostics import Finding
from buildcfg.core.paths import CONFIG
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.effects import has_debug_symbols, masked_by
from buildcfg.project.switches.model import OptionAssignment, Switch


@dataclass(frozen=True)
class Configuration:
    catalogue: Catalogue
    intended: Mapping[str, OptionAssignment]
    project: MakeProject | None = None
    """None for pasted lines, which say nothing of the switches that they leave out."""

    @property
    def values(self) -> dict[str, str]:
        """As arguments to make: every switch that is set, and what else outranks the Makefile."""
        switches = self.catalogue.switches
        return {
            name: written.value
            for name, written in self.intended.items()
            if (name in switches and not switches[name].follows)
            or written.file is None
            or (
                written.file == CONFIG
                and written.operator == ":="
                and name not in self.catalogue.accumulators
            )
        }

    def is_on(self, switch: Switch) -> bool | None:
        if self.project:
            return switch.is_on(self.project.evaluate(self.values))
        written = self.intended.get(switch.name)
        return switch.enables(written.value) if written else switch.info.inverted or None

    def enabled(self) -> Iterator[tuple[Switch, OptionAssignment]]:
        for switch in self.catalogue.switches.values():
            written = self.intended.get(switch.name)
            if written and (written.value if switch.choices else self.is_on(switch)):
                yield switch, written


def conflicts(configuration: Configuration) -> Iterator[Finding]:
    catalogue, project = configuration.catalogue, configuration.project
    for switch, written in configuration.enabled():
        need = next(iter(catalogue.needs(switch)), None)
        if need and not configuration.is_on(need):
            stated = configuration.is_on(need) is not None
            yield written.finding(
                "error" if stated else "warning",
                "switch-conflict",
                f"{switch.setting(True)} needs {need.setting(True)}, "
                + (f"but {need.setting(False)}" if stated else "which these lines do not set")
                + ". The build would fail, or would not use it.",
                f"Set {need.setting(True)}, or {switch.setting(False)}.",
            )
        elif project and (remedy := masked_by(project, catalogue, switch, configuration.values)):
            message = f"{switch.setting(True)} has no effect: this Makefile heeds it only with {remedy}."
            yield written.finding(
                "warning", "switch-masked", message, f"Set {remedy}, or {switch.setting(False)}."
            )
        elif (
            project
            and switch.info.feature == "DEBUG"
            and not has_debug_symbols(project.command_flags(configuration.values))
        ):
            message = "In this Makefile DEBUG=1 adds no -g, so a debugger has no symbols."
            yield written.finding("warning", "debug-without-symbols", message, "Run buildcfg init DEBUG=1.")
