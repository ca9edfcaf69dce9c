"""Text for a terminal or a pipe, whatever its encoding."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TextIO

from buildcfg.commands.result import CommandResult, finding_json
from buildcfg.core.diagnostics import Finding, by_importance, has_error
from buildcfg.core.files import printable


def takes_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
    return forced or (stream.isatty() and os.environ.get("TERM") != "dumb")


def write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    if text:
        print(printable(text).encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def table(rows: Iterable[Sequence[str]], indent: str = "  ") -> list[str]:
    """Aligned columns. Long paths are not wrapped, so that they can be copied."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [(indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]


# MERGED: What a command has to say, as text or as one JSON object.


SCHEMA = 1
_COLOURS = {"error": "31", "warning": "33", "note": "36"}
_CONFIDENCES = {"vendor": " (vendor statement)", "user-reports": " (user reports)"}


@dataclass
class Report:
    findings: Sequence[Finding] = ()
    lines: Sequence[str] = ()
    """The text form, shown before the findings."""
    data: dict[str, object] = field(default_factory=dict)
    """The JSON form's own keys."""
    closing: str | None = None
    payload: bytes | None = None
    """Output meant for a pipe. It has stdout to itself, and all else goes to stderr."""
    ranked: bool = False
    """The findings are already in their order of importance, so they are not sorted."""
    status: int | None = None
    """The exit status, where the findings do not decide it."""

    @classmethod
    def of(
        cls,
        result: CommandResult,
        lines: Sequence[str] = (),
        closing: str | None = None,
        payload: bytes | None = None,
    ) -> Report:
        return cls(result.ordered_findings(), lines, result.json_fields(), closing, payload, ranked=True)

    @property
    def ordered_findings(self) -> list[Finding]:
        return list(dict.fromkeys(self.findings)) if self.ranked else by_importance(self.findings)

    @property
    def exit_status(self) -> int:
        return int(has_error(self.findings)) if self.status is None else self.status


def json_text(report: Report) -> str:
    findings = [finding_json(finding) for finding in report.ordered_findings]
    return json.dumps({"schema": SCHEMA, "findings": findings, **report.data}, indent=2, default=str)


def show(report: Report, as_json: bool) -> None:
    if as_json:
        print(json_text(report))
        return
    stream = sys.stdout if report.payload is None else sys.stderr
    if report.payload is not None:
        sys.stdout.flush()
        sys.stdout.buffer.write(report.payload)
    findings = [_finding_text(finding, takes_colour(stream)) for finding in report.ordered_findings]
    blocks = [report.lines, findings, [report.closing or ""]]
    write(stream, "\n\n".join(filter(None, ("\n".join(block) for block in blocks))))


def place_of(finding: Finding) -> str:
    return "".join(f"{part}:" for part in (finding.file, finding.line) if part) + " " * bool(finding.file)


def _finding_text(finding: Finding, colour: bool) -> str:
    severity = (
        f"\033[1;{_COLOURS[finding.severity]}m{finding.severity}\033[0m" if colour else finding.severity
    )
    lines = [f"{place_of(finding)}{severity}: {finding.message}  [{finding.id}]"]
    lines += [f"  > {line}" for line in (finding.evidence or "").splitlines()]
    lines.append(f"  fix: {finding.fix}")
    if finding.source:
        lines.append(f"  source: {finding.source}{_CONFIDENCES.get(finding.confidence or '', '')}")
    return "\n".join(lines)


# MERGED: Commands for the user to type next.


def patch_line(id: str, files: Sequence[str], dry_run: bool) -> str:
    which = ", ".join(files) if len(files) < 4 else f"{len(files)} files"
    return f"{'Would patch' if dry_run else 'Patched'} {which}: {id}"
