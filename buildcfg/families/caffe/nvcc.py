"""The flags that a Caffe tree's kernels need with this toolkit, for make and for CMake."""

from __future__ import annotations

import re

from buildcfg.parsers.c.collection import Sources
from buildcfg.toolchain.compiler_flags import legacy_nvcc_flags
from buildcfg.toolchain.model import Cuda

# The group is the folder that holds a copy of CUB. It goes into commands unquoted, so it must be plain.
# Example: 3rdparty/cub/util_namespace.cuh
_BUNDLED_CUB = re.compile(r"([\w./+-]+)/cub/util_namespace\.cuh")


def nvcc_flags(sources: Sources, cuda: Cuda | None, root: str = ".") -> list[str]:
    """Returns the flags. `root` is how the build names the top of the tree."""
    return legacy_nvcc_flags(cuda) + _toolkit_cub_first(sources, cuda, root)


def _toolkit_cub_first(sources: Sources, cuda: Cuda | None, root: str) -> list[str]:
    """Keeps a bundled CUB from hiding the toolkit's, which is the only one that its Thrust accepts.

    A folder given with -isystem loses its place among those given with -I. The host compiler's files keep
    the bundled CUB, which forks modify, and so do kernels if one of them includes it.
    """
    folders = sorted(match[1] for name in sources.listing.files if (match := _BUNDLED_CUB.fullmatch(name)))
    if not folders or cuda is None or cuda.include_dir is None or _kernels_include_cub(sources):
        return []
    toolkit = []
    if (cuda.include_dir / "cccl/cub").is_dir():  # CUDA 13. Before it, nvcc passes CUB's folder with -I.
        toolkit.append(str(cuda.include_dir / "cccl"))
    elif not (cuda.include_dir / "cub").is_dir():
        return []
    return [f"-isystem={folder}" for folder in (*toolkit, *(f"{root}/{name}" for name in folders))]


def _kernels_include_cub(sources: Sources) -> bool:
    kernels = [name for name in sources.files if name.endswith(".cu") and "/cub/" not in name]
    files = sources.reachable(kernels, sources.macros({}), certain=False)
    return any("/cub/" in f"/{name}" for file in files for _, name in file.includes)
