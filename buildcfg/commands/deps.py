"""The whole of `deps`: what is lacking, the commands that install it, and what to know about them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from buildcfg.configuration.missing import Need, lacking, worth_having
from buildcfg.configuration.options import MergedOptions, OptionRequest, load_options
from buildcfg.configuration.overrides import ARCH
from buildcfg.configuration.resolve import choose_generator
from buildcfg.configuration.rules.gpu_targets import aimed_at
from buildcfg.configuration.rules.remedies import cuda_fix
from buildcfg.core.diagnostics import Finding, has_error, note, warning
from buildcfg.core.text import listing
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.compatibility import Stack, gpu_names
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.gpu_stack import GPU_PARTS
from buildcfg.toolchain.packages.install import InstallPlan, install_advice, plan_install
from buildcfg.toolchain.packages.table import package


@dataclass(frozen=True)
class Supplies:
    findings: Sequence[Finding]
    missing: Sequence[str] = ()
    installation: InstallPlan | None = None
    """None if the switches have an error."""
    prefixes: Sequence[str] = ()
    """Those that were in use already."""


def plan_deps(tree: Tree, request: OptionRequest, format: str | None, host: Host) -> Supplies:
    options = load_options(tree, request, host)
    if has_error(options.findings):
        return Supplies(options.findings)
    toolchain = aimed_at(detect(host, options.search), options.overrides.get(ARCH))
    generator = choose_generator(tree, toolchain, options.choices.generator)
    if "libraries" in toolchain.unknown:
        toolchain = _bare(toolchain)
    needs = lacking(tree, toolchain, options.overrides, generator)
    if generator == "matlab" and not (
        toolchain.assumed or host.which("matlab") or "MATLABROOT" in options.overrides
    ):
        needs.append(Need("matlab", "there is none on PATH"))
    ids = [need.id for need in needs if need.id]
    conda_prefix = next(
        (prefix for prefix in options.search.prefixes if (prefix / "conda-meta").is_dir()), None
    )
    installation = plan_install(ids, toolchain, format, conda_prefix)
    findings = _one_for_each_fix([_missing(tree, options, toolchain, need, installation) for need in needs])
    findings += _about_the_route(toolchain, installation, format)
    for purpose, parts in worth_having(tree, toolchain, options.overrides).items():
        if not set(parts) & set(ids):
            message = f"Optional: {purpose} needs {listing(package(id).title for id in parts)}."
            findings.append(note("optional-package", message, f"{install_advice(parts, toolchain, format)}."))
    return Supplies(findings, ids, installation, [str(prefix) for prefix in options.search.prefixes])


def _bare(toolchain: Toolchain) -> Toolchain:
    """On another system, only what was assumed can be counted on."""
    gone = {name: None for name in ("cuda", "cudnn", "opencv", "protobuf") if name not in toolchain.assumed}
    linkable = {name: found for name, found in toolchain.linkable.items() if name in toolchain.assumed}
    return replace(toolchain, blas=None, boost=None, pythons=(), candidates=(), linkable=linkable, **gone)  # type: ignore[arg-type]


def _missing(
    tree: Tree, options: MergedOptions, toolchain: Toolchain, need: Need, plan: InstallPlan
) -> Finding:
    switch = tree.catalogue.for_feature(need.feature) if need.feature else None
    override = options.overrides.get(switch.name) if switch else None
    who = switch.setting(True) if switch else "This tree"
    title = package(need.id).title if need.id else f"lib{need.reason}"
    reason = f" ({need.reason})" if need.id and need.reason else ""
    if need.id is None:
        fix = "buildcfg knows no package for it. Install it, and name its folder with --prefix"
    elif need.id in plan.lines:
        fix = f"Run `{plan.lines[need.id]}`"
    else:
        fix = cuda_fix(toolchain) if need.id == "cuda" else package(need.id).advice
    written = override.written if override else OptionAssignment("", "")
    return written.finding("warning", "missing-package", f"{who} needs {title}{reason}.", f"{fix}.")


def _one_for_each_fix(findings: list[Finding]) -> list[Finding]:
    merged: dict[str, Finding] = {}
    for finding in findings:
        earlier = merged.get(finding.fix)
        merged[finding.fix] = (
            replace(earlier, message=f"{earlier.message} {finding.message}") if earlier else finding
        )
    return list(merged.values())


def _about_the_route(toolchain: Toolchain, plan: InstallPlan, format: str | None) -> Iterator[Finding]:
    elsewhere = [id for id, route in plan.routes.items() if format and route != format]
    if ordinary := [package(id).title for id in elsewhere if id not in GPU_PARTS]:
        message = f"{format} does not have {listing(ordinary)}, so another package manager is used for that."
        yield note("other-route", message, "To do without root, use --format conda.")
    route = next((plan.routes[id] for id in GPU_PARTS if id in plan.routes), None)
    if route and format and route != format:
        stack = Stack.of(toolchain)
        known = [gpu for gpu in stack.gpus if gpu.arch]
        parts = [gpu_names(known)] if known else []
        parts += [f"driver {stack.driver}"] * bool(stack.driver) + [f"gcc {stack.gcc}"] * bool(stack.gcc)
        message = f"{format} has no CUDA or cuDNN that suits {listing(parts or ['this machine'])}"
        message += "; its wheels have nvcc only from CUDA 13 on" * (format == "pip")
        yield warning("other-route", f"{message}.", f"Use the {route} command that is given instead.")
    if route in ("apt", "dnf") and plan.routes.keys() & {"cuda", "cudnn"}:
        message = "The CUDA and cuDNN packages are in NVIDIA's repository, which has to be set up first."
        fix = "Set it up as developer.nvidia.com/cuda-downloads says; or, without root, use --format conda."
        yield note("vendor-repository", message, fix)
