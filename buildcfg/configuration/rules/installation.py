"""Warnings about how the toolchain is installed, for `init` and `doctor`. None stops a build."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.core.text import listing
from buildcfg.toolchain.model import Toolchain

# The ways in which a user points detection at a folder.
_NAMED_BY_USER = ("--prefix", "--cuda-root", "--cudnn-root", "CUDA_HOME", "CUDA_PATH", "PKG_CONFIG_PATH")


def unusable_candidates(toolchain: Toolchain) -> Iterator[Finding]:
    """Warns of each installation that the user pointed at and that cannot be used."""
    for candidate in toolchain.candidates:
        if candidate.rejected and candidate.origin.endswith(_NAMED_BY_USER):
            yield warning(
                "unusable-candidate",
                f"The {candidate.component} at {candidate.path} ({candidate.origin}) is not used: "
                f"{candidate.reason}.",
                "Complete that installation, or point at another.",
            )


def toolkit_warnings(toolchain: Toolchain) -> Iterator[Finding]:
    """Warns of a CUDA toolkit that mixes releases, or that is not the one on PATH."""
    cuda, on_path = toolchain.usable_cuda, toolchain.nvcc_on_path
    if cuda is None or cuda.version is None:
        return
    if cuda.header_version and cuda.header_version.release != cuda.version.release[:2]:
        yield warning(
            "mixed-toolkit",
            f"{cuda.root} holds nvcc {cuda.version} but the headers of CUDA {cuda.header_version}, "
            "so kernels may not compile.",
            "Install all of its packages from one CUDA release.",
        )
    if on_path and on_path.version != cuda.version:
        yield note(
            "other-nvcc-on-path",
            f"The nvcc on PATH is {on_path.version or 'broken'}; buildcfg uses {cuda.version} from "
            f"{cuda.root}.",
            "Nothing to do, unless you meant the other: then pass --cuda-root.",
        )


def visibility_notes(toolchain: Toolchain) -> Iterator[Finding]:
    """Says what CUDA_VISIBLE_DEVICES has changed about the GPUs that count."""
    driver = toolchain.driver
    if driver and driver.hidden_gpus:
        names = listing(dict.fromkeys(f"the {gpu.name}" for gpu in driver.hidden_gpus))
        if not set(driver.hidden_gpus) <= set(toolchain.gpus):
            message = f"CUDA_VISIBLE_DEVICES hides {names}, so a build is not made for that."
            yield note("gpu-hidden", message, "To build for it too, unset the variable, or give --arch.")
    elif driver and driver.is_selection_unclear:
        message = "There is no telling which GPUs CUDA_VISIBLE_DEVICES names, so a build is made for all."
        fix = "CUDA does not count as nvidia-smi does. Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or give --arch."
        yield note("gpu-hidden", message, fix)


def dll_warnings(toolchain: Toolchain, features: Iterable[str]) -> Iterator[Finding]:
    """Warns of each of the features whose DLLs Windows would not find."""
    for feature in features:
        if folder := toolchain.dlls_off_path.get(feature):
            message = f"The DLLs in {folder} are not on PATH, so the program will not start."
            yield warning("dll-not-on-path", message, f"Add it: set PATH={folder};%PATH%")
