"""Finds the tree that a path means."""

from __future__ import annotations

import os
import re
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError, InputError
from buildcfg.core.files import matching, read
from buildcfg.core.paths import CONFIG, WRAPPER
from buildcfg.core.text import listing
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.make.project import read_makefile
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.family import Family, all_families, family_of
from buildcfg.project.tree import Tree

_SEARCH_DEPTH = 3
# Data sets can hold thousands of folders.
_SEARCH_WIDTH = 400


def locate_tree(path: Path) -> Path:
    """The folder itself, or the one tree below it: projects keep their fork in a subfolder."""
    require_folder(path)
    if family_of(path):
        return path
    below = trees_below(path)
    if len(below) == 1:
        return below[0]
    if below:
        names = listing(str(tree.relative_to(path)) for tree in below[:6])
        message = f"{path.resolve()} holds {len(below)} trees, among them {names}."
        raise InputError("several-trees", message, f"Give the path of one, such as {below[0]}.")
    if empty := _empty_submodules(path):
        message = f"{empty[0]} is an empty git submodule, so there is no tree yet."
        raise InputError("empty-submodule", message, "Run git submodule update --init --recursive")
    above = next((folder for folder in list(path.resolve().parents)[:3] if family_of(folder)), None)
    raise InputError(
        "not-a-tree",
        f"{path.resolve()} is not a {listing((family.name for family in all_families()), 'or')} tree.",
        f"Give the path {above}." if above else "Give the top folder of the fork.",
    )


def require_folder(path: Path) -> None:
    if not path.is_dir():
        raise InputError("not-a-tree", f"{path} is not a folder.", "Give the top folder of the fork.")


def trees_below(path: Path) -> list[Path]:
    found: list[Path] = []
    level = [path]
    for _ in range(_SEARCH_DEPTH):
        folders = [sub for folder in level for sub in _subfolders(folder)][:_SEARCH_WIDTH]
        level = [folder for folder in folders if not _is_tree(folder)]
        found += [folder for folder in folders if folder not in level]
    # An installed copy has headers, but nothing to build with.
    return [tree for tree in found if matching(tree, "[Mm]akefile", "CMakeLists.txt")] or found


def _is_tree(folder: Path) -> bool:
    try:
        return family_of(folder) is not None
    except InputError:  # Some other project's Makefile, which is none of buildcfg's business.
        return False


def _subfolders(folder: Path) -> list[Path]:
    visible = (path for path in matching(folder, "[!.]*") if path.name not in ("data", "datasets"))
    return [path for path in visible if not path.is_symlink() and path.is_dir() and os.access(path, os.R_OK)]


def _empty_submodules(path: Path) -> list[Path]:
    """Those at or below the path whose name or address is like a family's."""
    here, families = path.resolve(), [family.name.lower() for family in all_families()]
    folders = [
        project / match[1]
        for project in (here, *list(here.parents)[:_SEARCH_DEPTH])
        for section in read(project / ".gitmodules").split("[submodule")
        if any(family in section.lower() for family in families)
        and (match := re.search(r"^\s*path\s*=\s*(.*\S)", section, re.MULTILINE))
    ]
    return [folder for folder in folders if folder.is_relative_to(here) and not matching(folder, "[!.]*")]


def require_family(root: Path) -> Family:
    family = family_of(root) if root.is_dir() else None
    if family is None:
        raise InputError(
            "not-a-tree", f"{root} is not the top of a tree.", f"Give the path {locate_tree(root)}."
        )
    return family


# MERGED: Reads a tree's build files.


def read_tree_if_buildable(root: Path) -> Tree | None:
    """None for a tree of a known family that has no build files to go by."""
    family, sources = require_family(root), Sources(root.resolve())
    files = family.read(sources)
    if files is None:
        return None
    return Tree(sources.root, family, sources, files, read_makefile(sources.root, CONFIG))


def read_tree(root: Path) -> Tree:
    tree = read_tree_if_buildable(root)
    if tree is None:
        family = require_family(root)
        raise BuildcfgError(
            "no-makefile",
            f"This {family.name} tree has no Makefile, and buildcfg cannot derive one from its layout.",
            "Restore its build files from version control.",
        )
    return tree


def find_makefile(root: Path) -> Makefile | None:
    """The tree's own, by make's order of names, compared exactly even where the disk ignores case."""
    present = {path.name for path in root.iterdir()}
    found = (read_makefile(root, name) for name in (WRAPPER, "makefile", "Makefile") if name in present)
    return next((f for f in found if f and not (f.name == WRAPPER and f.is_generated)), None)
