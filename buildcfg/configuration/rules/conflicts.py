"""Findings for a GPU build that would compile, but not run, or not surely."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from buildcfg.configuration.rules.remedies import cudnn_fix
from buildcfg.core.diagnostics import Finding, Severity, warning
from buildcfg.core.text import capitalised
from buildcfg.toolchain.cuda.compatibility import Stack, VersionConflict, suggestion, version_conflicts
from buildcfg.toolchain.model import Toolchain

# For these two, an installed toolkit's headers and a cuDNN's package know better than the tables.
JUDGED_BY_THE_FILES = ("host-compiler", "cudnn-mismatch")


def run_time_conflicts(toolchain: Toolchain, feature: str | None) -> list[VersionConflict]:
    """Those that turning on GPU, or CUDNN, brings. What nvcc would refuse is an obstacle instead."""
    if feature not in ("GPU", "CUDNN"):
        return []
    return [
        conflict
        for conflict in version_conflicts(Stack.of(toolchain))
        if ("cudnn" in conflict.parts) == (feature == "CUDNN")
        and conflict.id not in JUDGED_BY_THE_FILES
        and not (conflict.certain and conflict.parts == ("cuda", "gpus"))
    ]


def stack_findings(toolchain: Toolchain, feature: str | None, with_cudnn: bool) -> Iterator[Finding]:
    stack, cudnn = Stack.of(toolchain), toolchain.cudnn
    # Whoever names a cuDNN of another CUDA wants to see it compile, and is warned already.
    forced = feature == "CUDNN" and cudnn and cudnn.mismatch and cudnn.named_by_user
    if cudnn and forced:
        message = f"{cudnn.mismatch}. It may compile, but is not likely to run."
        yield warning("cudnn-mismatch", message, f"{cudnn_fix(toolchain)}.")
    for conflict in run_time_conflicts(toolchain, feature):
        severity = "warning" if forced else _severity(conflict, toolchain)
        yield conflict_finding(conflict, stack if with_cudnn else replace(stack, cudnn=None), severity)


def _severity(conflict: VersionConflict, toolchain: Toolchain) -> Severity:
    if conflict.certain:
        # A login node may have a stale driver and no GPU.
        return "error" if toolchain.gpus or "driver" in toolchain.assumed else "warning"
    # Colab and many clusters are set up so on purpose, and machine code for their GPUs runs.
    archs = toolchain.cuda.archs if toolchain.cuda and not toolchain.assumed else ()
    is_native = toolchain.gpus and all(gpu.arch in archs for gpu in toolchain.gpus)
    return "note" if conflict.id == "driver-behind-toolkit" and is_native else "warning"


def conflict_finding(conflict: VersionConflict, stack: Stack, severity: Severity) -> Finding:
    message = f"{capitalised(conflict.reason)}.".replace("CuDNN", "cuDNN")
    message += " The build would not run." * (conflict.certain and conflict.parts[1] in ("gpus", "driver"))
    source, confidence = conflict.row["source"], conflict.row["confidence"]
    return Finding(
        severity, conflict.id, message, f"{suggestion(stack)}.", source=source, confidence=confidence
    )
