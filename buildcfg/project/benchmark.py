"""What `bench` gives a family's `prepare_benchmark` hook, and what the hook returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.diagnostics import Finding, note
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host

THIS_BUILD = "this build"
"""The name of the case that times the tree as it is configured."""
WITHOUT_SPEEDUPS = "SPEEDUPS=0"
"""The name of the case that times the fork's own code."""


@dataclass(frozen=True)
class Workload:
    """The work that the user asked to time."""

    model: Path | None
    """None for the generated network."""
    train: bool
    size: int | None
    batch: int | None


@dataclass(frozen=True)
class BenchContext:
    """Everything that a family needs to set up a benchmark."""

    tree: Tree
    generator: str
    workload: Workload
    baselines: bool
    host: Host
    scratch: Path
    """A temporary folder that lasts until the last round has run."""
    has_gpu: bool
    on_progress: Callable[[str], None]
    """Gets a line of text before each slow step."""


@dataclass(frozen=True)
class Round:
    """The measurements from one run of one case."""

    seconds: Sequence[float]
    """The time of each pass after the warm-up pass."""
    peak_memory: int | None = None
    """In bytes."""


@dataclass(frozen=True)
class BenchCase:
    """One program to time: this build, or a baseline."""

    name: str
    run: Callable[[], Round]


@dataclass(frozen=True)
class Network:
    """The model that every case runs."""

    text: str
    """The model file, with the workload's settings applied."""
    input_shape: tuple[int, ...] | None
    """Batch, channels, height and width."""


@dataclass(frozen=True)
class BenchSuite:
    """The cases of one benchmark, ready to run."""

    network: Network
    program: Path
    """The binary whose features are reported with the timings."""
    on_gpu: bool
    cases: Sequence[BenchCase]
    """`THIS_BUILD` comes first."""
    findings: Sequence[Finding] = ()


def no_stock_baseline() -> Finding:
    message = f"This build has no speed-ups, so it is the same as one with {WITHOUT_SPEEDUPS}."
    return note("no-baseline", message, "buildcfg init SPEEDUPS=auto says whether they apply.")
