"""The `doctor` command: the toolchain, and what the rules say of it whatever is to be built."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from buildcfg.commands.request import MachineOptions
from buildcfg.commands.result import CommandResult
from buildcfg.configuration.rules.conflicts import conflict_finding, toolchain_conflicts
from buildcfg.configuration.rules.context import BuildOption, RuleContext
from buildcfg.configuration.rules.installation import (
    dll_warnings,
    toolkit_warnings,
    unusable_candidates,
    visibility_notes,
)
from buildcfg.configuration.rules.requirements import Kind, unmet_requirements
from buildcfg.configuration.rules.validate import missing_tool_findings
from buildcfg.core.diagnostics import Finding, note, warning
from buildcfg.toolchain.cuda.compatibility import Stack
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.profiles.privacy import anonymiser, map_strings
from buildcfg.toolchain.profiles.snapshot import snapshot

# The unmet requirements that mean a faulty installation. That something is not installed is no fault.
_FINDING_IDS = {
    Kind.CUDA_INCOMPLETE: "partial-toolkit",
    Kind.HOST_COMPILER: "host-compiler",
    Kind.CUDNN_MISMATCH: "cudnn-mismatch",
}


@dataclass(frozen=True, kw_only=True)
class DoctorRequest:
    machine: MachineOptions = field(default_factory=MachineOptions)
    anonymous: bool = False
    """Takes the names of the user and the machine out of the findings and the profile."""


@dataclass(frozen=True, kw_only=True)
class DoctorResult(CommandResult):
    toolchain: Toolchain
    profile: object
    """The toolchain in JSON's types, as --toolchain reads it back."""

    def json_fields(self) -> dict[str, object]:
        return {"toolchain": self.profile}


def run_doctor(request: DoctorRequest, host: Host) -> DoctorResult:
    """Detects the toolchain. No finding is an error, since describing a poor machine is a job done."""
    toolchain = detect(host, request.machine.search(host))
    context = RuleContext(toolchain)
    served = context.toolchain
    findings = [
        *missing_tool_findings(toolchain, "warning"),
        *unusable_candidates(toolchain),
        *toolkit_warnings(toolchain),
        *dll_warnings(toolchain, toolchain.dlls_off_path),
        *(conflict_finding(c, Stack.of(served), "warning") for c in toolchain_conflicts(served)),
        *(finding for finding in context.targets.findings if finding.id == "target-dropped"),
        *visibility_notes(toolchain),
        *_dangling_variables(host),
        *_unmet_for_gpu_builds(context),
        *_broken_tools(toolchain),
    ]
    profile = snapshot(toolchain)
    if request.anonymous:
        anonymise = anonymiser(host)
        findings = [replace(f, message=anonymise(f.message), fix=anonymise(f.fix)) for f in findings]
        profile = map_strings(profile, anonymise)
    return DoctorResult(findings=findings, toolchain=toolchain, profile=profile)


def _unmet_for_gpu_builds(context: RuleContext) -> Iterator[Finding]:
    driver = context.toolchain.driver
    for feature in ("GPU", "CUDNN"):
        for unmet in unmet_requirements(context, BuildOption(feature)):
            # With no package of its own, it only follows from a missing compiler.
            if unmet.kind in _FINDING_IDS and unmet.package:
                yield warning(_FINDING_IDS[unmet.kind], f"{unmet.reason}.", f"{unmet.fix}.")
            elif unmet.kind is Kind.CUDA_MISSING and driver and driver.newest_cuda:
                message = (
                    f'The "CUDA Version: {driver.newest_cuda}" of nvidia-smi is the newest that the driver '
                    "can run. No toolkit is installed."
                )
                yield note("driver-without-toolkit", message, f"{unmet.fix}.")


def _dangling_variables(host: Host) -> Iterator[Finding]:
    for variable in ("CUDA_HOME", "CUDA_PATH"):
        for folder in host.folders(variable):
            if not folder.is_dir():
                message = f"{variable} names {folder}, which does not exist."
                yield warning("unusable-candidate", message, f"Correct or unset {variable}.")


def _broken_tools(toolchain: Toolchain) -> Iterator[Finding]:
    driver, nvcc = toolchain.driver, toolchain.nvcc_on_path
    if driver and driver.problem:
        yield warning("broken-tool", f"{driver.problem}.", "Reboot, or reinstall the NVIDIA driver.")
    if nvcc and nvcc.problem:
        yield warning("broken-tool", f"{nvcc.path} {nvcc.problem}.", "Reinstall that toolkit.")
