"""make and CMake."""

from __future__ import annotations

import importlib.util
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Tool
from buildcfg.toolchain.probes.cache import behind_pip_cmake, behind_shim, run_cached
from buildcfg.toolchain.probes.choosing import Find, choose, probe_all
from buildcfg.toolchain.probes.places import Place, distinct

_OLDEST_CMAKE = Version("3.25")


def find_make(host: Host) -> tuple[Tool | None, list[Candidate]]:
    places = distinct(
        Place(path, "PATH") for path in map(host.which, ("make", "gmake", "mingw32-make")) if path
    )
    return choose("make", probe_all(lambda place: _tool(host, place, "GNU Make"), places))


def find_cmake(host: Host) -> tuple[Tool | None, list[Candidate]]:
    places = [
        Place(behind_pip_cmake(behind_shim(host, path)), "PATH") for path in [host.which("cmake")] if path
    ]
    # Importing the package is slow; its place on disk is all that is needed.
    package = importlib.util.find_spec("cmake")
    for folder in (package and package.submodule_search_locations) or ():
        programs = matching(Path(folder, "data/bin"), "cmake", "cmake.exe")
        places += [Place(path, "cmake package") for path in programs]
    finds = probe_all(lambda place: _tool(host, place, "cmake version"), distinct(places))
    # Each Visual Studio needs a CMake of its own time.
    oldest = max([_OLDEST_CMAKE, *(f.version for f in finds if f.version and host.is_windows)])
    too_old = f"older than {oldest}"
    return choose(
        "cmake", [replace(f, drawback=too_old) if f.version and f.version < oldest else f for f in finds]
    )


def _tool(host: Host, place: Place, banner: str) -> Find[Tool]:
    result = run_cached(host, [place.path, "--version"])
    version = parse_version(result.output, banner + r" (\d+(?:\.\d+)+)")
    problem = result.problem or (None if version else f'does not print "{banner}"')
    return Find(Tool(place.path, version, problem), place, version, problem)
