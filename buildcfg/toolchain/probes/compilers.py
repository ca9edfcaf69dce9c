"""Probes the C and C++ compilers: which there are, what they build for, and whether OpenMP works."""

from __future__ import annotations

import logging
import re
import shlex
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.core.files import listing_folders_once, matching
from buildcfg.toolchain.compiler_flags import has_target_prefix
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Compiler, Library, Search
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.choosing import Find, probe_all
from buildcfg.toolchain.probes.library_files import macro_version, shared_library
from buildcfg.toolchain.probes.places import Place, distinct, environments, library_dirs, newest_first
from buildcfg.toolchain.probes.visual_studio import find_msvc

_log = logging.getLogger(__name__)

_NAMES = {"c": ("gcc", "clang", "cc"), "c++": ("g++", "clang++", "c++")}
_VARIABLES = {"c": "CC", "c++": "CXX"}
_WITH_GLIBC = "#ifdef __has_include\n#if __has_include(<features.h>)\n#include <features.h>\n#endif\n#endif\n"
_TARGETS = {"__x86_64__": "x86_64", "__aarch64__": "aarch64", "__arm__": "arm", "__riscv": "riscv64"}
_SYSTEMS = {"_WIN32": "Windows", "__APPLE__": "Darwin", "__linux__": "Linux"}
_OPENMP_PROGRAM = "#include <omp.h>\nint main(void) { return omp_get_max_threads() < 1; }\n"
# The answer then names the headers and libraries, and is dropped from the cache when one of them changes.
_NAME_FILES = ("-MD", "-MF", "-", "-Wl,-t")
# Sample: gcc-12
_VERSION_SUFFIX = re.compile(r"-[\d.]+$")
# Sample: x86_64-w64-mingw32-gcc-12-posix
_C_COMPILER = re.compile(r"(.*?)\b(gcc|clang)([-\d.]*(?:posix|win32)?(?:\.exe)?)")


def find_compilers(host: Host, search: Search, language: str) -> list[Find[Compiler]]:
    """Finds every compiler for `c` or `c++`, in order of preference."""
    variable = _VARIABLES[language]
    finds = probe_all(lambda p: _probe(host, language, p, (str(p.path),)), _places(host, search, language))
    msvc = find_msvc(host) if host.is_windows else []
    # In an MSYS2 shell its own compilers come first.
    finds = finds + msvc if "MSYSTEM" in host.environment else msvc + finds
    command = _requested_command(host, search, language)
    if not command:
        return finds
    program, *options = split_command(host, command)
    path = host.which(program) or Path(program)
    if msvc and path.stem.lower() == "cl":
        named = next((find for find in msvc if find.place.path == path), msvc[0])
    else:
        named = _probe(host, language, Place(path, variable, True), (str(path), *options))
    # A compiler that the user named is never swapped for another, even if it is broken.
    others = [
        replace(f, problem=f"{variable} names another") for f in finds if f.place.path != named.place.path
    ]
    return [named, *others]


def _requested_command(host: Host, search: Search, language: str) -> str:
    """Returns the compiler that the user named, if any. A C compiler brings its C++ one, so both agree."""
    cc = search.cc or host.environment.get("CC", "").strip()
    if language == "c":
        return cc
    if cxx := search.cxx or host.environment.get("CXX", "").strip():
        return cxx
    match = _C_COMPILER.fullmatch(cc)
    if match is None:
        return ""
    sibling = match[1] + {"gcc": "g++", "clang": "clang++"}[match[2]] + match[3]
    return sibling if host.which(split_command(host, sibling)[-1]) else ""


def split_command(host: Host, command: str) -> list[str]:
    if host.which(command):  # A path with spaces in it.
        return [command]
    try:
        return shlex.split(command.replace("\\", "/") if host.is_windows else command) or [command]
    except ValueError:
        return [command]


@listing_folders_once()
def _places(host: Host, search: Search, language: str) -> list[Place]:
    names = [host.executable(name) for name in _NAMES[language]]
    places = [
        Place(path, prefix.origin)
        for prefix in environments(host, search)
        for path in matching(prefix.path / "bin", *names[:2], f"{host.machine}-conda-linux-gnu-{names[0]}")
    ]
    folders = host.folders("PATH")
    places += [Place(path, "PATH") for name in names for f in folders for path in matching(f, name)]
    for name in names[:2]:
        versioned = [path for folder in folders for path in matching(folder, f"{name}-[0-9]*")]
        places += [Place(p, "PATH") for p in newest_first(versioned) if _VERSION_SUFFIX.search(p.name)]
    return distinct(places)


