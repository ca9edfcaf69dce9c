"""What comes of running a built tree."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Trial:
    """A tiny network's scores, as computed independently and as the built program gave them."""

    expected: dict[str, float]
    actual: dict[str, float]
    passed: bool
    problem: str | None


@dataclass(frozen=True)
class Binding:
    """What came of trying a tree's Python module."""

    name: str
    python: Path
    ran: bool
    """Whether a network was tried, beyond the import."""
    problem: str | None
