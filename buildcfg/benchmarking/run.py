"""Times the contenders in turn, round after round, so that a busy moment falls on all of them alike."""

from __future__ import annotations

import hashlib
import statistics
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.benchmarking.model import Contest, Round, Session, Workload
from buildcfg.errors import BuildcfgError
from buildcfg.findings import Finding
from buildcfg.textfile import encode
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.cpu import find_cpu
from buildcfg.toolchain.probes.driver import find_driver
from buildcfg.toolchain.probes.resources import find_resources
from buildcfg.trees.registry import part_of
from buildcfg.trees.tree import Tree
from buildcfg.verifying.inspection import inspect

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
    family = part_of(tree.family, "bench")
    if family is None:
        message = f"buildcfg cannot time a {tree.family.name} tree."
        raise BuildcfgError("cannot-bench", message, "Use the timer of the program that loads it.")
    gpus, patient = find_driver(host)[1], replace(host, timeout=_PATIENCE)
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        session = Session(tree, generator, workload, baselines, patient, Path(scratch), bool(gpus), announce)
        contest: Contest = family.prepare(session)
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
