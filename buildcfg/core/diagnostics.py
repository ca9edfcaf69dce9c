"""Findings, which a command reports, and errors, which end it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from buildcfg.core.edits import Edit

Severity = Literal["error", "warning", "note"]
_IMPORTANCE = {"error": 0, "warning": 1, "note": 2}


@dataclass(frozen=True)
class Finding:
    """One thing to tell the user: where it is, what follows from it, and what to type."""

    severity: Severity
    id: str
    message: str
    fix: str
    file: str | None = None
    line: int | None = None
    evidence: str | None = None
    subject: str | None = None
    """The variable that the finding is about."""
    edits: tuple[Edit, ...] = ()
    """What `check --fix` does to `file`. Empty where the intent is not certain."""
    source: str | None = None
    """Where an advisory's knowledge comes from."""
    confidence: str | None = None
    """`vendor` or `user-reports`."""


error = partial(Finding, "error")
warning = partial(Finding, "warning")
note = partial(Finding, "note")


def by_importance(findings: Iterable[Finding]) -> list[Finding]:
    """Sorts by severity, file and line, and drops repeats."""
    return sorted(dict.fromkeys(findings), key=lambda f: (_IMPORTANCE[f.severity], f.file or "", f.line or 0))


def has_error(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


class BuildcfgError(Exception):
    """A failure that ends the command. `finding` says why."""

    exit_status = 1

    def __init__(
        self, id: str, message: str, fix: str, file: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(message)
        self.finding: Finding = error(id, message, fix, file=file, line=line)


class InputError(BuildcfgError):
    """Wrong usage, or input that cannot be read."""

    exit_status = 2


def newer_format(found: object, known: int, file: str, line: int | None = None) -> InputError:
    """Makes the error for a file that a later release of buildcfg wrote."""
    message = f"This file has format {found}; this buildcfg reads up to format {known}, and changed nothing."
    return InputError("newer-format", message, "Upgrade buildcfg.", file, line)
