"""Tells the compiler, the linker and the loader where to look for each library.

CUDA and cuDNN are reached through a folder of symbolic links, which gives every installation one layout.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from packaging.version import Version

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching
from buildcfg.core.paths import PRIVATE
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.model import Library, Toolchain

LINKS = f"{PRIVATE}/links"
STUBS = f"{PRIVATE}/stubs"
# The compiler brings these itself; a copy in some environment must not get in its way.
COMPILER_LIBRARIES = ("c", "c++", "dl", "gomp", "m", "omp", "pthread", "rt", "stdc++")
# The start of libcublasLt.so.13.0.2.14
_SONAME = re.compile(r".*?\.so\.\d+")

# Those of cuDNN 8's sub-libraries that the others need. cnn_infer is one too, but is always loaded first,
# for a convolution's descriptor, and linking it would need zlib.
_CUDNN_8_PARTS = ("ops_infer", "ops_train", "adv_infer")

T = TypeVar("T")


@dataclass(frozen=True)
class SearchPaths:
    """Folders for the compiler (-I), the linker (-L) and the loader (-rpath)."""

    include_dirs: tuple[Path, ...] = ()
    link_dirs: tuple[Path, ...] = ()
    run_dirs: tuple[Path, ...] = ()

    @property
    def compile_flags(self) -> list[str]:
        return [f"-I{folder}" for folder in self.include_dirs]

    @property
    def run_flags(self) -> list[str]:
        for folder in self.run_dirs:
            if set(",:") & set(str(folder)):
                raise BuildcfgError(
                    "unusable-value",
                    f"The linker cannot record {folder} as a run-time path: it has a comma or a colon in it.",
                    "Move that installation, or point buildcfg at a copy with a plainer path.",
                )
        return [f"-Wl,-rpath,{folder}" for folder in self.run_dirs]

    @property
    def link_flags(self) -> list[str]:
        return [f"-L{folder}" for folder in self.link_dirs] + self.run_flags


def library_paths(toolchain: Toolchain, libraries: Iterable[Library | None]) -> SearchPaths:
    """Returns the libraries' folders, other than those that are searched by default."""
    found = list(filter(None, libraries))
    folders = unusual_folders(toolchain, (folder for library in found for folder in library.library_dirs))
    includes = unusual_folders(toolchain, (folder for library in found for folder in library.include_dirs))
    return SearchPaths(includes, folders, run_path(toolchain, folders))


def opencv_link_flags(toolchain: Toolchain) -> list[str]:
    """Returns the flags that let the linker accept the libraries that OpenCV itself needs."""
    if toolchain.opencv is None or toolchain.system != "Linux":
        return []
    if is_hidden_from_compiler(toolchain, toolchain.opencv):
        # They were built for a newer C library than the compiler's own, and get it when they run.
        return ["-Wl,--allow-shlib-undefined"]
    # Otherwise ld looks for them along the run-time path, in CUDA's environment.
    return [f"-Wl,-rpath-link,{folder}" for folder in toolchain.opencv.library_dirs]


def openmp_flags(toolchain: Toolchain) -> tuple[list[str], list[str]]:
    """Returns the flags for compiling, and for linking. Apple's clang needs -Xpreprocessor and libomp."""
    library = toolchain.openmp_library
    if library is None:
        return ["-fopenmp"], ["-fopenmp"]
    paths = library_paths(toolchain, [library])
    return ["-Xpreprocessor", "-fopenmp", *paths.compile_flags], [*paths.link_flags, *library.link_flags]


def is_hidden_from_compiler(toolchain: Toolchain, library: Library) -> bool:
    """Returns whether this is a system library and the compiler, like conda's, does not search there."""
    return bool(
        toolchain.cxx and toolchain.cxx.isolated and toolchain.default_dirs & set(library.library_dirs)
    )


def named_library_paths(toolchain: Toolchain, names: Iterable[str]) -> SearchPaths:
    """Returns the paths for those `-l` names that are ordinary libraries."""
    return library_paths(
        toolchain, (toolchain.linkable.get(name) for name in names if is_ordinary_library(name))
    )


def is_ordinary_library(library: str) -> bool:
    """Returns whether a `-l` name is neither the compiler's, CUDA's, OpenCV's nor MATLAB's."""
    return library not in COMPILER_LIBRARIES and not library.startswith(("cu", "opencv_", "mwblas", "mwgpu"))


def run_path(toolchain: Toolchain, folders: tuple[Path, ...]) -> tuple[Path, ...]:
    """Returns the run-time path for these folders.

    A conda environment brings its own libstdc++. If it is older, the compiler's must come first.
    """
    if toolchain.system == "Windows":
        return ()
    own = toolchain.cxx_runtime
    others = [(folder / "libstdc++.so.6").resolve() for folder in folders]
    if own and any(other.exists() and _release(other) < _release(own) for other in others):
        return (own.parent, *folders)
    return folders


def _release(library: Path) -> Version:
    return parse_version(library.name) or Version("0")


def unusual_folders(toolchain: Toolchain, folders: Iterable[Path]) -> tuple[Path, ...]:
    """Returns the folders that are not searched by default, each once."""
    return tuple(dict.fromkeys(folder for folder in folders if folder not in toolchain.default_dirs))


def cuda_paths(toolchain: Toolchain) -> SearchPaths:
    """Returns CUDA's paths. The linker uses the folder of links; the binary records only real folders."""
    cuda = toolchain.usable_cuda
    if cuda is None or cuda.include_dir is None or not _is_linked_through_farm(toolchain):
        return SearchPaths()
    includes = [cuda.include_dir]
    if toolchain.cudnn:
        includes.insert(0, Path(LINKS, "include"))
    if (cuda.include_dir / "cccl").is_dir():  # CUDA 13 moved Thrust there, where only nvcc looks.
        includes.append(cuda.include_dir / "cccl")
    link_dirs = [Path(LINKS, "lib")]
    if needs_driver_stub(toolchain):
        link_dirs.append(Path(STUBS))
    return SearchPaths(
        unusual_folders(toolchain, includes),
        tuple(link_dirs),
        run_path(toolchain, unusual_folders(toolchain, _real_folders(cuda.libraries))),
    )


