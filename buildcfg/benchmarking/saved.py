"""Reads the output of an earlier `bench --json`, perhaps from another system."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buildcfg.benchmarking.run import Benchmark, Timing
from buildcfg.findings import Finding, note, warning
from buildcfg.jsonfile import read_json
from buildcfg.wording import listing


@dataclass(frozen=True)
class Saved:
    timing: Timing
    """Of the build that was configured then, under the file's name."""
    digest: str
    facts: dict[str, object]
    """Its machine and features."""


def read_saved(path: Path) -> Saved:
    def interpret(document: Any) -> Saved:
        first = document["timings"][0]
        peak = first["peak_memory"] and int(first["peak_memory"])
        timing = Timing(path.name, float(first["seconds"]), [float(each) for each in first["rounds"]], peak)
        if not (timing.rounds and all(0 < time < math.inf for time in (timing.seconds, *timing.rounds))):
            raise ValueError("a time is missing, or is not above zero")
        return Saved(timing, str(document["work"]["digest"]), {**document["machine"], **document["features"]})

    return read_json(
        path,
        str(path),
        interpret,
        id="unreadable-input",
        what="This is not the output of a buildcfg bench --json that succeeded",
        fix="Save one with: buildcfg bench --json > FILE",
    )


def differences(saved: Saved, now: Benchmark) -> Finding:
    name = saved.timing.name
    if saved.digest != now.work.digest:
        message = f"{name} timed other work than this run, so the two times do not compare."
        return warning("other-work", message, "Give both runs the same --model, --train, --size and --batch.")
    facts = {**vars(now.machine), **now.features}
    changed = [
        f"{key} ({_shown(saved.facts.get(key))} there, {_shown(value)} here)"
        for key, value in facts.items()
        if saved.facts.get(key) != value
    ]
    message = (
        f"{name} differs in {listing(changed)}." if changed else f"{name} has the same hardware and features."
    )
    return note("compared", message, "A gap within the range of the rounds is noise.")


def _shown(value: object) -> str:
    return {"True": "on", "False": "off", "None": "none"}.get(str(value), str(value))
