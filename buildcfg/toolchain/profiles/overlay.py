"""Describes another machine: this one's toolchain, or a saved one, with the user's assumptions laid over it.

Software that is only assumed is placed where its maker's installer would put it.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from buildcfg.core.versions import series
from buildcfg.toolchain.cuda import releases
from buildcfg.toolchain.cuda.archs import parse_gpus
from buildcfg.toolchain.cuda.compatibility import Stack, cudnn_mismatch, works
from buildcfg.toolchain.model import (
    Compiler,
    Cuda,
    Cudnn,
    Driver,
    Library,
    Search,
    Tool,
    Toolchain,
    VisualStudio,
)
from buildcfg.toolchain.profiles.assumptions import NONE, cpu_named, system_named, version_named

_log = logging.getLogger(__name__)

_SOFTWARE = ("cuda", "cudnn", "opencv", "protobuf")
_PREFIX = Path("/usr/local")
# What an assumed Windows has.
_STUDIO = VisualStudio(Path("C:/Program Files/Microsoft Visual Studio/2022"), Version("17"), "v143")
_MSVC = Compiler(("cl",), "msvc", Version("19.30"), system="Windows", studio=_STUDIO)
_TOOLKITS = Path("C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA")
_OPENCV = Path("C:/opencv/build")


def toolchain_for(search: Search, probe: Callable[[Search], Toolchain]) -> Toolchain:
    """Returns the toolchain that the search describes. `probe` finds this machine's."""
    assumed = dict(search.assumed)
    if not (assumed or search.saved):
        return probe(search)
    versions = {key: version_named(value) for key, value in assumed.items()}
    base = search.saved or _this_machine(search, assumed, versions, probe)
    for key, value in assumed.items():
        _log.debug("assuming %s=%s", key, value)
    toolchain = _with_hardware(base, assumed)
    if not search.saved:
        toolchain = _with_unknowns(toolchain, search, versions)
    toolchain = _with_gcc(toolchain, versions)
    toolchain = _with_gpu_software(toolchain, versions)
    toolchain = _with_libraries(toolchain, versions)
    keys, unknown = set(assumed), set(toolchain.unknown - assumed.keys())
    if search.saved:
        keys.add("toolchain")
    if (toolchain.system, toolchain.distribution) != (base.system, base.distribution):
        unknown.add("libraries")
    _log.debug("unknown on that machine: %s", ", ".join(sorted(unknown)) or "nothing")
    toolchain = replace(
        toolchain,
        assumed=frozenset(keys),
        unknown=frozenset(unknown),
        candidates=tuple(c for c in toolchain.candidates if assumed.get(c.component) != NONE),
    )
    return _on_default_windows(toolchain) if _is_assumed_windows(toolchain) else toolchain


def _this_machine(
    search: Search,
    assumed: Mapping[str, str],
    versions: Mapping[str, Version | None],
    probe: Callable[[Search], Toolchain],
) -> Toolchain:
    """Probes this machine, preferring the installations that fit the assumed versions and GPU."""
    if assumed.get("gpu", NONE) != NONE:
        search = replace(search, gpus=parse_gpus([assumed["gpu"]]), driver=Driver())
    if versions.get("driver"):
        search = replace(search, driver=Driver(str(versions["driver"])))
    found = probe(search)
    for key in ("cuda", "cudnn"):
        chosen, field = getattr(found, key), f"{key}_root"
        if getattr(search, field) or (chosen and _matches(chosen.version, versions.get(key))):
            continue
        for candidate in found.candidates:
            if candidate.component != key or not _matches(candidate.version, versions.get(key)):
                continue
            _log.debug("%s: probing again with %s, which has the assumed version", key, candidate.path)
            narrowed = replace(search, **{field: candidate.path})  # type: ignore[arg-type]
            again = probe(narrowed)
            installation = getattr(again, key)
            if installation and not installation.problem:
                search, found = narrowed, again
                break
    return found