def cudnn_paths(toolchain: Toolchain) -> SearchPaths:
    """Returns cuDNN's run-time path. Its headers and library are among CUDA's links."""
    if not (toolchain.cudnn and toolchain.cudnn.library):
        return SearchPaths()
    folders = _real_folders([toolchain.cudnn.library])
    if not _toolkit_hides_cudnn(toolchain):
        folders = unusual_folders(toolchain, folders)
    return SearchPaths(run_dirs=run_path(toolchain, folders))


def cudnn_sublibraries(toolchain: Toolchain) -> list[Path]:
    """Returns the sub-libraries that must be loaded with the program, as cuDNN would not find them itself.

    Those of cuDNN 8 need one another, but may have no run-time path, and the program's is not handed down.
    """
    cudnn = toolchain.cudnn
    if not (cudnn and cudnn.library and cudnn.version and cudnn.version.major == 8):
        return []
    if not _is_linked_through_farm(toolchain) or not cudnn_paths(toolchain).run_dirs:
        return []
    parts = [cudnn.library.resolve().with_name(f"libcudnn_{part}.so.8") for part in _CUDNN_8_PARTS]
    # The files of a saved toolchain are on another machine.
    return [part for part in parts if part.exists() or not cudnn.library.exists()]


def cudnn_link_flags(toolchain: Toolchain) -> list[str]:
    """Returns what links those sub-libraries. It is one word, so that no build can reorder its parts.

    cuDNN itself comes first, or calls would bind to the sub-libraries wherever the word stands before it.
    """
    names = [f"-l:{path.name}" for path in cudnn_sublibraries(toolchain)]
    return [f"-Wl,--push-state,--no-as-needed,-lcudnn,{','.join(names)},--pop-state"] if names else []


def in_loading_order(toolchain: Toolchain, cuda: T, cudnn: T) -> tuple[T, T]:
    """Orders a value for CUDA and one for cuDNN as their run-time folders must be ordered."""
    return (cudnn, cuda) if _toolkit_hides_cudnn(toolchain) else (cuda, cudnn)


def gpu_paths(toolchain: Toolchain, cudnn: bool = True) -> SearchPaths:
    """Returns CUDA's paths, with cuDNN's run-time folders in their place."""
    gpu = cuda_paths(toolchain)
    first, second = in_loading_order(toolchain, gpu, cudnn_paths(toolchain) if cudnn else SearchPaths())
    return replace(gpu, run_dirs=tuple(dict.fromkeys(first.run_dirs + second.run_dirs)))


def _toolkit_hides_cudnn(toolchain: Toolchain) -> bool:
    """Returns whether a cuDNN inside the toolkit would load, unless the chosen one's folder comes first."""
    cuda, cudnn = toolchain.usable_cuda, toolchain.cudnn
    if not (cuda and cudnn and cudnn.library and cudnn.version):
        return False
    others = (folder / f"libcudnn.so.{cudnn.version.major}" for folder in _real_folders(cuda.libraries))
    return any(other.exists() and not other.samefile(cudnn.library) for other in others)


def needs_driver_stub(toolchain: Toolchain) -> bool:
    """Returns whether the build must make a stub libcuda, as there is none to link against."""
    return _is_linked_through_farm(toolchain) and _driver_library(toolchain) is None


def link_farm(toolchain: Toolchain) -> dict[str, Path]:
    """Returns the symbolic links to make for CUDA, cuDNN and NCCL, each with its target.

    They give pip's libraries the unversioned names that `-l` needs, and expose cuDNN without the
    rest of the environment that it lives in.
    """
    cuda, cudnn = toolchain.usable_cuda, toolchain.cudnn
    if cuda is None or not _is_linked_through_farm(toolchain):
        return {}
    libraries = [*cuda.libraries, _driver_library(toolchain), cudnn.library if cudnn else None]
    if nccl := toolchain.linkable.get("nccl"):
        libraries += matching(nccl.library_dirs[0], "libnccl.so*")[:1]
    links = {f"{LINKS}/lib/{path.name.partition('.so')[0]}.so": path for path in libraries if path}
    # cuBLAS looks for cuBLASLt beside itself, which to the linker is here. conda's has no other way to it.
    for path in cuda.libraries:
        if soname := _SONAME.match(path.resolve().name):
            links[f"{LINKS}/lib/{soname[0]}"] = path
    # Only for linking a program against a library that needs the driver.
    links[f"{LINKS}/lib/libcuda.so.1"] = _driver_library(toolchain) or Path("../../..", STUBS, "libcuda.so")
    links |= {f"{LINKS}/lib/{path.name}": path for path in cudnn_sublibraries(toolchain)}
    if cudnn:
        links |= {f"{LINKS}/include/{header.name}": header for header in cudnn.headers}
    return links


def _is_linked_through_farm(toolchain: Toolchain) -> bool:
    """Returns whether links are used. Windows' libraries have plain names, and few users may make links."""
    return toolchain.usable_cuda is not None and toolchain.system != "Windows"


def _driver_library(toolchain: Toolchain) -> Path | None:
    stub = toolchain.cuda.driver_stub if toolchain.cuda else None
    installed = toolchain.driver.library if toolchain.driver else None
    return stub or installed


def _real_folders(libraries: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(dict.fromkeys(library.resolve().parent for library in libraries))
