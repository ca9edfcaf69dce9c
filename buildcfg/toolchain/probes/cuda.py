"""CUDA toolkits, in NVIDIA's, Debian's, conda's and pip's layouts, on Linux and Windows."""

from __future__ import annotations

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
from buildcfg.toolchain.probes import places as where
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.choosing import Find, choose, probe_all
from buildcfg.toolchain.probes.macros import macro
from buildcfg.toolchain.probes.places import Place

# Part -> (header, library). Both families need all three.
_REQUIRED = {
    "the CUDA runtime": ("cuda_runtime.h", "cudart"),
    "cuBLAS": ("cublas_v2.h", "cublas"),
    "cuRAND": ("curand.h", "curand"),
}
_LIBRARY = re.compile(
    r"(?:lib)?((?:cu(?:dart|blas|rand|fft|solver|sparse|pti)|nv(?:rtc|jpeg|ToolsExt|JitLink)|npp)\w*)\.(so|lib)"
)


def nvcc_on_path(host: Host) -> Tool | None:
    path = host.which("nvcc")
    return _probe_nvcc(host, path) if path else None


def _probe_nvcc(host: Host, path: Path) -> Tool:
    # The banner holds "Cuda compilation tools, release 12.4, V12.4.131".
    result = run_cached(host, [path, "--version"])
    version = parse_version(result.output, r"release [\d.]+, V(\d+(?:\.\d+)+)") or parse_version(
        result.output, r"release (\d+\.\d+)"
    )
    return Tool(path, version, result.problem or (None if version else "printed no release number"))


def find_toolkits(host: Host, search: Search) -> list[Find[Cuda]]:
    roots = [root for place in _places(host, search) for root in _roots(host, place)]
    if search.cuda_root and not roots:
        roots = [Place(search.cuda_root, "--cuda-root", True)]
    return probe_all(lambda place: _probe(host, place), where.distinct(roots))


def choose_toolkit(
    finds: Sequence[Find[Cuda]], driver: Driver | None, gpus: Sequence[Gpu]
) -> tuple[Cuda | None, list[Candidate]]:
    """With no usable toolkit, the result is the first incomplete one, so that it can be described."""
    judged = [
        f
        if f.place.named_by_user or not (driver or gpus)
        else replace(f, drawback=cuda_drawback(f.item, driver, gpus))
        for f in finds
    ]
    chosen, candidates = choose("cuda", judged)
    return chosen or next((find.item for find in finds if find.version), None), candidates


def _places(host: Host, search: Search) -> list[Place]:
    if search.cuda_root:
        return [Place(search.cuda_root, "--cuda-root", True)]
    environments = where.environments(host, search)
    places = [place for place in environments if place.named_by_user]
    for variable in ("CUDA_HOME", "CUDA_PATH"):
        places += [Place(folder, variable, True) for folder in host.folders(variable)]
    places += environments
    if nvcc := host.which("nvcc"):
        places.append(Place(_behind_wrapper(nvcc).parent.parent, "nvcc on PATH"))
    installed = matching(host.root, "usr/local/cuda-*", "opt/cuda-*", "usr/lib/cuda")
    installed += matching(where.program_files(host), "NVIDIA GPU Computing Toolkit/CUDA/v*")
    places += [Place(p, "system") for p in matching(host.root, "usr/local/cuda", "opt/cuda")]
    places += [Place(p, "system") for p in where.newest_first(installed)]
    return places + where.system_prefixes(host) + where.python_prefixes(host)


def _behind_wrapper(nvcc: Path) -> Path:
    """Follows links, and scripts that only hand over to another toolkit's nvcc."""
    nvcc = nvcc.resolve()
    script = read(nvcc) if nvcc.stat().st_size < 4096 else ""
    match = re.search(r"""exec\s+["']?(/\S+/bin/nvcc)\b""", script)
    return Path(match[1]) if match and matching(Path(match[1]).parents[1], "include/cuda.h") else nvcc


