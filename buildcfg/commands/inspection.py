"""Holds a binary against this machine, and against what was configured."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.configuration.state import Expected
from buildcfg.core.diagnostics import Finding, error, note, warning
from buildcfg.core.text import first_few, listing
from buildcfg.toolchain.binaries.fatbin import embedded_targets
from buildcfg.toolchain.binaries.features import read_features
from buildcfg.toolchain.binaries.loader import Loaded, load
from buildcfg.toolchain.binaries.model import Binary
from buildcfg.toolchain.binaries.reader import read_binary
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Cpu, Gpu

_DRIVER = ("libcuda.so.1", "nvcuda.dll")
_OWN_LIBRARIES = ("dark", "caffe", "yolo")


@dataclass(frozen=True)
class Inspection:
    binary: Binary
    loaded: Loaded
    features: dict[str, bool | None]
    targets: Targets


def inspect(path: Path, host: Host) -> Inspection:
    binary = read_binary(Path(os.path.realpath(path)))
    loaded = load(binary, host)
    own = [
        lib
        for name, lib in loaded.libraries.items()
        if lib and any(w in name.lower() for w in _OWN_LIBRARIES)
    ]
    embedded = [embedded_targets(part) for part in (binary, *own)]
    native, ptx = ({arch for t in embedded for arch in getattr(t, kind)} for kind in ("native", "ptx"))
    return Inspection(
        binary, loaded, read_features([binary, *own]), Targets(tuple(sorted(native)), tuple(sorted(ptx)))
    )


def is_foreign(binary: Binary, host: Host) -> bool:
    other_system = (binary.format == "PE") != (host.is_windows)
    return other_system or binary.machine.startswith("x86") != Cpu(host.machine, None, None).is_x86


def against_machine(inspection: Inspection, host: Host, cpu: Cpu, gpus: Sequence[Gpu]) -> Iterator[Finding]:
    binary, loaded, name = inspection.binary, inspection.loaded, inspection.binary.path.name
    absent = [library for library, found in loaded.libraries.items() if found is None]
    if loaded.unresolved:
        message = f"None of the libraries that {name} would load has {first_few(loaded.unresolved, 5)}."
        yield error(
            "unresolved-symbols", message, "Rebuild it, or put the libraries that it was built with first."
        )
    if is_foreign(binary, host):
        unfound = f" Not found from here: {listing(absent)}." if absent else ""
        message = f"{name} is for another kind of machine, so it was not held against this one.{unfound}"
        yield note("not-verified", message, "Run buildcfg verify there.")
        return
    if set(absent) & set(_DRIVER) and not gpus:
        absent = [library for library in absent if library not in _DRIVER]
        message = f"There is no NVIDIA driver here, so {name} cannot start on this machine."
        yield warning("no-driver", message, "Run it on a machine with an NVIDIA GPU.")
    if absent:
        message = f"{name} will not start: the loader cannot find {listing(absent)}."
        yield error("library-not-found", message, "Install that, or run buildcfg init and build again.")
    if inspection.features["avx"] and cpu.features is not None and "avx" not in cpu.features:
        message = (
            f'{name} has AVX instructions and this CPU does not, so it will die with "illegal instruction".'
        )
        yield error("illegal-instruction", message, "Run buildcfg init AVX=0 and build again.")
    targets = inspection.targets
    for gpu in dict.fromkeys(gpus) if targets.native or targets.ptx else ():
        if gpu.arch and not targets.runs_on(gpu.arch):
            message = (
                f'{name} has no code for the {gpu.name} (sm_{gpu.arch}): "no kernel image is available".'
            )
            yield error("no-kernel-image", message, f"Run buildcfg init --arch {gpu.arch} and build again.")


def against_configuration(inspection: Inspection, expected: Expected) -> Iterator[Finding]:
    name, fix = inspection.binary.path.name, "Run buildcfg build. If that does not help, read its log."
    for feature, wanted in expected.features.items():
        actual = inspection.features.get(feature.lower())
        if wanted and actual is False:
            report = error if feature in expected.asked else warning
            yield report("feature-missing", f"{feature} is on, but {name} was built without it.", fix)
        elif wanted and actual is None:
            yield note("not-verified", f"{name} does not show whether it has {feature}.", "Nothing to do.")
        elif actual and not wanted and feature != "AVX":
            yield warning("feature-unasked", f"{feature} is off, but {name} was built with it.", fix)
    lacking = [f"sm_{arch}" for arch in expected.archs if not inspection.targets.runs_on(arch)]
    if lacking and inspection.features["gpu"] and expected.features.get("GPU"):
        yield error(
            "feature-missing", f"{name} has no code for {listing(lacking)}, which was configured.", fix
        )
    for library, found in inspection.loaded.libraries.items():
        configured = expected.libraries.get(library.partition(".")[0])
        if found and configured and found.path.resolve() != Path(configured).resolve():
            message = f"{name} would load {found.path}, not the configured {configured}."
            yield warning(
                "other-library", message, "Take that folder out of LD_LIBRARY_PATH, or build again."
            )
