"""Probes several places at once, and chooses one of the installations found."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Generic, TypeVar

from packaging.version import Version

from buildcfg.toolchain.model import Candidate
from buildcfg.toolchain.probes.places import Place

_log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class Find(Generic[T]):
    """One installation of a tool or library, and where it was found."""

    item: T
    place: Place
    version: Version | None
    problem: str | None
    """Why it cannot be used."""
    drawback: str | None = None
    """Why another would be better."""


def choose(component: str, finds: Sequence[Find[T]]) -> tuple[T | None, list[Candidate]]:
    """Returns the first usable find, preferring one without a drawback, and the verdict on each."""
    usable = [find for find in finds if not find.problem]
    best = min(usable, key=lambda find: bool(find.drawback), default=None)
    if not finds:
        _log.debug("%s: none found", component)
    candidates = []
    for find in finds:
        chosen, flaw = find is best, find.problem or find.drawback
        if not chosen:
            reason = flaw or "an earlier one in the search order is used"
        elif len(usable) == 1:
            reason = "the only usable one"
        else:
            reason = "the first suitable one in the search order"
        path, origin = find.place.path, find.place.origin
        rejected = bool(flaw) and not chosen
        candidates.append(Candidate(component, path, find.version, origin, chosen, reason, rejected))
        verdict = "chosen" if chosen else "not chosen"
        version = find.version or "unknown version"
        _log.debug("%s: %s at %s (%s) is %s: %s", component, version, path, origin, verdict, reason)
    return (best.item if best else None), candidates


def probe_all(probe: Callable[[Place], T], places: Sequence[Place]) -> list[T]:
    """Probes the places in parallel, so that hung tools cost one timeout together."""
    if len(places) < 2:
        return list(map(probe, places))
    with ThreadPoolExecutor(max_workers=16) as pool:
        return list(pool.map(probe, places))
