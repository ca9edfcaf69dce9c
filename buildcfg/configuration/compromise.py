"""Looks for the smallest change of switches that gets past a makefile's own `$(error ...)`."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, islice, product

from buildcfg.configuration.rules.context import RuleContext
from buildcfg.configuration.rules.requirements import blocking_requirements
from buildcfg.core.diagnostics import Finding
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Line
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.rejections import Rejection, find_rejections

# Each try evaluates the makefile.
_MAX_TRIES = 200


@dataclass(frozen=True)
class Compromise:
    context: RuleContext
    makefile: MakeProject
    catalogue: Catalogue
    requested: Collection[str]
    """The switches that the user chose, which never give way."""
    defaults: Mapping[str, str]

    def changes_to_avoid(self, line: Line, values: Mapping[str, str]) -> dict[str, str]:
        """Returns the changes that avoid this error and lead to no new one. Empty if there are none."""
        present = self._rejections(values)
        if line not in present:
            return {}
        for changes in islice(self._candidates(present[line], values), _MAX_TRIES):
            changed = {**values, **changes}
            if self._rejections(changed).keys() <= present.keys() - {line} and self._works(changes, changed):
                return changes
        return {}

    def _rejections(self, values: Mapping[str, str]) -> dict[Line, Rejection]:
        return {found.line: found for found in find_rejections(self.makefile, self.catalogue, values)}

    def _candidates(self, rejection: Rejection, values: Mapping[str, str]) -> Iterator[dict[str, str]]:
        """Yields the smallest changes first, and among them first those back to the tree's default."""
        options = []
        for name in reversed(list(rejection.settings)):
            switch = self.catalogue.switches[name]
            if name in values and name not in self.requested:
                others = switch.choices or (switch.value_for(not switch.enables(values[name])),)
                options.append([(name, value) for value in others if value != values[name]])
        options.sort(key=lambda pairs: not any(pair in self.defaults.items() for pair in pairs))
        for size in range(1, len(options) + 1):
            for group in combinations(options, size):
                for pairs in product(*group):
                    changes = self._with_dependants_off(dict(pairs))
                    yield {name: value for name, value in changes.items() if value != values.get(name, value)}

    def _with_dependants_off(self, changes: dict[str, str]) -> dict[str, str]:
        for switch in self.catalogue.flags:
            needs = [need for need in self.catalogue.needs(switch) if need.name in changes]
            if any(not need.enables(changes[need.name]) for need in needs):
                changes[switch.name] = switch.value_for(False)
        return changes

    def _works(self, changes: Mapping[str, str], values: Mapping[str, str]) -> bool:
        """Tells whether the changes spare every request, and turn on only what works here."""
        evaluation = self.makefile.evaluate(values)
        for name, value in changes.items():
            switch = self.catalogue.switches[name]
            if name in self.requested:
                return False
            if switch.choices or switch.enables(value):
                unmet = blocking_requirements(self.context, switch, values, value if switch.choices else None)
                if any(unmet) or not all(need.is_on(evaluation) for need in self.catalogue.needs(switch)):
                    return False
        return True


def rejection_error(
    rejection: Rejection, requested: Collection[str], unavailable: Mapping[str, str]
) -> Finding:
    """Words an error that no change avoids. `unavailable` gives the reason why a switch cannot be on."""
    chosen = [name for name in rejection.settings if name in requested]
    fixes = [f"Run buildcfg init {name}=auto" for name in chosen[-1:]]
    for name in rejection.settings:
        if name in unavailable and name not in chosen:
            fixes.append(f"{name} cannot be turned on, since {unavailable[name]}")
    fix = ". ".join(fixes) or "Do what that message asks, then run buildcfg init again"
    return rejection.finding("cannot-honour", f"{fix}.")
