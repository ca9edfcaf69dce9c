"""Runs a program that has `templates/bench/timing.h` in it, or that prints what that does."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from buildcfg.benchmarking.model import Round, Session
from buildcfg.errors import BuildcfgError
from buildcfg.filesystem import read
from buildcfg.wording import capitalised

_PASS = re.compile(r"^buildcfg-pass (\S+)", re.MULTILINE)
_PEAK = re.compile(r"^buildcfg-peak-kib (\d+)", re.MULTILINE)


def run_timer(session: Session, name: str, command: Sequence[str | Path]) -> Round:
    """The command's last argument will be a file for its messages, the last of which tell why it failed."""
    log = session.scratch / "messages.txt"
    log.unlink(missing_ok=True)
    # A model may name other files, such as a word tree, relative to the top of the tree.
    reply = session.host.run([*command, log], cwd=session.tree.root)
    seconds = [float(found) for found in _PASS.findall(reply.output)]
    if reply.problem or not seconds:
        lines = [line.strip() for line in (reply.output + read(log)).splitlines() if line.strip()]
        raise could_not_time(session, name, reply.problem or "stopped early", " | ".join(lines[-2:]))
    peak = _PEAK.search(reply.output)
    return Round(seconds, int(peak[1]) * 1024 if peak else None)


def could_not_time(session: Session, name: str, problem: str, last_words: str = "") -> BuildcfgError:
    model = session.workload.model
    return BuildcfgError(
        "bench-failed",
        f"{capitalised(name)} {problem.rstrip('.')}." + f" It said: {last_words[:300]}" * bool(last_words),
        f"Run buildcfg check --model {model}" if model else "Run buildcfg verify.",
    )
