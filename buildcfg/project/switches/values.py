"""Finds switch values that a person reads one way and make another."""

from __future__ import annotations

import re

from buildcfg.core.diagnostics import Finding
from buildcfg.core.text import listing, nearest
from buildcfg.project.switches.model import OptionAssignment, Switch, as_boolean, bare_value

# The value of a line that holds two settings.
# Example: 1 CUDNN=1
_SECOND_ASSIGNMENT = re.compile(r"\s\w+\s*:?=")


def intended_value(switch: Switch, value: str) -> str | None:
    """Returns the value that does what this one says, such as 1 for `yes`, or None if in doubt."""
    bare = bare_value(value)
    if not switch.choices:
        state = as_boolean(value) if bare else False
        return None if state is None else switch.value_when(is_set=state)
    for choice in switch.choices:
        if choice.lower() == bare.lower():
            return choice
    if not bare or re.fullmatch(switch.info.harmless or "", bare):
        return value
    for pattern, choice in switch.info.synonyms.items():
        if re.fullmatch(pattern, bare, re.IGNORECASE):
            # A full version such as 4.5 means its major version, where the tree offers that.
            return bare[0] if bare[0] in switch.choices else choice
    on = next((choice for choice in switch.choices if as_boolean(choice)), None)
    return on if as_boolean(value) else None


def check_value(option: OptionAssignment, switch: Switch) -> Finding | None:
    """Reports a value that make does not read as it was meant."""
    value = option.value
    if "$" in value or not value.strip(" \t"):
        return None
    intended = intended_value(switch, value)
    if intended is None:
        return _unknown_value(option, switch)
    if switch.test_results(intended) == switch.test_results(value):
        return None
    fix = f"Write {option.formatted(value=intended)}"
    if value.strip() == intended:
        blank = "a space" if value.isascii() else "an invisible character"
        message = f'"{option}" ends in {blank}, so {_consequence(switch, value)}.'
        fix += ", with nothing between the value and the end of the line or the #."
        return option.finding("error", "switch-whitespace", message, fix, value=intended)
    message = f'make reads "{option}" literally, so {_consequence(switch, value)}.'
    return option.finding("error", "switch-value", message, f"{fix}.", value=intended)


def _unknown_value(option: OptionAssignment, switch: Switch) -> Finding | None:
    """Reports a value whose intention is not clear, so that `--fix` cannot correct it."""
    value = option.value
    if switch.choices:
        close = nearest(value, switch.choices)
        # A fork's own setting may well have a further value that its else branch handles.
        if not close and not switch.info.choices:
            return None
        fix = f"Write {listing((option.formatted(value=c) for c in close or switch.choices), 'or')}."
    elif switch.is_set(value):
        return None
    elif _SECOND_ASSIGNMENT.search(value):
        fix = "Put each setting on a line of its own."
    else:
        fix = (
            f"{switch.name} is on or off, never a count, a version or a path: write "
            f"{option.formatted(value='1')}."
        )
    message = f'"{value}" is not a value that {switch.name} takes, so {_consequence(switch, value)}.'
    return option.finding("error", "switch-value", message, fix)


def _consequence(switch: Switch, value: str) -> str:
    if switch.choices:
        return switch.info.otherwise or f"it matches none of {listing(switch.choices)}"
    if switch.takes_any_value:
        return f"{switch.name} is on: this makefile only asks whether it is empty"
    return consequence_of(switch, switch.enables(value))


def consequence_of(switch: Switch, enabled: bool) -> str:
    """Describes what the build does with the switch on or off, to follow "so" in a message."""
    if switch.info.feature == "GPU":
        return "make builds for the GPU" if enabled else "make builds for the CPU only"
    return f"{switch.name} stays {'on' if enabled else 'off'}"
