"""What a family reports about a built tree: its smoke tests for `verify`, and its files for `wheel`."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from buildcfg.core.diagnostics import Finding
from buildcfg.project.tree import Tree


@dataclass(frozen=True)
class SmokeTest:
    """A tiny network's scores, as computed independently and as the built program gave them.

    The fields are the public JSON keys under `network`.
    """

    expected: dict[str, float]
    actual: dict[str, float]
    passed: bool
    problem: str | None
    """Why the program failed, worded to follow its name."""
    unchecked: str | None = None
    """What the test could not cover with this program, and why."""

    @classmethod
    def compare(
        cls, expected: dict[str, float], actual: dict[str, float], tolerance: float, problem: str | None
    ) -> SmokeTest:
        """Passes the test if the program succeeded and gave every expected score within the tolerance."""
        agrees = all(abs(actual.get(name, math.inf) - value) <= tolerance for name, value in expected.items())
        return cls(expected, actual, agrees and not problem, problem)


@dataclass(frozen=True)
class Device:
    """Where a built program computes, and how closely it must agree with the reference."""

    is_gpu: bool
    precision: str
    tolerance: float

    @property
    def name(self) -> str:
        return "GPU" if self.is_gpu else "CPU"


@dataclass(frozen=True)
class Difference:
    """How far one array is from the reference. The fields are public JSON keys."""

    layer: str
    what: str
    """Such as `output` or `gradient of the weights`."""
    when: str
    error: float
    """As a share of the array's largest value."""


@dataclass(frozen=True)
class LayerTest:
    """How a network's outputs and gradients compare with the reference, layer by layer.

    The fields are the public JSON keys under `layers`.
    """

    passed: bool
    device: str
    precision: str
    tolerance: float
    kinds: list[str]
    predictions: int
    steps: int
    """The training steps whose gradients were compared."""
    largest_error: float
    first_difference: Difference | None
    last_right: str | None
    """If that is a gradient: the nearest later layer whose gradient was right."""
    problem: str | None
    """Why the program stopped, worded to follow its name."""
    predicts_rightly: bool


class Untestable(Exception):
    """Raised where a program cannot be given the layer test. The message says why."""


@dataclass(frozen=True)
class RunFiles:
    """What a built tree offers to `run`, and must bring along to another machine."""

    programs: Sequence[Path] = ()
    libraries: Sequence[Path] = ()
    """Those that scripts open by name."""
    modules: Sequence[Path] = ()
    """Python files and packages."""
    data: Sequence[Path] = ()
    python: Path | None = None
    """The interpreter that the modules were compiled for."""
    folders: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    """An environment variable -> more folders for it to list."""

    def with_those_of(self, other: RunFiles) -> RunFiles:
        return RunFiles(
            [*self.programs, *other.programs],
            [*self.libraries, *other.libraries],
            [*self.modules, *other.modules],
            [*self.data, *other.data],
            self.python or other.python,
            {
                name: [*self.folders.get(name, ()), *other.folders.get(name, ())]
                for name in {**self.folders, **other.folders}
            },
        )


@dataclass(frozen=True)
class ForkLibrary:
    """A fork as the CMake build of a project around it sees it. Relative paths start at the fork."""

    folder: Path = Path()
    """Where the fork's own build leaves the library."""
    include_dirs: Sequence[Path] = ()
    macros: Sequence[str] = ()
    """Those that change the fork's headers, so that all code must agree on them."""
    flags: Sequence[str] = ()
    """For all code that includes those headers."""
    standard: int | None = None
    """The oldest C++ standard that will do, such as 17."""
    nvcc_flags: Sequence[str] = ()
    link_flags: Sequence[str] = ()
    """For libraries that its Makefile does not name."""
    variables: Mapping[str, str] = field(default_factory=dict)
    """Cache variables that answer the usual searches for its libraries."""
    source_flags: Sequence[str] = ()
    added_sources: Sequence[str] = ()
    """These two are for a project that compiles the fork's sources itself."""


@dataclass(frozen=True)
class Binding:
    """The outcome of trying a tree's Python module."""

    name: str
    python: Path
    ran: bool
    """Whether a network was tried, beyond the import."""
    problem: str | None
    """Why it failed, worded to follow its name."""
    module_not_found: bool = False
    """Whether it failed because Python could not find a module that it imports."""
    lacks_driver: bool = False
    """Whether it failed because this machine has no GPU driver."""
    predates_init: bool = False
    """Whether it is left over from another build, as when the fork's author has committed it."""


@dataclass(frozen=True)
class WheelContents:
    """What a family puts into a wheel."""

    package: str
    """The name to import, and the wheel's."""
    programs: Mapping[str, Path]
    """Command name -> built program."""
    libraries: Sequence[Path]
    """The libraries that the binding opens with ctypes. Linked ones are found without being named."""
    extensions: Sequence[Path] = ()
    """Modules compiled for one version of Python."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """The binding's sources and data, by their paths in the package."""
    findings: Sequence[Finding] = ()


class Packager(Protocol):
    """The functions of a family's `wheel.py`."""

    def build_arguments(self, tree: Tree, generator: str, portable: bool = False) -> list[str]:
        """Lists the targets and settings with which the build yields all that the wheel needs.

        For a portable wheel, they turn off the switches that would tie it to this machine's CPU.
        """

    def contents(self, tree: Tree, generator: str, portable: bool = False) -> WheelContents:
        """Collects the wheel's files, after that build."""
