"""`buildcfg doctor`: its options and its table."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from buildcfg.cli.options import (
    add_other_machine,
    add_search,
    machine_options,
)
from buildcfg.cli.output import Report, table
from buildcfg.commands.doctor import DoctorRequest, run_doctor
from buildcfg.core.text import listing
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain

_TITLES = {
    "cc": "C compiler",
    "cxx": "C++ compiler",
    "make": "make",
    "cmake": "CMake",
    "blas": "BLAS",
    "opencv": "OpenCV (C++)",
    "protobuf": "protobuf",
    "boost": "Boost",
    "glog": "glog",
    "cuda": "CUDA toolkit",
    "cudnn": "cuDNN",
}
_NOTABLE_FEATURES = ("sse4_2", "avx", "avx2", "fma", "avx512f", "neon", "asimd", "sve")


_Row = tuple[str, str, str]


def add_options(parser: argparse.ArgumentParser) -> None:
    add_search(parser)
    add_other_machine(parser)


def run(arguments: argparse.Namespace, host: Host) -> Report:
    # The JSON is what people paste into bug reports.
    result = run_doctor(DoctorRequest(machine=machine_options(arguments), anonymous=arguments.json), host)
    toolchain = result.toolchain
    rows = list(_system_rows(toolchain))
    for component, title in _TITLES.items():
        rows += _component_rows(toolchain, component, title)
    rows += [*_binding_rows(toolchain), *_gpu_rows(toolchain)]
    return Report(result, table(rows, ""))


def _system_rows(toolchain: Toolchain) -> Iterator[_Row]:
    system = ", ".join(filter(None, (toolchain.distribution, toolchain.platform)))
    if toolchain.crossing:
        system += " (cross-compiling)"
    yield "System", toolchain.system, system
    cpu, features = toolchain.cpu, "features unknown"
    if cpu.features:
        features = " ".join(feature for feature in _NOTABLE_FEATURES if feature in cpu.features)
    yield "CPU", cpu.machine, f"{cpu.model or 'model unknown'}: {features or 'no vector extensions of note'}"
    yield "OpenMP", "no" if toolchain.openmp_problem else "yes", toolchain.openmp_problem or ""


def _component_rows(toolchain: Toolchain, component: str, title: str) -> Iterator[_Row]:
    """Gives a row for each copy that was found, the chosen one first."""
    chosen = getattr(toolchain, component)
    candidates = [candidate for candidate in toolchain.candidates if candidate.component == component]
    assume_key = "gcc" if component in ("cc", "cxx") else component
    if chosen and assume_key in toolchain.assumed:
        yield title, str(chosen.version), "assumed"
    elif component in toolchain.unknown:
        yield title, "unknown", ""
    elif not candidates:
        yield title, "not found", ""
    else:
        for each in sorted(candidates, key=lambda candidate: not candidate.chosen):
            verdict = "chosen" if each.chosen else "not used"
            yield title, str(each.version or "?"), f"{each.path} ({each.origin}); {verdict}: {each.reason}"
            title = ""


def _binding_rows(toolchain: Toolchain) -> Iterator[_Row]:
    if toolchain.protoc:
        yield "protoc", str(toolchain.protoc.version or "?"), str(toolchain.protoc.path)
    title = "Python"
    for python in toolchain.pythons:
        missing = python.missing_for_bindings
        verdict = f"for pycaffe it lacks {listing(missing)}" if missing else "it can build pycaffe"
        yield title, str(python.version), f"{python.executable}; {verdict}"
        title = ""


def _gpu_rows(toolchain: Toolchain) -> Iterator[_Row]:
    nvcc, driver = toolchain.nvcc_on_path, toolchain.driver
    if nvcc:
        yield "nvcc on PATH", str(nvcc.version or "?"), f"{nvcc.path} {nvcc.problem or ''}"
    else:
        yield "nvcc on PATH", "not found", ""
    if driver:
        ceiling = f"runs CUDA up to {driver.newest_cuda}; this is not a toolkit" if driver.newest_cuda else ""
        yield "NVIDIA driver", driver.version or "?", driver.problem or ceiling
    else:
        yield "NVIDIA driver", "not found", ""
    for gpu in toolchain.gpus:
        yield "GPU", f"sm_{gpu.arch}" if gpu.arch else "?", gpu.name
    hidden = driver.hidden_gpus if driver else ()
    for gpu in hidden:
        yield "GPU", f"sm_{gpu.arch}" if gpu.arch else "?", f"{gpu.name}, hidden by CUDA_VISIBLE_DEVICES"
    if not toolchain.gpus and not hidden:
        yield "GPU", "not found", ""
