"""protobuf's C++ library, and the protoc that writes code for exactly that version."""

from __future__ import annotations

from collections.abc import Sequence

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Library, Tool
from buildcfg.toolchain.probes import pkgconfig
from buildcfg.toolchain.probes import places as where
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.choosing import Find, choose, probe_all
from buildcfg.toolchain.probes.link_files import shared_library
from buildcfg.toolchain.probes.macros import macro
from buildcfg.toolchain.probes.places import Place


def find_protobuf(
    host: Host, prefixes: Sequence[Place]
) -> tuple[Library | None, Tool | None, list[Candidate]]:
    finds = [find for find in probe_all(lambda place: _probe(host, place), prefixes) if find]
    chosen, candidates = choose("protobuf", finds)
    library, protoc = chosen or (None, None)
    return library, protoc, candidates


def _probe(host: Host, place: Place) -> Find[tuple[Library, Tool | None]] | None:
    include = place.path / "include"
    number = macro(read(include / "google/protobuf/stubs/common.h"), "GOOGLE_PROTOBUF_VERSION") or (
        macro(read(include / "google/protobuf/runtime_version.h"), "PROTOBUF_OSS_VERSION")
    )
    if not number:
        return None
    version = Version(f"{number // 1000000}.{number // 1000 % 1000}.{number % 1000}")
    searched = where.library_dirs(host, place.path)
    folders = tuple(
        folder
        for folder in searched
        if shared_library([folder], "protobuf") or matching(folder, "libprotobuf.a")
    )[:1]
    words = pkgconfig.flags("protobuf", [folder / "pkgconfig" for folder in searched], "Libs")
    names = dict.fromkeys(["protobuf", *(word[2:] for word in words if word.startswith("-l"))])
    library = Library("protobuf", version, place.path, (include,), folders, tuple(names))
    protoc, drawback = _protoc(host, place, version)
    return Find((library, protoc), place, version, None if folders else "it has no libprotobuf", drawback)


def _protoc(host: Host, place: Place, wanted: Version) -> tuple[Tool | None, str | None]:
    """The installation's own protoc, or why it has none that fits."""
    for path in matching(place.path, "bin/protoc", "bin/protoc.exe", "tools/protobuf/protoc.exe"):
        result = run_cached(host, [path, "--version"])
        version = parse_version(result.output, r"libprotoc (\d+(?:\.\d+)+)")
        if version is None:
            return None, f"its protoc {result.problem or 'printed no version'}"
        # From 22 on, protoc leaves out the first number: "libprotoc 35.1" goes with library 7.35.1.
        if version.release != wanted.release[-len(version.release) :]:
            return None, f"its protoc is {version} but its headers are {wanted}"
        return Tool(path, version), None
    return None, "it has no protoc"
