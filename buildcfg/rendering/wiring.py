"""Where the compiler, the linker and the loader must look for each library."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

from buildcfg.errors import BuildcfgError
from buildcfg.filenames import PRIVATE
from buildcfg.toolchain.model import Library, Toolchain
from buildcfg.versions import parse_version

LINKS = f"{PRIVATE}/links"
# The compiler brings these itself; a copy in some environment must not get in its way.
COMPILER_LIBRARIES = ("c", "c++", "dl", "gomp", "m", "omp", "pthread", "rt", "stdc++")


@dataclass(frozen=True)
class Wiring:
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


def library_wiring(toolchain: Toolchain, libraries: Iterable[Library | None]) -> Wiring:
    found = list(filter(None, libraries))
    folders = unusual_folders(toolchain, (folder for library in found for folder in library.library_dirs))
    includes = unusual_folders(toolchain, (folder for library in found for folder in library.include_dirs))
    return Wiring(includes, folders, run_path(toolchain, folders))


def opencv_link_flags(toolchain: Toolchain) -> list[str]:
    """What lets the linker accept the libraries that OpenCV itself needs."""
    if toolchain.opencv is None or toolchain.system != "Linux":
        return []
    if is_beyond_the_compiler(toolchain, toolchain.opencv):
        # They were built for a newer C library than the compiler's own, and get it when they run.
        return ["-Wl,--allow-shlib-undefined"]
    # Otherwise ld looks for them along the run-time path, in CUDA's environment.
    return [f"-Wl,-rpath-link,{folder}" for folder in toolchain.opencv.library_dirs]


def openmp_flags(toolchain: Toolchain) -> tuple[list[str], list[str]]:
    """For compiling, and for linking. Apple's clang takes -fopenmp only behind its driver's back."""
    if (library := toolchain.openmp_library) is None:
        return ["-fopenmp"], ["-fopenmp"]
    paths = library_wiring(toolchain, [library])
    return ["-Xpreprocessor", "-fopenmp", *paths.compile_flags], [*paths.link_flags, *library.link_words]


def is_beyond_the_compiler(toolchain: Toolchain, library: Library) -> bool:
    """A library of the system, which conda's compilers do not search."""
    return bool(
        toolchain.cxx and toolchain.cxx.isolated and toolchain.default_dirs & set(library.library_dirs)
    )


def named_wiring(toolchain: Toolchain, names: Iterable[str]) -> Wiring:
    """For `-l` names that are neither CUDA's, OpenCV's nor the compiler's."""
    return library_wiring(toolchain, (toolchain.linkable.get(name) for name in names if is_ordinary(name)))


def is_ordinary(library: str) -> bool:
    return library not in COMPILER_LIBRARIES and not library.startswith(("cu", "opencv_", "mwblas", "mwgpu"))


def run_path(toolchain: Toolchain, folders: tuple[Path, ...]) -> tuple[Path, ...]:
    """A conda environment brings its own libstdc++. One older than the compiler's must not be loaded."""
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
    return tuple(dict.fromkeys(folder for folder in folders if folder not in toolchain.default_dirs))
