"""Finds the files of buildcfg_compat that patched sources need, and that are gone.

git leaves a tree so when it removes the untracked headers and keeps the changes to tracked sources.
"""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from buildcfg.core.diagnostics import Finding, error, warning
from buildcfg.core.paths import COMPATIBILITY, OWN_PATCHES, bundled_folder
from buildcfg.core.text import in_tree
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import HEADERS
from buildcfg.project.workspace.changes import real_name


@dataclass(frozen=True)
class LostFile:
    name: str
    needed_by: str
    line: int
    patch_id: str | None
    """The patch that has the file. None if there is none, as after a fork's own patch was deleted."""


def lost_files(sources: Sources) -> list[LostFile]:
    """Lists each missing file once, with the first place that needs it."""
    found: dict[str, LostFile] = {}
    for name, needed_by, line in _needed(sources):
        if name not in found and name not in sources.files and not os.path.exists(sources.root / name):  # noqa: PTH110
            found[name] = LostFile(name, needed_by, line, _patch_that_has(sources, name))
    return list(found.values())


def lost_file_finding(sources: Sources, lost: LostFile) -> Finding:
    message = f"This patched file needs {lost.name}, which is gone"
    if lost.patch_id:
        fix = f"Run {in_tree('init', sources.root)}, which writes it again."
        return error("missing-header", f"{message}.", fix, file=lost.needed_by, line=lost.line)
    fix = "Restore it, or the patch that added it, from version control or from whoever patched the tree."
    message += " and which none of the patches here has."
    return warning("missing-header", message, fix, file=lost.needed_by, line=lost.line)


def _needed(sources: Sources) -> Iterator[tuple[str, str, int]]:
    """Yields each added file that is needed, and the file and line that need it."""
    added = [file for name, file in sources.files.items() if name.startswith(f"{COMPATIBILITY}/")]
    for file in [*sources.mentioning(f"{COMPATIBILITY}/"), *added]:
        is_added = file.name.startswith(f"{COMPATIBILITY}/")
        for directive, included in file.includes:
            name = posixpath.normpath(posixpath.join(posixpath.dirname(file.name), included))
            if not (name.startswith(f"{COMPATIBILITY}/") and name.endswith(HEADERS)):
                continue
            # An added header includes libraries' headers too.
            if is_added and not _patch_that_has(sources, name):
                continue
            line = file.line_of(directive.start)
            yield name, file.name, line
            # C code reaches a C++ library through a source file of the header's name.
            implementation = f"{posixpath.splitext(name)[0]}.cpp"
            if file.name.endswith((".c", ".h")) and posixpath.basename(implementation) in _bundled():
                yield implementation, file.name, line


def _patch_that_has(sources: Sources, name: str) -> str | None:
    folder, _, base = name.removeprefix(f"{COMPATIBILITY}/").rpartition("/")
    if not folder:
        return _bundled().get(base)
    original = real_name(sources.root, f"{OWN_PATCHES}/{folder}/{base}")
    return folder if "/" not in folder and original and (sources.root / original).is_file() else None


@cache
def _bundled() -> Mapping[str, str]:
    """Maps each file that comes with a bundled patch to that patch."""
    return {path.name: path.parent.name for path in bundled_folder("patches").glob("*/*.*")}
