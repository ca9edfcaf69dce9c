"""What `bench --json` records of a run, and how a saved run is read back and compared with a new one.

The fields of `Timing`, `Work` and `Machine` are public JSON keys.
"""

from __future__ import annotations

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.core.documents import read_json
from buildcfg.core.text import listing
from buildcfg.project.benchmark import Round


@dataclass(frozen=True)
class Timing:
    """How long one case takes for one pass."""

    name: str
    seconds: float
    """The median of the rounds."""
    rounds: Sequence[float]
    """The median pass of each round."""
    peak_memory: int | None

    @classmethod
    def from_rounds(cls, name: str, rounds: Sequence[Round]) -> Timing:
        medians = [statistics.median(each.seconds) for each in rounds]
        peak_memory = max((each.peak_memory for each in rounds if each.peak_memory), default=None)
        return cls(name, statistics.median(medians), medians, peak_memory)


@dataclass(frozen=True)
class Work:
    """What was timed."""

    model: str
    digest: str
    """Equal digests mean equal work."""
    train: bool
    input_shape: Sequence[int] | None


@dataclass(frozen=True)
class Machine:
    """Where it was timed."""

    system: str
    cpu: str
    cores: int
    device: str | None
    """The GPU that did the work, if one did."""


@dataclass(frozen=True)
class SavedRun:
    """The output of an earlier `bench --json`, perhaps from another machine."""

    timing: Timing
    """The timing of the build that was configured then, under the file's name."""
    digest: str
    conditions: dict[str, object]
    """Its machine and features."""


def read_saved_run(path: Path) -> SavedRun:
    return read_json(
        path,
        str(path),
        lambda document: _parse_saved_run(path.name, document),
        id="unreadable-input",
        what="This is not the output of a buildcfg bench --json that succeeded",
        fix="Save one with: buildcfg bench --json > FILE",
    )


def _parse_saved_run(name: str, document: Any) -> SavedRun:
    first = document["timings"][0]
    peak_memory = first["peak_memory"]
    if peak_memory:
        peak_memory = int(peak_memory)
    seconds = float(first["seconds"])
    rounds = [float(each) for each in first["rounds"]]
    if not rounds or not all(0 < time < math.inf for time in (seconds, *rounds)):
        raise ValueError("a time is missing, or is not above zero")
    return SavedRun(
        Timing(name, seconds, rounds, peak_memory),
        str(document["work"]["digest"]),
        {**document["machine"], **document["features"]},
    )


def compare_with_saved(
    saved: SavedRun, work: Work, machine: Machine, features: Mapping[str, bool | None]
) -> Finding:
    """Says how a saved run's conditions differ from this run's, or that the two timed different work."""
    name = saved.timing.name
    if saved.digest != work.digest:
        message = f"{name} timed other work than this run, so the two times do not compare."
        return warning("other-work", message, "Give both runs the same --model, --train, --size and --batch.")
    differences = []
    for key, here in {**asdict(machine), **features}.items():
        there = saved.conditions.get(key)
        if there != here:
            differences.append(f"{key} ({_format_value(there)} there, {_format_value(here)} here)")
    if differences:
        message = f"{name} differs in {listing(differences)}."
    else:
        message = f"{name} has the same hardware and features."
    return note("compared", message, "A gap within the range of the rounds is noise.")


def _format_value(value: object) -> str:
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
