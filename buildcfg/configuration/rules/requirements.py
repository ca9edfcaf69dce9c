"""Why this machine cannot honour a switch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.configuration.generators.flags import is_ordinary
from buildcfg.configuration.rules.remedies import (
    cuda_fix,
    cudnn_fix,
    host_compiler_fix,
    host_compiler_problem,
    rejected,
)
from buildcfg.core.text import listing
from buildcfg.project.switches.effects import linked_libraries
from buildcfg.toolchain.compiler_flags import unsupported_options
from buildcfg.toolchain.library_aliases import library_aliases
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.install import install_advice
from buildcfg.toolchain.packages.table import for_library

# What a switch usually adds, for when there is no Makefile to ask.
USUAL_WORDS = {"AVX": frozenset({"-mavx", "-mavx2"}), "OPENMP": frozenset({"-fopenmp"})}


@dataclass(frozen=True)
class UnmetRequirement:
    reason: str
    fix: str


def means_cuda(feature: str | None, gained: frozenset[str]) -> bool:
    """In some forks GPU=1 means OpenCL."""
    return feature == "GPU" and ("-lcudart" in gained or not any("opencl" in word.lower() for word in gained))


def machine_obstacle(
    toolchain: Toolchain, feature: str | None, gained: frozenset[str], search_dirs: tuple[Path, ...] = ()
) -> UnmetRequirement | None:
    """`gained` are the words that the switch adds; `search_dirs` the makefile's own -L folders."""
    if means_cuda(feature, gained) and (obstacle := _cuda_obstacle(toolchain)):
        return obstacle
    if feature == "CUDNN" and (obstacle := _cudnn_obstacle(toolchain)):
        return obstacle
    if feature == "OPENCV" and toolchain.opencv is None:
        return UnmetRequirement(
            f"OpenCV's C++ headers and libraries were not found{rejected(toolchain, 'opencv')}",
            f"Python's cv2 does not have them. {install_advice(['opencv'], toolchain)}",
        )
    if "-fopenmp" in gained and toolchain.openmp_problem:
        return UnmetRequirement(toolchain.openmp_problem, install_advice(["openmp"], toolchain))
    if options := unsupported_options(toolchain.cpu, gained):
        outcome = "die with an illegal instruction" if toolchain.cpu.is_x86 else "not compile"
        return UnmetRequirement(
            f"this {toolchain.cpu.machine} CPU cannot run code built with {listing(options)}, so it "
            f"would {outcome}",
            "Build on a machine that can",
        )
    if absent := absent_libraries(toolchain, gained, search_dirs):
        opencl = "in this fork GPU=1 means OpenCL, and " * (
            feature == "GPU" and not means_cuda(feature, gained)
        )
        return UnmetRequirement(
            f"{opencl}the linker would not find {listing(f'lib{name}' for name in absent)}",
            libraries_fix(toolchain, absent),
        )
    return None


def absent_libraries(toolchain: Toolchain, words: frozenset[str], search_dirs: tuple[Path, ...]) -> list[str]:
    return [
        name
        for name in linked_libraries(words)
        if is_ordinary(name)
        and name not in toolchain.linkable
        and library_aliases(toolchain, name) is None
        and not (toolchain.blas and name in toolchain.blas.libraries)
        and not any((folder / f"lib{name}{end}").exists() for folder in search_dirs for end in (".so", ".a"))
    ]


def libraries_fix(toolchain: Toolchain, names: Sequence[str]) -> str:
    ids = dict.fromkeys(found.id for name in names if (found := for_library(name)))
    unknown = [f"lib{name}" for name in names if not for_library(name)]
    by_hand = [f"Install {listing(unknown)}, and name the folder with --prefix"] if unknown else []
    return ". ".join(filter(None, [install_advice(ids, toolchain), *by_hand]))


def makefile_search_dirs(root: Path, words: frozenset[str]) -> tuple[Path, ...]:
    return tuple(root / word[2:] for word in sorted(words) if word.startswith("-L"))


def _cuda_obstacle(toolchain: Toolchain) -> UnmetRequirement | None:
    cuda = toolchain.cuda
    if cuda is None:
        return UnmetRequirement(
            f"no CUDA toolkit was found{rejected(toolchain, 'cuda')}", cuda_fix(toolchain)
        )
    if cuda.problem:
        return UnmetRequirement(
            f"CUDA {cuda.version} at {cuda.root} cannot build: {cuda.problem}", cuda_fix(toolchain)
        )
    if toolchain.cuda_host_compiler is None:
        return UnmetRequirement(host_compiler_problem(toolchain), host_compiler_fix(toolchain))
    return None


def _cudnn_obstacle(toolchain: Toolchain) -> UnmetRequirement | None:
    cudnn = toolchain.cudnn
    if cudnn is None and "cudnn" in toolchain.unknown and "cuda" in toolchain.assumed:
        return UnmetRequirement("that machine's cuDNN is not known", "Name it with --assume cudnn=VERSION")
    if cudnn is None:
        reason = f"cuDNN was not found{rejected(toolchain, 'cudnn')}"
        return UnmetRequirement(reason, cudnn_fix(toolchain))
    if cudnn.mismatch and not cudnn.named_by_user:
        return UnmetRequirement(cudnn.mismatch, cudnn_fix(toolchain))
    return None
