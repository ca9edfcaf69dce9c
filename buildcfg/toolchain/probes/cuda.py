"""Finds CUDA toolkits, in NVIDIA's, Debian's, conda's and pip's layouts, on Linux and Windows."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.text import listing
from buildcfg.core.versions import from_cuda_number, parse_version
from buildcfg.toolchain.cuda import releases
from buildcfg.toolchain.cuda.compatibility import cuda_drawback
from buildcfg.toolchain.cuda.releases import archs_of_release
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Cuda, Driver, Gpu, Search, Tool
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.choosing import Find, choose, probe_all
from buildcfg.toolchain.probes.library_files import macro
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

# Part -> (header, library). A toolkit without all three counts as incomplete.
_REQUIRED = {
    "the CUDA runtime": ("cuda_runtime.h", "cudart"),
    "cuBLAS": ("cublas_v2.h", "cublas"),
    "cuRAND": ("curand.h", "curand"),
}
# Sample: libcublasLt.so.12
_LIBRARY = re.compile(
    r"(?:lib)?((?:cu(?:dart|blas|rand|fft|solver|sparse|pti)|nv(?:rtc|jpeg|ToolsExt|JitLink)|npp)\w*)\.(so|lib)"
)
# Sample: Cuda compilation tools, release 12.4, V12.4.131
_NVCC_VERSION = r"release [\d.]+, V(\d+(?:\.\d+)+)"
# Sample: Cuda compilation tools, release 12.4
_NVCC_RELEASE = r"release (\d+\.\d+)"
# Sample: exec /usr/local/cuda-12.4/bin/nvcc "$@"
_EXEC_NVCC = re.compile(r"""exec\s+["']?(/\S+/bin/nvcc)\b""")
# Sample: compute_86
_LISTED_ARCH = re.compile(r"^compute_(\d+)\s*$", re.MULTILINE)
# The checks in host_config.h, by compiler vendor.
_COMPILER_CHECKS = {
    # Sample: #if __GNUC__ > 13\n#error -- unsupported GNU version!
    "gcc": re.compile(r"#\s*if[ (]*__GNUC__\s*(>=?)\s*(\d+).*\s+#\s*error -- unsupported GNU"),
    # Sample: #if (__clang_major__ >= 18)\n#error -- unsupported clang version!
    "clang": re.compile(r"#\s*if[ (]*__clang_major__\s*(>=?)\s*(\d+).*\s+#\s*error -- unsupported clang"),
    # Sample: #if _MSC_VER < 1910 || _MSC_VER >= 1950\n#error -- unsupported Microsoft Visual Studio version!
    "msvc": re.compile(r"_MSC_VER\s*(>=?)\s*(\d+).*\s+#\s*error -- unsupported Microsoft"),
}


def nvcc_on_path(host: Host) -> Tool | None:
    path = host.which("nvcc")
    return _probe_nvcc(host, path) if path else None


def _probe_nvcc(host: Host, path: Path) -> Tool:
    result = run_cached(host, [path, "--version"])
    version = parse_version(result.output, _NVCC_VERSION) or parse_version(result.output, _NVCC_RELEASE)
    if not result.problem and not version:
        return Tool(path, None, "printed no release number")
    return Tool(path, version, result.problem)


def find_toolkits(host: Host, search: Search) -> list[Find[Cuda]]:
    """Finds every toolkit, complete or not, in search order."""
    roots = [root for place in _places(host, search) for root in _roots(host, place)]
    if search.cuda_root and not roots:
        roots = [Place(search.cuda_root, "--cuda-root", True)]
    return probe_all(lambda place: _probe(host, place), distinct(roots))


def choose_toolkit(
    finds: Sequence[Find[Cuda]], driver: Driver | None, gpus: Sequence[Gpu]
) -> tuple[Cuda | None, list[Candidate]]:
    """Chooses a toolkit, preferring one that the user named or that suits the machine.

    With no usable toolkit, the result is the first incomplete one, so that it can be described.
    """
    judged = []
    for find in finds:
        if not find.place.named_by_user:
            find = replace(find, drawback=find.item.clash or cuda_drawback(find.item, driver, gpus))
        judged.append(find)
    # Where none suits every GPU, one that suits some beats one that compiles nothing.
    judged.sort(key=lambda find: bool(find.drawback and find.item.clash))
    chosen, candidates = choose("cuda", judged)
    if chosen is None:
        chosen = next((find.item for find in finds if find.version), None)
    return chosen, candidates


def _places(host: Host, search: Search) -> list[Place]:
    if search.cuda_root:
        return [Place(search.cuda_root, "--cuda-root", True)]
    prefixes = environments(host, search)
    places = [place for place in prefixes if place.named_by_user]
    for variable in ("CUDA_HOME", "CUDA_PATH"):
        places += [Place(folder, variable, True) for folder in host.folders(variable)]
    places += prefixes
    if nvcc := host.which("nvcc"):
        places.append(Place(_behind_wrapper(nvcc).parent.parent, "nvcc on PATH"))
    installed = matching(host.root, "usr/local/cuda-*", "opt/cuda-*", "usr/lib/cuda")
    installed += matching(program_files(host), "NVIDIA GPU Computing Toolkit/CUDA/v*")
    places += [Place(p, "system") for p in matching(host.root, "usr/local/cuda", "opt/cuda")]
    places += [Place(p, "system") for p in newest_first(installed)]
    return places + system_prefixes(host) + python_prefixes(host)