def _probe(host: Host, language: str, place: Place, command: tuple[str, ...]) -> Find[Compiler]:
    # Predefined macros, unlike banners, are the same in every distribution and language. With -v the
    # driver names the program behind it, and with -H the headers, so that a cached answer is dropped when
    # those change.
    result = run_cached(host, [*command, "-x", language, "-dM", "-E", "-H", "-v", "-"], _WITH_GLIBC)
    macros, problem = result.output, result.problem
    vendor: str | None
    if version := macro_version(macros, "__clang_major__", "__clang_minor__", "__clang_patchlevel__"):
        vendor = "clang"
    elif version := macro_version(macros, "__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"):
        vendor = "gcc"
    else:
        vendor, problem = None, problem or "does not answer like gcc or clang"
    prefix = place.path.resolve().parent.parent
    isolated = bool(matching(prefix, "*-conda-linux-gnu/sysroot"))
    drawback = None
    if isolated and matching(prefix, "bin/nvcc") and not matching(prefix, "include/opencv*"):
        drawback = "it came with nvcc, and does not see this system's libraries"
    compiler = Compiler(
        command,
        vendor,
        version,
        problem,
        target=_first_defined(macros, _TARGETS),
        isolated=isolated,
        system=_first_defined(macros, _SYSTEMS),
        apple="#define __apple_build_version__ " in macros,
        glibc=macro_version(macros, "__GLIBC__", "__GLIBC_MINOR__"),
    )
    return Find(compiler, place, version, problem, drawback)


def _first_defined(macros: str, meanings: Mapping[str, str]) -> str | None:
    return next((meaning for name, meaning in meanings.items() if f"#define {name} " in macros), None)


def target_host(host: Host, compiler: Compiler | None, *, named: bool) -> Host:
    """Returns the machine that the compiler builds for. Only a named one counts as a cross-compiler."""
    if compiler is None or compiler.target is None or compiler.vendor == "msvc":
        return host
    prefix = (host.which(compiler.program) or Path(compiler.program)).parent.parent
    if host.is_windows:
        return replace(host, target_prefixes=(prefix,))
    if (host.kind, compiler.target) == ("aarch64", "arm") and not has_target_prefix(compiler.program):
        return replace(host, machine="armv8l")  # 32-bit Raspberry Pi OS runs on a 64-bit kernel.
    if not named or (compiler.target == host.kind and compiler.system in (None, host.system)):
        return host
    _log.debug("cross-compiling: %s builds for %s %s", compiler.program, compiler.system, compiler.target)
    other = replace(host, machine=compiler.target, crossing=True)
    prefixes = dict.fromkeys((prefix, host.path("/usr")))
    if compiler.system == "Windows":
        own = [path for root in prefixes for path in matching(root, f"{other.kind}-w64-mingw32")]
        return replace(other, target_prefixes=tuple(own))
    own = [path for root in prefixes for path in matching(root, other.triplet)]
    return replace(other, target_prefixes=(*own, host.path("/usr")))


def cxx_runtime(host: Host, compiler: Compiler | None) -> Path | None:
    """Finds the C++ compiler's own libstdc++."""
    if compiler is None:
        return None
    answer = run_cached(host, [*compiler.command, "-print-file-name=libstdc++.so.6"]).output
    return Path(answer.strip()).resolve() if answer.startswith("/") else None


def find_openmp(
    host: Host, compiler: Compiler | None, prefixes: Sequence[Place]
) -> tuple[Library | None, str | None]:
    """Builds a small OpenMP program. Returns the library that this compiler needs, and why it failed."""
    if compiler is None:
        return None, "there is no C compiler"
    if compiler.vendor == "msvc":
        return None, None
    library, options = None, ["-fopenmp"]
    if compiler.apple:
        library = next(_libomp(host, prefixes), None)
        if library is None:
            return None, f"{compiler} comes without OpenMP, and libomp (brew install libomp) was not found"
        folders = [f"-I{library.include_dirs[0]}", f"-L{library.library_dirs[0]}"]
        options = ["-Xpreprocessor", "-fopenmp", *folders, *library.link_flags]
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        command = [*compiler.command, "-x", "c", "-", *options, *_NAME_FILES, "-o", "probe"]
        problem = run_cached(host, command, _OPENMP_PROGRAM, Path(scratch)).problem
    if problem:
        return None, f"{compiler} with -fopenmp {problem}"
    return library, None


def _libomp(host: Host, prefixes: Sequence[Place]) -> Iterator[Library]:
    for place in prefixes:
        # MacPorts keeps it one level down.
        folders = library_dirs(host, place.path) + matching(place.path, "lib/libomp")
        for header in matching(place.path, "include/omp.h", "include/libomp/omp.h"):
            if file := shared_library(folders, "omp"):
                yield Library("omp", None, place.path, (header.parent,), (file.parent,), ("omp",))
