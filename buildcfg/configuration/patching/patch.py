"""What a patch is, and what comes of trying one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.files import read_bytes
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.core.versions import within
from buildcfg.parsers.c.file import SourceFile
from buildcfg.toolchain.model import Toolchain


@dataclass(frozen=True)
class Patch:
    """A folder with a patch.yaml. `rule` is that file, most of whose keys depend on `rewrite`."""

    folder: Path
    rule: Mapping[str, Any]
    is_opt_in: bool = False
    """It is optional, and the user has not named it."""
    is_local: bool = False

    @property
    def id(self) -> str:
        return self.folder.name

    def suits(self, toolchain: Toolchain) -> bool:
        """Each alternative of `when` gives version ranges that must all hold. With none, nothing is asked."""
        return any(
            all(within(toolchain.version_of(name), versions) for name, versions in ranges.items())
            for ranges in listed(self.rule.get("when")) or [{}]
        )

    def file(self, key: str) -> tuple[str, str]:
        """The name in the tree, and the text, of the file that the patch adds under that key."""
        return self.added_name(self.rule[key]), self.added_text(self.rule[key])

    def added_name(self, name: str) -> str:
        return f"{COMPATIBILITY}/{self.id}/{name}" if self.is_local else f"{COMPATIBILITY}/{name}"

    def added_text(self, name: str) -> str:
        return read_bytes(self.folder / Path(name).name).decode("latin-1")

    @property
    def summary(self) -> str:
        return str(self.rule["summary"])


@dataclass
class Outcome:
    texts: dict[str, str] = field(default_factory=dict)
    """The new text of each changed or added file."""
    findings: list[Finding] = field(default_factory=list)


class Unclear(Exception):
    """A site that the rule cannot mend with certainty. The message completes "because ..."."""


def declined(patch: Patch, file: SourceFile, offset: int, reason: str, fix: str) -> Finding:
    return warning(
        "patch-declined",
        f"{patch.id} left this place alone because {reason}. It may not compile.",
        fix,
        file=file.name,
        line=file.line_of(offset),
    )


def listed(value: Any) -> list[Any]:
    """A value of a patch.yaml that is a list, a single item, or absent."""
    return value if isinstance(value, list) else [] if value is None else [value]
