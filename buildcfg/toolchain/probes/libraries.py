"""Finds Boost, glog, BLAS and protobuf, whatever else the linker can find by name, and DLLs off PATH."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Cuda, Library, Tool, Toolchain
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.choosing import Find, choose, probe_all
from buildcfg.toolchain.probes.library_files import (
    link_names,
    macro,
    macro_version,
    pkg_config_flags,
    shared_library,
)
from buildcfg.toolchain.probes.places import (
    Place,
    distinct,
    library_dirs,
    macos_sdk,
    python_prefixes,
    wheel_folders,
)

_log = logging.getLogger(__name__)

# Library folder -> header folder, one level down, where no compiler looks: Debian's HDF5, Fedora's ATLAS.
_SUBFOLDERS = {"hdf5/serial": "include/hdf5/serial", "atlas": "include"}
_ACCELERATE = "System/Library/Frameworks/Accelerate.framework"
# Name, libraries, header, and the header and pattern of its version. Fastest first.
_BLAS_KINDS = (
    # Sample: #define __INTEL_MKL__ 2024
    ("mkl", ("mkl_rt",), "mkl.h", "mkl_version.h", r"__INTEL_MKL__\s+(\d+)"),
    # Sample: #define OPENBLAS_VERSION " OpenBLAS 0.3.21 "
    ("openblas", ("openblas",), "cblas.h", "openblas_config.h", r"OpenBLAS (\d+(?:\.\d+)+)"),
    # Sample: #define BLIS_VERSION_STRING "0.9.0"
    ("blis", ("blis",), "cblas.h", "blis.h", r'BLIS_VERSION_STRING\s+"(\d+(?:\.\d+)+)'),
    # Sample: #define ATL_VERS "3.10.3"
    ("atlas", ("cblas", "atlas"), "cblas.h", "atlas_buildinfo.h", r'ATL_VERS\s+"(\d+(?:\.\d+)+)'),
)
# Sample: Version: 0.6.0
# Sample: set(PACKAGE_VERSION "0.7.1")
_GLOG_PACKAGE_VERSION = r'(?:Version: |PACKAGE_VERSION ")(\d+(?:\.\d+)+)'
# Sample: libglog.so.0.6.0
_GLOG_FILE_VERSION = r"\.(0\.[1-9]\d*\.\d+)"
# Sample: libprotoc 3.21.12
_PROTOC_VERSION = r"libprotoc (\d+(?:\.\d+)+)"


def find_boost(host: Host, prefixes: Sequence[Place]) -> tuple[Library | None, list[Candidate]]:
    """Finds Boost, preferring an installation that has compiled libraries."""
    finds = []
    for place in prefixes:
        include = place.path / "include"
        number = macro(read(include / "boost/version.hpp"), "BOOST_VERSION")
        if not number:
            continue
        version = Version(f"{number // 100000}.{number // 100 % 1000}.{number % 100}")
        library = Library("boost", version, place.path, (include,), (), ())
        for folder in library_dirs(host, place.path):
            if names := link_names(folder, "boost_"):
                library = replace(library, library_dirs=(folder,), libraries=tuple(names))
                break
        drawback = None if library.libraries else "it has headers but no compiled libraries"
        finds.append(Find(library, place, version, None, drawback))
    return choose("boost", finds)


def find_glog(host: Host, prefixes: Sequence[Place]) -> tuple[Library | None, list[Candidate]]:
    finds = []
    for place in prefixes:
        if matching(place.path, "include/glog/logging.h"):
            file = shared_library(library_dirs(host, place.path), "glog")
            version, folders = (_glog_version(file), (file.parent,)) if file else (None, ())
            library = Library("glog", version, place.path, (place.path / "include",), folders, ("glog",))
            finds.append(Find(library, place, version, None if file else "it has no shared libglog"))
    return choose("glog", finds)


def _glog_version(file: Path) -> Version | None:
    """Reads glog's version from its package files, or else from the library's name.

    Its headers state none, and before 0.4 the library's name says 0.0.0.
    """
    packages = matching(file.parent, "pkgconfig/libglog.pc", "cmake/glog/glog-config-version.cmake")
    stated = parse_version("".join(map(read, packages)), _GLOG_PACKAGE_VERSION)
    return stated or parse_version(file.resolve().name, _GLOG_FILE_VERSION)


def find_blas(
    host: Host, first: Sequence[Place], last: Sequence[Place]
) -> tuple[Library | None, list[Candidate]]:
    """Finds a BLAS with a C interface. Apple's Accelerate comes between `first` and `last`."""
    if not host.crossing:
        first = [*(Place(folder, "MKLROOT") for folder in host.folders("MKLROOT")), *first]
        vendored = matching(host.root, "opt/OpenBLAS", "opt/intel/oneapi/mkl/latest")
        last = [*last, *(Place(path, "system") for path in vendored)]
    early = distinct(first)
    late = distinct([*early, *last])[len(early) :]
    finds = [find for place in early for find in _blas_under(host, place)]
    finds += _accelerate(host)
    finds += [find for place in late for find in _blas_under(host, place)]
    return choose("blas", finds)


