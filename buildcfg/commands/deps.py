"""The `deps` command: the packages that a tree is missing, and the commands that install them."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.commands.request import ConfigureRequest
from buildcfg.commands.result import CommandResult
from buildcfg.components.project import locate_project, read_project
from buildcfg.configuration.missing import MissingPackage, missing_packages, optional_packages, wanted_values
from buildcfg.configuration.options import OptionRequest, load_options
from buildcfg.configuration.overrides import ARCH, Override
from buildcfg.configuration.resolve import choose_generator
from buildcfg.configuration.rules.advice import cuda_fix
from buildcfg.configuration.rules.context import RuleContext, Values
from buildcfg.configuration.rules.installation import visibility_notes
from buildcfg.configuration.rules.requirements import Kind
from buildcfg.configuration.rules.validate import validate
from buildcfg.core.diagnostics import Finding, has_error, note, warning
from buildcfg.core.text import as_typed, in_tree, listing
from buildcfg.project.tree import Tree
from buildcfg.toolchain.conda.lock import RENEW
from buildcfg.toolchain.cuda.compatibility import Stack, describe_hardware
from buildcfg.toolchain.cuda.jetson import is_for_jetson
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.gpu_stack import GPU_PARTS
from buildcfg.toolchain.packages.install import OWN, InstallPlan, install_advice, plan_install
from buildcfg.toolchain.packages.table import package
from buildcfg.toolchain.profiles.assumptions import NONE

# No package meets these, so the `init` that follows the installation would still fail.
_NOT_INSTALLABLE = (Kind.INSTRUCTION_SET, Kind.API_MISSING, Kind.NO_EFFECT)


@dataclass(frozen=True, kw_only=True)
class DepsRequest(ConfigureRequest):
    format: str | None = None
    """The package manager to prefer."""


@dataclass(frozen=True, kw_only=True)
class DepsResult(CommandResult):
    plan: InstallPlan | None = None
    """None if the options have an error."""
    missing: Sequence[MissingPackage] = ()
    next_command: str = ""
    """The `init` to run afterwards."""

    def json_fields(self) -> dict[str, object]:
        if self.plan is None:
            return {}
        ids, managers = [each.id for each in self.missing if each.id], self.plan.managers
        return {
            "missing": [{"id": id, "title": package(id).title, "format": managers.get(id)} for id in ids],
            "commands": [step.shell_line for step in self.plan.steps],
            "next": self.next_command,
        }


def run_deps(request: DepsRequest, host: Host) -> DepsResult:
    """Works out what to install. It installs nothing."""
    top, fork = locate_project(request.path)
    project = read_project(top, fork)
    tree, root = project.tree, top if project.components else fork
    wanted = request.options_for(tree, host)
    options = load_options(tree, wanted, host)
    if has_error(options.findings):
        return DepsResult(findings=options.findings)

    overrides, prefixes = options.overrides, options.search.prefixes
    detected = detect(host, options.search)
    generator = choose_generator(tree, detected, options.in_effect.generator)
    if "libraries" in detected.unknown:
        detected = _only_assumed_libraries(detected)
    context = RuleContext(detected, overrides.get(ARCH), tree.catalogue, tree.project, tree)
    toolchain = context.toolchain
    values = wanted_values(tree, toolchain, overrides)
    missing = missing_packages(context, tree, values, overrides, generator)
    if not toolchain.assumed:
        programs = tree.family.missing_programs(host, overrides)
        missing += [MissingPackage(id, "there is none on PATH") for id in programs]

    ids = [each.id for each in missing if each.id]
    conda_prefix = next((prefix for prefix in prefixes if (prefix / "conda-meta").is_dir()), None)
    plan = plan_install(ids, toolchain, request.format, conda_prefix)

    next_command = _next_command(root, request, wanted, prefixes, plan)
    if OWN in plan.managers.values():  # That one command installs and configures, so it takes the switches.
        command = (*shlex.split(next_command), *RENEW.split())
        plan = InstallPlan((replace(plan.steps[0], commands=(command,)),))
        next_command = in_tree("build", root)

    findings = _merged_by_fix([_missing_finding(each, tree, overrides, toolchain, plan) for each in missing])
    findings += options.skipped
    if ARCH not in overrides:
        findings += visibility_notes(detected)
    if OWN not in plan.managers.values():
        findings += _about_other_managers(toolchain, plan, request.format)
    findings += _still_unmet(context, tree, values, overrides)
    for purpose, extras in optional_packages(tree, toolchain, values, overrides).items():
        if set(extras).isdisjoint(ids):
            message = f"Optional: {purpose} needs {listing(package(id).title for id in extras)}."
            fix = f"{install_advice(extras, toolchain, request.format)}."
            findings.append(note("optional-package", message, fix))
    return DepsResult(findings=findings, plan=plan, missing=missing, next_command=next_command)


def _only_assumed_libraries(toolchain: Toolchain) -> Toolchain:
    """Forgets this machine's libraries, which say nothing about another operating system."""
    assumed = toolchain.assumed
    return replace(
        toolchain,
        cuda=toolchain.cuda if "cuda" in assumed else None,
        cudnn=toolchain.cudnn if "cudnn" in assumed else None,
        opencv=toolchain.opencv if "opencv" in assumed else None,
        protobuf=toolchain.protobuf if "protobuf" in assumed else None,
        blas=None,
        boost=None,
        pythons=(),
        candidates=(),
        linkable={name: library for name, library in toolchain.linkable.items() if name in assumed},
    )


