"""C and C++ compilers."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from buildcfg.core.files import matching
from buildcfg.toolchain.compiler_flags import is_for_a_target
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Compiler, Search
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.choosing import Find, probe_all
from buildcfg.toolchain.probes.macros import macro_version
from buildcfg.toolchain.probes.places import Place, distinct, environments, newest_first
from buildcfg.toolchain.probes.visual_studio import find_msvc

_NAMES = {"c": ("gcc", "clang", "cc"), "c++": ("g++", "clang++", "c++")}
_VARIABLES = {"c": "CC", "c++": "CXX"}
_TARGETS = {"__x86_64__": "x86_64", "__aarch64__": "aarch64", "__arm__": "arm", "__riscv": "riscv64"}
_SYSTEMS = {"_WIN32": "Windows", "__APPLE__": "Darwin", "__linux__": "Linux"}


def find_compilers(host: Host, search: Search, language: str) -> list[Find[Compiler]]:
    variable = _VARIABLES[language]
    finds = probe_all(lambda p: _probe(host, language, p, (str(p.path),)), _places(host, search, language))
    msvc = find_msvc(host) if host.is_windows else []
    finds = finds + msvc if "MSYSTEM" in host.environment and finds else msvc + finds
    if not (setting := _setting(host, search, language)):
        return finds
    program, *options = _words(host, setting)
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
        places += [Place(p, "PATH") for p in newest_first(versioned) if re.search(r"-[\d.]+$", p.name)]
    return distinct(places)


def _setting(host: Host, search: Search, language: str) -> str:
    """What the user named. A C compiler alone brings its C++ compiler, so that the two agree."""
    cc = search.cc or host.environment.get("CC", "").strip()
    if language == "c":
        return cc
    if cxx := search.cxx or host.environment.get("CXX", "").strip():
        return cxx
    match = re.fullmatch(r"(.*?)\b(gcc|clang)([-\d.]*(?:posix|win32)?(?:\.exe)?)", cc)
    sibling = match and match[1] + {"gcc": "g++", "clang": "clang++"}[match[2]] + match[3]
    return sibling if sibling and host.which(_words(host, sibling)[-1]) else ""


def _words(host: Host, setting: str) -> list[str]:
    if host.which(setting):
        return [setting]
    try:
        return shlex.split(setting.replace("\\", "/") if host.is_windows else setting) or [setting]
    except ValueError:
        return [setting]


def _probe(host: Host, language: str, place: Place, command: tuple[str, ...]) -> Find[Compiler]:
    # Predefined macros, unlike banners, are the same in every distribution and language. With -v the
    # driver names the program behind it, so that a kept answer is forgotten when that changes.
    result = run_cached(host, [*command, "-x", language, "-dM", "-E", "-v", "-"])
    clang = macro_version(result.output, "__clang_major__", "__clang_minor__", "__clang_patchlevel__")
    version = clang or macro_version(result.output, "__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__")
    problem = result.problem or (None if version else "does not answer like gcc or clang")
    prefix = place.path.resolve().parent.parent
    isolated = bool(matching(prefix, "*-conda-linux-gnu/sysroot"))
    came_with_nvcc = isolated and matching(prefix, "bin/nvcc") and not matching(prefix, "include/opencv*")
    drawback = "it came with nvcc, and does not see this system's libraries" if came_with_nvcc else None
    compiler = Compiler(
        command,
        "clang" if clang else "gcc" if version else None,
        version,
        problem,
        _first_defined(result.output, _TARGETS),
        isolated,
        _first_defined(result.output, _SYSTEMS),
        "#define __apple_build_version__ " in result.output,
    )
    return Find(compiler, place, version, problem, drawback)


def _first_defined(macros: str, meanings: Mapping[str, str]) -> str | None:
    return next((info for name, info in meanings.items() if f"#define {name} " in macros), None)


def as_seen_by(host: Host, compiler: Compiler | None, *, named: bool) -> Host:
    """The machine that the compiler builds for. Only one that was named counts as a cross-compiler."""
    if compiler is None or compiler.target is None or compiler.vendor == "msvc":
        return host
    prefix = (host.which(compiler.program) or Path(compiler.program)).parent.parent
    if host.is_windows:
        return replace(host, target_prefixes=(prefix,))
    if (host.kind, compiler.target) == ("aarch64", "arm") and not is_for_a_target(compiler.program):
        return replace(host, machine="armv8l")  # 32-bit Raspberry Pi OS runs on a 64-bit kernel.
    if not named or (compiler.target == host.kind and compiler.system in (None, host.system)):
        return host
    other = replace(host, machine=compiler.target, crossing=True)
    homes = dict.fromkeys((prefix, host.path("/usr")))
    if compiler.system == "Windows":
        own = [path for home in homes for path in matching(home, f"{other.kind}-w64-mingw32")]
        return replace(other, target_prefixes=tuple(own))
    own = [path for home in homes for path in matching(home, other.triplet)]
    return replace(other, target_prefixes=(*own, host.path("/usr")))


def cxx_runtime(host: Host, compiler: Compiler | None) -> Path | None:
    answer = (
        run_cached(host, [*compiler.command, "-print-file-name=libstdc++.so.6"]).output if compiler else ""
    )
    return Path(answer.strip()).resolve() if answer.startswith("/") else None
