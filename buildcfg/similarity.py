"""Which known names a mistyped one is close to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence


def skeleton(name: str) -> str:
    """The name without case and separators: `OPEN CV`, `Open_cv` and `OPENCV` share one."""
    return re.sub(r"[\W_]+", "", name).upper()


def nearest(name: str, known: Iterable[str]) -> list[str]:
    """The known names that tie for closest, if they are close enough to be a slip."""
    from rapidfuzz.distance import OSA  # Slow to import, and most runs meet no slip.

    wrong = skeleton(name)
    distances = {}
    for candidate in known:
        right = skeleton(candidate)
        shorter = min(len(wrong), len(right))
        allowed = 0 if shorter < 3 else 1 if shorter < 5 else 2 if shorter < 12 else 3
        distance = OSA.distance(wrong, right)
        if distance <= allowed:
            distances[candidate] = distance
    best = min(distances.values(), default=0)
    return sorted(candidate for candidate, distance in distances.items() if distance == best)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing."""
    return suggesting(nearest(name, known))


def suggesting(names: Sequence[str]) -> str:
    return f" Did you mean {' or '.join(names[:4])}?" if names else ""
