"""What a tree's Python binding needs of a Python, in order to build and then to import."""

from __future__ import annotations

from collections.abc import Sequence

from buildcfg.core.text import listing
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.table import for_module, package

PYTHON_PACKAGES = ("python", "numpy", "boost-python")
"""A Boost.Python module needs all three, for one Python."""


def missing_for_binding(toolchain: Toolchain, modules: Sequence[str]) -> list[str]:
    """Lists the ids of the packages to install for a binding that imports these modules."""
    python = binding_python(toolchain)
    ids = [] if python else list(PYTHON_PACKAGES)
    for module in modules:
        found = for_module(module)
        if found and (python is None or found.module not in python.modules):
            ids.append(found.id)
    return list(dict.fromkeys(ids))


def reason_against_binding(toolchain: Toolchain, modules: Sequence[str]) -> str | None:
    """Says why such a binding would not build, or not import. Returns None if it would."""
    if python := binding_python(toolchain):
        titles = [package(id).title for id in missing_for_binding(toolchain, modules)]
        return f"{python.executable} lacks {listing(titles)}" if titles else None
    closest = min(toolchain.pythons, key=lambda python: len(python.missing_for_bindings), default=None)
    if closest is None:
        return "no Python was found"
    return f"{closest.executable} lacks {', '.join(closest.missing_for_bindings)}"
