"""`check --fix`: applies the edits that findings carry."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from buildcfg.commands.check.run import Verdict
from buildcfg.core.diagnostics import Finding, InputError
from buildcfg.core.edits import apply_edits
from buildcfg.core.files import encode, read_text
from buildcfg.project.workspace.changes import Change, propose, real_name

Subject = TypeVar("Subject")
# One mend can bring another to light: a renamed switch may turn out to have a bad value.
_ROUNDS = 4


def until_clean(
    subject: Subject,
    judge: Callable[[Subject], Verdict],
    mend: Callable[[Subject, list[Finding]], Subject] | None,
) -> tuple[Verdict, Subject]:
    verdict, fixed = judge(subject), []
    for _ in range(_ROUNDS):
        mendable = [finding for finding in verdict.findings if finding.edits]
        if not (mend and mendable):
            break
        subject = mend(subject, mendable)
        verdict = judge(subject)
        fixed += mendable
    return replace(verdict, fixed=fixed), subject


def mended(text: str, findings: Sequence[Finding]) -> str:
    return apply_edits(text, (edit for finding in findings for edit in finding.edits))


def tree_changes(root: Path, findings: Sequence[Finding]) -> list[Change]:
    changes = []
    for name in sorted({finding.file for finding in findings if finding.file}):
        text = mended(read_text(root / name), [finding for finding in findings if finding.file == name])
        if (real := real_name(root, name)) is None:
            raise InputError(
                "outside-tree", f"{name} lies outside the tree.", "Check that file by its own path."
            )
        changes += propose(root, real, encode(text))
    return changes
