"""The `build` command: runs make or CMake on a configured tree, then verifies the program."""

from __future__ import annotations

import contextlib
import logging
import re
import shlex
import subprocess
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from packaging.version import Version

from buildcfg.commands.check.project import edits_unseen_by_cmake
from buildcfg.commands.compilation_database.run import update_compile_commands
from buildcfg.commands.result import CommandResult
from buildcfg.commands.verify.run import VerifyResult, binding_json, verify_binding, verify_tree
from buildcfg.configuration.environment_findings import lock_changes
from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER, PRESET
from buildcfg.configuration.inventory import require_configured
from buildcfg.configuration.state import in_environment
from buildcfg.core.diagnostics import BuildcfgError, Finding, error, note
from buildcfg.core.files import encode, read_bytes
from buildcfg.core.paths import BUILD_LOG, PRESETS, PRIVATE, WRAPPER
from buildcfg.core.processes import supervised
from buildcfg.project.discovery import locate_tree, read_tree, require_family
from buildcfg.project.products import Binding
from buildcfg.project.tree import Tree
from buildcfg.project.workspace import disk, writer
from buildcfg.project.workspace.changes import propose
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.hardware import find_resources
from buildcfg.toolchain.probes.system import find_cmake, find_make

_log = logging.getLogger(__name__)

_CMAKE_STAMP = f"{BUILD_FOLDER}/buildcfg.stamp"

_COMPILER_CACHES = ("ccache", "sccache")
_DISTCC = "distcc"
_NO_LAUNCHER = "none"
LAUNCHERS = (*_COMPILER_CACHES, _DISTCC, _NO_LAUNCHER)

# The memory that one compiler may need: for a unity batch of C++ templates, and for plain C.
_CXX_JOB_BYTES = 1500 << 20
_C_JOB_BYTES = 400 << 20

# `make --trace` prints one of these as each target's recipe starts:
#   Makefile:89: update target 'obj/gemm.o' due to: src/gemm.c
#   Makefile:92: target 'obj' does not exist
# Nested folders and the lists of unity batches take no time, so they do not count as steps.
_MAKE_STEP = re.compile(
    r"\S+:\d+: (?:update )?target '(?![^']*(?:/[^./']*|\.list)')(.+?)' (?:due to|does not exist)"
)
# [ 42%] Building C object CMakeFiles/darknet.dir/src/gemm.c.o
_CMAKE_STEP = re.compile(r"\[ *(\d+)%\] (?:Building|Linking) .* (\S+)$")


@dataclass(frozen=True)
class BuildRequest:
    path: Path = Path()
    jobs: int | None = None
    """None chooses by cores and memory."""
    targets: Sequence[str] = ()
    """If any are named, the program is not verified, since it may not be among them."""
    launcher: str | None = None
    """One of `LAUNCHERS`. None takes a compiler cache if one works."""
    import_binding: bool = True
    """False for a wheel, whose modules pip installs where it is going."""


@dataclass(frozen=True)
class BuildOptions:
    """How many compilers run at once, and through which launcher."""

    jobs: int
    launcher: Path | None


@dataclass(frozen=True)
class Step:
    """A target that has started to build. CMake counts in percent, so its total is 100."""

    target: str
    number: int
    total: int


OnStep = Callable[[Step | None], None]
"""A progress callback. It gets each step as it starts, then None once the build tool has exited."""


@dataclass(frozen=True)
class ToolRun:
    """The outcome of running make or CMake."""

    steps: int
    seconds: float
    exit_status: int

    @property
    def failed(self) -> bool:
        return self.exit_status != 0


