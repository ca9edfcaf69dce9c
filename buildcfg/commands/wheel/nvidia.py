"""Chooses the wheels of NVIDIA's that supply the CUDA libraries which a build links."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from packaging.version import Version

from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.documents import load_table
from buildcfg.core.files import matching, read
from buildcfg.core.text import listing
from buildcfg.core.versions import parse_version, series
from buildcfg.toolchain.host import Host


@dataclass(frozen=True)
class NvidiaWheels:
    """The part of a build's needs that pip can meet from NVIDIA's wheels."""

    suppliers: Mapping[str, str]
    """Soname -> distribution."""
    requirements: tuple[str, ...]
    folders: tuple[str, ...]
    """Where their libraries are, from site-packages."""
    findings: tuple[Finding, ...]


def nvidia_patterns() -> list[str]:
    """Lists the glob patterns of NVIDIA's sonames, the driver's included."""
    return [*_table()["driver"], *_table()["toolkit"]]


def is_nvidias(soname: str) -> bool:
    return _matches(Path(soname).name, nvidia_patterns())


def find_nvidia_wheels(linked: Mapping[str, Path | None], machine: str, host: Host) -> NvidiaWheels:
    """Finds wheels for the toolkit's libraries among `linked`, which maps sonames to this machine's files."""
    toolkit = {name: path for name, path in linked.items() if _matches(name, _table()["toolkit"])}
    release = next((each for each in _table()["releases"] if toolkit.keys() & each["marks"]), None)
    wheels, platform = {}, ""
    if toolkit and _is_jetson(host):
        platform = " on Jetson"
    elif release and machine not in release["machines"]:
        platform = f" on {machine}"
    elif release:
        wheels = release["wheels"]

    # What a library opens only when it runs is not among those that were linked.
    loaded = [each.get("loads") for each in wheels.values() if _linked_from(each, toolkit)]
    needed = dict.fromkeys(filter(None, loaded)) | toolkit
    suppliers: dict[str, str] = {}
    requirements, folders = [], []
    for distribution, wheel in wheels.items():
        if sonames := _linked_from(wheel, needed):
            suppliers.update((name, distribution) for name in sonames)
            version = _linked_version(sonames[0], needed[sonames[0]], distribution)
            requirements.append(f"{distribution}=={_minor_version(sonames[0], version, wheel)}.*")
            folders.append(f"nvidia/{wheel['folder']}/lib")

    findings = []
    if left := sorted(toolkit.keys() - suppliers.keys()):
        message = f"No wheel of NVIDIA's is known for {listing(left)}{platform}, so pip cannot supply that."
        fix = "Where the wheel runs, install NVIDIA's own packages, and list their folder in LD_LIBRARY_PATH."
        findings.append(warning("no-nvidia-wheel", message, fix))
    return NvidiaWheels(suppliers, tuple(requirements), tuple(dict.fromkeys(folders)), tuple(findings))


@functools.cache
def _table() -> Any:
    return load_table(Path(__file__).with_name("nvidia.yaml"))


def _matches(soname: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(soname, pattern) for pattern in patterns)


def _linked_from(wheel: Mapping[str, Any], sonames: Iterable[str]) -> list[str]:
    return [name for name in sonames if _matches(name, wheel["sonames"])]


def _is_jetson(host: Host) -> bool:
    """JetPack's CUDA is not the one for ARM servers that the wheels hold."""
    chips = read(host.path("/proc/device-tree/compatible"))
    return "nvidia,tegra" in chips or host.path("/etc/nv_tegra_release").exists()


def _linked_version(soname: str, path: Path | None, distribution: str) -> Version | None:
    """Reads a library's version from its file's full name, or from pip's record if it came in a wheel."""
    if path is None:
        return None
    file = path.resolve()
    if file.name != soname:
        return parse_version(file.name, r"\.so\.(\d+(?:\.\d+)+)$")
    # site-packages/nvidia/FOLDER/lib/FILE
    records = matching(file.parent / "../../..", f"{distribution.replace('-', '_')}-*.dist-info")
    return parse_version(records[0].name, r"-(\d+(?:\.\d+)+)") if records else None


def _minor_version(soname: str, linked: Version | None, wheel: Mapping[str, Any]) -> str:
    """Keeps to the minor version that was linked, since later ones drop GPUs and ask more of the driver.

    If that never became a wheel, the next that did has the same soname and serves in its place.
    """
    if linked is None:
        return soname.partition(".so.")[2].partition(".")[0]
    later = (first for first in map(Version, wheel.get("first", ())) if first >= series(linked))
    return str(next(later, series(linked)))
