"""What a family puts into a wheel."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from buildcfg.findings import Finding
from buildcfg.trees.tree import Tree


@dataclass(frozen=True)
class Contents:
    package: str
    """The name to import, and the wheel's."""
    programs: Mapping[str, Path]
    """Command name -> built program."""
    libraries: Sequence[Path]
    """Those that the binding opens with ctypes. What is linked comes along by itself."""
    extensions: Sequence[Path] = ()
    """Modules compiled for one version of Python."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """The binding's sources and data, by their paths in the package."""
    findings: Sequence[Finding] = ()


class Packager(Protocol):
    """A family's `wheel.py`."""

    def build_arguments(self, tree: Tree, generator: str) -> list[str]:
        """The targets and settings with which the build yields all that the wheel needs."""

    def contents(self, tree: Tree, generator: str) -> Contents:
        """Called after that build."""
