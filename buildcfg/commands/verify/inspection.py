"""Reads a binary without running it, and checks it against this machine and the configuration."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.configuration.state import Expected
from buildcfg.core.diagnostics import Finding, error, note, warning
from buildcfg.core.text import first_few, listing
from buildcfg.project.family import all_families
from buildcfg.toolchain.binaries.fatbin import embedded_targets
from buildcfg.toolchain.binaries.features import read_features
from buildcfg.toolchain.binaries.loader import Loaded, Reader, load
from buildcfg.toolchain.binaries.oldest_cpu import OldestCpu, find_oldest_cpu, titles
from buildcfg.toolchain.binaries.reader import Binary, read_binary
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Cpu, Gpu

_log = logging.getLogger(__name__)

_DRIVER_LIBRARIES = ("libcuda.so.1", "nvcuda.dll")
# The sets that every system lists, under these names, for a CPU that has them.
_ALWAYS_LISTED = frozenset({"ssse3", "sse4_1", "sse4_2", "sse4a", "avx", "avx2", "fma", "avx512f"})
# libcudnn.so.8, libopenblas.so.0, libgomp.so.1, opencv_world460.dll
_FEATURE_LIBRARY = re.compile(
    r"(lib)?(cu(da|dnn|blas|rand)|nvcuda|opencv_(core|world)|.*blas|mkl|[gi]?omp|vcomp)"
)


@dataclass(frozen=True)
class Inspection:
    """What a binary holds, and what the dynamic loader would load with it."""

    binary: Binary
    loaded: Loaded
    features: dict[str, bool | None]
    """None for a feature that the binary does not show either way."""
    targets: Targets
    """The GPU architectures that it has code for."""
    oldest_cpu: OldestCpu

    @property
    def library_paths(self) -> dict[str, Path | None]:
        """Maps each needed library to the file that would be loaded, or to None if there is none."""
        return {name: found.path if found else None for name, found in self.loaded.libraries.items()}


def inspect(path: Path, host: Host, reader: Reader = read_binary) -> Inspection:
    """Reads a binary together with the fork's own shared libraries, which may hold most of its code."""
    binary = reader(Path(os.path.realpath(path)))
    loaded = load(binary, host, reader)
    parts = [binary]
    for name, library in loaded.libraries.items():
        if library and is_fork_library(name):
            parts.append(library)
    _log.debug("inspecting %s", ", ".join(str(part.path) for part in parts))
    embedded = [embedded_targets(part) for part in parts]
    native = sorted({arch for targets in embedded for arch in targets.native})
    ptx = sorted({arch for targets in embedded for arch in targets.ptx})
    targets = Targets(tuple(native), tuple(ptx))
    return Inspection(binary, loaded, read_features(parts), targets, find_oldest_cpu(parts))


def is_fork_library(name: str) -> bool:
    return any(fragment in name.lower() for fragment in _fork_library_names())


def is_notable_library(name: str) -> bool:
    """Tells whether a library is worth listing: one that provides a feature, or the fork's own."""
    return bool(_FEATURE_LIBRARY.match(name)) or name.removeprefix("lib").startswith(_fork_library_names())


def _fork_library_names() -> tuple[str, ...]:
    return tuple(name for family in all_families() for name in family.library_names)


def is_for_another_platform(binary: Binary, host: Host) -> bool:
    """Tells whether the binary is for another operating system or another kind of processor."""
    is_for_windows = binary.format == "PE"
    is_for_x86 = binary.machine.startswith("x86")
    return is_for_windows != host.is_windows or is_for_x86 != Cpu(host.machine, None, None).is_x86


