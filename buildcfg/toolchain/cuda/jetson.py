"""Jetson boards, whose CUDA and cuDNN come with JetPack and from nowhere else."""

from __future__ import annotations

from packaging.version import Version

from buildcfg.core.versions import series
from buildcfg.toolchain.cuda.archs import ANY_JETSON
from buildcfg.toolchain.cuda.compatibility import gpu_names
from buildcfg.toolchain.cuda.releases import Row, cuda_table
from buildcfg.toolchain.model import Gpu, Toolchain

JETPACK = "nvidia-jetpack"
"""The Debian package that installs all of it on a board."""


def is_jetson(gpu: Gpu) -> bool:
    return gpu == ANY_JETSON or _row(gpu) is not None


def is_for_jetson(toolchain: Toolchain) -> bool:
    """Tells whether the build is for boards alone. A long list of GPUs may just happen to name one."""
    return bool(toolchain.gpus) and all(map(is_jetson, toolchain.gpus))


def jetson_drawback(toolchain: Toolchain) -> str | None:
    """Says why what the chosen toolkit builds would not run on the board."""
    cuda = toolchain.usable_cuda
    if cuda is None or cuda.version is None or not is_for_jetson(toolchain):
        return None
    if toolchain.cpu.is_x86 and "cuda" not in toolchain.assumed:
        return f"CUDA {cuda.version} at {cuda.root} builds for {toolchain.cpu.machine}, and a Jetson is Arm"
    for gpu in toolchain.gpus:
        row = _row(gpu)
        if row and "newest_cuda" in row and series(cuda.version) > Version(row["newest_cuda"]):
            return f"{gpu_names([gpu])} runs CUDA up to {row['newest_cuda']}, not {cuda.version}"
    return None


def _row(gpu: Gpu) -> Row | None:
    return next((row for row in cuda_table()["jetson"] if int(row["arch"]) == gpu.arch), None)
