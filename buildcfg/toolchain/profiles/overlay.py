"""The toolchain of another machine: this one's, or a saved one, with the user's assumptions laid over it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from packaging.version import Version

from buildcfg.toolchain.cuda import releases
from buildcfg.toolchain.cuda.archs import parse_gpus
from buildcfg.toolchain.cuda.compatibility import Stack, cudnn_mismatch, works
from buildcfg.toolchain.model import Compiler, Cudnn, Driver, Search, Toolchain
from buildcfg.toolchain.profiles.assumptions import NONE, cpu_named, system_named, version_named
from buildcfg.toolchain.profiles.default_installs import (
    PREFIX,
    default_opencv,
    default_protobuf,
    default_toolkit,
)

_SOFTWARE = ("cuda", "cudnn", "opencv", "protobuf")


def toolchain_for(search: Search, probe: Callable[[Search], Toolchain]) -> Toolchain:
    """`probe` describes this machine."""
    assumed = dict(search.assumed)
    if not (assumed or search.saved):
        return probe(search)
    versions = {key: version_named(value) for key, value in assumed.items()}
    base = search.saved or _this_machine(search, assumed, versions, probe)
    toolchain = _with_hardware(base, assumed)
    is_other_system = (toolchain.system, toolchain.distribution) != (base.system, base.distribution)
    if not search.saved:
        toolchain = _without_what_says_nothing(toolchain, search, versions)
    toolchain = _with_libraries(_with_gpu_software(_with_gcc(toolchain, versions), versions), versions)
    return replace(
        toolchain,
        assumed=frozenset([*assumed, *["toolchain"] * bool(search.saved)]),
        unknown=(toolchain.unknown - assumed.keys()) | ({"libraries"} if is_other_system else set()),
        candidates=tuple(c for c in toolchain.candidates if assumed.get(c.component) != NONE),
    )


def _this_machine(
    search: Search,
    assumed: Mapping[str, str],
    versions: Mapping[str, Version | None],
    probe: Callable[[Search], Toolchain],
) -> Toolchain:
    """Of several installed copies, takes the one with the assumed version, or that suits the assumed GPU."""
    if assumed.get("gpu", NONE) != NONE:
        search = replace(search, gpus=parse_gpus([assumed["gpu"]]), driver=Driver())
    if versions.get("driver"):
        search = replace(search, driver=Driver(str(versions["driver"])))
    found = probe(search)
    for key in ("cuda", "cudnn"):
        chosen, field = getattr(found, key), f"{key}_root"
        if getattr(search, field) or _is(chosen and chosen.version, versions.get(key)):
            continue
        for candidate in found.candidates:
            if candidate.component == key and _is(candidate.version, versions.get(key)):
                narrowed = replace(search, **{field: candidate.path})  # type: ignore[arg-type]
                if (other := getattr(again := probe(narrowed), key)) and not other.problem:
                    search, found = narrowed, again
                    break
    return found


def _with_hardware(toolchain: Toolchain, assumed: Mapping[str, str]) -> Toolchain:
    if gpu := assumed.get("gpu"):
        toolchain = replace(toolchain, gpus=() if gpu == NONE else parse_gpus([gpu]))
    if driver := assumed.get("driver"):
        version = version_named(driver) and driver.lower().strip("v.x")
        toolchain = replace(toolchain, driver=Driver(version) if version else None)
    if cpu := cpu_named(assumed["cpu"]) if "cpu" in assumed else None:
        toolchain = replace(toolchain, cpu=cpu)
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


def _without_what_says_nothing(
    toolchain: Toolchain, search: Search, versions: Mapping[str, Version | None]
) -> Toolchain:
    """What this machine lacks, the other may have. Another toolkit has a cuDNN and a compiler of its own."""
    pointed_at = search.prefixes or search.cuda_root or search.cudnn_root
    absent = (
        key for key in _SOFTWARE if not (found := getattr(toolchain, key)) or getattr(found, "problem", None)
    )
    unknown = set(() if pointed_at else absent)
    if versions.get("cuda") and not _is(toolchain.version_of("cuda"), versions["cuda"]):
        unknown |= {"gcc"} | (set() if search.cudnn_root else {"cudnn"})
        toolchain = replace(
            toolchain, cudnn=toolchain.cudnn if search.cudnn_root else None, nvcc_on_path=None
        )
    return replace(toolchain, unknown=frozenset(unknown))


def _with_gcc(toolchain: Toolchain, versions: Mapping[str, Version | None]) -> Toolchain:
    if not (version := versions.get("gcc")):
        return toolchain
    cc, cxx = (
        own
        if own and own.vendor == "gcc" and _is(own.version, version)
        else Compiler((name,), "gcc", version)
        for name, own in (("gcc", toolchain.cc), ("g++", toolchain.cxx))
    )
    return replace(toolchain, cc=cc, cxx=cxx, cuda_host_compiler=None, unknown=toolchain.unknown - {"gcc"})


def _with_gpu_software(toolchain: Toolchain, versions: Mapping[str, Version | None]) -> Toolchain:
    cuda, cudnn = toolchain.cuda, toolchain.cudnn
    stack = replace(Stack.of(toolchain), cudnn=None)
    if "cuda" in versions and not _is(toolchain.version_of("cuda"), wanted := versions["cuda"]):
        known = list(releases.cuda_releases()) if wanted and len(wanted.release) == 1 else []
        cuda = default_toolkit(_completed(stack, "cuda", wanted, known)) if wanted else None
    if "cudnn" in versions and not _is(toolchain.version_of("cudnn"), wanted := versions["cudnn"]):
        stack = Stack(toolchain.gpus, cuda=cuda.version if cuda and not cuda.problem else None)
        version = wanted and _completed(stack, "cudnn", wanted, [wanted, *releases.suggested_cudnns()])
        cudnn = Cudnn(cuda.root if cuda else PREFIX, version, (), None, None, None) if version else None
    if cudnn:
        cudnn = replace(cudnn, mismatch=cudnn_mismatch(cudnn, cuda if cuda and not cuda.problem else None))
    compilers = filter(None, (toolchain.cuda_host_compiler, toolchain.cxx))
    host_compiler = next(
        (c for c in compilers if cuda and ("gcc" in toolchain.unknown or cuda.accepts(c))), None
    )
    return replace(toolchain, cuda=cuda, cudnn=cudnn, cuda_host_compiler=host_compiler)


def _with_libraries(toolchain: Toolchain, versions: Mapping[str, Version | None]) -> Toolchain:
    if "opencv" in versions and not _is(toolchain.version_of("opencv"), version := versions["opencv"]):
        toolchain = replace(toolchain, opencv=default_opencv(version) if version else None)
    if "protobuf" in versions and not _is(toolchain.version_of("protobuf"), version := versions["protobuf"]):
        protobuf, protoc = default_protobuf(version) if version else (None, None)
        linkable = {
            name: found for name, found in {**toolchain.linkable, "protobuf": protobuf}.items() if found
        }
        toolchain = replace(toolchain, protobuf=protobuf, protoc=protoc, linkable=linkable)
    return toolchain


def _is(version: Version | None, wanted: Version | None) -> bool:
    """12.4.131 is 12.4, and is 12."""
    return bool(version and wanted and version.release[: len(wanted.release)] == wanted.release)


def _completed(stack: Stack, part: str, wanted: Version, known: list[Version]) -> Version:
    """A version given in part stands for the first such release that works, so that vagueness is no fault."""
    matching = [version for version in known if _is(version, wanted)]
    working = (v for v in matching if works(replace(stack, **{part: v})))  # type: ignore[arg-type]
    return next(working, matching[0] if matching else wanted)
