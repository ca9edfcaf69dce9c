"""`buildcfg doctor`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace

from buildcfg.cli.options import add_elsewhere, add_search, search_elsewhere
from buildcfg.cli.output import Report, table
from buildcfg.configuration.rules.installation import diagnose
from buildcfg.core.text import listing
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.profiles.privacy import anonymiser, with_texts_changed
from buildcfg.toolchain.profiles.snapshot import snapshot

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


def add_options(parser: argparse.ArgumentParser) -> None:
    add_search(parser)
    add_elsewhere(parser)


def run(arguments: argparse.Namespace, host: Host) -> Report:
    toolchain = detect(host, search_elsewhere(arguments, host))
    findings = list(diagnose(toolchain, host))
    if not arguments.json:
        return Report(findings, table(_rows(toolchain), ""))
    anonymise = anonymiser(host)
    findings = [replace(f, message=anonymise(f.message), fix=anonymise(f.fix)) for f in findings]
    return Report(findings, data={"toolchain": with_texts_changed(snapshot(toolchain), anonymise)})


def _rows(toolchain: Toolchain) -> Iterator[tuple[str, str, str]]:
    cpu, nvcc, driver = toolchain.cpu, toolchain.nvcc_on_path, toolchain.driver
    features = (
        " ".join(f for f in _NOTABLE_FEATURES if f in cpu.features) if cpu.features else "features unknown"
    )
    system = ", ".join(filter(None, (toolchain.distribution, toolchain.platform)))
    yield "System", toolchain.system, system + " (cross-compiling)" * toolchain.crossing
    yield "CPU", cpu.machine, f"{cpu.model or 'model unknown'}: {features or 'no vector extensions of note'}"
    yield "OpenMP", "no" if toolchain.openmp_problem else "yes", toolchain.openmp_problem or ""
    for component, title in _TITLES.items():
        candidates = sorted(
            (c for c in toolchain.candidates if c.component == component), key=lambda c: not c.chosen
        )
        found = getattr(toolchain, component)
        if found and {"cc": "gcc", "cxx": "gcc"}.get(component, component) in toolchain.assumed:
            yield title, str(found.version), "assumed"
            continue
        if component in toolchain.unknown:
            yield title, "unknown", ""
            continue
        if not candidates:
            yield title, "not found", ""
        for index, c in enumerate(candidates):
            verdict = "chosen" if c.chosen else "not used"
            yield title * (index == 0), str(c.version or "?"), f"{c.path} ({c.origin}); {verdict}: {c.reason}"
    if toolchain.protoc:
        yield "protoc", str(toolchain.protoc.version or "?"), str(toolchain.protoc.path)
    for index, python in enumerate(toolchain.pythons):
        lacking = python.lacks_for_bindings
        verdict = f"for pycaffe it lacks {listing(lacking)}" if lacking else "it can build pycaffe"
        yield "Python" * (index == 0), str(python.version), f"{python.executable}; {verdict}"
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
    if not toolchain.gpus:
        yield "GPU", "not found", ""