@dataclass(frozen=True, kw_only=True)
class BuildResult(CommandResult):
    log: Path
    options: BuildOptions
    tool_run: ToolRun
    verification: VerifyResult | None = None
    """None if the program was not verified. Its findings are among this result's."""
    binding: Binding | None = None
    """The Python module, if it was among the named targets."""

    def ordered_findings(self) -> list[Finding]:
        """Keeps the order of a failed build's findings, which puts the root cause first."""
        if self.tool_run.failed:
            return list(dict.fromkeys(self.findings))
        return super().ordered_findings()

    def json_fields(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "log": str(self.log),
            "steps": self.tool_run.steps,
            "seconds": round(self.tool_run.seconds, 2),
            "jobs": self.options.jobs,
            "launcher": self.options.launcher,
        }
        if self.verification:
            fields |= self.verification.json_fields()
        elif self.binding:
            fields["binding"] = binding_json(self.binding)
        return fields


def run_build(request: BuildRequest, host: Host, on_step: OnStep | None = None) -> BuildResult:
    """Builds a configured tree. Explains the log if that fails, and verifies the program if it succeeds."""
    root = locate_tree(request.path)
    if refusal := require_family(root).build_refusal(root):
        raise refusal
    record = require_configured(root)
    generator = record.expected.generator
    tree, host = read_tree(root), in_environment(root, host)
    options = choose_build_options(tree, host, request.jobs, request.launcher)
    findings = list(edits_unseen_by_cmake(tree)) if generator == "cmake" else []
    findings += lock_changes(tree.root, record.installed_environment)

    # Once a tree has built, an error is far more likely to come from an edit than from a switch.
    may_fall_back = generator == "make" and not request.targets and not _has_built(tree)
    runs: list[ToolRun] = []

    def run_tool(arguments: Sequence[str]) -> ToolRun:
        runs.append(run_build_tool(root, host, generator, options, arguments, on_step))
        return runs[-1]

    def build(findings: list[Finding]) -> BuildResult:
        tool_run = run_tool(request.targets)
        result = BuildResult(findings=findings, log=root / BUILD_LOG, options=options, tool_run=tool_run)
        if tool_run.failed:
            message = f"{generator} stopped with status {tool_run.exit_status}."
            return replace(result, findings=[*_explain_failure(root, host, message), *findings])
        if not request.targets:
            return _with_verification(result, root, host)
        _log.debug("not verifying the program, because targets were named")
        if request.import_binding and set(request.targets) & set(tree.family.binding_targets):
            binding, failures = verify_binding(tree, host, can_run=False, is_required=True)
            return replace(result, findings=[*findings, *failures], binding=binding)
        return result

    started = time.monotonic()
    result = build(findings)
    if may_fall_back and not result.ok and (changes := _fall_back(tree, host, result, run_tool)):
        result = build([*findings, *changes])
        total = ToolRun(sum(run.steps for run in runs), time.monotonic() - started, runs[-1].exit_status)
        result = replace(result, tool_run=total)
    return replace(result, findings=[*result.findings, *update_compile_commands(tree, host, request.targets)])


def _has_built(tree: Tree) -> bool:
    """Tells whether there is a program from after `init`. Some forks have one committed."""
    program = tree.family.program(tree, "make")
    return program is not None and program.stat().st_mtime >= (tree.root / WRAPPER).stat().st_mtime


def _fall_back(
    tree: Tree, host: Host, failed: BuildResult, run_make: Callable[[Sequence[str]], ToolRun]
) -> list[Finding]:
    """Turns off the automatic switches that spoil the build. Returns nothing if they are not to blame."""
    from buildcfg.commands import fallback  # Only a failed build needs it.

    def make(arguments: Sequence[str]) -> str | None:
        tool_run = run_make(arguments)
        return read_bytes(failed.log).decode(errors="replace") if tool_run.failed else None

    return fallback.fall_back(tree, host, failed.findings, make)


def _explain_failure(root: Path, host: Host, message: str) -> list[Finding]:
    """Lists the causes that the log shows, then the failure itself with the log's first error."""
    from buildcfg.commands.explain.run import explain_file  # Only a failed build needs it.

    explanation = explain_file(root / BUILD_LOG, host, root)
    first_error = explanation.findings[0].evidence if explanation.findings else None
    causes = explanation.findings if explanation.recognised else ()
    return [
        *causes,
        error("build-failed", message, f"The whole log is {root / BUILD_LOG}.", evidence=first_error),
    ]


