"""Explains one log."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from buildcfg.commands.explain.context import TreeContext
from buildcfg.commands.explain.diagnosis import (
    Diagnosis,
    Seen,
    diagnose,
    earliest,
    error_before,
    facts_in,
    first_failure,
    place_in,
)
from buildcfg.commands.explain.messages import MessageBuilder
from buildcfg.commands.explain.scanner import Sighting, scan
from buildcfg.commands.explain.signatures import all_patterns, wordings
from buildcfg.core.diagnostics import Finding, InputError, Severity, error
from buildcfg.core.files import clean_blocks
from buildcfg.toolchain.host import Host

_WHOLE_LOG = "make 2>&1 | buildcfg explain"


@dataclass(frozen=True)
class Explanation:
    findings: tuple[Finding, ...]
    """The root cause first. None at all for a log without a failure."""
    diagnoses: tuple[Diagnosis, ...] = ()

    @property
    def recognised(self) -> bool:
        return bool(self.diagnoses)


def explain_file(log: Path, host: Host, root: Path | None, severity: Severity = "error") -> Explanation:
    try:
        stream = log.open("rb")
    except OSError as cause:
        raise InputError(
            "unreadable-input",
            f"Cannot read {log}: {cause.strerror}.",
            "Give the path of a log, or - for a pipe.",
        ) from cause
    with stream:
        return explain_stream(stream, str(log), host, root, severity)


def explain_stream(
    stream: BinaryIO, name: str, host: Host, root: Path | None, severity: Severity
) -> Explanation:
    """With `root`, the log counts as from that tree on this machine. `severity` is for the causes."""
    circumstances = TreeContext.of(root, host) if root else None
    seen = scan(_text_blocks(stream, name), all_patterns())
    phrasing = MessageBuilder(facts_in(seen), circumstances)
    diagnoses = diagnose(seen, phrasing.applies)
    if not diagnoses:
        return Explanation(tuple(_without_cause(seen)))
    findings = [phrasing.finding(diagnosis, severity) for diagnosis in diagnoses]
    if earlier := error_before(seen, diagnoses):
        message = "An earlier error is not recognised, and may be a fault of its own."
        findings.append(_unrecognised("note", message, earlier))
    return Explanation(tuple(findings), tuple(diagnoses))


def _without_cause(seen: Seen) -> Iterator[Finding]:
    if failure := first_failure(seen):
        yield _unrecognised("error", "Not recognised. This is the log's first error.", failure)
    elif not earliest(seen, wordings().activity):
        message = "Not recognised. The text has no error in it, and no sign of a build or a run."
        yield error("not-recognised", message, f"Errors go to stderr: {_WHOLE_LOG}")


def _unrecognised(severity: Severity, message: str, sighting: Sighting) -> Finding:
    file, line = place_in(sighting.evidence)
    fix = f"Start from that line. If the log was cut, explain the whole of it: {_WHOLE_LOG}"
    return Finding(severity, "not-recognised", message, fix, file, line, sighting.evidence)


def _text_blocks(stream: BinaryIO, name: str) -> Iterator[str]:
    """Logs hold NULs too, as where PowerShell appended UTF-16, so other control codes tell a binary."""
    blocks = clean_blocks(stream)
    first = next(blocks, "")
    sample = first[:4096]
    controls = len(re.findall("[\1-\6\x0e-\x13]", sample))
    if controls * 100 > len(sample) or set(sample) == {"\0"}:
        raise InputError("unreadable-input", f"{name} is not a text file.", "Give the log as plain text.")
    return itertools.chain([first], blocks)
