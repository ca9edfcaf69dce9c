"""All that a wheel will hold and say of itself, before anything is written."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.binaries.features import read_features
from buildcfg.filesystem import matching
from buildcfg.findings import Finding
from buildcfg.textfile import read_bytes
from buildcfg.toolchain.host import Host
from buildcfg.wheels.bindings import unloadable
from buildcfg.wheels.contents import Contents
from buildcfg.wheels.linkage import Linkage, link
from buildcfg.wheels.requirements import Compatibility, compatibility, requirements


@dataclass(frozen=True)
class WheelPlan:
    contents: Contents
    linkage: Linkage
    version: str
    features: Sequence[str]
    compatibility: Compatibility
    requirements: Sequence[str]
    licences: Mapping[str, bytes]
    findings: Sequence[Finding]


def plan_wheel(contents: Contents, root: Path, host: Host) -> WheelPlan:
    linkage = link(contents, root, host)
    binaries = [packed.binary for packed in linkage.packed.values()]
    extensions = [linkage.packed[path.name].binary for path in contents.extensions]
    features = [name for name, present in read_features(binaries).items() if present]
    required, unknown = requirements(contents, extensions)
    licences = [path for path in matching(root, "LICEN[CS]E*", "COPYING*", "NOTICE*") if path.is_file()]
    return WheelPlan(
        contents,
        linkage,
        f"0+{'gpu' if 'gpu' in features else 'cpu'}.{_digest(contents, linkage)}",
        features,
        compatibility(binaries[0].machine, extensions),
        required,
        {path.name: read_bytes(path) for path in licences},
        [*contents.findings, *unloadable(contents.files), *unknown, *linkage.findings],
    )


def _digest(contents: Contents, linkage: Linkage) -> str:
    """Forks have no version numbers, and pip skips a wheel whose version is already installed."""
    digest = hashlib.sha256()
    for packed in linkage.packed.values():
        digest.update(packed.binary.path.read_bytes())
    for data in contents.files.values():
        digest.update(data)
    return f"h{digest.hexdigest()[:8]}"
