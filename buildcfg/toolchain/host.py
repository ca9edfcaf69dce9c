"""The one way in which probes touch the machine, so that a test can stand a described one in."""

from __future__ import annotations

import contextlib
import os
import platform
import shutil
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class RunResult:
    output: str
    problem: str | None = None
    """Why the run failed, worded to follow the tool's name."""
    stderr: str = ""
    """What a successful run wrote to its error stream."""


@dataclass(frozen=True)
class Host:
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

    @property
    def is_windows(self) -> bool:
        return self.system == "Windows"

    @property
    def kind(self) -> str:
        """The kind of processor, under one name on every system."""
        name = self.machine.lower()
        return {"amd64": "x86_64", "arm64": "aarch64"}.get(name, "arm" if name.startswith("armv") else name)

    @property
    def triplet(self) -> str:
        """The name of Debian's folders for this kind of processor."""
        return {"arm": "arm-linux-gnueabihf", "i686": "i386-linux-gnu"}.get(
            self.kind, f"{self.kind}-linux-gnu"
        )

    def executable(self, name: str) -> str:
        return f"{name}.exe" if self.is_windows and not name.lower().endswith(".exe") else name

    def path(self, absolute: str) -> Path:
        return self.root / absolute.lstrip("/")

    def which(self, name: str) -> Path | None:
        found = shutil.which(self.executable(name), path=self.environment.get("PATH", ""))
        return Path(found).absolute() if found else None

    def folders(self, variable: str) -> list[Path]:
        """The entries of a variable such as PATH."""
        return [
            Path(part).absolute() for part in self.environment.get(variable, "").split(os.pathsep) if part
        ]

    def run(self, command: Sequence[str | Path], stdin: str = "", cwd: Path | None = None) -> RunResult:
        try:
            process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=cwd,
                env={**self.environment, "LC_ALL": "C"},
                start_new_session=True,
            )
        except OSError as cause:
            return RunResult("", f"cannot be run ({cause.strerror})")
        try:
            streams = process.communicate(stdin.encode(), timeout=self.timeout)
        except subprocess.TimeoutExpired:
            _kill(process)
            return RunResult("", f"gave no answer within {self.timeout:g} s")
        output, errors = (stream.decode("utf-8", "surrogateescape") for stream in streams)
        if process.returncode == 0:
            return RunResult(output, stderr=errors)
        lines = [line.strip() for line in (errors + output).splitlines() if line.strip()]
        telling = [line for line in lines if "error" in line.lower()] + lines
        return RunResult(
            output, f"failed with status {process.returncode}" + "".join(f": {t[:160]}" for t in telling[:1])
        )


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Ends the tool and its children. One stuck in a broken driver may never die, so barely wait."""
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.communicate(timeout=1)