def _blas_under(host: Host, place: Place) -> Iterator[Find[Library]]:
    folders = library_dirs(host, place.path) + matching(place.path, "lib/intel64")
    for name, libraries, header, version_header, version_pattern in _BLAS_KINDS:
        file = shared_library(folders, libraries[-1])
        if file is None:
            continue
        subfolders = [f"{name}/", f"{host.triplet}/", ""]
        if name == "blis":  # Debian's plain cblas.h is whichever BLAS update-alternatives chose.
            subfolders.insert(0, f"{host.triplet}/blis-*/")
        headers = matching(place.path, *(f"include/{subfolder}{header}" for subfolder in subfolders))
        includes = tuple(path.parent for path in headers[:1])
        version = parse_version("".join(read(i / version_header) for i in includes), version_pattern)
        # On Fedora and its kin, libopenblas has one thread, and libopenblasp is the threaded build.
        is_serial = name == "openblas" and matching(file.parent, "libopenblasp.so")
        linked = ("openblasp",) if is_serial else libraries
        library = Library(name, version, place.path, includes, (file.parent,), linked)
        problem = None if includes else f"it has no {header}"
        yield Find(library, Place(file, place.origin), version, problem)


def _accelerate(host: Host) -> list[Find[Library]]:
    """Finds Apple's BLAS. Its cblas.h is in the SDK, inside the vecLib framework."""
    sdk = macos_sdk(host)
    if sdk is None:
        return []
    headers = sdk / _ACCELERATE / "Frameworks/vecLib.framework/Headers"
    if not matching(headers, "cblas.h"):
        return []
    library = Library("accelerate", None, sdk / _ACCELERATE, (headers,), (), (), ("Accelerate",))
    return [Find(library, Place(library.root, "macOS SDK"), None, None)]


def find_protobuf(
    host: Host, prefixes: Sequence[Place]
) -> tuple[Library | None, Tool | None, list[Candidate]]:
    """Finds protobuf's C++ library, and the protoc that writes code for exactly that version."""
    finds = [find for find in probe_all(lambda place: _protobuf_under(host, place), prefixes) if find]
    chosen, candidates = choose("protobuf", finds)
    library, protoc = chosen or (None, None)
    return library, protoc, candidates


def _protobuf_under(host: Host, place: Place) -> Find[tuple[Library, Tool | None]] | None:
    include = place.path / "include"
    number = macro(read(include / "google/protobuf/stubs/common.h"), "GOOGLE_PROTOBUF_VERSION")
    if not number:
        number = macro(read(include / "google/protobuf/runtime_version.h"), "PROTOBUF_OSS_VERSION")
    if not number:
        return None
    version = Version(f"{number // 1000000}.{number // 1000 % 1000}.{number % 1000}")
    searched = library_dirs(host, place.path)
    folders = [f for f in searched if shared_library([f], "protobuf") or matching(f, "libprotobuf.a")]
    flags = pkg_config_flags("protobuf", [folder / "pkgconfig" for folder in searched], "Libs")
    names = dict.fromkeys(["protobuf", *(flag[2:] for flag in flags if flag.startswith("-l"))])
    library = Library("protobuf", version, place.path, (include,), tuple(folders[:1]), tuple(names))
    protoc, drawback = _protoc(host, place, version)
    return Find((library, protoc), place, version, None if folders else "it has no libprotobuf", drawback)


