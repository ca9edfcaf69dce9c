"""Chooses the GPU architectures, and says why."""

from __future__ import annotations

from dataclasses import dataclass, replace

from buildcfg.configuration.overrides import Override, Rank
from buildcfg.configuration.rules.requirements import UnmetRequirement
from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.core.text import listing
from buildcfg.toolchain.cuda.archs import Targets, parse_archs, parse_gpus, plan_targets, portable_archs
from buildcfg.toolchain.cuda.compatibility import Stack, gpu_names, suggestion, works
from buildcfg.toolchain.model import Gpu, Toolchain


@dataclass(frozen=True)
class TargetChoice:
    targets: Targets | None = None
    reason: str = ""
    obstacle: UnmetRequirement | None = None
    findings: tuple[Finding, ...] = ()
    """They matter only if the build is for the GPU."""


def aimed_at(toolchain: Toolchain, override: Override | None) -> Toolchain:
    """The toolchain with the GPUs that the build is for. A Makefile's list names many that nobody owns."""
    if override is None or override.rank == Rank.EDIT:
        return toolchain
    own = {gpu.arch: gpu for gpu in toolchain.gpus}
    gpus = (own.get(g.arch, g) if g.name == f"sm_{g.arch}" else g for g in parse_gpus([override.value]))
    # This machine's driver says nothing of a GPU that it does not have.
    named = tuple(gpus)
    is_here = toolchain.assumed & {"driver", "toolchain"} or any(gpu.arch in own for gpu in named)
    return replace(toolchain, gpus=named, driver=toolchain.driver if is_here else None)


def choose_targets(toolchain: Toolchain, override: Override | None) -> TargetChoice:
    cuda, gpus = toolchain.usable_cuda, toolchain.gpus
    if cuda is None:
        return TargetChoice()
    findings = []
    if override:
        wanted, reason = parse_archs([override.value]), f"from {override.origin}"
    elif gpus and all(gpu.arch for gpu in gpus):
        wanted = tuple(sorted({gpu.arch for gpu in gpus if gpu.arch}))
        machine = "that" if toolchain.assumed & {"gpu", "toolchain"} else "this"
        reason = f"for the {listing(dict.fromkeys(gpu.name for gpu in gpus))} in {machine} machine"
    else:
        wanted = portable_archs(cuda.archs)
        cause = "a GPU here is of an unknown kind" if gpus else "no GPU was found"
        reason = f"a portable default, since {cause} and no --arch was given"
        message = f"The build is for {_names(wanted)} and newer, {reason}."
        findings.append(note("portable-targets", message, "To compile faster, name your GPU: --arch 86"))
    targets = plan_targets(wanted, cuda.archs)
    stack = replace(Stack.of(aimed_at(toolchain, override)), gpus=tuple(Gpu(f"sm_{a}", a) for a in wanted))
    if targets.too_old:
        cannot = f"nvcc {cuda.version} cannot compile for {_names(targets.too_old)} ({reason})"
        fix = f"{suggestion(stack)}; name that toolkit with --cuda-root"
        # An inherited list names many GPUs that nobody here owns; one given to buildcfg is meant.
        if not targets.ptx or (override and override.rank > Rank.EDIT):
            return TargetChoice(obstacle=UnmetRequirement(cannot, fix))
        findings.append(
            warning("target-dropped", f"{cannot}, so the binary will not run on that.", f"{fix}.")
        )
    if targets.too_new:
        message = (
            f"nvcc {cuda.version} does not know {_names(targets.too_new)}. The binary carries PTX for it, "
            "which the driver compiles at the first run."
        )
        fix = "For native code, use a newer CUDA toolkit" if works(stack) else suggestion(stack)
        findings.append(warning("target-by-ptx", message, f"{fix}."))
    described = gpus if toolchain.assumed & {"gpu", "toolchain"} else ()
    if override and (left_out := [gpu for gpu in described if gpu.arch and not targets.runs_on(gpu.arch)]):
        message = f"The targets {reason} give no code for {gpu_names(left_out)} of that machine."
        findings.append(warning("gpu-not-covered", message, "Run buildcfg init --arch auto"))
    return TargetChoice(targets, reason, findings=tuple(findings))


def _names(archs: tuple[int, ...]) -> str:
    return listing(f"sm_{arch}" for arch in archs)
