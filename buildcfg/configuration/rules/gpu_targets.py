"""Chooses the GPU architectures to compile for, and says why."""

from __future__ import annotations

from dataclasses import dataclass, replace

from buildcfg.configuration.overrides import Override, Rank
from buildcfg.configuration.rules.advice import Problem
from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.core.text import listing
from buildcfg.toolchain.cuda.archs import (
    ANY_JETSON,
    Targets,
    parse_archs,
    parse_gpus,
    plan_targets,
    portable_archs,
)
from buildcfg.toolchain.cuda.compatibility import Stack, gpu_names, served_gpus, suggestion, works
from buildcfg.toolchain.cuda.jetson import is_jetson
from buildcfg.toolchain.model import Gpu, Toolchain


@dataclass(frozen=True)
class TargetChoice:
    targets: Targets | None = None
    reason: str = ""
    problem: Problem | None = None
    """Why this nvcc cannot compile for them."""
    findings: tuple[Finding, ...] = ()
    """They matter only if the build uses CUDA."""


def with_target_gpus(toolchain: Toolchain, arch: Override | None) -> Toolchain:
    """Replaces the machine's GPUs by those that the build is for."""
    # A Makefile's own list names many GPUs that nobody owns.
    if arch is None or arch.rank == Rank.EDIT:
        return replace(toolchain, gpus=served_gpus(toolchain.usable_cuda, toolchain.gpus))
    installed = {gpu.arch: gpu for gpu in toolchain.gpus}
    gpus = []
    for gpu in parse_gpus([arch.value]):
        if gpu == ANY_JETSON:
            gpus += list(filter(is_jetson, toolchain.gpus)) or [gpu]
            continue
        is_only_a_number = gpu.name == f"sm_{gpu.arch}"
        gpus.append(installed.get(gpu.arch, gpu) if is_only_a_number else gpu)
    # This machine's driver says nothing about a GPU that it does not have.
    driver_applies = toolchain.assumed & {"driver", "toolchain"} or any(gpu.arch in installed for gpu in gpus)
    return replace(toolchain, gpus=tuple(gpus), driver=toolchain.driver if driver_applies else None)


def choose_targets(toolchain: Toolchain, arch: Override | None) -> TargetChoice:
    """Takes the requested targets, or else the machine's GPUs, or else a portable list."""
    cuda, gpus = toolchain.usable_cuda, toolchain.gpus
    if cuda is None:
        return TargetChoice()
    findings = []
    gpus_are_assumed = bool(toolchain.assumed & {"gpu", "toolchain"})
    if arch and parse_archs([arch.value]):
        wanted, reason = parse_archs([arch.value]), f"from {arch.origin}"
    elif gpus and all(gpu.arch for gpu in gpus):
        wanted = tuple(sorted({gpu.arch for gpu in gpus if gpu.arch}))
        machine = "that" if gpus_are_assumed else "this"
        reason = f"for the {listing(dict.fromkeys(gpu.name for gpu in gpus))} in {machine} machine"
    else:
        wanted = portable_archs(cuda.archs)
        cause = "a GPU here is of an unknown kind" if gpus else "no GPU was found"
        reason = f"a portable default, since {cause} and no --arch was given"
        message = f"The build is for {_names(wanted)} and newer, {reason}."
        findings.append(note("portable-targets", message, "To compile faster, name your GPU: --arch 86"))

    targets = plan_targets(wanted, cuda.archs)
    wanted_gpus = tuple(Gpu(f"sm_{number}", number) for number in wanted)
    stack = replace(Stack.of(with_target_gpus(toolchain, arch)), gpus=wanted_gpus)
    if targets.too_old:
        cannot = f"nvcc {cuda.version} cannot compile for {_names(targets.too_old)} ({reason})"
        fix = f"{suggestion(stack)}; name that toolkit with --cuda-root"
        # A Makefile's own list may lose its oldest GPUs; a list given to buildcfg is meant in full.
        if not targets.ptx or (arch and arch.rank > Rank.EDIT):
            return TargetChoice(problem=Problem(cannot, fix))
        message = f"{cannot}, so the binary will not run on that."
        findings.append(warning("target-dropped", message, f"{fix}."))
    if targets.too_new:
        message = (
            f"nvcc {cuda.version} does not know {_names(targets.too_new)}. The binary carries PTX for it, "
            "which the driver compiles at the first run."
        )
        fix = "For native code, use a newer CUDA toolkit" if works(stack) else suggestion(stack)
        findings.append(warning("target-by-ptx", message, f"{fix}."))
    not_covered = [gpu for gpu in gpus if gpu.arch and not targets.runs_on(gpu.arch)]
    if arch and gpus_are_assumed and not_covered:
        message = f"The targets {reason} give no code for {gpu_names(not_covered)} of that machine."
        findings.append(warning("gpu-not-covered", message, "Run buildcfg init --arch auto"))
    return TargetChoice(targets, reason, findings=tuple(findings))


def _names(archs: tuple[int, ...]) -> str:
    return listing(f"sm_{arch}" for arch in archs)