def _protoc(host: Host, place: Place, wanted: Version) -> tuple[Tool | None, str | None]:
    """Returns the installation's own protoc, or why it has none that fits."""
    for path in matching(place.path, "bin/protoc", "bin/protoc.exe", "tools/protobuf/protoc.exe"):
        result = run_cached(host, [path, "--version"])
        version = parse_version(result.output, _PROTOC_VERSION)
        if version is None:
            return None, f"its protoc {result.problem or 'printed no version'}"
        # From 22 on, protoc leaves out the first number: "libprotoc 35.1" goes with library 7.35.1.
        if version.release != wanted.release[-len(version.release) :]:
            return None, f"its protoc is {version} but its headers are {wanted}"
        return Tool(path, version), None
    return None, "it has no protoc"


def find_linkable(
    host: Host, prefixes: Sequence[Place], cuda: Cuda | None, chosen: Iterable[Library | None]
) -> dict[str, Library]:
    """Maps every name that `-l` would resolve to its library: in a chosen installation, or the first."""
    found = {
        name: replace(library, name=name, libraries=(name,))
        for library in filter(None, chosen)
        for name in library.libraries
    }
    if nccl := next(_nccl(host, prefixes, cuda), None):
        _log.debug("nccl: %s at %s", nccl.version, nccl.root)
        found["nccl"] = nccl
    for folder, root, includes in _linker_folders(host, prefixes):
        names = link_names(folder)
        _log.debug("linkable: %d libraries in %s", len(names), folder)
        for name in names:
            if name not in found:
                found[name] = Library(name, None, root, includes, (folder,), (name,))
    return found


def _nccl(host: Host, prefixes: Sequence[Place], cuda: Cuda | None) -> Iterator[Library]:
    """Yields each NCCL. The one that came with the toolkit is built for it, so it goes first."""
    places = []
    if cuda:
        places += [Place(path, "with the toolkit") for path in (cuda.root, cuda.root.parent)]
    places += [*prefixes, Place(host.path("/usr/local/nccl"), "system"), *python_prefixes(host)]
    for place in places:
        for root in (place.path, *(wheel.path for wheel in wheel_folders(place, "nccl"))):
            for header in matching(root, "include/nccl.h"):
                version = macro_version(read(header), "NCCL_MAJOR", "NCCL_MINOR", "NCCL_PATCH")
                for folder in library_dirs(host, root):
                    if matching(folder, "libnccl.so", "libnccl.so.2"):
                        yield Library("nccl", version, root, (header.parent,), (folder,), ("nccl",))


def _linker_folders(host: Host, prefixes: Sequence[Place]) -> Iterator[tuple[Path, Path, tuple[Path, ...]]]:
    """Yields each folder of libraries, with its prefix and its header folders."""
    for folder in host.folders("LIBRARY_PATH"):
        yield folder, folder.parent, ()
    for place in prefixes:
        for folder in library_dirs(host, place.path):
            yield folder, place.path, tuple(matching(place.path, "include"))
            for subfolder, headers in _SUBFOLDERS.items():
                for nested in matching(folder, subfolder):
                    yield nested, place.path, tuple(matching(place.path, headers))
    if sdk := macos_sdk(host):
        yield sdk / "usr/lib", sdk / "usr", ()


def find_dlls_off_path(host: Host, toolchain: Toolchain) -> dict[str, Path]:
    """Maps each feature whose DLLs a program would not find to their folder.

    Windows has no run-time path: a program finds its DLLs beside it, or on PATH.
    """
    cuda, cudnn, opencv = toolchain.cuda, toolchain.cudnn, toolchain.opencv
    dlls = {}
    if cuda:
        dlls["GPU"] = matching(cuda.root, "bin/cublas64_*.dll", "bin/x64/cublas64_*.dll")
    if cudnn and cudnn.headers:
        # NVIDIA's installer has a folder for each CUDA release, in include and in bin.
        folder = cudnn.root / "bin" / cudnn.headers[0].parent.relative_to(cudnn.root / "include")
        dlls["CUDNN"] = matching(folder, "cudnn64_*.dll", "x64/cudnn64_*.dll")
    if opencv and opencv.root != toolchain.vcpkg:  # vcpkg copies its own beside the program.
        folder = opencv.library_dirs[0].parent / "bin"
        dlls["OPENCV"] = matching(folder, "*opencv_world*.dll", "*opencv_core*.dll")
    off_path = {}
    for feature, files in dlls.items():
        if files and not any(matching(folder, files[0].name) for folder in host.folders("PATH")):
            _log.debug("%s is not on PATH", files[0])
            off_path[feature] = files[0].parent
    return off_path
