"""A setting as someone wrote it, in a file or on a command line."""

from __future__ import annotations

import re
from dataclasses import dataclass

from buildcfg.edits import Edit
from buildcfg.findings import Finding, Severity
from buildcfg.make.syntax import Assignment

_OPERATOR = re.compile(r"(?<![ \t])[ \t]*[:+?!]{0,3}=[ \t]*")


@dataclass(frozen=True)
class Written:
    name: str
    value: str
    file: str | None = None
    line: int | None = None
    name_span: tuple[int, int] | None = None
    value_span: tuple[int, int] | None = None
    operator: str = "="
    split: bool = False
    """An argument that spaces have cut into several."""

    @classmethod
    def of(cls, assignment: Assignment) -> Written:
        line, name, value = assignment.line, None, None
        for operator in _OPERATOR.finditer(line.raw):
            if line.raw.endswith(assignment.name, 0, operator.start()):
                name_end, value_start = line.offset + operator.start(), line.offset + operator.end()
                name = (name_end - len(assignment.name), name_end)
                if line.raw.startswith(assignment.value, operator.end()):
                    value = (value_start, value_start + len(assignment.value))
                break
        return cls(
            assignment.name, assignment.value, line.file, line.number, name, value, assignment.operator
        )

    def __str__(self) -> str:
        return self.restated()

    def restated(self, name: str | None = None, value: str | None = None) -> str:
        operator = "=" if self.operator == "=" else f" {self.operator} "
        return f"{name or self.name}{operator}{self.value if value is None else value}"

    def finding(
        self,
        severity: Severity,
        id: str,
        message: str,
        fix: str,
        *,
        subject: str | None = None,
        name: str | None = None,
        value: str | None = None,
    ) -> Finding:
        """`name` and `value` are what `--fix` writes."""
        replacements = ((self.name_span, name), (self.value_span, value))
        edits = tuple(Edit(*span, text) for span, text in replacements if span and text is not None)
        return Finding(
            severity, id, message, fix, self.file, self.line, subject=subject or self.name, edits=edits
        )
