"""What the user asked for, and how loudly."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from buildcfg.findings import Finding
from buildcfg.switches.lint import Lint
from buildcfg.switches.switch import as_boolean
from buildcfg.switches.values import intended_value
from buildcfg.switches.written import Written
from buildcfg.trees.registry import all_families
from buildcfg.trees.tree import Tree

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
class Wish:
    written: Written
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


def in_tree_terms(tree: Tree, written: Written) -> Written | None:
    """Maps a family-neutral name such as GPU to this tree's switch. None if nothing needs setting."""
    state = as_boolean(written.value)
    if written.name in tree.fixed_features and (state or written.value == AUTO):
        return None
    return tree.catalogue.in_own_terms(written)


def validate(tree: Tree, wishes: Iterable[Wish], findings: list[Finding]) -> Iterator[Wish]:
    """The wishes in this tree's terms. Arguments are held to make's rules; YAML may say `on` or `yes`."""
    for wish in wishes:
        named = (
            wish.written if wish.rank in (Rank.ARGUMENT, Rank.EDIT) else _in_right_case(tree, wish.written)
        )
        written = named if wish.name == ARCH else in_tree_terms(tree, named)
        if written is None:
            continue
        switch = tree.catalogue.switches.get(written.name)
        meant = intended_value(switch, written.value) if switch else None
        plain = written if meant is None else replace(written, value=meant)
        written = written if wish.rank == Rank.ARGUMENT else plain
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
            yield replace(wish, written=written)
        else:
            lint = Lint(tree.catalogue)
            lint.read_arguments([replace(written, file=None, line=None)])
            findings += [replace(f, file=written.file, line=written.line) for f in lint.findings]
            if not lint.findings:
                yield replace(wish, written=plain)


def _in_right_case(tree: Tree, written: Written) -> Written:
    switches = tree.catalogue.switches
    names = [*switches, *filter(None, (switch.meaning.feature for switch in switches.values()))]
    same = [name for name in names if name.lower() == written.name.lower()]
    return (
        replace(written, name=same[0]) if same and written.name not in tree.catalogue.variables else written
    )


def _is_general(written: Written) -> bool:
    """A switch that some fork has. Presets turn such switches off without knowing whether this one does."""
    return any(written.name in family.vocabulary.switches for family in all_families())
