"""Reads the output of an earlier `bench --json`, perhaps from another system."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path

from buildcfg.benchmarking.run import Benchmark, Timing
from buildcfg.errors import InputError
from buildcfg.findings import Finding, note, warning
from buildcfg.textfile import read_clean
from buildcfg.wording import listing


@dataclass(frozen=True)
class Saved:
    timing: Timing
    """Of the build that was configured then, under the file's name."""
    digest: str
    facts: dict[str, object]
    """Its machine and features."""


def read_saved(path: Path) -> Saved:
    try:
        document = json.loads(read_clean(path))
        first = document["timings"][0]
        peak = first["peak_memory"] and int(first["peak_memory"])
        timing = Timing(path.name, float(first["seconds"]), [float(each) for each in first["rounds"]], peak)
        if (
            not all(0 < seconds < math.inf for seconds in (timing.seconds, *timing.rounds))
            or not timing.rounds
        ):
            raise ValueError(timing)
        return Saved(timing, str(document["work"]["digest"]), {**document["machine"], **document["features"]})
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as cause:
        raise InputError(
            "unreadable-input",
            f"{path} is not the output of a buildcfg bench --json that succeeded.",
            "Save one with: buildcfg bench --json > FILE",
        ) from cause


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
