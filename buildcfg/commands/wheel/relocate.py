"""Which binaries go into a wheel, where each then looks for its libraries, and what is left to the system."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.text import listing
from buildcfg.parsers.c.listing import ENVIRONMENT_MARKS
from buildcfg.project.products import Contents
from buildcfg.toolchain.binaries.loader import load
from buildcfg.toolchain.binaries.model import Binary
from buildcfg.toolchain.binaries.reader import read_binary
from buildcfg.toolchain.host import Host

PROGRAMS = "bin"


@dataclass(frozen=True)
class Packed:
    binary: Binary
    run_path: tuple[str, ...]


@dataclass(frozen=True)
class Linkage:
    packed: Mapping[str, Packed]
    """By path in the package."""
    system: Mapping[str, Path | None]
    """Each library that the wheel needs and does not hold -> where it is on this machine."""
    findings: tuple[Finding, ...]


def link(contents: Contents, root: Path, host: Host) -> Linkage:
    pending = {f"{PROGRAMS}/{name}": path for name, path in contents.programs.items()}
    pending |= {path.name: path for path in (*contents.libraries, *contents.extensions)}
    packed: dict[str, Packed] = {}
    system: dict[str, Path | None] = {}
    while pending:
        place, path = pending.popitem()
        binary = read_binary(path.resolve())
        found = _libraries_of(binary, host)
        own = {name: at for name, at in found.items() if at and _is_the_forks(at.resolve(), root)}
        outside = {name: at for name, at in found.items() if name not in own}
        packed[place] = Packed(binary, _run_path(place, binary, outside, root))
        pending |= {Path(name).name: at for name, at in own.items() if Path(name).name not in packed}
        system |= {name: at or system.get(name) for name, at in outside.items()}
    system = {name: at for name, at in sorted(system.items()) if name not in packed}
    return Linkage(dict(sorted(packed.items())), system, tuple(_left_in_tree(system, root)))


def _libraries_of(binary: Binary, host: Host) -> dict[str, Path | None]:
    loaded = load(binary, host).libraries
    return {name: found.path if (found := loaded[name]) else None for name in binary.needed}


def _is_the_forks(library: Path, root: Path) -> bool:
    """In the tree, but not in a virtualenv or conda environment that is kept there."""
    folders = (folder for folder in library.parents if folder.is_relative_to(root) and folder != root)
    in_environment = any((folder / sign).exists() for folder in folders for sign in ENVIRONMENT_MARKS)
    return library.is_relative_to(root) and not in_environment


def _run_path(place: str, binary: Binary, outside: Mapping[str, Path | None], root: Path) -> tuple[str, ...]:
    """The package's folder, then the folders outside the tree that the build chose."""
    package = "$ORIGIN/.." if "/" in place else "$ORIGIN"
    recorded = [Path(entry) for entry in binary.runpath or binary.rpath if entry.startswith("/")]
    # A link in the tree may have led to a library elsewhere.
    linked = [
        at.resolve().parent for at in outside.values() if at and at.parent.resolve().is_relative_to(root)
    ]
    folders = (folder.resolve() if folder.is_relative_to(root) else folder for folder in (*recorded, *linked))
    return (
        package,
        *dict.fromkeys(str(folder) for folder in folders if not folder.resolve().is_relative_to(root)),
    )


def _left_in_tree(system: Mapping[str, Path | None], root: Path) -> Iterator[Finding]:
    if names := [name for name, at in system.items() if at and at.resolve().is_relative_to(root)]:
        yield warning(
            "library-in-tree",
            f"An environment inside the tree supplies {listing(names)}, and the wheel will not look there.",
            "Run buildcfg init --prefix with an environment elsewhere, or set LD_LIBRARY_PATH where it runs.",
        )
