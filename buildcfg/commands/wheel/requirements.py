"""Finds which Python and which Python packages a wheel needs, from the files that go into it."""

from __future__ import annotations

import ast
import re
import sys
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from buildcfg.commands.wheel.bindings import try_parse
from buildcfg.core.diagnostics import BuildcfgError, Finding, warning
from buildcfg.core.text import listing
from buildcfg.project.products import WheelContents
from buildcfg.toolchain.binaries.reader import Binary
from buildcfg.toolchain.packages.table import all_packages

_PLATFORM_TAGS = {"x86_64": "linux_x86_64", "aarch64": "linux_aarch64", "x86": "linux_i686"}
# libpython3.11.so, libboost_python311.so, libboost_python3-py36.so
_PYTHON_LIBRARY = re.compile(r"py(?:thon)?([23])\.?(\d+)")
# # Protobuf Python Version: 5.27.1
_PROTOBUF_VERSION = re.compile(rb"# Protobuf Python Version: (\d+(?:\.\d+)+)")


@dataclass(frozen=True)
class Compatibility:
    """The interpreters and the platform that a wheel works on."""

    python_tag: str
    abi_tag: str
    platform_tag: str
    requires_python: str

    @property
    def tag(self) -> str:
        return f"{self.python_tag}-{self.abi_tag}-{self.platform_tag}"


def find_compatibility(machine: str, extensions: Sequence[Binary]) -> Compatibility:
    """Chooses the wheel's tags.

    An extension ties the wheel to the Python that it was linked with, which need not be buildcfg's.
    """
    platform = _PLATFORM_TAGS.get(machine) or re.sub(r"\W", "_", sysconfig.get_platform())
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
    python_tag = f"cp{major}{minor}"
    # Before Python 3.8, the ABI tag ended in "m" for pymalloc.
    abi_tag = f"{python_tag}m" if minor < 8 else python_tag
    return Compatibility(python_tag, abi_tag, platform, f"=={major}.{minor}.*")


def find_requirements(
    contents: WheelContents, extensions: Sequence[Binary]
) -> tuple[list[str], list[Finding]]:
    """Lists what pip must install with the wheel, and warns of imports that no known distribution has."""
    modules = (each for each in all_packages().values() if each.module)
    distributions = {str(each.module).partition(".")[0]: each.names["pip"][0] for each in modules}
    specifiers = {**_numpy_specifier(extensions), **_protobuf_specifier(contents.files)}
    imported: set[str] = set()
    for path, source in contents.files.items():
        if path.endswith(".py"):
            imported.update(_required_imports(source))
    third_party = imported - sys.stdlib_module_names - {contents.package}
    names = {distributions[module] for module in third_party if module in distributions} | specifiers.keys()
    findings = []
    if unknown := sorted(third_party - distributions.keys()):
        message = f"The binding imports {listing(unknown)}, which the wheel neither holds nor requires."
        findings.append(warning("unknown-import", message, "Install that beside the wheel."))
    return [name + specifiers.get(name, "") for name in sorted(names)], findings


def _required_imports(source: bytes) -> Iterator[str]:
    """Yields the packages that a module cannot load without. One under `try`, `if` or `def` is optional."""
    module = try_parse(source)
    if isinstance(module, SyntaxError):
        return
    for node in module.body:
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


def _numpy_specifier(extensions: Sequence[Binary]) -> dict[str, str]:
    """Requires a NumPy that can load the extensions. NumPy 2 refuses one compiled with NumPy 1's headers.

    NumPy 1's headers leave the string `numpy.core` in the binary, and NumPy 2's leave `numpy._core`.
    """
    strings = b"".join(binary.section(".rodata") for binary in extensions)
    if b"numpy._core." in strings:
        return {"numpy": ""}
    if b"numpy.core." in strings:
        return {"numpy": "<2"}
    return {}


def _protobuf_specifier(files: Mapping[str, bytes]) -> dict[str, str]:
    """Requires a protobuf runtime that can load the code which this protoc generated."""
    generated = b"".join(source for name, source in files.items() if name.endswith("_pb2.py"))
    if not generated:
        return {}
    if stated := _PROTOBUF_VERSION.search(generated):
        return {"protobuf": f">={stated[1].decode()}"}
    if b"import builder" in generated:
        return {"protobuf": ">=3.20"}
    return {"protobuf": "<3.21"}
