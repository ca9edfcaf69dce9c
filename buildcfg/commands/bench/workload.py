"""The generated network: a classifier of 3x3 and 1x1 convolutions, the same in every family and release."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError, InputError
from buildcfg.core.files import read
from buildcfg.core.text import capitalised
from buildcfg.project.benchmark import Network, Round, Session, Workload

# The filters and size of each convolution. Between two stages the image is halved.
_STAGES = (
    ((32, 3),),
    ((64, 3),),
    ((128, 3), (64, 1), (128, 3)),
    ((256, 3), (128, 1), (256, 3)),
    ((512, 3), (256, 1), (512, 3)),
)
_SIZE, _TRAINING_BATCH, _CLASSES = 256, 4, 128
_SMALLEST = 2 ** len(_STAGES)


def generated_network(template: str, workload: Workload, **dialect: object) -> Network:
    size, batch = workload.size or _SIZE, workload.batch or (_TRAINING_BATCH if workload.train else 1)
    if size < _SMALLEST:
        message = f"--size {size} is too small for the generated network."
        raise InputError("usage", message, f"Give {_SMALLEST} or more.")
    text = render(template, stages=_STAGES, size=size, batch=batch, classes=_CLASSES, **dialect)
    return Network(text, (batch, 3, size, size))


# MERGED: Runs a program that has `templates/bench/timing.h` in it, or that prints what that does.


_PASS = re.compile(r"^buildcfg-pass (\S+)", re.MULTILINE)
_PEAK = re.compile(r"^buildcfg-peak-kib (\d+)", re.MULTILINE)


def run_timer(session: Session, name: str, command: Sequence[str | Path]) -> Round:
    """The command's last argument will be a file for its messages, the last of which tell why it failed."""
    log = session.scratch / "messages.txt"
    log.unlink(missing_ok=True)
    # A model may name other files, such as a word tree, relative to the top of the tree.
    result = session.host.run([*command, log], cwd=session.tree.root)
    seconds = [float(found) for found in _PASS.findall(result.output)]
    if result.problem or not seconds:
        lines = [line.strip() for line in (result.output + read(log)).splitlines() if line.strip()]
        raise could_not_time(session, name, result.problem or "stopped early", " | ".join(lines[-2:]))
    peak = _PEAK.search(result.output)
    return Round(seconds, int(peak[1]) * 1024 if peak else None)


def could_not_time(session: Session, name: str, problem: str, last_words: str = "") -> BuildcfgError:
    model = session.workload.model
    return BuildcfgError(
        "bench-failed",
        f"{capitalised(name)} {problem.rstrip('.')}." + f" It said: {last_words[:300]}" * bool(last_words),
        f"Run buildcfg check --model {model}" if model else "Run buildcfg verify.",
    )