def _with_verification(result: BuildResult, root: Path, host: Host) -> BuildResult:
    try:
        verification = verify_tree(root, host)
    except BuildcfgError as failure:
        # The build succeeded, so a program that buildcfg cannot find or read is not an error.
        skipped = note("not-verified", failure.finding.message, "Run buildcfg verify on the program.")
        return replace(result, findings=[*result.findings, skipped])
    return replace(result, findings=[*result.findings, *verification.findings], verification=verification)


# Jobs and launcher


def choose_build_options(
    tree: Tree, host: Host, jobs: int | None = None, launcher: str | None = None
) -> BuildOptions:
    """Chooses the number of jobs and the compiler launcher, where they were not requested."""
    program = _find_launcher(host, launcher)
    _log.debug("compiler launcher: %s (%s)", program or "none", "requested" if launcher else "automatic")
    if jobs:
        _log.debug("jobs: %d (requested)", jobs)
    elif program and launcher == _DISTCC:
        jobs = _distcc_jobs(host, program)
    return BuildOptions(jobs or _local_jobs(tree, host), program)


def _find_launcher(host: Host, name: str | None) -> Path | None:
    if name is None:
        return _find_compiler_cache(host)
    if name == _NO_LAUNCHER:
        return None
    program = host.which(name)
    if program is None:
        raise BuildcfgError("missing-tool", f"{name} is not on PATH.", "Install it, or leave --launcher out.")
    return program


def _find_compiler_cache(host: Host) -> Path | None:
    if host.is_windows:
        return None
    for name in _COMPILER_CACHES:
        cache = host.which(name)
        if cache is None:
            continue
        # A cache that cannot reach its folder would fail every compile.
        problem = host.run([cache, "--show-stats"]).problem
        if not problem:
            return cache
        _log.debug("not using %s, which %s", cache, problem)
    return None


def _distcc_jobs(host: Host, distcc: Path) -> int:
    result = host.run([distcc, "-j"])
    if result.problem or not result.output.strip().isdecimal():
        raise BuildcfgError(
            "broken-tool",
            f"distcc {result.problem or 'did not print a number of jobs'}.",
            "List the machines that run distccd in DISTCC_HOSTS.",
        )
    jobs = int(result.output)
    _log.debug("jobs: %d (from distcc -j)", jobs)
    return jobs


