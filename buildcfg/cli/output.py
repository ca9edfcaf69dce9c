"""Prints a command's result, as text or as one JSON object."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TextIO

from buildcfg.commands.result import CommandResult
from buildcfg.core.diagnostics import Finding
from buildcfg.core.files import printable

_COLOURS = {"error": "31", "warning": "33", "note": "36"}
_CONFIDENCES = {"vendor": " (vendor statement)", "user-reports": " (user reports)"}
_CONTINUATION = "\n    "
# What a terminal would act on rather than show, such as the ESC of "\x1b[2J": the control characters but
# tab and newline, the marks that reorder text, and the surrogates that stand for no byte.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udc7f\udd00-\udfff]")


@dataclass(frozen=True)
class Report:
    """A result, with the text that goes around its findings."""

    result: CommandResult
    lines: Sequence[str] = ()
    """Shown before the findings."""
    closing: str | None = None
    payload: bytes | None = None
    """Output meant for a pipe. It has stdout to itself, and all else goes to stderr."""
    status: int | None = None
    """The exit status, where the findings do not decide it."""

    @property
    def exit_status(self) -> int:
        if self.status is not None:
            return self.status
        return 0 if self.result.ok else 1


def show(report: Report, as_json: bool) -> None:
    if as_json:
        print(report.result.to_json())
        return
    stream = sys.stdout
    if report.payload is not None:
        stream = sys.stderr
        sys.stdout.flush()
        if sys.stdout.isatty():
            text = report.payload.decode("utf-8", "replace").replace("\r\n", "\n")
            write(sys.stdout, text.removesuffix("\n"))
        else:
            sys.stdout.buffer.write(report.payload)
    findings = [_finding_text(finding, takes_colour(stream)) for finding in report.result.ordered_findings()]
    blocks = ["\n".join(map(one_line, report.lines)), "\n".join(findings), escaped(report.closing or "")]
    _print(stream, "\n\n".join(filter(None, blocks)))


def place_of(finding: Finding) -> str:
    """Formats a finding's place as compilers do: "Makefile:5: ". Empty if it has no file."""
    if not finding.file:
        return ""
    return f"{finding.file}:{finding.line}: " if finding.line else f"{finding.file}: "


def _finding_text(finding: Finding, colour: bool) -> str:
    severity: str = finding.severity
    if colour:
        severity = f"\033[1;{_COLOURS[severity]}m{severity}\033[0m"
    # A message may go on in an indented list, which cannot pass for a finding of its own.
    message = _CONTINUATION.join(map(one_line, finding.message.split(_CONTINUATION)))
    heading = f"{one_line(place_of(finding))}{severity}: {message}  [{finding.id}]"
    lines = [f"  > {line}" for line in (finding.evidence or "").splitlines()]
    lines.append(f"  fix: {finding.fix}")
    if finding.source:
        lines.append(f"  source: {finding.source}{_CONFIDENCES.get(finding.confidence or '', '')}")
    return "\n".join([heading, *map(escaped, lines)])


def takes_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
    return forced or (stream.isatty() and os.environ.get("TERM") != "dumb")


def escaped(text: str) -> str:
    """Spells out the characters by which a tree's text could command the terminal, as in \\x1b."""

    def spelt(match: re.Match[str]) -> str:
        return match[0].encode("unicode_escape").decode()

    # Twice, because undecoded bytes that meet may form such a character.
    return _UNSAFE.sub(spelt, printable(_UNSAFE.sub(spelt, text)))


def one_line(text: str) -> str:
    """Also spells out line breaks, by which a file's name could pass for a message."""
    return escaped(text).replace("\n", "\\n")


def write(stream: TextIO, text: str) -> None:
    """Prints any text, `escaped`."""
    _print(stream, escaped(text))


def _print(stream: TextIO, text: str) -> None:
    """Prints text, replacing what the stream's encoding cannot hold."""
    encoding = stream.encoding or "utf-8"
    if text:
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def table(rows: Iterable[Sequence[str]], indent: str = "  ") -> list[str]:
    """Aligns the columns. Long paths are not wrapped, so that they can be copied."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [(indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]


def patch_line(id: str, files: Sequence[str], dry_run: bool) -> str:
    which = ", ".join(files) if len(files) < 4 else f"{len(files)} files"
    return f"{'Would patch' if dry_run else 'Patched'} {which}: {id}"
