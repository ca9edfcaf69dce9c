"""What the result of every command has: its findings, and its form as JSON."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

from buildcfg.core.diagnostics import Finding, by_importance, has_error
from buildcfg.core.files import printable
from buildcfg.project.workspace.changes import Change

SCHEMA = 1


@dataclass(frozen=True, kw_only=True)
class CommandResult:
    findings: Sequence[Finding] = ()

    @property
    def ok(self) -> bool:
        return not has_error(self.findings)

    def ordered_findings(self) -> list[Finding]:
        """Sorts the findings, the most important first, and drops repeats."""
        return by_importance(self.findings)

    def json_fields(self) -> dict[str, object]:
        """Gives this command's own JSON keys. They are public, so none may be renamed or removed."""
        return {}

    def to_json(self) -> str:
        findings = [finding_json(finding) for finding in self.ordered_findings()]
        return json.dumps(
            {"schema": SCHEMA, "findings": findings, **self.json_fields()}, indent=2, default=str
        )


def finding_json(finding: Finding) -> dict[str, object]:
    optional = {"evidence": finding.evidence, "source": finding.source, "confidence": finding.confidence}
    return {
        "id": finding.id,
        "severity": finding.severity,
        "file": finding.file,
        "line": finding.line,
        "message": printable(finding.message),
        "fix": printable(finding.fix),
        **{key: printable(text) for key, text in optional.items() if text},
    }


def change_json(change: Change) -> dict[str, str]:
    return {"file": change.path, "action": change.action}
