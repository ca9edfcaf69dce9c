"""Decides a wheel's files and metadata, before anything is written."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.commands.wheel.bindings import syntax_warnings
from buildcfg.commands.wheel.licences import bundled_licences
from buildcfg.commands.wheel.relocate import Linkage, plan_linkage
from buildcfg.commands.wheel.requirements import Compatibility, find_compatibility, find_requirements
from buildcfg.core.diagnostics import Finding
from buildcfg.core.files import matching, read_bytes
from buildcfg.project.products import WheelContents
from buildcfg.toolchain.binaries.features import read_features
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class WheelPlan:
    """Everything that goes into a wheel."""

    contents: WheelContents
    linkage: Linkage
    version: str
    features: Sequence[str]
    compatibility: Compatibility
    requirements: Sequence[str]
    licences: Mapping[str, bytes]
    """The fork's own."""
    bundled_licences: Mapping[str, bytes]
    """Those of the grafted libraries, by path in the package."""
    portable: bool
    findings: Sequence[Finding]


def plan_wheel(
    contents: WheelContents, root: Path, host: Host, portable: bool = False, version: str | None = None
) -> WheelPlan:
    """Adds the linked libraries, the licences and the metadata to what the family collected."""
    linkage = plan_linkage(contents, root, host, portable)
    binaries = [bundled.binary for bundled in linkage.bundled.values()]
    extensions = [linkage.bundled[path.name].binary for path in contents.extensions]
    features = [name for name, present in read_features(binaries).items() if present]
    requirements, unknown_imports = find_requirements(contents, extensions)
    requirements += sorted(linkage.nvidia.requirements)
    grafted_licences, licence_findings = bundled_licences(linkage.grafted, host)
    licences = [path for path in matching(root, "LICEN[CS]E*", "COPYING*", "NOTICE*") if path.is_file()]
    version = version or _version(contents, linkage, features, portable)
    compatibility = find_compatibility(binaries[0].machine, extensions)
    _log.debug("wheel: version %s, tag %s, requirements %s", version, compatibility.tag, requirements)
    return WheelPlan(
        contents=contents,
        linkage=linkage,
        version=version,
        features=features,
        compatibility=compatibility,
        requirements=requirements,
        licences={path.name: read_bytes(path) for path in licences},
        bundled_licences=grafted_licences,
        portable=portable,
        findings=[
            *contents.findings,
            *syntax_warnings(contents.files),
            *unknown_imports,
            *linkage.findings,
            *licence_findings,
        ],
    )


def _version(contents: WheelContents, linkage: Linkage, features: Sequence[str], portable: bool) -> str:
    """Makes a version from a hash of the files, such as `0+cpu.h1a2b3c4d`.

    Forks have no version numbers, and pip skips a wheel whose version is already installed.
    """
    digest = hashlib.sha256(b"portable" if portable else b"")
    for bundled in linkage.bundled.values():
        digest.update(bundled.binary.path.read_bytes())
    for path in linkage.grafted.values():
        digest.update(path.read_bytes())
    for data in contents.files.values():
        digest.update(data)
    device = "gpu" if "gpu" in features else "cpu"
    return f"0+{device}.h{digest.hexdigest()[:8]}"
