"""All that a wheel will hold and say of itself, before anything is written."""

from __future__ import annotations

import ast
import hashlib
import re
import sys
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.commands.wheel.bindings import parsed, unloadable
from buildcfg.commands.wheel.relocate import Linkage, link
from buildcfg.core.diagnostics import BuildcfgError, Finding, warning
from buildcfg.core.documents import load_table
from buildcfg.core.files import matching, read_bytes
from buildcfg.core.text import listing
from buildcfg.project.products import Contents
from buildcfg.toolchain.binaries.features import read_features
from buildcfg.toolchain.binaries.model import Binary
from buildcfg.toolchain.host import Host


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


# MERGED: Which Python, and which Python packages, a binding needs. Read from the files that go into
# the wheel.


_PLATFORMS = {"x86_64": "linux_x86_64", "aarch64": "linux_aarch64", "x86": "linux_i686"}
# libpython3.11.so, libboost_python311.so, libboost_python3-py36.so
_PYTHON_LIBRARY = re.compile(r"py(?:thon)?([23])\.?(\d+)")


@dataclass(frozen=True)
class Compatibility:
    python_tag: str
    abi_tag: str
    platform_tag: str
    requires_python: str

    @property
    def tag(self) -> str:
        return f"{self.python_tag}-{self.abi_tag}-{self.platform_tag}"


def compatibility(machine: str, extensions: Sequence[Binary]) -> Compatibility:
    """An extension ties the wheel to the Python that it was linked with, which need not be buildcfg's."""
    platform = _PLATFORMS.get(machine) or re.sub(r"\W", "_", sysconfig.get_platform())
    if not extensions:
        return Compatibility("py3", "none", platform, ">=3")
    linked = _PYTHON_LIBRARY.search(" ".join(name for binary in extensions for name in binary.needed))
    major, minor = map(int, linked.groups()) if linked else sys.version_info[:2]
    if major < 3:
        raise BuildcfgError(
            "cannot-package",
            f"{extensions[0].path.name} was built for Python {major}.{minor}, and wheels are for Python 3.",
            "Set PYTHON_LIBRARIES and PYTHON_INCLUDE for Python 3, then run buildcfg wheel again.",
        )
    tag = f"cp{major}{minor}"
    return Compatibility(tag, tag + "m" * (minor < 8), platform, f"=={major}.{minor}.*")


def requirements(contents: Contents, extensions: Sequence[Binary]) -> tuple[list[str], list[Finding]]:
    known = load_table(Path(__file__).with_name("distributions.yaml"))["modules"]
    limits = {**_numpy_limit(extensions), **_protobuf_limit(contents.files)}
    imported = {
        name for path, source in contents.files.items() if path.endswith(".py") for name in _imports(source)
    }
    foreign = imported - sys.stdlib_module_names - {contents.package}
    names = {known[module] for module in foreign if module in known} | limits.keys()
    findings = []
    if unknown := sorted(foreign - known.keys()):
        message = f"The binding imports {listing(unknown)}, which the wheel neither holds nor requires."
        findings.append(warning("unknown-import", message, "Install that beside the wheel."))
    return [name + limits.get(name, "") for name in sorted(names)], findings


def _imports(source: bytes) -> Iterator[str]:
    """What a module cannot load without. An import under `try`, `if` or `def` is optional."""
    module = parsed(source)
    for node in module.body if isinstance(module, ast.Module) else ():
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


def _numpy_limit(extensions: Sequence[Binary]) -> dict[str, str]:
    """NumPy 2 refuses what was compiled with NumPy 1's headers. Those name `core`, and its own `_core`."""
    texts = b"".join(binary.section(".rodata") for binary in extensions)
    if b"numpy._core." in texts:
        return {"numpy": ""}
    return {"numpy": "<2"} if b"numpy.core." in texts else {}


def _protobuf_limit(files: Mapping[str, bytes]) -> dict[str, str]:
    """Each age of protoc writes code for a range of runtimes."""
    generated = b"".join(source for name, source in files.items() if name.endswith("_pb2.py"))
    if stated := re.search(rb"# Protobuf Python Version: (\d+(?:\.\d+)+)", generated):
        return {"protobuf": f">={stated[1].decode()}"}
    if b"import builder" in generated:
        return {"protobuf": ">=3.20"}
    return {"protobuf": "<3.21"} if generated else {}
