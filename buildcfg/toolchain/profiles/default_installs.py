"""What a library looks like when its maker's installer put it there, for a machine that cannot be probed."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from buildcfg.core.versions import series
from buildcfg.toolchain.cuda import releases
from buildcfg.toolchain.cuda.releases import archs_of_release
from buildcfg.toolchain.model import Compiler, Cuda, Library, Tool, Toolchain, VisualStudio

PREFIX = Path("/usr/local")


def default_toolkit(version: Version) -> Cuda:
    root = PREFIX / f"cuda-{series(version)}"
    return Cuda(
        root=root,
        version=version,
        nvcc=root / "bin/nvcc",
        include_dir=root / "include",
        libraries=tuple(root / f"lib64/lib{name}.so" for name in ("cudart", "cublas", "curand")),
        driver_stub=root / "lib64/stubs/libcuda.so",
        archs=archs_of_release(version),
        compiler_limits=releases.compiler_limits(version),
        missing=(),
        problem=None,
    )


def default_opencv(version: Version) -> Library:
    modules = ["core", "highgui", "imgproc", "video"] + ["imgcodecs", "videoio"] * (version.major >= 3)
    headers = PREFIX / (f"include/opencv{version.major}" if version.major >= 4 else "include")
    return Library(
        "opencv", version, PREFIX, (headers,), (PREFIX / "lib",), tuple(f"opencv_{m}" for m in modules)
    )


def default_protobuf(version: Version) -> tuple[Library, Tool]:
    library = Library("protobuf", version, PREFIX, (PREFIX / "include",), (PREFIX / "lib",), ("protobuf",))
    return library, Tool(PREFIX / "bin/protoc", version)


# MERGED: A Windows that is only assumed: Visual Studio 2022, and all else where its installer puts it.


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
