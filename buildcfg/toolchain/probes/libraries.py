"""Boost, glog, and whatever else the linker can find by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Cuda, Library
from buildcfg.toolchain.probes import places as where
from buildcfg.toolchain.probes.choosing import Find, choose
from buildcfg.toolchain.probes.link_files import link_names, shared_library
from buildcfg.toolchain.probes.macros import macro, macro_version
from buildcfg.toolchain.probes.places import Place

# Library folder -> header folder, one level down, where no compiler looks: Debian's HDF5, Fedora's ATLAS.
_SUBFOLDERS = {"hdf5/serial": "include/hdf5/serial", "atlas": "include"}


def find_boost(host: Host, prefixes: Sequence[Place]) -> tuple[Library | None, list[Candidate]]:
    finds = []
    for place in prefixes:
        include = place.path / "include"
        if number := macro(read(include / "boost/version.hpp"), "BOOST_VERSION"):
            version = Version(f"{number // 100000}.{number // 100 % 1000}.{number % 100}")
            compiled = ((f, link_names(f, "boost_")) for f in where.library_dirs(host, place.path))
            folders, names = next((((f,), tuple(names)) for f, names in compiled if names), ((), ()))
            library = Library("boost", version, place.path, (include,), folders, names)
            drawback = None if names else "it has headers but no compiled libraries"
            finds.append(Find(library, place, version, None, drawback))
    return choose("boost", finds)


def find_glog(host: Host, prefixes: Sequence[Place]) -> tuple[Library | None, list[Candidate]]:
    finds = []
    for place in prefixes:
        if matching(place.path, "include/glog/logging.h"):
            file = shared_library(where.library_dirs(host, place.path), "glog")
            version, folders = (_glog_version(file), (file.parent,)) if file else (None, ())
            library = Library("glog", version, place.path, (place.path / "include",), folders, ("glog",))
            finds.append(Find(library, place, version, None if file else "it has no shared libglog"))
    return choose("glog", finds)


def _glog_version(file: Path) -> Version | None:
    """Its headers state none, and before 0.4 the library's name says 0.0.0."""
    packages = matching(file.parent, "pkgconfig/libglog.pc", "cmake/glog/glog-config-version.cmake")
    stated = parse_version("".join(map(read, packages)), r'(?:Version: |PACKAGE_VERSION ")(\d+(?:\.\d+)+)')
    return stated or parse_version(file.resolve().name, r"\.(0\.[1-9]\d*\.\d+)")


def find_linkable(
    host: Host, prefixes: Sequence[Place], cuda: Cuda | None, chosen: Iterable[Library | None]
) -> dict[str, Library]:
    """Every name that `-l` would resolve: in an installation that was chosen, or else the first with it."""
    found = {
        name: replace(library, name=name, libraries=(name,))
        for library in filter(None, chosen)
        for name in library.libraries
    }
    if nccl := next(_nccl(host, prefixes, cuda), None):
        found["nccl"] = nccl
    for folder, root, includes in _homes(host, prefixes):
        for name in link_names(folder):
            if name not in found:
                found[name] = Library(name, None, root, includes, (folder,), (name,))
    return found


def _homes(host: Host, prefixes: Sequence[Place]) -> Iterator[tuple[Path, Path, tuple[Path, ...]]]:
    for folder in host.folders("LIBRARY_PATH"):
        yield folder, folder.parent, ()
    for place in prefixes:
        for folder in where.library_dirs(host, place.path):
            yield folder, place.path, tuple(matching(place.path, "include"))
            for subfolder, headers in _SUBFOLDERS.items():
                for nested in matching(folder, subfolder):
                    yield nested, place.path, tuple(matching(place.path, headers))
    if sdk := where.macos_sdk(host):
        yield sdk / "usr/lib", sdk / "usr", ()


def _nccl(host: Host, prefixes: Sequence[Place], cuda: Cuda | None) -> Iterator[Library]:
    """The one that came with the toolkit is built for it, so it goes first."""
    near = [Place(path, "with the toolkit") for path in ([cuda.root, cuda.root.parent] if cuda else [])]
    places = [*near, *prefixes, Place(host.path("/usr/local/nccl"), "system"), *where.python_prefixes(host)]
    for place in places:
        for root in (place.path, *(wheel.path for wheel in where.wheel_folders(place, "nccl"))):
            for header in matching(root, "include/nccl.h"):
                version = macro_version(read(header), "NCCL_MAJOR", "NCCL_MINOR", "NCCL_PATCH")
                for folder in where.library_dirs(host, root):
                    if matching(folder, "libnccl.so", "libnccl.so.2"):
                        yield Library("nccl", version, root, (header.parent,), (folder,), ("nccl",))
