"""Finds the folders of the tree's own headers that its Makefile forgets to name.

An author who builds with CMake or an IDE moves an include, and never learns that the Makefile broke.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.include_path import IncludePath, compile_commands, is_system_header
from buildcfg.project.switches.effects import defined_macros
from buildcfg.project.tree import Tree

_log = logging.getLogger(__name__)


def forgotten_header_folders(tree: Tree, values: Mapping[str, str]) -> list[str]:
    """Lists the folders to search last of all, so that they never take the place of another header."""
    path = IncludePath.of_commands(compile_commands(tree.project, values), tree.root)
    units = tree.family.compiled_units(tree, values)
    defined = defined_macros(tree.project.command_flags(values))
    found: list[str] = []
    while True:  # A header that is now reached may need a further folder.
        sources = _searching(tree.sources, replace(path, folders=(*path.folders, *found), is_complete=True))
        folder = next((each for each in _needed_folders(sources, units, defined) if each not in found), None)
        if folder is None:
            return found
        found.append(folder)


def _searching(sources: Sources, path: IncludePath) -> Sources:
    return sources.with_include_path(lambda: path)


def _needed_folders(
    sources: Sources, units: Sequence[str], defined: Mapping[str, int | None]
) -> Iterator[str]:
    macros = sources.macros(defined, complete=True)
    for file in sources.reachable(units, macros):
        for _, name in file.live_includes(macros, certain=True):
            if name in file.angled_includes or is_system_header(name) or sources.locate(file.name, name):
                continue
            candidates = sources.named(name)
            # With several, any choice would be a guess.
            if len(candidates) == 1 and candidates[0] in sources.files:
                _log.debug("%s includes %s, which is on no include path", file.name, candidates[0])
                yield candidates[0].removesuffix(name).rstrip("/") or "."