def _roots(host: Host, place: Place) -> list[Place]:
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
    return own + where.wheel_folders(place, "cu[0-9]*") + where.wheel_folders(place, "cuda_runtime")


def _probe(host: Host, place: Place) -> Find[Cuda]:
    root = place.path
    target = ["sbsa-linux"] * (host.machine == "aarch64") + [f"{host.machine}-linux"]
    bases = [root / "targets" / name for name in target] + [root] * (place.named_by_user or not host.crossing)
    include = next((b / "include" for b in bases if matching(b, "include/cuda_runtime.h")), None)
    folders = [folder for base in bases for folder in where.library_dirs(host, base)]
    header_number = include and macro(read(include / "cuda_runtime_api.h"), "CUDART_VERSION")
    header_version = from_cuda_number(header_number) if header_number else None
    libraries = _libraries(folders)
    apart = _cublas_apart(host) if header_number in (10010, 10020) and "cublas" not in libraries else {}
    nvcc = next((_probe_nvcc(host, path) for path in matching(root, host.executable("bin/nvcc"))), None)
    missing = [] if nvcc else ["nvcc"]
    for part, (header, library) in _REQUIRED.items():
        if not (library in apart or (include and matching(include, header) and library in libraries)):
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
        libraries=(*libraries.values(), *apart.values()),
        driver_stub=next((stub for folder in folders for stub in matching(folder, "stubs/libcuda.so")), None),
        archs=_archs(host, nvcc) if nvcc else (),
        compiler_limits=_compiler_limits(host, include, version) if include else {},
        missing=tuple(missing),
        problem=problem,
        header_version=header_version,
    )
    return Find(cuda, place, version, problem)


def _libraries(folders: Sequence[Path]) -> dict[str, Path]:
    """Link name -> file. The unversioned name wins; pip's wheels have only versioned ones."""
    found: dict[str, Path] = {}
    for folder in folders:
        for path in matching(folder, "lib[cn][uvp]*.so*", "[cn][uvp]*.lib"):
            if match := _LIBRARY.match(path.name):
                found.setdefault(match[1], path)
    return found


def _cublas_apart(host: Host) -> dict[str, Path]:
    """NVIDIA's packages of CUDA 10.1 and 10.2, and so JetPack 4, put cuBLAS among the system's files."""
    usr = host.path("/usr")
    found = _libraries(where.library_dirs(host, usr)) if matching(usr, "include/cublas_v2.h") else {}
    return {n: p for n, p in found.items() if n.startswith("cublas") and ".so.10" in p.resolve().name}


def _archs(host: Host, nvcc: Tool) -> tuple[int, ...]:
    if nvcc.version is None:
        return ()
    listed = re.findall(
        r"^compute_(\d+)\s*$", run_cached(host, [nvcc.path, "--list-gpu-arch"]).output, re.MULTILINE
    )
    return tuple(sorted(map(int, listed))) or archs_of_release(nvcc.version)


def _compiler_limits(host: Host, include: Path, version: Version | None) -> dict[str, int]:
    """The checks behind "unsupported GNU version" and its like."""
    text = read(include / "crt/host_config.h") or read(include / "host_config.h")
    limits = {}
    for vendor, name, word in (("gcc", "__GNUC__", "GNU"), ("clang", "__clang_major__", "clang")):
        if match := re.search(
            rf"#\s*if[ (]*{name}\s*>(=?)\s*(\d+).*\s+#\s*error -- unsupported {word}", text
        ):
            limits[vendor] = int(match[2]) - len(match[1])
    if match := re.search(r"_MSC_VER\s*>(=?)\s*(\d+).*\s+#\s*error -- unsupported Microsoft", text):
        limits["msvc"] = int(match[2]) - len(match[1])
    limits = limits or (releases.compiler_limits(version) if version else {})
    return {vendor: limit for vendor, limit in limits.items() if (vendor == "msvc") == host.is_windows}
