"""What comes of running a built tree."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Trial:
    """A tiny network's scores, as computed independently and as the built program gave them."""

    expected: dict[str, float]
    actual: dict[str, float]
    passed: bool
    problem: str | None

    @classmethod
    def judged(
        cls, expected: dict[str, float], actual: dict[str, float], tolerance: float, problem: str | None
    ) -> Trial:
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