def _local_jobs(tree: Tree, host: Host) -> int:
    """Allows one job for each core, or fewer if the compilers would run out of memory."""
    resources = find_resources(host)
    if resources.memory is None:
        _log.debug("jobs: %d (one for each core; the available memory is unknown)", resources.cores)
        return resources.cores
    c_files = [name for name in tree.sources.files if name.endswith(".c")]
    cxx_files = [name for name in tree.sources.files if name.endswith(".cpp")]
    job_bytes = _C_JOB_BYTES if len(c_files) > len(cxx_files) else _CXX_JOB_BYTES
    jobs = max(1, min(resources.cores, resources.memory // job_bytes))
    _log.debug(
        "jobs: %d (%d cores, %d MiB available, %d MiB for each job)",
        jobs,
        resources.cores,
        resources.memory >> 20,
        job_bytes >> 20,
    )
    return jobs


# Running make or CMake


def run_build_tool(
    root: Path,
    host: Host,
    generator: str,
    options: BuildOptions,
    targets: Sequence[str],
    on_step: OnStep | None = None,
) -> ToolRun:
    """Runs make or CMake in `root`, and writes its output to `BUILD_LOG`."""
    started = time.monotonic()
    environment = {name: value for name, value in host.environment.items() if name != "MAKEFLAGS"}
    environment["BUILDCFG_LAUNCHER"] = shlex.quote(str(options.launcher)) if options.launcher else ""
    environment["LC_ALL"] = "C"
    build = _build_with_cmake if generator == "cmake" else _build_with_make
    steps = 0
    with writer.build_log(root, BUILD_LOG) as log:
        runner = _Runner(root, environment, log)
        # Closing it ends the build tool, and that must come before the tree is unlocked.
        with contextlib.closing(build(runner, host, options, targets)) as started_steps:
            for step in started_steps:
                steps += 1
                if on_step:
                    on_step(step)
    if on_step:
        on_step(None)
    return ToolRun(steps, time.monotonic() - started, runner.exit_status)


@dataclass
class _Runner:
    """Starts the commands of one build, and keeps the exit status of the last."""

    root: Path
    environment: dict[str, str]
    log: BinaryIO
    exit_status: int = 0

    def run(self, command: Sequence[str | Path]) -> None:
        for _ in self.stream(command):
            pass

    def stream(self, command: Sequence[str | Path], *, to_log: bool = True) -> Iterator[str]:
        """Runs a command, and yields each line of its output as it comes."""
        _log.debug("running in %s: %s", self.root, shlex.join(map(str, command)))
        # Some forks ask git for their version, which works only from inside the tree.
        process = subprocess.Popen(
            command,
            cwd=self.root,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        with process, supervised(process):
            assert process.stdout is not None
            for line in process.stdout:
                if to_log:
                    self.log.write(line)
                yield line.decode(errors="replace").strip()
            self.exit_status = process.wait()
        _log.debug("%s exited with status %d", command[0], self.exit_status)


def _build_with_make(
    runner: _Runner, host: Host, options: BuildOptions, targets: Sequence[str]
) -> Generator[Step, None, None]:
    make, _ = find_make(host)
    if make is None or make.version is None:
        raise BuildcfgError("missing-tool", "No working GNU make was found.", "Install GNU make.")
    command = [str(make.path)]
    if make.version >= Version("4"):
        command.append("--trace")
    command += targets

    dry_run = runner.stream([*command, "-n"], to_log=False)
    total = len([line for line in dry_run if _MAKE_STEP.match(line)])
    number = 0
    for line in runner.stream([*command, f"-j{options.jobs}"]):
        if match := _MAKE_STEP.match(line):
            number += 1
            yield Step(match[1], number, max(total, number))


def _build_with_cmake(
    runner: _Runner, host: Host, options: BuildOptions, targets: Sequence[str]
) -> Generator[Step, None, None]:
    cmake = find_cmake(host)[0]
    if cmake is None:
        raise BuildcfgError("missing-tool", "No working CMake was found.", "Install CMake.")
    _configure_cmake(runner, cmake.path, options.launcher)
    if runner.exit_status:
        return
    command = [str(cmake.path), "--build", "--preset", PRESET, "-j", str(options.jobs)]
    if targets:
        command += ["--target", *targets]
    for line in runner.stream(command):
        if match := _CMAKE_STEP.match(line):
            percent, target = match.groups()
            yield Step(target.rpartition(".dir/")[2], int(percent), 100)


def _configure_cmake(runner: _Runner, cmake: Path, launcher: Path | None) -> None:
    """Runs CMake's configure step, unless a stamp file shows that its inputs have not changed."""
    root = runner.root
    definitions = []
    if launcher:
        languages = ("C", "CXX") if launcher.name == _DISTCC else ("C", "CXX", "CUDA")
        definitions = [f"-DCMAKE_{language}_COMPILER_LAUNCHER={launcher}" for language in languages]
    inputs = [root / PRESETS, *sorted((root / PRIVATE).glob("**/*.cmake"))]
    stamp = b"".join(read_bytes(path) for path in inputs) + encode("".join(definitions))
    disk.confined(root, _CMAKE_STAMP)  # CMake would follow a link that leads out of the tree.
    stamp_changes = propose(root, _CMAKE_STAMP, stamp)
    if not stamp_changes:
        _log.debug("not configuring CMake again: its inputs have not changed")
        return
    # Without --fresh, the cache would keep what earlier searches found.
    runner.run([cmake, "--preset", PRESET, "--fresh", *definitions])
    if runner.exit_status == 0:
        writer.write(root, [*stamp_changes, *propose(root, f"{BUILD_FOLDER}/.gitignore", b"*\n")])
