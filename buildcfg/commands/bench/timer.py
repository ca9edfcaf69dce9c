"""Runs a timer: a program that includes `templates/bench/timing.h`, or prints the same lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import read
from buildcfg.core.text import capitalised
from buildcfg.project.benchmark import BenchContext, Round

# buildcfg-pass 0.012500000
_PASS = re.compile(r"^buildcfg-pass (\S+)", re.MULTILINE)
# buildcfg-peak-kib 48212 kB
_PEAK_MEMORY = re.compile(r"^buildcfg-peak-kib (\d+)", re.MULTILINE)


def run_timer(context: BenchContext, name: str, command: Sequence[str | Path]) -> Round:
    """Runs a timer once, and reads its measurements.

    The timer gets one more argument: a file for its stderr, whose last lines tell why it failed.
    """
    log = context.scratch / "messages.txt"
    log.unlink(missing_ok=True)
    # A model may name other files, such as a word tree, relative to the top of the tree.
    result = context.host.run([*command, log], cwd=context.tree.root)
    seconds = [float(time) for time in _PASS.findall(result.output)]
    if result.problem or not seconds:
        lines = [line.strip() for line in (result.output + read(log)).splitlines() if line.strip()]
        raise bench_failure(context, name, result.problem or "stopped early", " | ".join(lines[-2:]))
    peak = _PEAK_MEMORY.search(result.output)
    return Round(seconds, int(peak[1]) * 1024 if peak else None)


def bench_failure(context: BenchContext, name: str, problem: str, last_output: str = "") -> BuildcfgError:
    """Makes the error for a case that could not be timed. `problem` is worded to follow `name`."""
    message = f"{capitalised(name)} {problem.rstrip('.')}."
    if last_output:
        message += f" It said: {last_output[:300]}"
    model = context.workload.model
    fix = f"Run buildcfg check --model {model}" if model else "Run buildcfg verify."
    return BuildcfgError("bench-failed", message, fix)
