"""The families, which are found by being there and never imported by name."""

from __future__ import annotations

import importlib.util
import pkgutil
from functools import cache
from pathlib import Path
from typing import Any

from buildcfg.trees.tree import Family

_HOME = "buildcfg.families"


@cache
def all_families() -> tuple[Family, ...]:
    modules = pkgutil.iter_modules(importlib.import_module(_HOME).__path__, f"{_HOME}.")
    return tuple(importlib.import_module(module.name).FAMILY for module in modules if module.ispkg)


def part_of(family: Family, name: str) -> Any:
    """A module that a family may have for one command, such as `models`. None if it has no such module."""
    module = f"{type(family).__module__}.{name}"
    return importlib.import_module(module) if importlib.util.find_spec(module) else None


def family_of(root: Path) -> Family | None:
    return next((family for family in all_families() if family.recognises(root)), None)
