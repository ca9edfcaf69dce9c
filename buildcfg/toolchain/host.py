"""Runs programs and locates files for the probes, so that a test can substitute a described machine."""

from __future__ import annotations

import contextlib
import logging
import os
import platform
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

_log = logging.getLogger(__name__)

_LOGGED_LINES = 4
_LINE_WIDTH = 160


@dataclass(frozen=True)
class RunResult:
    """What a program printed, or why it failed."""

    output: str
    problem: str | None = None
    """Why the run failed, worded to follow the tool's name."""
    stderr: str = ""
    status: int | None = None
    """The exit status of a run that failed. None if it did not start, or did not end in time."""


@dataclass(frozen=True)
class Host:
    """A machine as the probes see it: a file-system root, an environment and a way to run programs."""

    root: Path = Path(os.environ.get("SYSTEMDRIVE", "") + "/")
    environment: Mapping[str, str] = field(default_factory=lambda: dict(os.environ))
    system: str = field(default_factory=platform.system)
    machine: str = field(default_factory=platform.machine)
    own_prefix: Path | None = Path(sys.prefix)
    """The Python environment that buildcfg runs in."""
    timeout: float = 10.0
    crossing: bool = False
    """The compiler builds for another machine, whose kind of processor `machine` then is."""
    target_prefixes: tuple[Path, ...] | None = None
    """Where the compiler's libraries are, if not where this system keeps its own."""
    folder: Path | None = None
    """Where programs start, unless a run names a folder. None is the current one."""

    def away_from_tree(self) -> Host:
        """Returns this machine with nothing taken from the current folder, which may be a cloned tree.

        A relative entry of PATH would find programs there, and a version manager would read its settings.
        """
        entries = self.environment.get("PATH", "").split(os.pathsep)
        path = os.pathsep.join(entry for entry in entries if Path(entry).is_absolute())
        return replace(self, environment={**self.environment, "PATH": path}, folder=self.root)

    @property
    def is_windows(self) -> bool:
        return self.system == "Windows"

    @property
    def kind(self) -> str:
        """The kind of processor, under one name on every system."""
        name = self.machine.lower()
        if name.startswith("armv"):
            return "arm"
        return {"amd64": "x86_64", "arm64": "aarch64"}.get(name, name)

    @property
    def triplet(self) -> str:
        """The name of Debian's folders for this kind of processor."""
        return {"arm": "arm-linux-gnueabihf", "i686": "i386-linux-gnu"}.get(
            self.kind, f"{self.kind}-linux-gnu"
        )

    def executable(self, name: str) -> str:
        """Returns the file name of a program on this system."""
        return f"{name}.exe" if self.is_windows and not name.lower().endswith(".exe") else name

    def path(self, absolute: str) -> Path:
        """Returns an absolute path, placed under this machine's root."""
        return self.root / absolute.lstrip("/")

    def which(self, name: str) -> Path | None:
        program = self.executable(name)
        # Given a bare name, shutil.which would try the current folder first on Windows.
        paths = [program] if Path(program).name != program else [f / program for f in self.folders("PATH")]
        found = next(filter(None, map(shutil.which, paths)), None)
        return Path(found).absolute() if found else None

    def folders(self, variable: str) -> list[Path]:
        """Returns the entries of a variable such as PATH."""
        return [
            Path(part).absolute() for part in self.environment.get(variable, "").split(os.pathsep) if part
        ]

    def run(self, command: Sequence[str | Path], stdin: str = "", cwd: Path | None = None) -> RunResult:
        """Runs a program in the C locale. A failure or a timeout is reported in the result, not raised."""
        shown, start = describe_command(command), time.monotonic()
        try:
            process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=cwd or self.folder,
                env={**self.environment, "LC_ALL": "C"},
                start_new_session=True,
            )
        except OSError as cause:
            _log.debug("cannot run %s: %s", shown, cause.strerror)
            return RunResult("", f"cannot be run ({cause.strerror})")
        try:
            streams = process.communicate(stdin.encode(), timeout=self.timeout)
        except subprocess.TimeoutExpired:
            _kill(process)
            _log.debug("ran %s: no answer within %g s", shown, self.timeout)
            return RunResult("", f"gave no answer within {self.timeout:g} s")
        output, errors = (stream.decode("utf-8", "surrogateescape") for stream in streams)
        status, seconds = process.returncode, time.monotonic() - start
        # Probes run in threads, so a command and its answer share one record.
        answer = f"{output}\n{errors}" if status == 0 else f"{errors}\n{output}"
        _log.debug("ran %s: status %d in %.2f s%s", shown, status, seconds, excerpt(answer))
        if status == 0:
            return RunResult(output, stderr=errors)
        return RunResult(output, _failure(status, errors + output), errors, status)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Ends the tool and its children. One stuck in a broken driver may never die, so barely wait."""
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.communicate(timeout=1)


def describe_command(command: Sequence[str | Path]) -> str:
    """Returns the command as one would type it in a shell."""
    return shlex.join(map(str, command))


def excerpt(output: str) -> str:
    """Returns the first few lines of a tool's output, indented to follow a log message."""
    lines = [line for line in output.splitlines() if line.strip()]
    shown = [line[:_LINE_WIDTH] for line in lines[:_LOGGED_LINES]]
    if len(lines) > _LOGGED_LINES:
        shown.append(f"... ({len(lines)} lines in all)")
    return "".join(f"\n    {line}" for line in shown)


def _failure(status: int, output: str) -> str:
    """Describes a failed run by its status and its first error, or else its first line."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    if not lines:
        return f"failed with status {status}"
    errors = [line for line in lines if "error" in line.lower()]
    return f"failed with status {status}: {(errors or lines)[0][:_LINE_WIDTH]}"
