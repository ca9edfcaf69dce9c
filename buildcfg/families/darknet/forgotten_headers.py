"""Supplies the tree's own headers that its Makefile cannot reach.

An author who builds with CMake or an IDE never learns that the Makefile lacks a folder, or that git ignores
a header which CMake writes.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from buildcfg.core.paths import PRIVATE
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.include_path import IncludePath, compile_commands, is_system_header
from buildcfg.parsers.cmake import CMakeProject
from buildcfg.project.switches.effects import defined_macros
from buildcfg.project.tree import Tree

_log = logging.getLogger(__name__)

_CONFIGURED = f"{PRIVATE}/configured-headers"
_PLAIN_HEADER = re.compile(r"[\w-]+\.h(pp)?")
# In a template of configure_file: @Darknet_MAJOR_VERSION@  or  ${Darknet_MAJOR_VERSION}
_PLACEHOLDER = re.compile(r"@(\w+)@|\$\{(\w+)\}")


@dataclass
class ForgottenHeaders:
    folders: list[str] = field(default_factory=list)
    """To be searched last of all, so that they never take the place of another header."""
    files: dict[str, str] = field(default_factory=dict)
    """The headers that CMake would have written, as path -> text."""


def forgotten_headers(tree: Tree, values: Mapping[str, str]) -> ForgottenHeaders:
    path = IncludePath.of_commands(compile_commands(tree.project, values), tree.root)
    units = tree.family.compiled_units(tree, values)
    defined = defined_macros(tree.project.command_flags(values))
    found = ForgottenHeaders()
    while True:  # A header that is now reached may need a further folder.
        wider = replace(path, folders=(*path.folders, *found.folders), is_complete=True)
        names = list(dict.fromkeys(_unreached(tree.sources, wider, units, defined)))
        folders = (_folder_with(tree.sources, name) for name in names)
        folder = next((each for each in folders if each and each not in found.folders), None)
        if folder is None:
            break
        found.folders.append(folder)
    for name in names:
        if text := _from_template(tree.sources, name):
            found.files[f"{_CONFIGURED}/{name}"] = text
    if found.files:
        found.folders.append(_CONFIGURED)
    _log.debug("header folders that the Makefile lacks: %s", ", ".join(found.folders) or "none")
    return found


def _unreached(
    sources: Sources, path: IncludePath, units: Sequence[str], defined: Mapping[str, int | None]
) -> Iterator[str]:
    """Yields the names in quotes that the build is sure to include, and that lead to no file of the tree."""
    sources = sources.with_include_path(lambda: path)
    macros = sources.macros(defined, complete=True)
    for file in sources.reachable(units, macros):
        for _, name in file.live_includes(macros, certain=True):
            if not (
                name in file.angled_includes or is_system_header(name) or sources.locate(file.name, name)
            ):
                yield name


def _folder_with(sources: Sources, name: str) -> str | None:
    candidates = sources.named(name)
    if len(candidates) != 1 or candidates[0] not in sources.files:  # Among several, it would be a guess.
        return None
    return candidates[0].removesuffix(name).rstrip("/") or "."


def _from_template(sources: Sources, name: str) -> str | None:
    """Fills in NAME.in as CMake would. None unless each of its variables is set once, to plain text."""
    if sources.named(name) or not _PLAIN_HEADER.fullmatch(name):
        return None
    templates = sources.matching(f"**/{name}.in")
    if len(templates) != 1 or "#cmakedefine" in templates[0].text:
        return None
    cmake, text = CMakeProject.read(sources.root), templates[0].text
    for placeholder in _PLACEHOLDER.finditer(templates[0].text):
        value = cmake.constant(placeholder[1] or placeholder[2])
        if value is None:
            return None
        text = text.replace(placeholder[0], value)
    return text
