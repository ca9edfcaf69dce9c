"""Rewrite for an `#include` that only Windows resolves: it has backslashes, or the wrong case."""

from __future__ import annotations

import posixpath

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.configuration.patching.units import compiled_units
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.include_path import is_system_header
from buildcfg.project.tree import PatchContext


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Spells each such name as the file is spelt."""
    outcome = Outcome()
    if context.toolchain.system == "Windows":
        return outcome
    paths: dict[str, list[str]] = {}
    for path in sources.files:
        paths.setdefault(path.lower(), []).append(path)
    # A header that is found only now may have such includes itself.
    while texts := _respelt(sources, context, paths):
        outcome.texts |= texts
        sources = sources.with_texts(texts)
    return outcome


def _respelt(sources: Sources, context: PatchContext, paths: dict[str, list[str]]) -> dict[str, str]:
    wrong = {
        (file.name, name): right
        for file in sources.files.values()
        for _, name in file.includes
        if (right := _right_name(sources, file, name, paths)) != name
    }
    edits: dict[str, dict[int, Edit]] = {}
    for unit in compiled_units(sources, context) if wrong else ():
        for file in unit.surely:
            for directive, name in file.live_includes(unit.macros, certain=True):
                if (file.name, name) in wrong:
                    start = file.text.index(
                        name, file.text.index("include", directive.start) + len("include")
                    )
                    edit = Edit(start, start + len(name), wrong[file.name, name])
                    edits.setdefault(file.name, {})[start] = edit
    return {name: apply_edits(sources.files[name].text, found.values()) for name, found in edits.items()}


def _wraps(header: SourceFile, name: str) -> bool:
    """Whether the header includes that name itself, as a python.h does Python.h. Then it is a library's."""
    return any(included == name for _, included in header.includes)


def _right_name(sources: Sources, file: SourceFile, name: str, paths: dict[str, list[str]]) -> str:
    """Returns the name under which other systems find the file. `paths` has the tree's, by lower case."""
    if sources.locate(file.name, name):
        return name
    name = name.replace("\\\\", "/").replace("\\", "/")
    if sources.locate(file.name, name) or is_system_header(name):
        return name
    is_quoted = name not in file.angled_includes
    for candidate in sources.include_path.candidates(posixpath.dirname(file.name), name, is_quoted=is_quoted):
        found = paths.get(posixpath.normpath(candidate).lower(), [])
        if is_quoted and len(found) == 1 and not _wraps(sources.files[found[0]], name):
            parts = name.split("/")
            named = [part for part in parts if part not in (".", "..")]
            if parts[-len(named) :] == named:
                return "/".join(parts[: -len(named)] + found[0].split("/")[-len(named) :])
    return name.lower() if "." in name and is_system_header(name.lower()) and not is_quoted else name
