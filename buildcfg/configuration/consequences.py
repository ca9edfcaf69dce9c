"""Works out what `init` would have chosen with each switch the other way, for `make NAME=VALUE` to follow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from buildcfg.configuration.resolve import default_setting
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.functions import strip
from buildcfg.project.settings import Consequence, Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain


def find_consequences(tree: Tree, toolchain: Toolchain, settings: Settings) -> Iterator[Consequence]:
    """Yields the settings that follow a switch, by the Makefile's logic or by the family's.

    What the user chose follows nothing. The GNUmakefile handles prerequisites by itself.
    """
    values = settings.values
    fixed = {name for name, setting in settings.chosen.items() if setting.asked} | settings.set_by_own_lines
    as_configured = _derived(tree, toolchain, values, fixed)
    for switch in tree.catalogue.flags:
        other = switch.value_for(not switch.enables(values[switch.name]))
        flipped = {**values, switch.name: other}
        flipped |= _changed_defaults(tree, values, flipped, fixed | {switch.name})
        derived = _derived(tree, toolchain, flipped, fixed | {switch.name})
        flipped |= {name: value for name, value in derived.items() if as_configured.get(name) != value}
        for name in as_configured.keys() - derived.keys() - {switch.name}:
            # Back to the Makefile's own value, as for OPTS when DEBUG goes off.
            del flipped[name]
            flipped[name] = strip(tree.project.evaluate(flipped).value(name))
        for name, value in sorted(flipped.items()):
            if name != switch.name and value != values.get(name) and UNKNOWN not in value:
                yield Consequence(switch.name, other, name, values.get(name, ""), value)


def _changed_defaults(
    tree: Tree, values: Mapping[str, str], flipped: Mapping[str, str], fixed: set[str]
) -> dict[str, str]:
    """Finds the switches to which the Makefile now gives another value."""
    guarded = {assignment.name for file in tree.project.files for assignment in file.guards} - fixed
    switches = [each for each in tree.catalogue.switches.values() if each.name in guarded & values.keys()]
    changed: dict[str, str] = {}
    for _ in switches:  # One may follow another.
        before = dict(changed)
        for switch in switches:
            value = default_setting(tree, switch, {**flipped, **changed}).value
            if value != default_setting(tree, switch, values).value:
                changed[switch.name] = value
        if changed == before:
            break
    return changed


def _derived(tree: Tree, toolchain: Toolchain, values: Mapping[str, str], fixed: set[str]) -> dict[str, str]:
    """Asks the family for its settings, starting from their defaults as `init` does."""
    switches = tree.catalogue.switches
    start = {name: value for name, value in values.items() if name in switches or name in fixed}
    start |= {name: "1" for name, each in switches.items() if each.info.offered_with and name not in fixed}
    found = tree.family.derived_settings(tree, toolchain, start)
    return {setting.name: setting.value for setting in found if setting.name not in fixed}
