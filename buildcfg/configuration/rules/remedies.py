"""Why a part of the toolchain does not do, and how to get one that does."""

from __future__ import annotations

from buildcfg.toolchain.cuda.compatibility import Stack, nearest_working, suggestion, works
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.install import install_advice


def rejected(toolchain: Toolchain, component: str) -> str:
    """A clause that says why nothing was chosen, or nothing if there was no candidate."""
    failures = [f"{c.path}: {c.reason}" for c in toolchain.candidates if c.component == component]
    return f" ({'; '.join(failures[:3])})" if failures else ""


def host_compiler_problem(toolchain: Toolchain) -> str:
    assert toolchain.cuda is not None
    if newest := toolchain.cuda.compiler_limits.get("msvc"):
        return f"nvcc {toolchain.cuda.version} accepts only MSVC, up to {newest / 100:.2f}"
    limits = ", ".join(f"{vendor} up to {major}" for vendor, major in toolchain.cuda.compiler_limits.items())
    return (
        f"nvcc {toolchain.cuda.version} accepts {limits}, and the C++ compiler is "
        f"{toolchain.cxx or 'missing'}"
    )


def host_compiler_fix(toolchain: Toolchain) -> str:
    if toolchain.cuda and (newest := toolchain.cuda.compiler_limits.get("msvc")):
        return f"Add the MSVC 14.{newest % 100} tools in the Visual Studio Installer, or install a newer CUDA"
    major = toolchain.cuda.compiler_limits.get("gcc") if toolchain.cuda else None
    advice = install_advice(["host-compiler"], toolchain) + f"; or install g++-{major}" * bool(major)
    return _with_suggestion(toolchain, advice)


def cuda_fix(toolchain: Toolchain) -> str:
    if toolchain.system == "Darwin":
        return "NVIDIA has made no CUDA for macOS since 10.2, so build for the CPU"
    ids = ["cuda"] if toolchain.cudnn else ["cuda", "cudnn"]
    return f"{install_advice(ids, toolchain)}; or name a whole toolkit with --cuda-root"


def cudnn_fix(toolchain: Toolchain) -> str:
    if Stack.of(toolchain).cuda is None:
        return cuda_fix(toolchain)
    advice = install_advice(["cudnn"], toolchain)
    return _with_suggestion(toolchain, advice) if toolchain.cudnn else advice


def _with_suggestion(toolchain: Toolchain, advice: str) -> str:
    """The advice keeps the toolkit, so it goes with the suggestion only if that does too."""
    stack = Stack.of(toolchain)
    if works(stack):
        return advice
    nearest = nearest_working(stack)
    return suggestion(stack) + f". {advice}" * bool(nearest and nearest.cuda == stack.cuda)
