"""Finds which copy of each library would load. `ldd` would tell, but may run the file, and knows no PE."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.core.diagnostics import InputError
from buildcfg.core.files import matching, read
from buildcfg.toolchain.binaries.reader import Binary, read_binary
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.places import library_dirs

_log = logging.getLogger(__name__)

# Sample: KERNEL32.dll
_WINDOWS_OWN = re.compile(
    r"(api-ms-.*|kernel32|user32|gdi32|advapi32|shell32|ws2_32|wsock32|msvcrt|ucrtbase|ntdll)\.dll",
    re.IGNORECASE,
)

Reader = Callable[[Path], Binary]
"""A caller that loads many binaries passes one that remembers."""


@dataclass(frozen=True)
class Loaded:
    """What the loader would do with a binary."""

    libraries: dict[str, Binary | None]
    """In load order. None where there is no such library."""
    unresolved: tuple[str, ...]
    """Symbols that nothing defines, though every library that might have was found."""


def load(binary: Binary, host: Host, reader: Reader = read_binary) -> Loaded:
    """Resolves a binary's libraries and symbols in the loader's order, without running it."""
    system = list(_system_dirs(host)) if binary.format == "ELF" else []
    libraries: dict[str, Binary | None] = {}
    pending: list[tuple[Binary, tuple[Path, ...]]] = [(binary, ())]
    while pending:
        user, inherited = pending.pop(0)
        if user.format == "PE":
            rpath, folders = inherited, [binary.path.parent, *host.folders("PATH")]
        else:
            # RPATH is handed down to what a library needs; RUNPATH is not, and it disables RPATH.
            rpath = () if user.runpath else (*_expand(user, user.rpath), *inherited)
            folders = [*rpath, *host.folders("LD_LIBRARY_PATH"), *_expand(user, user.runpath), *system]
        for name in user.needed:
            if name not in libraries and not _WINDOWS_OWN.fullmatch(name):
                libraries[name] = found = _find(name, user, folders, reader)
                _log.debug("%s needs %s: %s", user.path, name, found.path if found else "not found")
                # What the system's libraries need in turn is the system's business, and runs to hundreds.
                if found and (found.path.parent not in system or user is binary):
                    pending.append((found, rpath))
    defined = binary.exports.union(*(library.exports for library in libraries.values() if library))
    complete = None not in libraries.values()
    unresolved = []
    for symbol, library in binary.imports.items():
        # PE names each symbol's library. In ELF, any missing library might have defined it.
        searched = libraries.get(library) is not None if library else complete
        if searched and symbol not in defined:
            unresolved.append(symbol)
    return Loaded(libraries, tuple(sorted(unresolved)))


def _find(name: str, user: Binary, folders: Sequence[Path], reader: Reader) -> Binary | None:
    for folder in folders:
        paths = [folder / name]
        if user.format == "PE":
            paths = [path for path in matching(folder, "*.[dD][lL][lL]") if path.name.lower() == name.lower()]
        for path in filter(os.path.isfile, paths):
            try:
                library = reader(path)
            except (InputError, OSError):
                continue
            if (library.format, library.machine) == (user.format, user.machine):
                return library
    return None


def _expand(user: Binary, entries: Sequence[str]) -> list[Path]:
    origin = str(user.path.parent)
    return [Path(entry.replace("${ORIGIN}", origin).replace("$ORIGIN", origin)) for entry in entries if entry]


def _system_dirs(host: Host) -> Iterator[Path]:
    for file in matching(host.path("/etc"), "ld.so.conf.d/*.conf", "ld.so.conf"):
        yield from (host.path(line.strip()) for line in read(file).splitlines() if line.startswith("/"))
    for prefix in (host.root, host.path("/usr")):
        yield from library_dirs(host, prefix)
