"""How many compilers to run at once, and through which cache or distributor."""

from __future__ import annotations

import re
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from packaging.version import Version

from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER, PRESET
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import encode
from buildcfg.core.paths import PRESETS, PRIVATE
from buildcfg.project.tree import Tree
from buildcfg.project.workspace import disk, writer
from buildcfg.project.workspace.changes import propose
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.build_tools import find_cmake, find_make
from buildcfg.toolchain.probes.resources import find_resources

CACHES = ("ccache", "sccache")
DISTRIBUTOR = "distcc"
NO_LAUNCHER = "none"
# What one compiler may need: for a batch of Caffe's templates, and for plain C.
_CXX_JOB_BYTES, _C_JOB_BYTES = 1500 << 20, 400 << 20


@dataclass(frozen=True)
class BuildOptions:
    jobs: int
    launcher: Path | None


def choose_effort(tree: Tree, host: Host, jobs: int | None, launcher: str | None) -> BuildOptions:
    program = _find_launcher(host, launcher)
    if jobs is None and program and launcher == DISTRIBUTOR:
        jobs = _distributed_jobs(host, program)
    return BuildOptions(jobs or _local_jobs(tree, host), program)


def _find_launcher(host: Host, name: str | None) -> Path | None:
    if name is None:
        caches = () if host.is_windows else filter(None, map(host.which, CACHES))
        # A cache that cannot reach its folder would fail every compile.
        return next((cache for cache in caches if not host.run([cache, "--show-stats"]).problem), None)
    program = None if name == NO_LAUNCHER else host.which(name)
    if program is None and name != NO_LAUNCHER:
        raise BuildcfgError("missing-tool", f"{name} is not on PATH.", "Install it, or leave --launcher out.")
    return program


def _distributed_jobs(host: Host, distcc: Path) -> int:
    result = host.run([distcc, "-j"])
    if result.problem or not result.output.strip().isdecimal():
        raise BuildcfgError(
            "broken-tool",
            f"distcc {result.problem or 'named no number of jobs'}.",
            "List the machines that run distccd in DISTCC_HOSTS.",
        )
    return int(result.output)


def _local_jobs(tree: Tree, host: Host) -> int:
    resources, names = find_resources(host), tree.sources.files
    mostly_c = sum(name.endswith(".c") for name in names) > sum(name.endswith(".cpp") for name in names)
    if resources.memory is None:
        return resources.cores
    return max(1, min(resources.cores, resources.memory // (_C_JOB_BYTES if mostly_c else _CXX_JOB_BYTES)))


# MERGED: Runs the configured build.


LOG = f"{PRIVATE}/build.log"
_STAMP = f"{BUILD_FOLDER}/buildcfg.stamp"
# `make --trace` prints one of these as each target's recipe starts.
# Nested folders and the lists of batches take no time, so they do not count.
_MAKE_STEP = re.compile(
    r"\S+:\d+: (?:update )?target '(?![^']*(?:/[^./']*|\.list)')(.+?)' (?:due to|does not exist)"
)
_CMAKE_STEP = re.compile(r"\[ *(\d+)%\] (?:Building|Linking) .* (\S+)$")

OnStep = Callable[[str, int, int], None]
"""Gets each target as it starts, with how far the build has come and how far it has to go."""


@dataclass(frozen=True)
class BuildResult:
    steps: int
    seconds: float
    status: int


def run_build(
    root: Path, host: Host, generator: str, effort: BuildOptions, targets: list[str], on_step: OnStep
) -> BuildResult:
    started = time.monotonic()
    environment = {name: value for name, value in host.environment.items() if name != "MAKEFLAGS"}
    environment["BUILDCFG_LAUNCHER"] = shlex.quote(str(effort.launcher)) if effort.launcher else ""
    with writer.build_log(root, LOG) as log:
        runner = _Runner(root, environment | {"LC_ALL": "C"}, log)
        steps = 0
        for step in (_with_cmake if generator == "cmake" else _with_make)(runner, host, effort, targets):
            steps += 1
            on_step(*step)
    return BuildResult(steps, time.monotonic() - started, runner.status)


@dataclass
class _Runner:
    root: Path
    environment: dict[str, str]
    log: BinaryIO
    status: int = 0

    def lines(self, command: Sequence[str | Path], *, rehearsal: bool = False) -> Iterator[str]:
        # Some forks ask git for their version, which works only from inside the tree.
        with subprocess.Popen(
            command,
            cwd=self.root,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            for raw in process.stdout or ():
                line = raw.decode(errors="replace").strip()
                if not rehearsal:
                    self.log.write(raw)
                yield line
        self.status = process.returncode


def _with_make(
    runner: _Runner, host: Host, effort: BuildOptions, targets: list[str]
) -> Iterator[tuple[str, int, int]]:
    make, _ = find_make(host)
    if make is None or make.version is None:
        raise BuildcfgError("missing-tool", "No working GNU make was found.", "Install GNU make.")
    command = [str(make.path), *["--trace"] * (make.version >= Version("4")), *targets]
    total = sum(bool(_MAKE_STEP.match(line)) for line in runner.lines([*command, "-n"], rehearsal=True))
    steps = filter(None, map(_MAKE_STEP.match, runner.lines([*command, f"-j{effort.jobs}"])))
    for number, step in enumerate(steps, 1):
        yield step[1], number, max(total, number)


def _with_cmake(
    runner: _Runner, host: Host, effort: BuildOptions, targets: list[str]
) -> Iterator[tuple[str, int, int]]:
    cmake = find_cmake(host)[0]
    if cmake is None:
        raise BuildcfgError("missing-tool", "No working CMake was found.", "Install CMake.")
    root, launcher = runner.root, effort.launcher
    languages = ("C", "CXX") if launcher and launcher.name == DISTRIBUTOR else ("C", "CXX", "CUDA")
    options = [f"-DCMAKE_{language}_COMPILER_LAUNCHER={launcher}" for language in languages if launcher]
    inputs = [root / PRESETS, *sorted((root / PRIVATE).glob("**/*.cmake"))]
    configuration = b"".join([*(path.read_bytes() for path in inputs), *map(encode, options)])
    disk.confined(root, _STAMP)  # CMake would follow a link that leads out of the tree.
    if changes := propose(root, _STAMP, configuration):
        # An old cache would keep what earlier searches found.
        for _ in runner.lines([cmake.path, "--preset", PRESET, "--fresh", *options]):
            pass
        if runner.status:
            return
        writer.write(root, [*changes, *propose(root, f"{BUILD_FOLDER}/.gitignore", b"*\n")])
    chosen = ["--target", *targets] if targets else []
    for line in runner.lines([cmake.path, "--build", "--preset", PRESET, "-j", str(effort.jobs), *chosen]):
        if step := _CMAKE_STEP.match(line):
            yield step[2].rpartition(".dir/")[2], int(step[1]), 100
