"""Findings for a GPU build that would compile, but not run, or not surely."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from buildcfg.advisories.remedies import cudnn_fix
from buildcfg.findings import Finding, Severity, warning
from buildcfg.toolchain.compatibility import Clash, Stack, clashes
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.nearest import suggestion
from buildcfg.wording import capitalised

# For these two, an installed toolkit's headers and a cuDNN's package know better than the tables.
JUDGED_BY_THE_FILES = ("host-compiler", "cudnn-mismatch")


def run_time_clashes(toolchain: Toolchain, feature: str | None) -> list[Clash]:
    """Those that turning on GPU, or CUDNN, brings. What nvcc would refuse is an obstacle instead."""
    if feature not in ("GPU", "CUDNN"):
        return []
    return [
        clash
        for clash in clashes(Stack.of(toolchain))
        if ("cudnn" in clash.parts) == (feature == "CUDNN")
        and clash.id not in JUDGED_BY_THE_FILES
        and not (clash.certain and clash.parts == ("cuda", "gpus"))
    ]


def stack_findings(toolchain: Toolchain, feature: str | None, with_cudnn: bool) -> Iterator[Finding]:
    stack, cudnn = Stack.of(toolchain), toolchain.cudnn
    # Whoever names a cuDNN of another CUDA wants to see it compile, and is warned already.
    forced = feature == "CUDNN" and cudnn and cudnn.mismatch and cudnn.named_by_user
    if cudnn and forced:
        message = f"{cudnn.mismatch}. It may compile, but is not likely to run."
        yield warning("cudnn-mismatch", message, f"{cudnn_fix(toolchain)}.")
    for clash in run_time_clashes(toolchain, feature):
        severity = "warning" if forced else _severity(clash, toolchain)
        yield clash_finding(clash, stack if with_cudnn else replace(stack, cudnn=None), severity)


def _severity(clash: Clash, toolchain: Toolchain) -> Severity:
    if clash.certain:
        # A login node may have a stale driver and no GPU.
        return "error" if toolchain.gpus or "driver" in toolchain.assumed else "warning"
    # Colab and many clusters are set up so on purpose, and machine code for their GPUs runs.
    archs = toolchain.cuda.archs if toolchain.cuda and not toolchain.assumed else ()
    is_native = toolchain.gpus and all(gpu.arch in archs for gpu in toolchain.gpus)
    return "note" if clash.id == "driver-behind-toolkit" and is_native else "warning"


def clash_finding(clash: Clash, stack: Stack, severity: Severity) -> Finding:
    message = f"{capitalised(clash.reason)}.".replace("CuDNN", "cuDNN")
    message += " The build would not run." * (clash.certain and clash.parts[1] in ("gpus", "driver"))
    source, confidence = clash.row["source"], clash.row["confidence"]
    return Finding(severity, clash.id, message, f"{suggestion(stack)}.", source=source, confidence=confidence)