def _with_hardware(toolchain: Toolchain, assumed: Mapping[str, str]) -> Toolchain:
    if gpu := assumed.get("gpu"):
        toolchain = replace(toolchain, gpus=() if gpu == NONE else parse_gpus([gpu]))
    if driver := assumed.get("driver"):
        version = driver.lower().strip("v.x") if version_named(driver) else None
        toolchain = replace(toolchain, driver=Driver(version) if version else None)
    if "cpu" in assumed:
        toolchain = replace(toolchain, cpu=cpu_named(assumed["cpu"]) or toolchain.cpu)
    if named := system_named(assumed.get("os", "")):
        system, distribution = named
        same = system == toolchain.system and (toolchain.distribution or "").startswith(distribution or "")
        if not same:
            toolchain = replace(
                toolchain, system=system, distribution=distribution, package_managers=(), is_root=False
            )
        if system == "Darwin":
            toolchain = replace(toolchain, cuda=None, cudnn=None)
    return toolchain


def _with_unknowns(toolchain: Toolchain, search: Search, versions: Mapping[str, Version | None]) -> Toolchain:
    """Marks as unknown whatever this machine cannot tell about the other."""
    unknown = set()
    if not (search.environment or search.prefixes or search.cuda_root or search.cudnn_root):
        # What is missing here may be installed there.
        for key in _SOFTWARE:
            found = getattr(toolchain, key)
            if not found or getattr(found, "problem", None):
                unknown.add(key)
    if versions.get("cuda") and not _matches(toolchain.version_of("cuda"), versions["cuda"]):
        # Another toolkit has a compiler and a cuDNN of its own.
        unknown.add("gcc")
        toolchain = replace(toolchain, nvcc_on_path=None)
        if not search.cudnn_root:
            unknown.add("cudnn")
            toolchain = replace(toolchain, cudnn=None)
    return replace(toolchain, unknown=frozenset(unknown))


def _with_gcc(toolchain: Toolchain, versions: Mapping[str, Version | None]) -> Toolchain:
    version = versions.get("gcc")
    if version is None:
        return toolchain

    def assumed(name: str, installed: Compiler | None) -> Compiler:
        if installed and installed.vendor == "gcc" and _matches(installed.version, version):
            return installed
        return Compiler((name,), "gcc", version)

    cc, cxx = assumed("gcc", toolchain.cc), assumed("g++", toolchain.cxx)
    return replace(toolchain, cc=cc, cxx=cxx, cuda_host_compiler=None, unknown=toolchain.unknown - {"gcc"})


def _with_gpu_software(toolchain: Toolchain, versions: Mapping[str, Version | None]) -> Toolchain:
    if _is_replaced(toolchain, "cuda", versions):
        wanted, cuda = versions["cuda"], None
        if wanted:
            known = list(releases.cuda_releases()) if len(wanted.release) == 1 else []
            stack = replace(Stack.of(toolchain), cudnn=None)
            cuda = _default_toolkit(_full_version(stack, "cuda", wanted, known))
        toolchain = replace(toolchain, cuda=cuda)
    cuda, cudnn = toolchain.cuda, toolchain.cudnn
    if _is_replaced(toolchain, "cudnn", versions):
        wanted, cudnn = versions["cudnn"], None
        if wanted:
            stack = Stack(toolchain.gpus, cuda=toolchain.version_of("cuda"))
            version = _full_version(stack, "cudnn", wanted, [wanted, *releases.suggested_cudnns()])
            cudnn = Cudnn(cuda.root if cuda else _PREFIX, version, (), None, None, None)
    if cudnn:
        cudnn = replace(cudnn, mismatch=cudnn_mismatch(cudnn, toolchain.usable_cuda))
    host_compiler = None
    if cuda and cuda.clash and (versions.get("gcc") or "libraries" in toolchain.unknown):
        cuda = replace(cuda, clash=None)  # It was with this machine's compiler.
    if cuda and not cuda.clash:
        compilers = filter(None, (toolchain.cuda_host_compiler, toolchain.cxx))
        host_compiler = next((c for c in compilers if "gcc" in toolchain.unknown or cuda.accepts(c)), None)
    return replace(toolchain, cuda=cuda, cudnn=cudnn, cuda_host_compiler=host_compiler)


