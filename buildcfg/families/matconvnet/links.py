"""vl_compilenn takes only NVIDIA's own layout, with lib64. Links give pip's and conda's that shape."""

from __future__ import annotations

from pathlib import Path

from buildcfg.configuration.generators.flags import LINKS
from buildcfg.toolchain.model import Cuda, Toolchain

_TOOLKIT = f"{LINKS}/toolkit"


def roots(toolchain: Toolchain, cuda: Cuda) -> tuple[Path, Path]:
    """What to give as cudaRoot and cudnnRoot. A relative path starts at the tree."""
    cudnn = toolchain.cudnn
    if toolchain.system != "Linux":
        return cuda.root, cudnn.root if cudnn else cuda.root
    has_cudnn = cudnn and _has(cudnn.root, "include/cudnn.h", "lib64/libcudnn.so")
    return (
        cuda.root
        if _has(cuda.root, "bin/nvcc", "lib64/libcudart.so", "lib64/libcublas.so")
        else Path(_TOOLKIT),
        cudnn.root if cudnn and has_cudnn else Path(LINKS),
    )


def links(toolchain: Toolchain) -> dict[str, Path]:
    """Link -> target. The MEX files will look for their libraries here, so every version name is linked."""
    cuda, cudnn = toolchain.usable_cuda, toolchain.cudnn
    if cuda is None or cuda.nvcc is None or all(root.is_absolute() for root in roots(toolchain, cuda)):
        return {}
    found = {f"{_TOOLKIT}/bin": cuda.nvcc.parent, f"{_TOOLKIT}/lib64": Path("../lib64")}
    for library in filter(None, [*cuda.libraries, cudnn.library if cudnn else None]):
        stem = library.name.partition(".so")[0]
        relatives = sorted(library.resolve().parent.glob(f"{stem}*.so.*"))
        found |= {f"{LINKS}/lib64/{path.name}": path for path in relatives}
        found[f"{LINKS}/lib64/{stem}.so"] = library
    return found


def _has(root: Path, *names: str) -> bool:
    return all((root / name).exists() for name in names)
