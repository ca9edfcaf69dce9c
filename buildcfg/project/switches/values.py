"""Values that a person reads one way and make another."""

from __future__ import annotations

import re

from buildcfg.core.diagnostics import Finding
from buildcfg.core.text import listing, nearest
from buildcfg.project.switches.model import OptionAssignment, Switch, as_boolean, undecorated


def intended_value(switch: Switch, value: str) -> str | None:
    """The value that does what this one says, if that is beyond doubt."""
    bare = undecorated(value)
    if not switch.choices:
        state = as_boolean(value) if bare else False
        return None if state is None else switch.spell(state)
    for choice in switch.choices:
        if choice.lower() == bare.lower():
            return choice
    if not bare or re.fullmatch(switch.info.harmless or "", bare):
        return value
    for pattern, choice in switch.info.synonyms.items():
        if re.fullmatch(pattern, bare, re.IGNORECASE):
            return bare[0] if bare[0] in switch.choices else choice
    on = next((choice for choice in switch.choices if as_boolean(choice)), None)
    return on if as_boolean(value) else None


def check_value(written: OptionAssignment, switch: Switch) -> Finding | None:
    value = written.value
    if "$" in value or (not undecorated(value) and not value.strip(" \t")):
        return None
    right = intended_value(switch, value)
    if right is not None and switch.reaction(right) == switch.reaction(value):
        return None
    if right is not None:
        fix = f"Write {written.restated(value=right)}"
        if value.strip() == right:
            blank = "a space" if value.isascii() else "an invisible character"
            message = f'"{written}" ends in {blank}, so {_consequence(switch, value)}.'
            fix += ", with nothing between the value and the end of the line or the #."
            return written.finding("error", "switch-whitespace", message, fix, value=right)
        message = f'make reads "{written}" literally, so {_consequence(switch, value)}.'
        return written.finding("error", "switch-value", message, f"{fix}.", value=right)
    return _unclear(written, switch)


def _unclear(written: OptionAssignment, switch: Switch) -> Finding | None:
    value = written.value
    if switch.choices:
        close = nearest(value, switch.choices)
        # A fork's own setting may well have a further value that its #else branch serves.
        if not close and not switch.info.choices:
            return None
        fix = f"Write {listing((written.restated(value=c) for c in close or switch.choices), 'or')}."
    elif switch.is_set(value):
        return None
    elif re.search(r"\s\w+\s*:?=", value):
        fix = "Put each setting on a line of its own."
    else:
        fix = (
            f"{switch.name} is on or off, never a count, a version or a path: write "
            f"{written.restated(value='1')}."
        )
    message = f'"{value}" is not a value that {switch.name} takes, so {_consequence(switch, value)}.'
    return written.finding("error", "switch-value", message, fix)


def _consequence(switch: Switch, value: str) -> str:
    if switch.choices:
        return switch.info.otherwise or f"it matches none of {listing(switch.choices)}"
    if switch.takes_any_value:
        return f"{switch.name} is on: this makefile only asks whether it is empty"
    return consequence_of(switch, switch.enables(value))


def consequence_of(switch: Switch, enabled: bool) -> str:
    if switch.info.feature == "GPU":
        return "make builds for the GPU" if enabled else "make builds for the CPU only"
    return f"{switch.name} stays {'on' if enabled else 'off'}"