def _roots(host: Host, place: Place) -> list[Place]:
    """Returns the toolkits at a place, which may also be a toolkit's `bin` or `targets/NAME` folder."""
    path = place.path
    if path.parent.name == "targets":
        path = path.parents[1]
    elif path.name == "bin":
        path = path.parent
    nvcc = matching(path, host.executable("bin/nvcc"))
    has_headers = matching(path, "include/cuda_runtime.h", "targets/*/include/cuda_runtime.h")
    if nvcc and not has_headers:
        path = _behind_wrapper(nvcc[0]).parents[1]
    own = [replace(place, path=path)] if nvcc or has_headers else []
    # CUDA 13's wheels share one folder. Earlier ones have a folder each, and no nvcc.
    return own + wheel_folders(place, "cu[0-9]*") + wheel_folders(place, "cuda_runtime")


def _behind_wrapper(nvcc: Path) -> Path:
    """Follows links, and scripts that only start another toolkit's nvcc."""
    nvcc = nvcc.resolve()
    script = read(nvcc) if nvcc.stat().st_size < 4096 else ""
    match = _EXEC_NVCC.search(script)
    if match and matching(Path(match[1]).parents[1], "include/cuda.h"):
        return Path(match[1])
    return nvcc


def _probe(host: Host, place: Place) -> Find[Cuda]:
    root = place.path
    bases = [root / f"targets/{host.machine}-linux"]
    if host.machine == "aarch64":
        bases.insert(0, root / "targets/sbsa-linux")
    if place.named_by_user or not host.crossing:
        bases.append(root)
    include = next((b / "include" for b in bases if matching(b, "include/cuda_runtime.h")), None)
    folders = [folder for base in bases for folder in library_dirs(host, base)]
    header_number = macro(read(include / "cuda_runtime_api.h"), "CUDART_VERSION") if include else None
    header_version = from_cuda_number(header_number) if header_number else None
    libraries = _libraries(folders)
    system_cublas = {}
    if header_number in (10010, 10020) and "cublas" not in libraries:
        system_cublas = _system_cublas(host)
    nvcc = next((_probe_nvcc(host, path) for path in matching(root, host.executable("bin/nvcc"))), None)
    missing = [] if nvcc else ["nvcc"]
    for part, (header, library) in _REQUIRED.items():
        in_toolkit = include and matching(include, header) and library in libraries
        if not in_toolkit and library not in system_cublas:
            missing.append(part)
    if host.is_windows and not matching(root, "extras/visual_studio_integration/MSBuildExtensions"):
        missing.append("the Visual Studio integration")
    version = nvcc.version if nvcc else header_version
    if nvcc and nvcc.problem:
        problem: str | None = f"its nvcc {nvcc.problem}"
    elif odd := sorted(set(str(root)) & set('"`')):
        problem = f"nvcc cannot work from a path that has {listing(odd)} in it"
    elif missing:
        problem = f"it lacks {listing(missing)}"
    elif version and header_version and version.major != header_version.major:
        problem = f"its nvcc is {version} but its headers are {header_version}"
    else:
        problem = None
    cuda = Cuda(
        root=root,
        version=version,
        nvcc=nvcc.path if nvcc else None,
        include_dir=include,
        libraries=(*libraries.values(), *system_cublas.values()),
        driver_stub=next((stub for folder in folders for stub in matching(folder, "stubs/libcuda.so")), None),
        archs=_archs(host, nvcc) if nvcc else (),
        compiler_limits=_compiler_limits(host, include, version) if include else {},
        missing=tuple(missing),
        problem=problem,
        header_version=header_version,
    )
    _log.debug(
        "cuda: %s has headers of %s in %s, architectures %s, compiler limits %s",
        root,
        header_version,
        include,
        cuda.archs,
        cuda.compiler_limits,
    )
    return Find(cuda, place, version, problem)


def _libraries(folders: Sequence[Path]) -> dict[str, Path]:
    """Maps link names to files. The unversioned name wins; pip's wheels have only versioned ones."""
    found: dict[str, Path] = {}
    for folder in folders:
        for path in matching(folder, "lib[cn][uvp]*.so*", "[cn][uvp]*.lib"):
            if match := _LIBRARY.match(path.name):
                found.setdefault(match[1], path)
    return found


def _system_cublas(host: Host) -> dict[str, Path]:
    """Finds cuBLAS among the system's files, where CUDA 10.1 and 10.2, and so JetPack 4, put it."""
    usr = host.path("/usr")
    found = _libraries(library_dirs(host, usr)) if matching(usr, "include/cublas_v2.h") else {}
    return {n: p for n, p in found.items() if n.startswith("cublas") and ".so.10" in p.resolve().name}


def _archs(host: Host, nvcc: Tool) -> tuple[int, ...]:
    """Asks nvcc which architectures it compiles for. For one too old to say, the table answers."""
    if nvcc.version is None:
        return ()
    listed = _LISTED_ARCH.findall(run_cached(host, [nvcc.path, "--list-gpu-arch"]).output)
    return tuple(sorted(map(int, listed))) or archs_of_release(nvcc.version)


def _compiler_limits(host: Host, include: Path, version: Version | None) -> dict[str, int]:
    """Reads the newest accepted version of each compiler from the toolkit's headers, or else the table."""
    text = read(include / "crt/host_config.h") or read(include / "host_config.h")
    limits = {}
    for vendor, check in _COMPILER_CHECKS.items():
        if match := check.search(text):
            comparison, number = match[1], int(match[2])
            limits[vendor] = number - 1 if comparison == ">=" else number
    if not limits and version:
        limits = releases.compiler_limits(version)
    vendors = ("msvc",) if host.is_windows else ("gcc", "clang")
    return {vendor: limit for vendor, limit in limits.items() if vendor in vendors}
