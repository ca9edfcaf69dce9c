"""Finds the copies of cuDNN, and chooses the one that suits the toolkit."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.cuda.compatibility import cudnn_drawback, cudnn_mismatch
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Cuda, Cudnn, Gpu, Search
from buildcfg.toolchain.probes.choosing import Find, choose
from buildcfg.toolchain.probes.library_files import macro_version
from buildcfg.toolchain.probes.places import (
    Place,
    distinct,
    environments,
    library_dirs,
    newest_first,
    program_files,
    python_prefixes,
    system_prefixes,
    wheel_folders,
)

_log = logging.getLogger(__name__)

_HEADERS = ("include/cudnn.h", "include/*-linux-gnu/cudnn.h", "targets/*/include/cudnn.h")
# NVIDIA's installer for Windows has a folder for each CUDA release, as in include/12.9.
_HEADERS_BY_CUDA = "include/[0-9]*/cudnn.h"
# A wheel's folder, or a dependency in conda's record of the package.
# Sample: nvidia_cudnn_cu12-9.1.0.70.dist-info
# Sample: "cuda-version >=12.0,<13"
_BUILT_FOR_CUDA = re.compile(r'(?:nvidia_cudnn_cu|"(?:cuda-version|cudatoolkit) [>=]*)(\d+)')


def find_cudnn(
    host: Host, search: Search, cuda: Cuda | None, gpus: Sequence[Gpu]
) -> tuple[Cudnn | None, list[Candidate]]:
    """Finds cuDNN, preferring a copy that suits the toolkit and the GPUs."""
    roots = [root for place in _places(host, search, cuda) for root in _roots(host, place)]
    if search.cudnn_root and not roots:
        roots = [Place(search.cudnn_root, "--cudnn-root", True)]
    finds = []
    for place in distinct(roots):
        cudnn = _probe(host, place, cuda)
        cudnn = replace(cudnn, mismatch=cudnn_mismatch(cudnn, cuda))
        finds.append(
            Find(cudnn, place, cudnn.version, cudnn.problem, cudnn.mismatch or cudnn_drawback(cudnn, gpus))
        )
    return choose("cudnn", finds)


def _places(host: Host, search: Search, cuda: Cuda | None) -> list[Place]:
    if search.cudnn_root:
        return [Place(search.cudnn_root, "--cudnn-root", True)]
    prefixes = environments(host, search)
    places = [place for place in prefixes if place.named_by_user]
    if cuda:
        places.append(Place(cuda.root, "with the toolkit"))
        if cuda.root.parent.name == "nvidia":  # A wheel's cuDNN lies beside the toolkit, not inside it.
            places.append(Place(cuda.root.parent, "with the toolkit"))
    places += [*prefixes, Place(host.path("/usr/local/cudnn"), "system")]
    if host.is_windows:
        # Visual Studio project files commonly read the variable CUDNN.
        places += [Place(f, variable) for variable in ("CUDNN", "CUDNN_PATH") for f in host.folders(variable)]
        installed = matching(program_files(host), "NVIDIA/CUDNN/v*")
        places += [Place(path, "system") for path in newest_first(installed)]
    return places + system_prefixes(host) + python_prefixes(host)


def _roots(host: Host, place: Place) -> list[Place]:
    wheels = wheel_folders(place, "cudnn")
    if matching(place.path, *_HEADERS, _HEADERS_BY_CUDA) or _library_files(host, place.path, "libcudnn.so*"):
        return [place, *wheels]
    return wheels


def _library_files(host: Host, root: Path, *patterns: str) -> list[Path]:
    folders = library_dirs(host, root) + matching(root, "targets/*/lib")
    return [path for pattern in patterns for folder in folders for path in matching(folder, pattern)]


def _probe(host: Host, place: Place, cuda: Cuda | None) -> Cudnn:
    root = place.path
    release = _release_folder(root, cuda)
    include = release or next((header.parent for header in matching(root, *_HEADERS)), None)
    version = library = None
    if include is None:
        problem: str | None = "it has no cudnn.h"
    else:
        # cuDNN 8 moved the macros. An upgrade in place can leave a stale cudnn_version.h behind.
        text = read(include / "cudnn.h") + read(include / "cudnn_version.h")
        version = macro_version(text, "CUDNN_MAJOR", "CUDNN_MINOR", "CUDNN_PATCHLEVEL")
        problem = "its headers state no version"
    if version and host.is_windows:
        folder = root / "lib" / (release.name if release else "")
        library = next(iter(matching(folder, "x64/cudnn.lib", "cudnn.lib")), None)
        problem = None if library else f"it has headers for {version} but no cudnn.lib"
    elif version:
        name = f"libcudnn.so.{version.major}"
        files = _library_files(host, root, name, f"{name}.*", "libcudnn.so")
        # A plain libcudnn.so counts unless it leads to another major version.
        fitting = [f for f in files if f.name != "libcudnn.so" or f.resolve().name == "libcudnn.so"]
        library = next(iter(fitting), None)
        problem = None if library else f"it has headers for {version} but no {name}"
    headers = tuple(matching(include, "cudnn*.h")) if include else ()
    stated = parse_version(release.name) if release else None
    built_for = stated.major if stated else _built_for(root)
    _log.debug(
        "cudnn: %s has headers in %s, library %s, built for CUDA %s", root, include, library, built_for
    )
    return Cudnn(root, version, headers, library, built_for, problem, named_by_user=place.named_by_user)


def _release_folder(root: Path, cuda: Cuda | None) -> Path | None:
    """Returns the Windows installer's header folder for the toolkit's CUDA, or else for the newest."""
    folders = newest_first(header.parent for header in matching(root, _HEADERS_BY_CUDA))
    fitting = [f for f in folders if cuda and cuda.version and f.name.startswith(f"{cuda.version.major}.")]
    return next(iter(fitting + folders), None)


def _built_for(root: Path) -> int | None:
    """Returns the CUDA major version that it was built for, where pip or conda recorded it."""
    records = []
    if root.parent.name == "nvidia":
        records += [wheel.name for wheel in matching(root.parent.parent, "nvidia_cudnn_cu*.dist-info")]
    records += [read(path) for path in matching(root, "conda-meta/*cudnn-*")]
    majors = set(_BUILT_FOR_CUDA.findall(" ".join(records)))
    return int(majors.pop()) if len(majors) == 1 else None
