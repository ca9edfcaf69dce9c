"""Where a build must look for CUDA and cuDNN, and the links that give every installation one shape."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from buildcfg.filenames import PRIVATE
from buildcfg.filesystem import matching
from buildcfg.rendering.wiring import LINKS, Wiring, run_path, unusual_folders
from buildcfg.toolchain.model import Toolchain

T = TypeVar("T")
STUBS = f"{PRIVATE}/stubs"


def cuda_wiring(toolchain: Toolchain) -> Wiring:
    """Links go through buildcfg's own folder; the binary remembers only the real ones, never a stub's."""
    cuda = toolchain.usable_cuda
    if cuda is None or cuda.include_dir is None or not _is_linked_through_farm(toolchain):
        return Wiring()
    includes = [Path(LINKS, "include")] * bool(toolchain.cudnn) + [cuda.include_dir]
    # CUDA 13 moved Thrust one level down, where only nvcc looks.
    includes += [folder for folder in [cuda.include_dir / "cccl"] if folder.is_dir()]
    link_dirs = (Path(LINKS, "lib"), *[Path(STUBS)] * needs_driver_stub(toolchain))
    return Wiring(
        unusual_folders(toolchain, includes),
        link_dirs,
        run_path(toolchain, unusual_folders(toolchain, _homes(cuda.libraries))),
    )


def cudnn_wiring(toolchain: Toolchain) -> Wiring:
    library = toolchain.cudnn and toolchain.cudnn.library
    if not library:
        return Wiring()
    homes = _homes([library])
    return Wiring(
        run_dirs=run_path(
            toolchain, homes if _toolkit_hides_cudnn(toolchain) else unusual_folders(toolchain, homes)
        )
    )


def in_loading_order(toolchain: Toolchain, cuda: T, cudnn: T) -> tuple[T, T]:
    """Whatever stands for CUDA and for cuDNN, in the order that their run-time folders must have."""
    return (cudnn, cuda) if _toolkit_hides_cudnn(toolchain) else (cuda, cudnn)


def gpu_wiring(toolchain: Toolchain, cudnn: bool = True) -> Wiring:
    """CUDA's wiring, with cuDNN's run-time folders in their place."""
    gpu = cuda_wiring(toolchain)
    first, second = in_loading_order(toolchain, gpu, cudnn_wiring(toolchain) if cudnn else Wiring())
    return replace(gpu, run_dirs=tuple(dict.fromkeys(first.run_dirs + second.run_dirs)))


def _toolkit_hides_cudnn(toolchain: Toolchain) -> bool:
    """Another cuDNN inside the toolkit would be loaded, unless the chosen one's folder comes first."""
    cuda, cudnn = toolchain.usable_cuda, toolchain.cudnn
    if not (cuda and cudnn and cudnn.library and cudnn.version):
        return False
    others = (home / f"libcudnn.so.{cudnn.version.major}" for home in _homes(cuda.libraries))
    return any(other.exists() and not other.samefile(cudnn.library) for other in others)


def needs_driver_stub(toolchain: Toolchain) -> bool:
    return _is_linked_through_farm(toolchain) and _driver_library(toolchain) is None


def link_farm(toolchain: Toolchain) -> dict[str, Path]:
    """Link -> target.

    It gives pip's libraries the unversioned names that `-l` needs, and exposes cuDNN without the
    rest of the environment that it lives in.
    """
    cuda, cudnn = toolchain.usable_cuda, toolchain.cudnn
    if cuda is None or not _is_linked_through_farm(toolchain):
        return {}
    libraries = [*cuda.libraries, _driver_library(toolchain), cudnn.library if cudnn else None]
    if nccl := toolchain.linkable.get("nccl"):
        libraries += matching(nccl.library_dirs[0], "libnccl.so*")[:1]
    links = {f"{LINKS}/lib/{path.name.partition('.so')[0]}.so": path for path in libraries if path}
    # Only for linking a program against a library that needs the driver.
    links[f"{LINKS}/lib/libcuda.so.1"] = _driver_library(toolchain) or Path("../../..", STUBS, "libcuda.so")
    return links | {f"{LINKS}/include/{header.name}": header for header in (cudnn.headers if cudnn else ())}


def _is_linked_through_farm(toolchain: Toolchain) -> bool:
    """Windows has import libraries with plain names, and lets few users make links."""
    return toolchain.usable_cuda is not None and toolchain.system != "Windows"


def _driver_library(toolchain: Toolchain) -> Path | None:
    stub = toolchain.cuda.driver_stub if toolchain.cuda else None
    return stub or (toolchain.driver.library if toolchain.driver else None)


def _homes(libraries: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(dict.fromkeys(library.resolve().parent for library in libraries))
