"""What comes of running a built tree."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from buildcfg.core.diagnostics import Finding
from buildcfg.project.tree import Tree


@dataclass(frozen=True)
class SmokeTest:
    """A tiny network's scores, as computed independently and as the built program gave them."""

    expected: dict[str, float]
    actual: dict[str, float]
    passed: bool
    problem: str | None

    @classmethod
    def judged(
        cls, expected: dict[str, float], actual: dict[str, float], tolerance: float, problem: str | None
    ) -> SmokeTest:
        agrees = all(abs(actual.get(name, math.inf) - value) <= tolerance for name, value in expected.items())
        return cls(expected, actual, agrees and not problem, problem)


@dataclass(frozen=True)
class Binding:
    """What came of trying a tree's Python module."""

    name: str
    python: Path
    ran: bool
    """Whether a network was tried, beyond the import."""
    problem: str | None


# MERGED: What a family puts into a wheel.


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
