"""Settles wishes against one another. The machine has no say yet."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from buildcfg.configuring.wishes import ARCH, AUTO, Rank, Wish
from buildcfg.findings import Finding
from buildcfg.switches.catalogue import Catalogue
from buildcfg.switches.switch import Switch


def strongest(wishes: Iterable[Wish], findings: list[Finding]) -> dict[str, Wish]:
    """The winning wish for each name. Of equal rank, the later wins, as on make's command line."""
    ordered = sorted(wishes, key=lambda wish: wish.rank)
    winners = {wish.name: wish for wish in ordered}
    for wish in ordered:
        winner = winners[wish.name]
        if wish.rank == Rank.EDIT and winner.value != wish.value:
            findings.append(
                wish.written.finding(
                    "note" if winner.rank == Rank.ARGUMENT else "warning",
                    "edit-outranked",
                    f"{_shown(wish)} is not used: {_shown(winner)}, from {winner.origin}, comes first.",
                    f"To use it: buildcfg init {_shown(wish)}",
                )
            )
    return winners


def follow_needs(catalogue: Catalogue, winners: dict[str, Wish], findings: list[Finding]) -> dict[str, Wish]:
    """Turns on what a wish needs, and drops a wish whose need a higher rank has turned off."""
    wishes = {name: wish for name, wish in winners.items() if wish.value != AUTO}
    demands = [
        (wishes[switch.name], switch, catalogue.needs(switch))
        for switch in catalogue.switches.values()
        if switch.name in wishes
        and wishes[switch.name].rank > Rank.SHIPPED
        and not switch.choices
        and switch.enables(wishes[switch.name].value)
    ]
    gpu, arch = catalogue.for_feature("GPU"), wishes.get(ARCH)
    if gpu and arch and arch.rank > Rank.EDIT:
        # Naming a GPU asks for a GPU build; one saved long ago does not reverse a later GPU=0.
        fresh = arch.rank >= Rank.PRESET
        if not _is_off(gpu, wishes, at_least=arch.rank if fresh else 0):
            demands.append((arch, gpu, [gpu]))
    for wish, switch, needs in sorted(demands, key=lambda demand: demand[0].rank):
        blocker = next((need for need in needs if _is_off(need, wishes, at_least=wish.rank)), None)
        if blocker is None:
            for need in needs:
                if need.name not in wishes or _is_off(need, wishes):
                    written = replace(wish.written, name=need.name, value=need.value_for(True))
                    wishes[need.name] = Wish(written, wish.rank, f"{_shown(wish)}, which needs it")
            continue
        rival = wishes[blocker.name]
        clash = (
            f"{_shown(wish)}, from {wish.origin}, needs {blocker.setting(True)}, but {rival.origin} "
            f"gave {_shown(rival)}"
        )
        if rival.rank == wish.rank:
            fix = f"Set {blocker.setting(True)} or {switch.setting(False)}."
            findings.append(wish.written.finding("error", "switch-conflict", f"{clash}.", fix))
        else:
            fix = f"To have both: buildcfg init {blocker.setting(True)} {_shown(wish)}"
            findings.append(wish.written.finding("note", "wish-dropped", f"{clash}, so it is off.", fix))
            del wishes[wish.name]
    return wishes


def _is_off(switch: Switch, wishes: dict[str, Wish], at_least: int = 0) -> bool:
    wish = wishes.get(switch.name)
    return wish is not None and wish.rank >= at_least and not switch.enables(wish.value)


def _shown(wish: Wish) -> str:
    return f"{ARCH} {wish.value}" if wish.name == ARCH else f"{wish.name}={wish.value}"
