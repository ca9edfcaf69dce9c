"""What `explain` knows, loaded from its data files. docs/explaining.md describes their keys."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from buildcfg.commands.explain.scanner import Pattern
from buildcfg.core.documents import load_table
from buildcfg.core.paths import bundled_folder, family_files
from buildcfg.toolchain.packages.table import for_library

_HERE = Path(__file__).parent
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
    others = [*_HERE.glob("signatures.d/*.yaml"), *family_files("signatures/*.yaml")]
    for path in [*family_files("advisories/signatures/*.yaml"), *sorted(others, key=lambda path: path.name)]:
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


# MERGED: From the name of a header, library, symbol, program or module to the package that provides it.


_NAMED_LIKE = {"undeclared": "symbol", "arguments": "symbol", "shared": "library"}
_MANGLED = re.compile(r"_{0,2}Z(?:T[VIS])?(N[KV]?)?(St)?(?=\d)")


@cache
def _traces() -> Any:
    return load_table(Path(__file__).with_name("traces.yaml"))


def package_of(kind: str, name: str) -> str | None:
    """The id of a row of the package table."""
    kind = _NAMED_LIKE.get(kind, kind)
    if kind == "library" and (package := for_library(name)):
        return package.id
    flags = re.VERBOSE if kind == "symbol" else re.VERBOSE | re.IGNORECASE
    return next(
        (id for id, row in _traces().items() if kind in row and re.match(row[kind], name, flags)), None
    )


def trace_of(package: str | None) -> dict[str, str]:
    return dict(_traces().get(package, {}))


def demangled(symbol: str) -> str:
    """The qualified name in a mangled C++ symbol, without its arguments. Other names stay as they are."""
    start = _MANGLED.match(symbol)
    if start is None:
        return symbol
    parts, rest = ["std"] * bool(start[2]), symbol[start.end() :]
    while length := re.match(r"\d+", rest):
        end = length.end() + int(length[0])
        parts.append(rest[length.end() : end])
        rest = rest[end:] if start[1] else ""
    return "::".join(parts)
