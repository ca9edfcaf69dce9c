"""The `demo` command: takes a small tree with the faults of an old fork through every step."""

from __future__ import annotations

import shlex
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.commands.result import CommandResult
from buildcfg.core.diagnostics import error
from buildcfg.core.paths import bundled_folder
from buildcfg.toolchain.host import Host

# Each command line, with the exit status that it should have.
_STEPS = (
    (["check"], 1),
    (["check", "--fix"], 0),
    (["patch", "--dry-run"], 0),
    (["init", "GPU=0"], 0),
    (["build"], 0),
)


@dataclass(frozen=True, kw_only=True)
class DemoRequest:
    """The demo shows the command line at work, so the caller supplies one."""

    run: Callable[[Sequence[str]], int]
    """Runs buildcfg with these arguments, and returns its exit status."""
    show: Callable[[str], None]


@dataclass(frozen=True, kw_only=True)
class DemoResult(CommandResult):
    folder: Path
    steps: Sequence[tuple[str, int]]
    """Each command that was run, with its exit status."""
    output: str | None = None
    """What the sample program printed. None if it was not reached."""

    def json_fields(self) -> dict[str, object]:
        steps = [{"command": command, "status": status} for command, status in self.steps]
        fields: dict[str, object] = {"folder": self.folder, "steps": steps}
        if self.output is not None:
            fields["output"] = self.output
        return fields


def run_demo(request: DemoRequest, host: Host) -> DemoResult:
    root = Path(tempfile.mkdtemp(prefix="buildcfg-demo-"))
    sample = bundled_folder("templates") / "demo"
    shutil.copytree(sample, root, dirs_exist_ok=True, copy_function=shutil.copyfile)
    root.chmod(0o700)
    request.show(f"A small darknet-style tree with the faults of an old fork is now in {root}")

    steps = []
    for (name, *options), expected in _STEPS:
        command = shlex.join(["buildcfg", name, *options])
        request.show(f"\n$ {command}")
        status = request.run([name, str(root), *options])
        steps.append((command, status))
        if status != expected:
            fix = f"Run it in {root} to see why; buildcfg doctor shows what is missing."
            failure = error("demo-failed", f"{command} ended with status {status}.", fix)
            return DemoResult(findings=[failure], folder=root, steps=steps)

    program = host.run([root / "darknet"], cwd=root)
    request.show(f"\n$ ./darknet\n{program.output}")
    findings = []
    if program.problem:
        findings.append(error("demo-failed", f"The sample program {program.problem}.", f"See {root}."))
    return DemoResult(findings=findings, folder=root, steps=steps, output=program.output)
