"""Probes several places at once, and chooses one of the finds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Generic, TypeVar

from packaging.version import Version

from buildcfg.toolchain.model import Candidate
from buildcfg.toolchain.probes.places import Place

T = TypeVar("T")


@dataclass(frozen=True)
class Find(Generic[T]):
    item: T
    place: Place
    version: Version | None
    problem: str | None
    """Why it cannot be used."""
    drawback: str | None = None
    """Why another would be better."""


def choose(component: str, finds: Sequence[Find[T]]) -> tuple[T | None, list[Candidate]]:
    """The first usable find, preferring one without a drawback."""
    usable = [find for find in finds if not find.problem]
    best = min(usable, key=lambda find: bool(find.drawback), default=None)

    def reason(find: Find[T]) -> str:
        if find is not best:
            return find.problem or find.drawback or "an earlier one in the search order is used"
        return "the only usable one" if len(usable) == 1 else "the first suitable one in the search order"

    candidates = [
        Candidate(
            component,
            f.place.path,
            f.version,
            f.place.origin,
            f is best,
            reason(f),
            f is not best and bool(f.problem or f.drawback),
        )
        for f in finds
    ]
    return (best.item if best else None), candidates


def probe_all(probe: Callable[[Place], T], places: Sequence[Place]) -> list[T]:
    """In parallel, so that hung tools cost one timeout together."""
    if len(places) < 2:
        return list(map(probe, places))
    with ThreadPoolExecutor(max_workers=16) as pool:
        return list(pool.map(probe, places))
