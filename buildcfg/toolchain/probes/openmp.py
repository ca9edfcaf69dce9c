"""Whether the C compiler can build with OpenMP."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from buildcfg.core.files import matching
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Compiler, Library
from buildcfg.toolchain.probes import places as where
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.link_files import shared_library
from buildcfg.toolchain.probes.places import Place

_PROGRAM = "#include <omp.h>\nint main(void) { return omp_get_max_threads() < 1; }\n"
# The answer then names the headers and libraries, and is forgotten when one of them changes.
_NAME_FILES = ("-MD", "-MF", "-", "-Wl,-t")


def find_openmp(
    host: Host, compiler: Compiler | None, prefixes: Sequence[Place]
) -> tuple[Library | None, str | None]:
    """The library that must be named to this compiler, and why OpenMP does not work."""
    if compiler is None:
        return None, "there is no C compiler"
    if compiler.vendor == "msvc":
        return None, None
    library, options = None, ["-fopenmp"]
    if compiler.apple:
        if (library := next(_libomp(host, prefixes), None)) is None:
            return None, f"{compiler} comes without OpenMP, and libomp (brew install libomp) was not found"
        folders = [f"-I{library.include_dirs[0]}", f"-L{library.library_dirs[0]}"]
        options = ["-Xpreprocessor", "-fopenmp", *folders, *library.link_flags]
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        command = [*compiler.command, "-x", "c", "-", *options, *_NAME_FILES, "-o", "probe"]
        problem = run_cached(host, command, _PROGRAM, Path(scratch)).problem
    return (None, f"{compiler} with -fopenmp {problem}") if problem else (library, None)


def _libomp(host: Host, prefixes: Sequence[Place]) -> Iterator[Library]:
    for place in prefixes:
        # MacPorts keeps it one level down.
        folders = where.library_dirs(host, place.path) + matching(place.path, "lib/libomp")
        for header in matching(place.path, "include/omp.h", "include/libomp/omp.h"):
            if file := shared_library(folders, "omp"):
                yield Library("omp", None, place.path, (header.parent,), (file.parent,), ("omp",))
