"""A Windows that is only assumed: Visual Studio 2022, and all else where its installer puts it."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from buildcfg.toolchain.model import Compiler, Toolchain, VisualStudio
from buildcfg.versions import series

_STUDIO = VisualStudio(Path("C:/Program Files/Microsoft Visual Studio/2022"), Version("17"), "v143")
_MSVC = Compiler(("cl",), "msvc", Version("19.30"), system="Windows", studio=_STUDIO)
_TOOLKITS = Path("C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA")
_OPENCV = Path("C:/opencv/build")


def is_assumed_windows(toolchain: Toolchain) -> bool:
    """Windows is assumed, and nothing says which compiler it has."""
    has_compiler = "gcc" in toolchain.assumed or (toolchain.cc and toolchain.cc.system == "Windows")
    return toolchain.system == "Windows" and "os" in toolchain.assumed and not has_compiler


def on_usual_windows(toolchain: Toolchain) -> Toolchain:
    """Keeps the versions. Headers stay those of this machine, where they only tell what is declared."""
    cuda, cudnn, opencv = toolchain.cuda, toolchain.cudnn, toolchain.opencv
    if cuda and (version := toolchain.version_of("cuda")):
        root = _TOOLKITS / f"v{series(version)}"
        cuda = replace(cuda, root=root, nvcc=root / "bin/nvcc.exe", compiler_limits={})
        cudnn = cudnn and replace(cudnn, root=root, library=root / "lib/x64/cudnn.lib")
    return replace(
        toolchain,
        cc=_MSVC,
        cxx=_MSVC,
        cuda_host_compiler=_MSVC,
        make=None,
        openmp_problem=None,
        openmp_library=None,
        cuda=cuda,
        cudnn=cudnn,
        opencv=opencv and replace(opencv, root=_OPENCV, library_dirs=(_OPENCV / "x64/vc16/lib",)),
        blas=None,
        protobuf=None,
        linkable={},
        cxx_runtime=None,
    )
