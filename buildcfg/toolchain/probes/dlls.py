"""Windows has no run-time path: a program finds its DLLs beside it, or on PATH."""

from __future__ import annotations

from pathlib import Path

from buildcfg.core.files import matching
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain


def off_path(host: Host, toolchain: Toolchain) -> dict[str, Path]:
    """Feature -> the folder of its DLLs, for those that a program would not find."""
    cuda, cudnn, opencv = toolchain.cuda, toolchain.cudnn, toolchain.opencv
    dlls = {}
    if cuda:
        dlls["GPU"] = matching(cuda.root, "bin/cublas64_*.dll", "bin/x64/cublas64_*.dll")
    if cudnn and cudnn.headers:
        # NVIDIA's installer has a folder for each CUDA release, in include and in bin.
        folder = cudnn.root / "bin" / cudnn.headers[0].parent.relative_to(cudnn.root / "include")
        dlls["CUDNN"] = matching(folder, "cudnn64_*.dll", "x64/cudnn64_*.dll")
    if opencv and opencv.root != toolchain.vcpkg:  # vcpkg copies its own beside the program.
        folder = opencv.library_dirs[0].parent / "bin"
        dlls["OPENCV"] = matching(folder, "*opencv_world*.dll", "*opencv_core*.dll")
    return {
        feature: files[0].parent
        for feature, files in dlls.items()
        if files and not any(matching(folder, files[0].name) for folder in host.folders("PATH"))
    }
