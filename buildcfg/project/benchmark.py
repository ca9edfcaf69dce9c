"""What a family's `bench` module is asked for, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.diagnostics import Finding
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host


@dataclass(frozen=True)
class Workload:
    model: Path | None
    """None for the generated network."""
    train: bool
    size: int | None
    batch: int | None


@dataclass(frozen=True)
class Session:
    tree: Tree
    generator: str
    workload: Workload
    baselines: bool
    host: Host
    scratch: Path
    has_gpu: bool
    announce: Callable[[str], None]


@dataclass(frozen=True)
class Round:
    seconds: Sequence[float]
    """Of each pass after the first."""
    peak_memory: int | None = None


@dataclass(frozen=True)
class Contender:
    name: str
    run: Callable[[], Round]


@dataclass(frozen=True)
class Network:
    text: str
    """As it is run."""
    input_shape: tuple[int, ...] | None
    """Batch, channels, height and width."""


@dataclass(frozen=True)
class Contest:
    network: Network
    program: Path
    """The binary whose features the timing belongs to."""
    on_gpu: bool
    contenders: Sequence[Contender]
    """The tree as it is configured comes first."""
    findings: Sequence[Finding] = ()


THIS_BUILD = "this build"
