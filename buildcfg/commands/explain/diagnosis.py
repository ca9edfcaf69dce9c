"""From what was seen in a log to its causes: one for each fault, the root first."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from buildcfg.commands.explain.scanner import Pattern, Sighting
from buildcfg.commands.explain.signatures import (
    LAST_RESORT,
    REMARK,
    Signature,
    all_signatures,
    demangled,
    package_of,
    wordings,
)

Seen = Mapping[Pattern, Sequence[Sighting]]
_WRAP = 2
"""A message may come this many lines after the word that announces it."""
# gcc's, nvcc's and glog's ways to name a line of a file.
_PLACE = re.compile(
    r"(?<!\S)((?:[A-Za-z]:)?[\w./\\+@~-]*(?:\.(?:[ch](?:pp|xx|c|uh?)?|cmake)|Makefile[\w.]*|CMakeLists\.txt))"
    r"[:(](\d+)(?=[:,)\] ])"
)


@dataclass(frozen=True)
class Diagnosis:
    signature: Signature
    sighting: Sighting
    package: str | None
    names: tuple[str, ...]
    """Of everything that was folded into it for being of the same kind."""

    @property
    def place(self) -> tuple[str | None, int | None]:
        return place_in(self.sighting.evidence)


def place_in(evidence: str) -> tuple[str | None, int | None]:
    match = _PLACE.search(evidence)
    return (match[1], int(match[2])) if match else (None, None)


def facts_in(seen: Seen) -> dict[str, str]:
    """What the log gives away about its tree and its machine. The first mention counts."""
    facts = {"failed": "yes"} if first_failure(seen) else {}
    stated = [(seen[pattern][0], values) for pattern, values in wordings().facts.items() if pattern in seen]
    for sighting, values in sorted(stated, key=lambda pair: pair[0].position):
        facts = {**values, **sighting.values, **facts}
    return facts


def earliest(seen: Seen, patterns: Iterable[Pattern]) -> Sighting | None:
    sightings = (sighting for pattern in patterns for sighting in seen.get(pattern, ()))
    return min(sightings, key=lambda sighting: sighting.position, default=None)


def first_failure(seen: Seen) -> Sighting | None:
    """The first line that says what went wrong, or else the first that says that something did."""
    return earliest(seen, wordings().errors) or earliest(seen, wordings().failures)


def diagnose(seen: Seen, applies: Callable[[Diagnosis], bool]) -> list[Diagnosis]:
    candidates = list(filter(applies, _candidates(seen)))
    claims: dict[tuple[int, int], Signature] = {}
    for candidate in candidates:
        claims.setdefault(candidate.sighting.position, candidate.signature)
    found = sorted(
        (c for c in candidates if claims[c.sighting.position] is c.signature),
        key=lambda c: c.sighting.position,
    )
    if certain := {d.signature.id for d in found if d.signature.rank not in (LAST_RESORT, REMARK)}:
        return _folded([d for d in found if _is_cause(d.signature, certain)])
    # A crash or a failed step after an error that nothing here explains is only its consequence.
    error = earliest(seen, wordings().errors)
    is_unexplained = error is not None and error.position not in claims
    found = [d for d in found if not (error and is_unexplained and d.sighting.line > error.line + _WRAP)]
    if last_resorts := [d for d in found if d.signature.rank == LAST_RESORT]:
        return last_resorts[:1]
    failure = first_failure(seen)
    return found[:1] if failure is None or failure.position in claims else []


def error_before(seen: Seen, diagnoses: Sequence[Diagnosis]) -> Sighting | None:
    """A compiler's error before all that was explained. Other errors may only announce what follows."""
    error = earliest(seen, wordings().errors)
    is_earlier = error and all(error.line + _WRAP < diagnosis.sighting.line for diagnosis in diagnoses)
    return error if error and is_earlier and re.search(r"\d[:)]+ error", error.evidence) else None


def _candidates(seen: Seen) -> Iterator[Diagnosis]:
    """Every signature that fits a line, the strongest claim first."""
    symptoms = list(_symptoms(seen))
    for signature in all_signatures():
        for pattern in signature.patterns:
            for sighting in seen.get(pattern, ()):
                names = tuple(filter(None, [sighting.values.get("name")]))
                yield Diagnosis(signature, sighting, signature.package, names)
        for sighting, package in symptoms:
            wanted, name = signature.symptoms.get(sighting.values["kind"]), sighting.values["name"]
            if wanted and (match := wanted.fullmatch(name)):
                detailed = replace(sighting, values={**match.groupdict(""), **sighting.values})
                yield Diagnosis(signature, detailed, signature.package or package, (name,))


def _symptoms(seen: Seen) -> Iterator[tuple[Sighting, str | None]]:
    """Each with its `kind` among the values, and the package that it is about."""
    for pattern, kind in wordings().symptoms.items():
        for sighting in seen.get(pattern, ()):
            name, scope = demangled(sighting.values["name"]), sighting.values.get("scope")
            package = package_of(kind, name) or (package_of(kind, f"{scope}::") if scope else None)
            yield replace(sighting, values={**sighting.values, "name": name, "kind": kind}), package


def _is_cause(signature: Signature, certain: set[str]) -> bool:
    """A last resort outranks what is only its consequence."""
    return signature.rank not in (LAST_RESORT, REMARK) or not certain.isdisjoint(signature.folds)


def _folded(causes: Sequence[Diagnosis]) -> list[Diagnosis]:
    kept: dict[tuple[str, str | None], Diagnosis] = {}
    for cause in causes:
        key = cause.signature.id, cause.package if cause.signature.per_package else None
        if first := kept.get(key):
            kept[key] = replace(first, names=tuple(dict.fromkeys(first.names + cause.names)))
        elif not any(_follows(cause, earlier) for earlier in kept.values()):
            kept[key] = cause
    return [c for c in kept.values() if not any(c.signature.id in o.signature.folds for o in kept.values())]


def _follows(later: Diagnosis, earlier: Diagnosis) -> bool:
    """Once a package is known to be absent or wrong, whatever else of it is lacking is no news."""
    same_package = later.package is not None and later.package == earlier.package
    return later.signature.id in earlier.signature.folds or (same_package and later.signature.per_package)
