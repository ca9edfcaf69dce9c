"""What `explain` knows, loaded from its data files. docs/explaining.md describes their keys."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from buildcfg.bundled import TABLES, bundled_folder
from buildcfg.explaining.patterns import Pattern
from buildcfg.yamlfile import load_table

_HERE = Path(__file__).parent
_FOLDERS = (TABLES / "advisories/signatures", _HERE / "signatures")
SPECIFIC, LAST_RESORT, REMARK = "specific", "last-resort", "remark"
RANKS = (SPECIFIC, "general", LAST_RESORT, REMARK)


@dataclass(frozen=True)
class Cause:
    """One of several that give the same message."""

    cause: str
    tell: str
    fix: str
    when: str | None = None
    likely: str | None = None


@dataclass(frozen=True, eq=False)
class Signature:
    id: str
    rank: str
    patterns: tuple[Pattern, ...]
    symptoms: Mapping[str, re.Pattern[str]]
    """Kind of symptom -> the names that it must be about."""
    when: str | None
    message: str
    fix: str
    causes: tuple[Cause, ...]
    blameless: bool
    per_package: bool
    package: str | None
    folds: tuple[str, ...]
    patch: str | None
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Wordings:
    """How the tools put things that are no diagnosis in themselves."""

    symptoms: Mapping[Pattern, str]
    facts: Mapping[Pattern, Mapping[str, str]]
    errors: tuple[Pattern, ...]
    failures: tuple[Pattern, ...]
    """Vaguer than errors: they say that something failed, but not what."""
    activity: tuple[Pattern, ...]


@cache
def all_signatures() -> tuple[Signature, ...]:
    """Where two claim one message, the earlier wins."""
    beside_patches = sorted(bundled_folder("patches").glob("*/signatures.yaml"))
    signatures = [_signature(row, path.parent.name) for path in beside_patches for row in load_table(path)]
    for path in [path for folder in _FOLDERS for path in sorted(folder.glob("*.yaml"))]:
        signatures += [_signature(row, None) for row in load_table(path)]
    return tuple(sorted(signatures, key=lambda signature: RANKS.index(signature.rank)))


@cache
def wordings() -> Wordings:
    table = load_table(_HERE / "wordings.yaml")
    return Wordings(
        {Pattern(source): kind for kind, sources in table["symptoms"].items() for source in sources},
        {
            Pattern(source, anywhere=True, once=True): row.get("set", {})
            for row in table["facts"]
            for source in row["log"]
        },
        tuple(Pattern(source, once=True) for source in table["errors"]),
        tuple(Pattern(source, once=True) for source in table["failures"]),
        tuple(Pattern(source, anywhere=True, once=True) for source in table["activity"]),
    )


def all_patterns() -> list[Pattern]:
    known = wordings()
    own = [pattern for signature in all_signatures() for pattern in signature.patterns]
    return [*own, *known.symptoms, *known.facts, *known.errors, *known.failures, *known.activity]


def _signature(row: Mapping[str, Any], patch: str | None) -> Signature:
    return Signature(
        row["id"],
        row.get("rank", SPECIFIC),
        tuple(Pattern(source, anywhere="anywhere" in row) for source in row.get("log", ())),
        {
            kind: re.compile(names, re.VERBOSE)
            for kinds, names in row.get("symptoms", {}).items()
            for kind in kinds.split()
        },
        row.get("when"),
        row["message"],
        row.get("fix", ""),
        tuple(Cause(**cause) for cause in row.get("causes", ())),
        "blameless" in row,
        "per_package" in row,
        row.get("package"),
        tuple(row.get("folds", ())),
        patch,
        tuple(row["examples"]),
    )
