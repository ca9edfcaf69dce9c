"""Times the contenders in turn, round after round, so that a busy moment falls on all of them alike."""

from __future__ import annotations

import hashlib
import math
import statistics
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from buildcfg.commands.inspection import inspect
from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.core.documents import read_json
from buildcfg.core.files import encode
from buildcfg.core.text import listing
from buildcfg.project.benchmark import Round, Session, Workload
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.cpu import find_cpu
from buildcfg.toolchain.probes.driver import find_driver
from buildcfg.toolchain.probes.resources import find_resources

_PATIENCE = 3600
"""Seconds. One training step of a large batch takes minutes on a CPU."""


@dataclass(frozen=True)
class Timing:
    name: str
    seconds: float
    """The median of the rounds."""
    rounds: Sequence[float]
    """The median pass of each."""
    peak_memory: int | None


@dataclass(frozen=True)
class Work:
    model: str
    digest: str
    """Equal digests mean equal work."""
    train: bool
    input_shape: Sequence[int] | None


@dataclass(frozen=True)
class Machine:
    system: str
    cpu: str
    cores: int
    device: str | None
    """The GPU that did the work, if one did."""


@dataclass(frozen=True)
class Benchmark:
    work: Work
    machine: Machine
    features: dict[str, bool | None]
    timings: Sequence[Timing]
    findings: Sequence[Finding]


def run_benchmark(
    tree: Tree,
    generator: str,
    workload: Workload,
    host: Host,
    *,
    baselines: bool,
    rounds: int,
    announce: Callable[[str], None],
) -> Benchmark:
    gpus, patient = find_driver(host)[1], replace(host, timeout=_PATIENCE)
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        session = Session(tree, generator, workload, baselines, patient, Path(scratch), bool(gpus), announce)
        contest = tree.family.prepare_benchmark(session)
        results: list[list[Round]] = []
        for number in range(1, rounds + 1):
            announce(f"Round {number} of {rounds}")
            results.append([contender.run() for contender in contest.contenders])
        features = inspect(contest.program, host).features
    timings = [
        _timing(c.name, its) for c, its in zip(contest.contenders, zip(*results, strict=True), strict=True)
    ]
    cpu, gpu = find_cpu(host), gpus[0].name if contest.on_gpu else None
    digest = hashlib.sha256(encode(f"{workload.train} {' '.join(contest.network.text.split())}")).hexdigest()[
        :12
    ]
    model = workload.model.name if workload.model else "generated network"
    return Benchmark(
        Work(model, digest, workload.train, contest.network.input_shape),
        Machine(host.system, cpu.model or cpu.machine, find_resources(host).cores, gpu),
        features,
        timings,
        contest.findings,
    )


def _timing(name: str, rounds: Sequence[Round]) -> Timing:
    medians = [statistics.median(each.seconds) for each in rounds]
    peak = max((each.peak_memory for each in rounds if each.peak_memory), default=None)
    return Timing(name, statistics.median(medians), medians, peak)


# MERGED: Reads the output of an earlier `bench --json`, perhaps from another system.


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
