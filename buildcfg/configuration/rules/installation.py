"""What is wrong with a toolchain, whatever is to be built with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from buildcfg.configuration.rules.conflicts import JUDGED_BY_THE_FILES, conflict_finding
from buildcfg.configuration.rules.remedies import (
    cuda_fix,
    cudnn_fix,
    host_compiler_fix,
    host_compiler_problem,
    rejected,
)
from buildcfg.core.diagnostics import Finding, error, note, warning
from buildcfg.toolchain.cuda.compatibility import Stack, version_conflicts
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Candidate, Toolchain
from buildcfg.toolchain.packages.install import install_advice
from buildcfg.toolchain.packages.table import package

_INSTALL_STUDIO = "Install Visual Studio or its Build Tools, with the workload Desktop development with C++"
_BASICS = {"cc": ("c-compiler", "CC"), "cxx": ("cxx-compiler", "CXX"), "make": ("make", None)}


def lacking_basics(toolchain: Toolchain) -> dict[str, str]:
    """Component -> the package that has it. Visual Studio needs no make."""
    studio = toolchain.uses_msvc or (toolchain.runs_on_windows and toolchain.cc is None)
    return {
        component: id
        for component, (id, _) in _BASICS.items()
        if getattr(toolchain, component) is None and not (component == "make" and studio)
    }


def missing_basics(toolchain: Toolchain) -> Iterator[Finding]:
    for component, id in lacking_basics(toolchain).items():
        title, variable = package(id).title.removeprefix("a "), _BASICS[component][1]
        advice = (
            _INSTALL_STUDIO if variable and toolchain.runs_on_windows else install_advice([id], toolchain)
        )
        fix = advice + f"; or set {variable} to one that works" * bool(variable)
        yield error(
            "missing-tool", f"No working {title} was found{rejected(toolchain, component)}.", f"{fix}."
        )


def passed_over(toolchain: Toolchain) -> Iterator[Finding]:
    """Things that the user pointed at and that cannot be used."""
    for candidate in toolchain.candidates:
        if _is_named(candidate) and candidate.rejected:
            yield warning(
                "unusable-candidate",
                f"The {candidate.component} at {candidate.path} ({candidate.origin}) is not used: "
                f"{candidate.reason}.",
                "Complete that installation, or point at another.",
            )


def _is_named(candidate: Candidate) -> bool:
    origins = ("--prefix", "--cuda-root", "--cudnn-root", "CUDA_HOME", "CUDA_PATH", "PKG_CONFIG_PATH")
    return candidate.origin.endswith(origins)


def toolkit_cautions(toolchain: Toolchain) -> Iterator[Finding]:
    """What is odd about the chosen toolkit's installation."""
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


def dlls_off_path(toolchain: Toolchain, features: Iterable[str]) -> Iterator[Finding]:
    for folder in filter(None, map(toolchain.dlls_off_path.get, features)):
        message = f"The DLLs in {folder} are not on PATH, so the program will not start."
        yield warning("dll-not-on-path", message, f"Add it: set PATH={folder};%PATH%")


def diagnose(toolchain: Toolchain, host: Host) -> Iterator[Finding]:
    """The findings of `doctor`. None is an error: describing a poor machine is a job done."""
    for finding in missing_basics(toolchain):
        yield warning(finding.id, finding.message, finding.fix)
    yield from passed_over(toolchain)
    yield from toolkit_cautions(toolchain)
    yield from dlls_off_path(toolchain, toolchain.dlls_off_path)
    stack = Stack.of(toolchain)
    yield from (
        conflict_finding(c, stack, "warning")
        for c in version_conflicts(stack)
        if c.id not in JUDGED_BY_THE_FILES
    )
    cuda, cudnn, driver = toolchain.cuda, toolchain.cudnn, toolchain.driver
    for variable in ("CUDA_HOME", "CUDA_PATH"):
        for folder in host.folders(variable):
            if not folder.is_dir():
                yield warning(
                    "unusable-candidate",
                    f"{variable} names {folder}, which does not exist.",
                    f"Correct or unset {variable}.",
                )
    if cuda and cuda.problem:
        yield warning(
            "partial-toolkit",
            f"CUDA {cuda.version} at {cuda.root} cannot build: {cuda.problem}.",
            f"{cuda_fix(toolchain)}.",
        )
    elif cuda and toolchain.cxx and not toolchain.cuda_host_compiler:
        yield warning(
            "host-compiler", host_compiler_problem(toolchain) + ".", host_compiler_fix(toolchain) + "."
        )
    if cuda is None and driver and driver.newest_cuda:
        yield note(
            "driver-without-toolkit",
            f'The "CUDA Version: {driver.newest_cuda}" of nvidia-smi is the newest that the driver can run. '
            "No toolkit is installed.",
            f"{cuda_fix(toolchain)}.",
        )
    if cudnn and cudnn.mismatch:
        yield warning("cudnn-mismatch", f"{cudnn.mismatch}.", f"{cudnn_fix(toolchain)}.")
    if driver and driver.problem:
        yield warning("broken-tool", f"{driver.problem}.", "Reboot, or reinstall the NVIDIA driver.")
    if toolchain.nvcc_on_path and (problem := toolchain.nvcc_on_path.problem):
        yield warning("broken-tool", f"{toolchain.nvcc_on_path.path} {problem}.", "Reinstall that toolkit.")