def _with_libraries(toolchain: Toolchain, versions: Mapping[str, Version | None]) -> Toolchain:
    if _is_replaced(toolchain, "opencv", versions):
        version = versions["opencv"]
        toolchain = replace(toolchain, opencv=_default_opencv(version) if version else None)
    if _is_replaced(toolchain, "protobuf", versions):
        version = versions["protobuf"]
        protobuf, protoc = _default_protobuf(version) if version else (None, None)
        linkable = {
            name: found for name, found in {**toolchain.linkable, "protobuf": protobuf}.items() if found
        }
        toolchain = replace(toolchain, protobuf=protobuf, protoc=protoc, linkable=linkable)
    return toolchain


def _is_replaced(toolchain: Toolchain, name: str, versions: Mapping[str, Version | None]) -> bool:
    """Returns whether the library is assumed to be absent, or to have another version than the one found."""
    return name in versions and not _matches(toolchain.version_of(name), versions[name])


def _matches(version: Version | None, wanted: Version | None) -> bool:
    """Returns whether the version starts with the wanted one: 12.4.131 matches 12.4, and 12."""
    return bool(version and wanted and version.release[: len(wanted.release)] == wanted.release)


def _full_version(stack: Stack, part: str, wanted: Version, known: list[Version]) -> Version:
    """Completes a version such as 12 to the first such release that works, so that vagueness is no fault."""
    matching = [version for version in known if _matches(version, wanted)]
    working = (v for v in matching if works(replace(stack, **{part: v})))  # type: ignore[arg-type]
    return next(working, matching[0] if matching else wanted)


def _default_toolkit(version: Version) -> Cuda:
    root = _PREFIX / f"cuda-{series(version)}"
    return Cuda(
        root=root,
        version=version,
        nvcc=root / "bin/nvcc",
        include_dir=root / "include",
        libraries=tuple(root / f"lib64/lib{name}.so" for name in ("cudart", "cublas", "curand")),
        driver_stub=root / "lib64/stubs/libcuda.so",
        archs=releases.archs_of_release(version),
        compiler_limits=releases.compiler_limits(version),
        missing=(),
        problem=None,
    )


def _default_opencv(version: Version) -> Library:
    modules = ["core", "highgui", "imgproc", "video"]
    if version.major >= 3:
        modules += ["imgcodecs", "videoio"]
    headers = _PREFIX / (f"include/opencv{version.major}" if version.major >= 4 else "include")
    return Library(
        "opencv", version, _PREFIX, (headers,), (_PREFIX / "lib",), tuple(f"opencv_{m}" for m in modules)
    )


def _default_protobuf(version: Version) -> tuple[Library, Tool]:
    library = Library("protobuf", version, _PREFIX, (_PREFIX / "include",), (_PREFIX / "lib",), ("protobuf",))
    return library, Tool(_PREFIX / "bin/protoc", version)


def _is_assumed_windows(toolchain: Toolchain) -> bool:
    """Returns whether Windows is assumed and nothing says which compiler it has."""
    has_compiler = "gcc" in toolchain.assumed or (toolchain.cc and toolchain.cc.system == "Windows")
    return toolchain.system == "Windows" and "os" in toolchain.assumed and not has_compiler


def _on_default_windows(toolchain: Toolchain) -> Toolchain:
    """Gives the toolchain Visual Studio 2022, and moves its libraries to where their installers put them.

    The versions stay. So do this machine's headers, which only tell what is declared.
    """
    cuda, cudnn, opencv = toolchain.cuda, toolchain.cudnn, toolchain.opencv
    version = toolchain.version_of("cuda")
    if cuda and version:
        root = _TOOLKITS / f"v{series(version)}"
        cuda = replace(cuda, root=root, nvcc=root / "bin/nvcc.exe", compiler_limits={})
        if cudnn:
            cudnn = replace(cudnn, root=root, library=root / "lib/x64/cudnn.lib")
    if opencv:
        opencv = replace(opencv, root=_OPENCV, library_dirs=(_OPENCV / "x64/vc16/lib",))
    return replace(
        toolchain,
        cc=_MSVC,
        cxx=_MSVC,
        cuda_host_compiler=_MSVC,
        make=None,
        openmp_problem=None,
        openmp_library=None,
        cuda=cuda,
        cudnn=cudnn,
        opencv=opencv,
        blas=None,
        protobuf=None,
        linkable={},
        cxx_runtime=None,
    )
