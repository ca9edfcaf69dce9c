"""Decides which of the machine's libraries auditwheel grafts into a portable wheel."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buildcfg.commands.wheel.nvidia import is_nvidias
from buildcfg.core.diagnostics import BuildcfgError, Finding, warning
from buildcfg.core.text import listing
from buildcfg.toolchain.binaries.reader import Binary
from buildcfg.toolchain.host import Host

# manylinux also counts on X11, OpenGL, GLib, zlib and expat, which servers and containers often lack.
_ON_EVERY_SYSTEM = re.compile(
    r"lib(c|m|mvec|dl|rt|util|pthread|resolv|anl)\.so\.\d|libnsl\.so\.1|ld(-linux.*|64)\.so\.\d"
)
COMPILER_RUNTIMES = {"libstdc++.so.6": ("GLIBCXX", "CXXABI"), "libgcc_s.so.1": ("GCC",)}
"""What every system has too, but in a version of its own age -> the names of its symbol versions."""
# Sample: libpython3.11.so.1.0
_LIBPYTHON = re.compile(r"libpython\d[\d.]*[a-z]*\.so[\d.]*")
# Each is only a front that opens the real BLAS with dlopen.
_BLAS_FRONTS = re.compile(r"lib(mkl_rt|mkl_core|flexiblas)\b")
# Sample: libQt5Gui.so.5
_QT = re.compile(r"libQt\dGui\b")


@dataclass(frozen=True)
class Grafts:
    """All that a portable wheel's binaries load, directly or not, by soname."""

    libraries: Mapping[str, Path]
    """Those that go into the wheel."""
    left_out: Mapping[str, Path | None]
    """Those that the system or NVIDIA supplies."""
    findings: tuple[Finding, ...]


def is_libpython(soname: str) -> bool:
    return bool(_LIBPYTHON.fullmatch(soname))


def find_grafts(
    binaries: Sequence[Binary], own: Collection[str], libpython: Mapping[str, Path], host: Host
) -> Grafts:
    """Follows the dependencies of the fork's binaries, whose sonames are `own`, to their end.

    `libpython` is grafted as it is given. Any other mention of it is left for the interpreter to meet.
    """
    grafted = dict(libpython)
    left_out: dict[str, Path | None] = {}
    missing: dict[str, str] = {}
    levels = {}
    for path in [*(binary.path for binary in binaries), *libpython.values()]:
        resolved = _resolve(path, grafted, host)
        found = resolved.libraries
        levels[path.name] = resolved.platform.extended_architecture
        pending = [(name, path.name) for name in resolved.needed]
        seen = set()
        while pending:
            name, user = pending.pop()
            if name in seen or name in grafted or is_libpython(name):
                continue
            seen.add(name)
            file = found[name].realpath
            if _stays_outside(name, file, host):
                left_out[name] = file or left_out.get(name)
            elif file is None:
                missing[name] = user
            else:
                pending += [(each, name) for each in found[name].needed]
                if Path(name).name not in own:
                    grafted[name] = file
                    levels[name] = found[name].platform.extended_architecture
    # A library may find another only through the run path of the program that loads it.
    if lacking := missing.keys() - grafted.keys() - set(own):
        name = min(lacking)
        raise BuildcfgError(
            "not-portable",
            f"{missing[name]} needs {name}, which is not on this machine and so cannot be bundled.",
            "Install it, or list its folder in LD_LIBRARY_PATH.",
        )
    _refuse_unbundlable(grafted)
    marked = {name: level.value for name, level in levels.items() if level}
    return Grafts(dict(sorted(grafted.items())), left_out, (*_plugins_left_out(grafted), *_cpu_level(marked)))


def _resolve(path: Path, known: Collection[str], host: Host) -> Any:
    """Returns auditwheel's view of all that a binary loads, without following the `known` again."""
    # These are slow to import, and installed only on Linux.
    from auditwheel.lddtree import ldd, load_ld_paths  # type: ignore[import-untyped]
    from auditwheel.libc import Libc  # type: ignore[import-untyped]

    folders = {**load_ld_paths(Libc.GLIBC), "env": list(map(str, host.folders("LD_LIBRARY_PATH")))}
    resolved = ldd(path, ldpaths=folders, exclude=frozenset(known))
    if resolved.libc == Libc.MUSL:
        message = f"{path.name} is linked with musl, and a manylinux wheel needs glibc."
        raise BuildcfgError("not-portable", message, "Build on a system with glibc, or leave --portable out.")
    return resolved


def _stays_outside(soname: str, file: Path | None, host: Host) -> bool:
    if soname in COMPILER_RUNTIMES and file:
        # conda's are far newer than its glibc. Counting on those would rule out most systems.
        folders = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")
        return any(file.resolve().is_relative_to(host.path(folder)) for folder in folders)
    return bool(_ON_EVERY_SYSTEM.fullmatch(soname)) or is_nvidias(soname)


def _refuse_unbundlable(grafted: Mapping[str, Path]) -> None:
    # conda's libblas.so.3 is a link to whichever BLAS is installed.
    if fronts := sorted({file.name for file in grafted.values() if _BLAS_FRONTS.match(file.name)}):
        raise BuildcfgError(
            "not-portable",
            f"The build loads {listing(fronts)}, which opens further libraries that cannot be bundled.",
            "Run buildcfg init --prefix with an environment whose only BLAS is OpenBLAS.",
        )


def _plugins_left_out(grafted: Collection[str]) -> Iterator[Finding]:
    if any(map(_QT.match, grafted)):
        yield warning(
            "no-windows",
            "This OpenCV opens windows through Qt's plug-ins, which cannot be bundled: opening one aborts.",
            "Write results to files, or build with an OpenCV that was built without Qt.",
        )


def _cpu_level(marked: Mapping[str, str]) -> Iterator[Finding]:
    """Warns of files that are marked for more than plain x86-64, as all that a recent sysroot links are."""
    if marked:
        name = max(marked, key=marked.__getitem__)
        level = marked[name].replace("_", "-")
        yield warning(
            "some-cpus-only",
            f"{name} is marked for {level}, so the wheel needs a CPU of that level.",
            "For every CPU, build with an older toolchain, such as conda's with sysroot_linux-64=2.28.",
        )
