"""Decides which binaries a wheel bundles, the run path of each, and which libraries the system supplies."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.commands.wheel.grafts import COMPILER_RUNTIMES, Grafts, find_grafts, is_libpython
from buildcfg.commands.wheel.nvidia import NvidiaWheels, find_nvidia_wheels, is_nvidias
from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.text import listing
from buildcfg.parsers.c.walk import ENVIRONMENT_MARKS
from buildcfg.project.products import WheelContents
from buildcfg.toolchain.binaries.loader import load
from buildcfg.toolchain.binaries.reader import Binary, read_binary
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)

PROGRAMS_FOLDER = "bin"
EMBEDDED_PYTHON = "libpython-embedded.so"
"""What a portable wheel's programs call libpython. auditwheel would drop it under its own name."""
_RUNTIMES = {*COMPILER_RUNTIMES, "libgomp.so.1"}
# Sample: GLIBCXX_3.4.30
_RUNTIME_VERSION = re.compile(rb"\b(?:GLIBCXX|CXXABI|GCC|G?OMP)_[\d.]+")


@dataclass(frozen=True)
class BundledBinary:
    """A binary that goes into the wheel, with the run path that its copy gets."""

    binary: Binary
    run_path: tuple[str, ...]
    embeds_python: bool = False
    """Whether it is a portable wheel's program that needs `EMBEDDED_PYTHON`."""


@dataclass(frozen=True)
class Linkage:
    """The binaries inside a wheel, and the libraries that they need from outside it."""

    bundled: Mapping[str, BundledBinary]
    """The fork's own, by path in the package."""
    grafted: Mapping[str, Path]
    """The machine's libraries that a portable wheel holds, by soname."""
    nvidia: NvidiaWheels
    system_libraries: Mapping[str, Path | None]
    """Each library that the wheel needs and pip does not supply -> where it is on this machine."""
    findings: tuple[Finding, ...]


def plan_linkage(contents: WheelContents, root: Path, host: Host, portable: bool = False) -> Linkage:
    """Follows the dependencies of the wheel's binaries, and decides where each will come from."""
    binaries, outside = _own_binaries(contents, root, host)
    grafts = Grafts({}, outside, ())
    embedding = _embedding_programs(binaries, host) if portable else {}
    if portable:
        libpython = {EMBEDDED_PYTHON: min(embedding.values())} if embedding else {}
        grafts = find_grafts(list(binaries.values()), binaries.keys(), libpython, host)
    nvidia = find_nvidia_wheels(grafts.left_out, next(iter(binaries.values())).machine, host)

    bundled = {}
    for package_path, binary in binaries.items():
        package = "$ORIGIN/.." if "/" in package_path else "$ORIGIN"
        run_path = [package, *(f"{package}/../{folder}" for folder in nvidia.folders)]
        if not portable:
            run_path += _outside_folders(binary, nvidia, root, host)
        _log.debug("bundling %s as %s, with the run path %s", binary.path, package_path, ":".join(run_path))
        bundled[package_path] = BundledBinary(binary, tuple(run_path), package_path in embedding)
    system = {name: path for name, path in sorted(grafts.left_out.items()) if name not in nvidia.suppliers}
    findings = (*grafts.findings, *nvidia.findings, *_libraries_left_in_tree(system, root))
    return Linkage(bundled, grafts.libraries, nvidia, system, findings)


def _own_binaries(
    contents: WheelContents, root: Path, host: Host
) -> tuple[dict[str, Binary], dict[str, Path | None]]:
    """Returns the fork's binaries by path in the package, and the other libraries that they link."""
    pending = {f"{PROGRAMS_FOLDER}/{name}": path for name, path in contents.programs.items()}
    pending |= {path.name: path for path in (*contents.libraries, *contents.extensions)}
    binaries: dict[str, Binary] = {}
    outside: dict[str, Path | None] = {}
    while pending:
        package_path, path = pending.popitem()
        binaries[package_path] = read_binary(path.resolve())
        own, external = _split_dependencies(binaries[package_path], root, host)
        for name, library in own.items():
            if Path(name).name not in binaries:
                pending[Path(name).name] = library
        for name, location in external.items():
            outside[name] = location or outside.get(name)
    return dict(sorted(binaries.items())), {name: outside[name] for name in outside if name not in binaries}


