"""Reads a tree's build files."""

from __future__ import annotations

from pathlib import Path

from buildcfg.errors import BuildcfgError
from buildcfg.filenames import CONFIG, WRAPPER
from buildcfg.make.project import read_makefile
from buildcfg.make.syntax import Makefile
from buildcfg.sources.collection import Sources
from buildcfg.trees.locating import require_family
from buildcfg.trees.tree import Tree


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
