"""Decides which binaries a wheel bundles, the run path of each, and which libraries the system supplies."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.text import listing
from buildcfg.parsers.c.walk import ENVIRONMENT_MARKS
from buildcfg.project.products import WheelContents
from buildcfg.toolchain.binaries.loader import load
from buildcfg.toolchain.binaries.reader import Binary, read_binary
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)

PROGRAMS_FOLDER = "bin"


@dataclass(frozen=True)
class BundledBinary:
    """A binary that goes into the wheel, with the run path that its copy gets."""

    binary: Binary
    run_path: tuple[str, ...]


@dataclass(frozen=True)
class Linkage:
    """The binaries inside a wheel, and the libraries that they need from outside it."""

    bundled: Mapping[str, BundledBinary]
    """By path in the package."""
    system_libraries: Mapping[str, Path | None]
    """Each library that the wheel needs and does not hold -> where it is on this machine."""
    findings: tuple[Finding, ...]


def plan_linkage(contents: WheelContents, root: Path, host: Host) -> Linkage:
    """Follows the dependencies of the wheel's binaries, and bundles those that are the fork's own."""
    pending = {f"{PROGRAMS_FOLDER}/{name}": path for name, path in contents.programs.items()}
    pending |= {path.name: path for path in (*contents.libraries, *contents.extensions)}
    bundled: dict[str, BundledBinary] = {}
    system: dict[str, Path | None] = {}
    while pending:
        package_path, path = pending.popitem()
        binary = read_binary(path.resolve())
        own, external = _split_dependencies(binary, root, host)
        run_path = _run_path(package_path, binary, external, root)
        _log.debug("bundling %s as %s, with the run path %s", path, package_path, ":".join(run_path))
        bundled[package_path] = BundledBinary(binary, run_path)
        for name, library in own.items():
            if Path(name).name not in bundled:
                pending[Path(name).name] = library
        for name, location in external.items():
            system[name] = location or system.get(name)
    system = {name: location for name, location in sorted(system.items()) if name not in bundled}
    return Linkage(dict(sorted(bundled.items())), system, tuple(_libraries_left_in_tree(system, root)))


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
        elif _belongs_to_fork(library.path.resolve(), root):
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


def _run_path(
    package_path: str, binary: Binary, external: Mapping[str, Path | None], root: Path
) -> tuple[str, ...]:
    """Lists the package's folder, then the folders outside the tree that the build chose."""
    folders = [Path(entry) for entry in binary.runpath or binary.rpath if entry.startswith("/")]
    for library in external.values():
        # A symbolic link in the tree may lead to a library outside it.
        if library and library.parent.resolve().is_relative_to(root):
            folders.append(library.resolve().parent)

    entries = ["$ORIGIN/.." if "/" in package_path else "$ORIGIN"]
    for folder in folders:
        resolved = folder.resolve()
        if not resolved.is_relative_to(root):
            entries.append(str(resolved if folder.is_relative_to(root) else folder))
    return tuple(dict.fromkeys(entries))


def _libraries_left_in_tree(system: Mapping[str, Path | None], root: Path) -> Iterator[Finding]:
    names = [name for name, path in system.items() if path and path.resolve().is_relative_to(root)]
    if names:
        yield warning(
            "library-in-tree",
            f"An environment inside the tree supplies {listing(names)}, and the wheel will not look there.",
            "Run buildcfg init --prefix with an environment outside the tree, "
            "or set LD_LIBRARY_PATH where it runs.",
        )
