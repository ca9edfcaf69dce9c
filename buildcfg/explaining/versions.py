"""What the tables of CUDA releases say about the numbers in a log."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from buildcfg.toolchain.gpus import card_named
from buildcfg.toolchain.releases import (
    archs_of_release,
    compiler_limits,
    cuda_releases,
    cuda_table,
    oldest_driver,
    releases_for,
)
from buildcfg.versions import from_cuda_number, parse_version


@dataclass(frozen=True)
class ArchVerdict:
    kind: Literal["unknown", "removed", "new", "either"]
    added: str | None = None
    removed: str | None = None


def arch_verdict(arch: str, cuda: str | None) -> ArchVerdict:
    """Why an nvcc refused the architecture. Its release, if known, settles the direction."""
    # The table starts at 20. All up to 21 were gone when that was.
    number = 20 if int(arch) <= 21 else int(arch)
    releases = releases_for(number)
    if releases is None:
        newest = max(int(row["arch"]) for row in cuda_table()["architectures"])
        return ArchVerdict("new") if number > newest else ArchVerdict("unknown")
    bounds = {bound.operator: bound.version for bound in SpecifierSet(releases)}
    added, removed = bounds.get(">="), bounds.get("<")
    version = parse_version(cuda or "")
    if added and (not removed or (version and version < Version(added))):
        return ArchVerdict("new", added, removed)
    is_past = not added or (version and removed and version >= Version(removed))
    return ArchVerdict("removed" if is_past else "either", added, removed)


def predates(cuda: str | None, arch: str | None) -> bool:
    """Whether the release knows no GPU of that generation or a later one."""
    version = parse_version(cuda or "")
    return bool(version and arch and max(archs_of_release(version), default=0) // 10 < int(arch) // 10)


def driver_for(cuda: str | None) -> str | None:
    version = parse_version(cuda or "")
    return oldest_driver(version) if version else None


def cuda_for_gcc(gcc: str | None) -> Version | None:
    """The first release that accepts that gcc."""
    version = parse_version(gcc or "")
    limits = ((release, compiler_limits(release).get("gcc", 0)) for release in cuda_releases())
    return next((release for release, limit in limits if version and limit >= version.major), None)


def implied_facts(facts: dict[str, str]) -> dict[str, str]:
    implied = {}
    if code := facts.get("cuda_code"):
        implied["cuda"] = str(from_cuda_number(int(code)))
    if card := card_named(facts.get("gpu", "")):
        implied["gpu_arch"] = str(card.arch)
    return implied
