"""What a switch does in this tree, learnt by evaluating the makefile with it on and off."""

from __future__ import annotations

import re
from collections.abc import Mapping

from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.model import Switch


def added_flags(
    project: MakeProject, switch: Switch, value: str, values: Mapping[str, str]
) -> frozenset[str]:
    """The compiler and linker words that the value adds, with the other switches at `values`."""
    without = "" if switch.choices else switch.value_for(False)
    on, off = (project.command_flag_counts({**values, switch.name: v}) for v in (value, without))
    return frozenset(on - off)


def masked_by(
    project: MakeProject, catalogue: Catalogue, switch: Switch, values: Mapping[str, str]
) -> str | None:
    """If turning the switch on changes nothing, the other setting that would let it take effect."""

    def matters(others: Mapping[str, str]) -> bool:
        on, off = (project.command_flags({**others, switch.name: switch.value_for(s)}) for s in (True, False))
        return on != off

    if switch.choices or matters(values):
        return None
    for other in catalogue.switches.values():
        if other is not switch and not other.choices and other.name in values:
            flipped = other.value_for(not other.enables(values[other.name]))
            if matters({**values, other.name: flipped}):
                return f"{other.name}={flipped}"
    return None


def linked_libraries(command_flags: frozenset[str]) -> list[str]:
    words = command_flags - {"-largeArrayDims"}  # An option of MATLAB's mex.
    return sorted(word[2:] for word in words if word.startswith("-l") and word[2:3].isalnum())


def has_debug_symbols(command_flags: frozenset[str]) -> bool:
    return any(re.fullmatch(r"-g(gdb)?[1-3]?|-gdwarf.*", word) for word in command_flags)


def defined_macros(command_flags: frozenset[str]) -> dict[str, int | None]:
    implied = {"__AVX__": "-mavx", "_OPENMP": "-fopenmp"}
    found = {name: 1 if option in command_flags else None for name, option in implied.items()}
    for word in command_flags:
        if word.startswith("-D"):
            name, _, value = word[2:].partition("=")
            found[name] = int(value) if value.isascii() and value.isdigit() else 1
    return found