def check_against_machine(
    inspection: Inspection, host: Host, cpu: Cpu, gpus: Sequence[Gpu]
) -> Iterator[Finding]:
    """Finds what would keep the binary from running here: libraries, symbols, the CPU and the GPUs."""
    name = inspection.binary.path.name
    missing = [library for library, path in inspection.library_paths.items() if path is None]
    if unresolved := inspection.loaded.unresolved:
        message = f"None of the libraries that {name} would load has {first_few(unresolved, 5)}."
        fix = "Rebuild it, or put the libraries that it was built with first."
        yield error("unresolved-symbols", message, fix)

    if is_for_another_platform(inspection.binary, host):
        message = f"{name} is for another kind of machine, so it was not checked against this one."
        if missing:
            message += f" Not found from here: {listing(missing)}."
        yield note("not-verified", message, "Run buildcfg verify there.")
        return

    if not gpus and any(library in _DRIVER_LIBRARIES for library in missing):
        missing = [library for library in missing if library not in _DRIVER_LIBRARIES]
        message = f"There is no NVIDIA driver here, so {name} cannot start on this machine."
        yield warning("no-driver", message, "Run it on a machine with an NVIDIA GPU.")
    if missing:
        message = f"{name} will not start: the loader cannot find {listing(missing)}."
        yield error("library-not-found", message, "Install that, or run buildcfg init and build again.")
    if lacking := sets_lacking(inspection, cpu):
        message = f'{name} uses {lacking}, which this CPU lacks, so it will die with "illegal instruction".'
        fix = (
            "Build it on this machine. If it was, take out the -march and -m flags that its build has. "
            "In darknet, AVX=0 and NATIVE_CPU=0 turn off those of the two switches."
        )
        yield error("illegal-instruction", message, fix)
    yield from _gpus_without_code(name, inspection.targets, gpus)


def sets_lacking(inspection: Inspection, cpu: Cpu) -> str:
    """Names the instruction sets that the binary needs and this CPU is known to lack, if there are any."""
    if cpu.features is None:
        return ""
    oldest = inspection.oldest_cpu
    needs = _ALWAYS_LISTED.intersection(oldest.needs)
    if inspection.features["avx"] and not oldest.may_need:
        needs |= {"avx"}
    lacking = needs - cpu.features
    return titles(lacking) if lacking else ""


def _gpus_without_code(name: str, targets: Targets, gpus: Sequence[Gpu]) -> Iterator[Finding]:
    if not targets.native and not targets.ptx:
        return
    runs_on_another = any(gpu.arch and targets.runs_on(gpu.arch) for gpu in gpus)
    for gpu in dict.fromkeys(gpus):
        if gpu.arch and not targets.runs_on(gpu.arch):
            message = (
                f'{name} has no code for the {gpu.name} (sm_{gpu.arch}): "no kernel image is available".'
            )
            if runs_on_another:
                fix = "Use another GPU here, or add this one to init's --arch and build again."
                yield warning("no-kernel-image", message, fix)
            else:
                fix = f"Run buildcfg init --arch {gpu.arch} and build again."
                yield error("no-kernel-image", message, fix)


def check_against_configuration(inspection: Inspection, expected: Expected) -> Iterator[Finding]:
    """Finds where the binary's features, GPU code and libraries differ from what `init` configured."""
    name = inspection.binary.path.name
    rebuild = "Run buildcfg build. If that does not help, read its log."
    for feature, enabled in expected.features.items():
        present = inspection.features.get(feature.lower())
        if enabled and present is False:
            # A requested feature must be there. An automatic one is only worth a warning.
            report = error if feature in expected.asked else warning
            yield report("feature-missing", f"{feature} is on, but {name} was built without it.", rebuild)
        elif enabled and present is None:
            yield note("not-verified", f"{name} does not show whether it has {feature}.", "Nothing to do.")
        elif present and not enabled and feature != "AVX":
            yield warning("feature-unasked", f"{feature} is off, but {name} was built with it.", rebuild)

    missing_archs = [f"sm_{arch}" for arch in expected.archs if not inspection.targets.runs_on(arch)]
    if missing_archs and inspection.features["gpu"] and expected.features.get("GPU"):
        message = f"{name} has no code for {listing(missing_archs)}, which was configured."
        yield error("feature-missing", message, rebuild)

    for library, path in inspection.library_paths.items():
        configured = expected.libraries.get(library.partition(".")[0])
        if path and configured and path.resolve() != Path(configured).resolve():
            message = f"{name} would load {path}, not the configured {configured}."
            fix = "Take that folder out of LD_LIBRARY_PATH, or build again."
            yield warning("other-library", message, fix)
