"""Times this build and its baselines.

Each round runs every case once, in turn, so that a burst of other load falls on all of them alike.
"""

from __future__ import annotations

import hashlib
import logging
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from buildcfg.commands.bench.measurements import Machine, Timing, Work, compare_with_saved, read_saved_run
from buildcfg.commands.result import CommandResult
from buildcfg.commands.verify.inspection import inspect
from buildcfg.configuration.inventory import require_configured
from buildcfg.configuration.state import in_environment
from buildcfg.core.files import encode
from buildcfg.project.benchmark import BenchCase, BenchContext, Network, Round, Workload
from buildcfg.project.discovery import locate_tree, read_tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.driver import find_driver
from buildcfg.toolchain.probes.hardware import find_cpu, find_resources

_log = logging.getLogger(__name__)

DEFAULT_ROUNDS = 3
# One training step of a large batch takes minutes on a CPU.
_TIMEOUT_SECONDS = 3600

OnProgress = Callable[[str], None]
"""A progress callback. It gets a line of text before each slow step."""


@dataclass(frozen=True)
class BenchRequest:
    path: Path = Path()
    model: Path | None = None
    """Relative to the current folder, or else to the tree. None for the generated network."""
    train: bool = False
    size: int | None = None
    batch: int | None = None
    rounds: int = DEFAULT_ROUNDS
    baselines: bool = False
    compare: Sequence[Path] = ()
    """Files with the output of an earlier `bench --json`."""


@dataclass(frozen=True, kw_only=True)
class BenchResult(CommandResult):
    timings: Sequence[Timing]
    """This build first, then the baselines, then the saved runs."""
    work: Work
    machine: Machine
    features: dict[str, bool | None]

    def ratio(self, timing: Timing) -> float:
        """Returns a timing as a multiple of this build's."""
        return timing.seconds / self.timings[0].seconds

    def json_fields(self) -> dict[str, object]:
        return {
            "seconds": self.timings[0].seconds,
            "timings": [asdict(timing) | {"ratio": self.ratio(timing)} for timing in self.timings],
            "work": asdict(self.work),
            "machine": asdict(self.machine),
            "features": self.features,
        }


def run_bench(request: BenchRequest, host: Host, on_progress: OnProgress | None = None) -> BenchResult:
    """Times a configured tree, and compares it with the requested baselines and saved runs."""
    root = locate_tree(request.path)
    saved_runs = [read_saved_run(path) for path in request.compare]
    generator = require_configured(root).expected.generator
    host = in_environment(root, host)
    workload = Workload(_find_model(request.model, root), request.train, request.size, request.batch)
    tree = read_tree(root)
    gpus = find_driver(host)[1]

    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        context = BenchContext(
            tree=tree,
            generator=generator,
            workload=workload,
            baselines=request.baselines,
            host=replace(host, timeout=_TIMEOUT_SECONDS),
            scratch=Path(scratch),
            has_gpu=bool(gpus),
            on_progress=on_progress or _ignore_progress,
        )
        suite = tree.family.prepare_benchmark(context)
        timings = _time_cases(suite.cases, request.rounds, context.on_progress)
        features = inspect(suite.program, host).features

    cpu = find_cpu(host)
    gpu_name = gpus[0].name if suite.on_gpu else None
    machine = Machine(host.system, cpu.model or cpu.machine, find_resources(host).cores, gpu_name)
    work = _describe_work(workload, suite.network)
    findings = list(suite.findings)
    for saved in saved_runs:
        timings.append(saved.timing)
        findings.append(compare_with_saved(saved, work, machine, features))
    return BenchResult(findings=findings, timings=timings, work=work, machine=machine, features=features)


def _ignore_progress(text: str) -> None:
    pass


def _find_model(model: Path | None, root: Path) -> Path | None:
    if model and not model.exists() and (root / model).exists():
        return root / model
    return model


def _time_cases(cases: Sequence[BenchCase], rounds: int, on_progress: OnProgress) -> list[Timing]:
    measured: dict[BenchCase, list[Round]] = {case: [] for case in cases}
    for number in range(1, rounds + 1):
        on_progress(f"Round {number} of {rounds}")
        for case in cases:
            result = case.run()
            _log.debug("round %d of %s: %d timed passes", number, case.name, len(result.seconds))
            measured[case].append(result)
    return [Timing.from_rounds(case.name, measured[case]) for case in cases]


def _describe_work(workload: Workload, network: Network) -> Work:
    # Saved runs hold this digest, so a change to it makes them incomparable.
    normalised = " ".join(network.text.split())
    digest = hashlib.sha256(encode(f"{workload.train} {normalised}")).hexdigest()[:12]
    model = workload.model.name if workload.model else "generated network"
    return Work(model, digest, workload.train, network.input_shape)
