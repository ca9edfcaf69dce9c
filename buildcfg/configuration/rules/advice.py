"""Words for the rules: why a part of the toolchain will not do, and how to get one that will."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from buildcfg.configuration.rules.cuda_libraries import add_parts_fix, is_absent_part
from buildcfg.core.text import listing
from buildcfg.toolchain.cuda.compatibility import Stack, nearest_working, suggestion, works
from buildcfg.toolchain.cuda.jetson import is_for_jetson
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.install import install_advice
from buildcfg.toolchain.packages.table import for_library


@dataclass(frozen=True)
class Problem:
    """What is wrong and what to do about it, both without a full stop."""

    reason: str
    fix: str


def rejected_copies(toolchain: Toolchain, component: str) -> str:
    """Lists the copies of a component that detection found, and why none was chosen."""
    failures = [f"{c.path}: {c.reason}" for c in toolchain.candidates if c.component == component]
    return "; ".join(failures[:3])


def rejected_note(toolchain: Toolchain, component: str) -> str:
    """Puts `rejected_copies` in brackets, to follow "was not found". Empty if there was no copy."""
    copies = rejected_copies(toolchain, component)
    return f" ({copies})" if copies else ""


def host_compiler_problem(toolchain: Toolchain) -> str:
    cuda = toolchain.cuda
    assert cuda is not None
    if cuda.clash:
        return f"nvcc compiles nothing here, since {cuda.clash}"
    if newest := cuda.compiler_limits.get("msvc"):
        return f"nvcc {cuda.version} accepts only MSVC, up to {newest / 100:.2f}"
    limits = ", ".join(f"{vendor} up to {major}" for vendor, major in cuda.compiler_limits.items())
    return f"nvcc {cuda.version} accepts {limits}, and the C++ compiler is {toolchain.cxx or 'missing'}"


def host_compiler_fix(toolchain: Toolchain) -> str:
    limits = toolchain.cuda.compiler_limits if toolchain.cuda else {}
    if newest := limits.get("msvc"):
        return f"Add the MSVC 14.{newest % 100} tools in the Visual Studio Installer, or install a newer CUDA"
    fix = install_advice(["host-compiler"], toolchain)
    if toolchain.cuda and toolchain.cuda.clash:
        return f"Run buildcfg init --install, whose compiler has older headers of its own. Or: {fix}"
    if major := limits.get("gcc"):
        fix += f"; or install g++-{major}"
    return _with_suggestion(toolchain, fix)


def cuda_fix(toolchain: Toolchain) -> str:
    if toolchain.system == "Darwin":
        return "NVIDIA has made no CUDA for macOS since 10.2, so build for the CPU"
    if is_for_jetson(toolchain):
        return f"Build on the board, with JetPack's CUDA. {install_advice(['cuda'], toolchain)} there"
    ids = ["cuda"] if toolchain.cudnn else ["cuda", "cudnn"]
    return f"{install_advice(ids, toolchain)}; or name a whole toolkit with --cuda-root"


def cudnn_fix(toolchain: Toolchain) -> str:
    if Stack.of(toolchain).cuda is None or is_for_jetson(toolchain):
        return cuda_fix(toolchain)
    fix = install_advice(["cudnn"], toolchain)
    return _with_suggestion(toolchain, fix) if toolchain.cudnn else fix


def libraries_fix(toolchain: Toolchain, names: Sequence[str]) -> str:
    """Says how to install the libraries with these `-l` names."""
    ids, unknown, cuda_parts = [], [], []
    for name in names:
        package = for_library(name)
        if is_absent_part(toolchain, name):
            cuda_parts.append(name)
        elif package is None:
            unknown.append(f"lib{name}")
        elif package.id not in ids:
            ids.append(package.id)
    sentences = []
    if ids:
        sentences.append(install_advice(ids, toolchain))
    if cuda_parts and toolchain.cuda:
        sentences.append(add_parts_fix(toolchain.cuda, cuda_parts))
    if unknown:
        sentences.append(f"Install {listing(unknown)}, and name the folder with --prefix")
    return ". ".join(sentences)


def _with_suggestion(toolchain: Toolchain, fix: str) -> str:
    """Puts the nearest working combination before a fix that keeps the installed toolkit."""
    stack = Stack.of(toolchain)
    if works(stack):
        return fix
    nearest = nearest_working(stack)
    if nearest and nearest.cuda == stack.cuda:
        return f"{suggestion(stack)}. {fix}"
    # The toolkit has to go, so the fix would not help.
    return suggestion(stack)
