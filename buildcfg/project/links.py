"""Finds the symbolic links that matter to a tree's build: dead ones, and those to folders outside it."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Iterator

from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.parsers.c.file import HEADERS, UNITS
from buildcfg.project.tree import Tree

# A recipe that has a compiler or ar write its target.
# Example: $(CXX) -shared -o $@ $(OBJS)
_WRITES_TARGET = re.compile(r"(?:-o|\$[({]AR[)}].*|\bar\s.*)\s*\$@")
# A recipe that makes the link anew, as Caffe's does for `build`.
# Example: @ ln -s $(BUILD_DIR) $(BUILD_DIR_LINK)
_MAKES_LINK = re.compile(r"\bln\s")


def link_findings(tree: Tree) -> Iterator[Finding]:
    """Names each link behind which buildcfg cannot patch, and each dead one that the build uses."""
    listing = tree.sources.listing
    for link in listing.followed:
        message = (
            f"{_described(tree, link)}, outside the tree. buildcfg reads the sources there, but patches none."
        )
        yield note("linked-sources", message, "To have them patched, replace the link with a copy.", link)
    if not (listing.not_followed or listing.dead_links):
        return
    recipes = _recipes(tree)
    code_folders = _code_folders(tree)
    for link in listing.not_followed:
        if _leads_to(link, code_folders):
            message = f"{_described(tree, link)}, outside the tree. Its code is not checked or patched."
            yield warning(
                "linked-sources", message, "To change that, replace the link with a copy.", file=link
            )
    prerequisites = _prerequisites(tree)
    for link in listing.dead_links:
        message = f"{_described(tree, link)}, which does not exist"
        is_source = link.endswith(UNITS + HEADERS) and _is_in(link, code_folders)
        if _WRITES_TARGET.search(recipes.get(link, "")):
            message += ". The build writes a file of that name, so buildcfg init removes the link."
            yield note("dead-link", message, "buildcfg undo puts it back.", link)
        elif _MAKES_LINK.search(recipes.get(link, "")):
            continue
        elif is_source or link in ("src", "include") or _leads_to(link, [*prerequisites, *code_folders]):
            fix = "Point the link at something that exists, or replace it with the real file or folder."
            yield warning("dead-link", f"{message}, and the build uses that name.", fix, file=link)


def dead_products(tree: Tree) -> list[str]:
    """Lists the dead links in the place of a file that the build writes. The linker would fail on each."""
    dead = tree.sources.listing.dead_links
    recipes = _recipes(tree) if dead else {}
    return [link for link in dead if _WRITES_TARGET.search(recipes.get(link, ""))]


def _described(tree: Tree, link: str) -> str:
    return f"{link} is a link to {(tree.root / link).readlink()}"


def _recipes(tree: Tree) -> dict[str, str]:
    """Maps each target that has a recipe to its text, with every switch on."""
    rules = tree.project.evaluate(tree.catalogue.all_flags(True)).rules
    return {posixpath.normpath(name): "\n".join(r.recipe) for r in rules if r.recipe for name in r.targets}


def _prerequisites(tree: Tree) -> set[str]:
    rules = tree.project.evaluate(tree.catalogue.all_flags(True)).rules
    return {posixpath.normpath(name) for rule in rules for name in rule.prerequisites}


def _code_folders(tree: Tree) -> set[str]:
    """Returns the folders in which the build finds sources or headers."""
    path = tree.include_path()
    units = tree.family.compiled_units(tree, tree.catalogue.all_flags(True))
    listed = (name for name in _prerequisites(tree) if name.endswith(UNITS + HEADERS))
    return {*path.folders, *path.quote_folders, *map(posixpath.dirname, [*units, *listed])} - {"", "."}


def _leads_to(link: str, names: Iterable[str]) -> bool:
    return any(f"{name}/".startswith(f"{link}/") for name in names)


def _is_in(name: str, folders: Iterable[str]) -> bool:
    return any(name.startswith(f"{folder}/") for folder in folders)
