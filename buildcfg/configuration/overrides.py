"""What the user asked for, and how loudly."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from buildcfg.core.diagnostics import Finding
from buildcfg.project.family import all_families
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.lint import Lint
from buildcfg.project.switches.model import OptionAssignment, Switch, as_boolean
from buildcfg.project.switches.values import intended_value
from buildcfg.project.tree import Tree

AUTO = "auto"
"""Leaves a switch to detection, whatever a lower rank says."""
ARCH = "--arch"
"""The name under which GPU targets are wished for."""


class Rank(IntEnum):
    SHIPPED = 0
    """In a Makefile.config that came with the fork: kept where it works."""
    EDIT = 1
    SAVED_PRESET = 2
    SAVED = 3
    PRESET = 4
    ARGUMENT = 5


@dataclass(frozen=True)
class Override:
    written: OptionAssignment
    rank: Rank
    origin: str
    """Completes "GPU=1, from ..."."""

    @property
    def name(self) -> str:
        return self.written.name

    @property
    def value(self) -> str:
        return self.written.value

    def refusal(self, reason: str, fix: str) -> Finding:
        message = f"{self.name}={self.value}, from {self.origin}, cannot work here: {reason}."
        return self.written.finding("error", "cannot-honour", message, fix)


def in_tree_terms(tree: Tree, written: OptionAssignment) -> OptionAssignment | None:
    """Maps a family-neutral name such as GPU to this tree's switch. None if nothing needs setting."""
    state = as_boolean(written.value)
    if written.name in tree.fixed_features and (state or written.value == AUTO):
        return None
    return tree.catalogue.in_own_terms(written)


def validate(tree: Tree, overrides: Iterable[Override], findings: list[Finding]) -> Iterator[Override]:
    """The wishes in this tree's terms. Arguments are held to make's rules; YAML may say `on` or `yes`."""
    for override in overrides:
        named = (
            override.written
            if override.rank in (Rank.ARGUMENT, Rank.EDIT)
            else _in_right_case(tree, override.written)
        )
        written = named if override.name == ARCH else in_tree_terms(tree, named)
        if written is None:
            continue
        switch = tree.catalogue.switches.get(written.name)
        meant = intended_value(switch, written.value) if switch else None
        plain = written if meant is None else replace(written, value=meant)
        written = written if override.rank == Rank.ARGUMENT else plain
        if written.name in tree.fixed_features:
            message = f"This tree always builds with {written.name}; it has no switch to turn that off."
            findings.append(written.finding("error", "missing-switch", message, f"Leave {written} out."))
        elif (
            switch is None
            and _is_general(written)
            and (written.value == AUTO or as_boolean(written.value) is False)
        ):
            continue
        elif written.name == ARCH or (written.value == AUTO and written.name in tree.catalogue.variables):
            yield replace(override, written=written)
        else:
            lint = Lint(tree.catalogue)
            lint.read_arguments([replace(written, file=None, line=None)])
            findings += [replace(f, file=written.file, line=written.line) for f in lint.findings]
            if not lint.findings:
                yield replace(override, written=plain)


def _in_right_case(tree: Tree, written: OptionAssignment) -> OptionAssignment:
    switches = tree.catalogue.switches
    names = [*switches, *filter(None, (switch.info.feature for switch in switches.values()))]
    same = [name for name in names if name.lower() == written.name.lower()]
    return (
        replace(written, name=same[0]) if same and written.name not in tree.catalogue.variables else written
    )


def _is_general(written: OptionAssignment) -> bool:
    """A switch that some fork has. Presets turn such switches off without knowing whether this one does."""
    return any(written.name in family.vocabulary.switches for family in all_families())


# MERGED: Settles wishes against one another. The machine has no say yet.


def strongest(overrides: Iterable[Override], findings: list[Finding]) -> dict[str, Override]:
    """The winning wish for each name. Of equal rank, the later wins, as on make's command line."""
    ordered = sorted(overrides, key=lambda override: override.rank)
    winners = {override.name: override for override in ordered}
    for override in ordered:
        winner = winners[override.name]
        if override.rank == Rank.EDIT and winner.value != override.value:
            findings.append(
                override.written.finding(
                    "note" if winner.rank == Rank.ARGUMENT else "warning",
                    "edit-outranked",
                    f"{_shown(override)} is not used: {_shown(winner)}, from {winner.origin}, comes first.",
                    f"To use it: buildcfg init {_shown(override)}",
                )
            )
    return winners


def follow_needs(
    catalogue: Catalogue, winners: dict[str, Override], findings: list[Finding]
) -> dict[str, Override]:
    """Turns on what a wish needs, and drops a wish whose need a higher rank has turned off."""
    overrides = {name: override for name, override in winners.items() if override.value != AUTO}
    demands = [
        (overrides[switch.name], switch, catalogue.needs(switch))
        for switch in catalogue.switches.values()
        if switch.name in overrides
        and overrides[switch.name].rank > Rank.SHIPPED
        and not switch.choices
        and switch.enables(overrides[switch.name].value)
    ]
    gpu, arch = catalogue.for_feature("GPU"), overrides.get(ARCH)
    if gpu and arch and arch.rank > Rank.EDIT:
        # Naming a GPU asks for a GPU build; one saved long ago does not reverse a later GPU=0.
        fresh = arch.rank >= Rank.PRESET
        if not _is_off(gpu, overrides, at_least=arch.rank if fresh else 0):
            demands.append((arch, gpu, [gpu]))
    for override, switch, needs in sorted(demands, key=lambda demand: demand[0].rank):
        blocker = next((need for need in needs if _is_off(need, overrides, at_least=override.rank)), None)
        if blocker is None:
            for need in needs:
                if need.name not in overrides or _is_off(need, overrides):
                    written = replace(override.written, name=need.name, value=need.value_for(True))
                    overrides[need.name] = Override(
                        written, override.rank, f"{_shown(override)}, which needs it"
                    )
            continue
        rival = overrides[blocker.name]
        conflict = (
            f"{_shown(override)}, from {override.origin}, needs {blocker.setting(True)}, but {rival.origin} "
            f"gave {_shown(rival)}"
        )
        if rival.rank == override.rank:
            fix = f"Set {blocker.setting(True)} or {switch.setting(False)}."
            findings.append(override.written.finding("error", "switch-conflict", f"{conflict}.", fix))
        else:
            fix = f"To have both: buildcfg init {blocker.setting(True)} {_shown(override)}"
            findings.append(
                override.written.finding("note", "wish-dropped", f"{conflict}, so it is off.", fix)
            )
            del overrides[override.name]
    return overrides


def _is_off(switch: Switch, overrides: dict[str, Override], at_least: int = 0) -> bool:
    override = overrides.get(switch.name)
    return override is not None and override.rank >= at_least and not switch.enables(override.value)


def _shown(override: Override) -> str:
    return f"{ARCH} {override.value}" if override.name == ARCH else f"{override.name}={override.value}"