def _missing_finding(
    missing: MissingPackage,
    tree: Tree,
    overrides: Mapping[str, Override],
    toolchain: Toolchain,
    plan: InstallPlan,
) -> Finding:
    if missing.id is None:
        what = f"lib{missing.library}"
        fix = "buildcfg knows no package for it. Install it, and name its folder with --prefix"
    else:
        what = package(missing.id).title
        if step := plan.step_for(missing.id):
            fix = f"Run `{step.shell_line}`"
        elif missing.id == "cuda":
            fix = cuda_fix(toolchain)
        else:
            fix = package(missing.id).advice
    if missing.detail:
        what += f" ({missing.detail})"
    switch = tree.catalogue.switches.get(missing.switch or "")
    if missing.feature:
        switch = tree.catalogue.for_feature(missing.feature)
    message = f"{switch.setting(True) if switch else missing.needed_by or 'This tree'} needs {what}."
    if switch and switch.name in overrides:
        return overrides[switch.name].assignment.finding("warning", "missing-package", message, f"{fix}.")
    return warning("missing-package", message, f"{fix}.")


def _merged_by_fix(findings: list[Finding]) -> list[Finding]:
    """Joins the findings that one command fixes, so that the command is shown once."""
    merged: dict[str, Finding] = {}
    for finding in findings:
        if earlier := merged.get(finding.fix):
            finding = replace(earlier, message=f"{earlier.message} {finding.message}")
        merged[finding.fix] = finding
    return list(merged.values())


def _about_other_managers(toolchain: Toolchain, plan: InstallPlan, format: str | None) -> Iterator[Finding]:
    """Explains what does not come from the requested package manager, or needs NVIDIA's repository."""
    managers = plan.managers
    gpu_manager = next((managers[id] for id in GPU_PARTS if id in managers), None)
    others = [id for id, manager in managers.items() if manager != format and id not in GPU_PARTS]
    if format and others:
        titles = listing(package(id).title for id in others)
        message = f"{format} does not have {titles}, so another package manager is used for that."
        yield note("other-route", message, "To do without root, use --format conda.")
    if gpu_manager and is_for_jetson(toolchain):
        message = "A Jetson's CUDA and cuDNN come from JetPack, and from no other package manager."
        yield note("other-route", message, "Run the command on the board.")
        return
    if format and gpu_manager and gpu_manager != format:
        message = f"{format} has no CUDA or cuDNN that suits {describe_hardware(Stack.of(toolchain))}"
        if format == "pip":
            message += "; its wheels have nvcc only from CUDA 13 on"
        yield warning("other-route", f"{message}.", f"Use the {gpu_manager} command that is given instead.")
    if gpu_manager in ("apt", "dnf") and managers.keys() & {"cuda", "cudnn"}:
        message = "The CUDA and cuDNN packages are in NVIDIA's repository, which has to be set up first."
        fix = "Set it up as developer.nvidia.com/cuda-downloads says; or, without root, use --format conda."
        yield note("vendor-repository", message, fix)


def _still_unmet(
    context: RuleContext, tree: Tree, values: Values, overrides: Mapping[str, Override]
) -> Iterator[Finding]:
    """Warns of each requested switch that installing packages will not make work."""
    requested = [
        switch
        for switch in tree.catalogue.flags
        if switch.name in overrides
        and overrides[switch.name].is_requested
        and switch.enables(values[switch.name])
    ]
    for verdict in validate(context, values, requested):
        if verdict.switch and verdict.unmet and verdict.unmet[0].kind in _NOT_INSTALLABLE:
            override, unmet = overrides[verdict.switch.name], verdict.unmet[0]
            message = f"{override} cannot work here, and no package is missing for it: {unmet.reason}."
            yield override.assignment.finding("warning", "cannot-honour", message, f"{unmet.fix}.")


def _next_command(
    root: Path, request: DepsRequest, wanted: OptionRequest, prefixes: Sequence[Path], plan: InstallPlan
) -> str:
    """Repeats the request as an `init` that also searches the new environments."""
    arguments = list(request.settings)
    for prefix in prefixes:
        arguments += ["--prefix", str(prefix)]
    if request.preset:
        arguments += ["--preset", request.preset]
    # A saved toolchain is out of date once something has been installed on that machine.
    if request.machine.toolchain and not plan.steps:
        arguments += ["--toolchain", request.machine.toolchain]
    if wanted.arch:
        arguments += ["--arch", wanted.arch]
    for key, value in wanted.search.assumed:
        if value != NONE:
            arguments += ["--assume", f"{key}={value}"]
    # The new environments come first, so that they are chosen over what would not do.
    new = [f"--prefix {folder}" for folder in plan.environments]
    return " ".join(filter(None, [in_tree("init", root), *new, as_typed(arguments)]))
