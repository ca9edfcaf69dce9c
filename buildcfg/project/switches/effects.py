"""Finds what a switch does in this tree, by evaluating the makefile with it on and off."""

from __future__ import annotations

import re
from collections.abc import Mapping

from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.model import Switch

# Options that begin with -l and name no library. This one is an option of MATLAB's mex.
_NOT_LIBRARIES = frozenset({"-largeArrayDims"})
# Example: -ggdb3
_DEBUG_FLAG = re.compile(r"-g(gdb)?[1-3]?|-gdwarf.*")
# Macro -> the flag that makes the compiler define it.
_IMPLIED_MACROS = {"__AVX__": "-mavx", "_OPENMP": "-fopenmp"}


def added_flags(
    project: MakeProject, switch: Switch, value: str, values: Mapping[str, str]
) -> frozenset[str]:
    """Returns the compiler and linker flags that the value adds, with the other switches at `values`."""
    without = "" if switch.choices else switch.value_for(False)
    on, off = (project.command_flag_counts({**values, switch.name: v}) for v in (value, without))
    return frozenset(on - off)


def masked_by(
    project: MakeProject, catalogue: Catalogue, switch: Switch, values: Mapping[str, str]
) -> str | None:
    """Returns the other setting that a switch needs, if turning it on alone changes nothing."""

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
    """Returns the names in the `-l` flags."""
    flags = command_flags - _NOT_LIBRARIES
    return sorted(flag[2:] for flag in flags if flag.startswith("-l") and flag[2:3].isalnum())


def has_debug_symbols(command_flags: frozenset[str]) -> bool:
    return any(_DEBUG_FLAG.fullmatch(flag) for flag in command_flags)


def defined_macros(command_flags: frozenset[str]) -> dict[str, int | None]:
    """Returns the macros that the flags define. None marks one that is known to be undefined."""
    found = {name: 1 if option in command_flags else None for name, option in _IMPLIED_MACROS.items()}
    for flag in command_flags:
        if flag.startswith("-D"):
            name, _, value = flag[2:].partition("=")
            found[name] = int(value) if value.isascii() and value.isdigit() else 1
    return found
