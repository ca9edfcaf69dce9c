"""What a library looks like when its maker's installer put it there, for a machine that cannot be probed."""

from __future__ import annotations

from pathlib import Path

from packaging.version import Version

from buildcfg.toolchain import releases
from buildcfg.toolchain.model import Cuda, Library, Tool
from buildcfg.toolchain.releases import archs_of_release
from buildcfg.versions import series

PREFIX = Path("/usr/local")


def toolkit(version: Version) -> Cuda:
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


def opencv(version: Version) -> Library:
    modules = ["core", "highgui", "imgproc", "video"] + ["imgcodecs", "videoio"] * (version.major >= 3)
    headers = PREFIX / (f"include/opencv{version.major}" if version.major >= 4 else "include")
    return Library(
        "opencv", version, PREFIX, (headers,), (PREFIX / "lib",), tuple(f"opencv_{m}" for m in modules)
    )


def protobuf(version: Version) -> tuple[Library, Tool]:
    library = Library("protobuf", version, PREFIX, (PREFIX / "include",), (PREFIX / "lib",), ("protobuf",))
    return library, Tool(PREFIX / "bin/protoc", version)
