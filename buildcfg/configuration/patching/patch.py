"""The types that every rewrite uses: a patch, and the outcome of trying it."""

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
    needs_opt_in: bool = False
    """Whether it still needs the user to opt in: it is optional, and `--only` has not named it."""
    is_local: bool = False
    """Whether it is the tree's own, from buildcfg.d/patches."""

    @property
    def id(self) -> str:
        return self.folder.name

    def applies_to(self, toolchain: Toolchain) -> bool:
        """Whether the toolchain is within all the version ranges of some alternative of `when`, if any."""
        alternatives = listed(self.rule.get("when"))
        if not alternatives:
            return True
        return any(
            all(within(toolchain.version_of(name), versions) for name, versions in ranges.items())
            for ranges in alternatives
        )

    def file(self, key: str) -> tuple[str, str]:
        """Returns the name in the tree, and the text, of the file that the patch adds under that key."""
        return self.added_name(self.rule[key]), self.added_text(self.rule[key])

    def added_name(self, name: str) -> str:
        """Returns where in the tree the patch puts one of its files."""
        return f"{COMPATIBILITY}/{self.id}/{name}" if self.is_local else f"{COMPATIBILITY}/{name}"

    def added_text(self, name: str) -> str:
        """Reads one of the files in the patch's folder."""
        return read_bytes(self.folder / Path(name).name).decode("latin-1")

    @property
    def summary(self) -> str:
        return str(self.rule["summary"])

    @property
    def consequence(self) -> str:
        """What follows for a file that needs the patch and does not get it."""
        return str(self.rule.get("consequence", "may not compile"))


@dataclass
class Outcome:
    """What one patch would change, and what it has to report."""

    texts: dict[str, str] = field(default_factory=dict)
    """The new text of each changed or added file."""
    findings: list[Finding] = field(default_factory=list)


class Unclear(Exception):
    """Raised where a rewrite cannot fix the code with certainty. The message completes "because ..."."""


def declined(patch: Patch, file: SourceFile, offset: int, reason: str, fix: str) -> Finding:
    """Reports a place that needs the patch but was left unchanged."""
    return warning(
        "patch-declined",
        f"{patch.id} left this place alone because {reason}. It {patch.consequence}.",
        fix,
        file=file.name,
        line=file.line_of(offset),
    )


def listed(value: Any) -> list[Any]:
    """Returns a value of a patch.yaml as a list. It may be a list, a single item, or absent."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
