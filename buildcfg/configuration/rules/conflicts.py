"""Versions of CUDA, cuDNN, the driver and the GPU that compile together, but may not run together."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from buildcfg.configuration.rules.advice import cudnn_fix
from buildcfg.core.diagnostics import Finding, Severity, warning
from buildcfg.core.text import capitalised
from buildcfg.toolchain.cuda.compatibility import Stack, VersionConflict, suggestion, version_conflicts
from buildcfg.toolchain.model import Toolchain

# The requirements cover these two, from the installed files, which know better than the tables.
_COVERED_BY_REQUIREMENTS = ("host-compiler", "cudnn-mismatch")


def toolchain_conflicts(toolchain: Toolchain) -> list[VersionConflict]:
    """Lists the conflicts that the version tables show, whatever is to be built."""
    conflicts = version_conflicts(Stack.of(toolchain))
    return [conflict for conflict in conflicts if conflict.id not in _COVERED_BY_REQUIREMENTS]


def run_time_conflicts(toolchain: Toolchain, feature: str) -> list[VersionConflict]:
    """Lists the conflicts that come with turning on the feature GPU or CUDNN."""
    found = []
    for conflict in toolchain_conflicts(toolchain):
        caused_by = "CUDNN" if "cudnn" in conflict.parts else "GPU"
        # A GPU that nvcc refuses is an unmet requirement instead.
        stops_nvcc = conflict.certain and conflict.parts == ("cuda", "gpus")
        if caused_by == feature and not stops_nvcc:
            found.append(conflict)
    return found


def conflict_findings(toolchain: Toolchain, feature: str, with_cudnn: bool) -> Iterator[Finding]:
    """Reports `run_time_conflicts`. The suggested combination has a cuDNN only if the build has."""
    stack, cudnn = Stack.of(toolchain), toolchain.cudnn
    if not with_cudnn:
        stack = replace(stack, cudnn=None)
    is_forced = False
    if feature == "CUDNN" and cudnn and cudnn.mismatch and cudnn.named_by_user:
        # Whoever names a cuDNN of another CUDA wants to see it compile.
        is_forced = True
        message = f"{cudnn.mismatch}. It may compile, but is not likely to run."
        yield warning("cudnn-mismatch", message, f"{cudnn_fix(toolchain)}.")
    for conflict in run_time_conflicts(toolchain, feature):
        yield conflict_finding(conflict, stack, "warning" if is_forced else _severity(conflict, toolchain))


def conflict_finding(conflict: VersionConflict, stack: Stack, severity: Severity) -> Finding:
    first, second = conflict.parts
    # A sentence about cuDNN starts with that name, which keeps its small c.
    message = f"{conflict.reason}." if first == "cudnn" else f"{capitalised(conflict.reason)}."
    if conflict.certain and second in ("gpus", "driver"):
        message += " The build would not run."
    source, confidence = conflict.row["source"], conflict.row["confidence"]
    fix = f"{suggestion(stack)}."
    return Finding(severity, conflict.id, message, fix, source=source, confidence=confidence)


def _severity(conflict: VersionConflict, toolchain: Toolchain) -> Severity:
    if conflict.certain:
        # A login node may have a stale driver and no GPU.
        return "error" if toolchain.gpus or "driver" in toolchain.assumed else "warning"
    cuda, gpus = toolchain.cuda, toolchain.gpus
    if conflict.id == "driver-behind-toolkit" and cuda and gpus and not toolchain.assumed:
        # Colab and many clusters are set up so on purpose, and machine code for their GPUs runs.
        return "note" if all(gpu.arch in cuda.archs for gpu in gpus) else "warning"
    return "warning"