def _embedding_programs(binaries: Mapping[str, Binary], host: Host) -> dict[str, Path]:
    """Maps each program that loads libpython to that. An extension gets it from the interpreter instead."""
    return {
        package_path: library.path.resolve()
        for package_path, binary in binaries.items()
        if "/" in package_path
        for name, library in load(binary, host).libraries.items()
        if library and is_libpython(name)
    }


def _split_dependencies(
    binary: Binary, root: Path, host: Host
) -> tuple[dict[str, Path], dict[str, Path | None]]:
    """Locates a binary's direct dependencies. Returns the fork's own, and the others, found or not."""
    loaded = load(binary, host).libraries
    own: dict[str, Path] = {}
    external: dict[str, Path | None] = {}
    for name in binary.needed:
        library = loaded[name]
        if library is None:
            external[name] = None
        elif _belongs_to_fork(library.path.resolve(), root) and not is_nvidias(name):
            own[name] = library.path
        else:
            external[name] = library.path
    return own, external


def _belongs_to_fork(library: Path, root: Path) -> bool:
    """Tells whether a library is in the tree, but not in a virtualenv or conda environment kept there."""
    if not library.is_relative_to(root):
        return False
    folders = [folder for folder in library.parents if folder.is_relative_to(root) and folder != root]
    return not any((folder / mark).exists() for folder in folders for mark in ENVIRONMENT_MARKS)


def _outside_folders(binary: Binary, nvidia: NvidiaWheels, root: Path, host: Host) -> list[str]:
    """Lists the folders outside the tree that the build chose, less those that NVIDIA's wheels replace."""
    loaded = {name: library for name, library in load(binary, host).libraries.items() if library}
    folders = [Path(entry) for entry in binary.runpath or binary.rpath if entry.startswith("/")]
    for name in binary.needed:
        # A symbolic link in the tree may lead to a library outside it.
        if name in loaded and loaded[name].path.parent.resolve().is_relative_to(root):
            folders.append(loaded[name].path.resolve().parent)

    entries = []
    for folder in folders:
        resolved = folder.resolve()
        if not resolved.is_relative_to(root) and not _is_replaced(resolved, binary, loaded, nvidia, host):
            entries.append(str(resolved if folder.is_relative_to(root) else folder))
    return list(dict.fromkeys(entries))


def _is_replaced(
    folder: Path, binary: Binary, loaded: Mapping[str, Binary], nvidia: NvidiaWheels, host: Host
) -> bool:
    """Tells whether a folder is in the run path only for libraries that NVIDIA's wheels supply."""
    if not any((folder / name).exists() for name in nvidia.suppliers):
        return False
    others = {name: library for name, library in loaded.items() if name not in nvidia.suppliers}
    # What only NVIDIA's libraries need, their wheels bring.
    wanted = {name for user in (binary, *others.values()) for name in user.needed}
    from_folder = [
        name
        for name, library in others.items()
        if name in wanted and folder in (library.path.parent.resolve(), library.path.resolve().parent)
    ]
    if not set(from_folder) <= _RUNTIMES:
        return False
    # conda keeps its own libstdc++ beside CUDA. The system's will do if it has every version that is used.
    bare = replace(binary, needed=tuple(from_folder), rpath=(), runpath=())
    system = load(bare, replace(host, environment={})).libraries
    substitutes = [library for name in from_folder if (library := system[name])]
    users = [binary, *(library for name, library in others.items() if name not in _RUNTIMES)]
    replaced = _runtime_versions([others[name] for name in from_folder])
    enough = _runtime_versions(users) & replaced <= _runtime_versions(substitutes)
    return enough and len(substitutes) == len(from_folder)


def _runtime_versions(binaries: Sequence[Binary]) -> set[bytes]:
    return {version for binary in binaries for version in _RUNTIME_VERSION.findall(binary.section(".dynstr"))}


def _libraries_left_in_tree(system: Mapping[str, Path | None], root: Path) -> Iterator[Finding]:
    names = [name for name, path in system.items() if path and path.resolve().is_relative_to(root)]
    if names := [name for name in names if not is_nvidias(name)]:
        yield warning(
            "library-in-tree",
            f"An environment inside the tree supplies {listing(names)}, and the wheel will not look there.",
            "Run buildcfg init --prefix with an environment outside the tree, "
            "or set LD_LIBRARY_PATH where it runs.",
        )
