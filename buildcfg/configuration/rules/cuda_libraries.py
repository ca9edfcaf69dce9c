"""The libraries that a whole CUDA toolkit has, and that one put together from packages may lack."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from buildcfg.parsers.c.collection import Sources
from buildcfg.toolchain.model import Cuda, Toolchain

# The `-l` name, which is also the name of the part in NVIDIA's pip packages -> its conda package.
_PARTS = {
    "cufft": "libcufft-dev",
    "cusolver": "libcusolver-dev",
    "cusparse": "libcusparse-dev",
    "nvjpeg": "libnvjpeg-dev",
    "nvrtc": "cuda-nvrtc-dev",
}
# The start of a header's name -> its conda package, for what has no library to look for.
_HEADERS = {
    "cuda_profiler_api": "cuda-profiler-api",
    "npp": "libnpp-dev",
    "nvml": "cuda-nvml-dev",
    "nvToolsExt": "cuda-nvtx-dev",
    "nvtx3": "cuda-nvtx-dev",
}


def conda_parts(sources: Sources, flags: Collection[str]) -> list[str]:
    """Lists the conda packages of the parts that a tree links or includes, beyond cuBLAS and cuRAND."""
    found = []
    for name, package in (_PARTS | _HEADERS).items():
        include = re.compile(rf'^[ \t]*#[ \t]*include[ \t]*[<"]{name}', re.MULTILINE)
        if f"-l{name}" in flags or any(include.search(file.text) for file in sources.mentioning(name)):
            found.append(package)
    return found


def toolkit_has(toolchain: Toolchain, name: str) -> bool:
    """Tells whether the chosen toolkit has the library with this `-l` name."""
    cuda = toolchain.usable_cuda
    if cuda is None:
        return False
    if "cuda" in toolchain.assumed and name in _PARTS:
        return True
    return any(file.name.removeprefix("lib").partition(".")[0] == name for file in cuda.libraries)


def is_absent_part(toolchain: Toolchain, name: str) -> bool:
    """Tells whether this is a part of CUDA that a toolkit which otherwise works was installed without."""
    return name in _PARTS and toolchain.usable_cuda is not None and not toolkit_has(toolchain, name)


def absent_parts(toolchain: Toolchain, names: Sequence[str]) -> list[str]:
    """Lists the absent parts that these headers or `-l` names belong to: cusolver for cusolverDn.h."""
    wanted = (part for part in _PARTS if any(name.startswith(part) for name in names))
    return [part for part in wanted if is_absent_part(toolchain, part)]


def add_parts_fix(cuda: Cuda, names: Sequence[str]) -> str:
    """Says how to add parts to this toolkit. A copy in another folder would not be used."""
    release = f"{cuda.version.major}.{cuda.version.minor}" if cuda.version else "*"
    if "site-packages" in cuda.root.parts or "dist-packages" in cuda.root.parts:
        package = f"cuda-toolkit[{','.join(names)}]=={release}.*"
        return f"Run `pip install '{package}'` in the environment that holds {cuda.root}"
    if (cuda.root / "conda-meta").is_dir():
        packages = " ".join(_PARTS[name] for name in names)
        return f"Run `conda install -c conda-forge cuda-version={release} {packages}` in {cuda.root}"
    return f"Add {' and '.join(names)} to the toolkit at {cuda.root}, with the installer that it came from"
