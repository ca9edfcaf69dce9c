"""The whole of `deps`: what is lacking, the commands that install it, and what to know about them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from buildcfg.advisories.remedies import cuda_fix
from buildcfg.configuring.gpu_targets import aimed_at
from buildcfg.configuring.request import Intent, Request, gather
from buildcfg.configuring.resolve import choose_generator
from buildcfg.configuring.wishes import ARCH
from buildcfg.findings import Finding, has_error, note, warning
from buildcfg.packages.commands import Installation, install_advice, plan_installation
from buildcfg.packages.gpu_stack import GPU_PARTS
from buildcfg.packages.table import package
from buildcfg.supplies.needs import Need, lacking, worth_having
from buildcfg.switches.written import Written
from buildcfg.toolchain.compatibility import Stack, gpu_names
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.trees.tree import Tree
from buildcfg.wording import listing


@dataclass(frozen=True)
class Supplies:
    findings: Sequence[Finding]
    missing: Sequence[str] = ()
    installation: Installation | None = None
    """None if the switches have an error."""
    prefixes: Sequence[str] = ()
    """Those that were in use already."""


def plan_deps(tree: Tree, request: Request, format: str | None, host: Host) -> Supplies:
    intent = gather(tree, request, host)
    if has_error(intent.findings):
        return Supplies(intent.findings)
    toolchain = aimed_at(detect(host, intent.search), intent.wishes.get(ARCH))
    generator = choose_generator(tree, toolchain, intent.choices.generator)
    if "libraries" in toolchain.unknown:
        toolchain = _bare(toolchain)
    needs = lacking(tree, toolchain, intent.wishes, generator)
    if generator == "matlab" and not (
        toolchain.assumed or host.which("matlab") or "MATLABROOT" in intent.wishes
    ):
        needs.append(Need("matlab", "there is none on PATH"))
    ids = [need.id for need in needs if need.id]
    conda_prefix = next(
        (prefix for prefix in intent.search.prefixes if (prefix / "conda-meta").is_dir()), None
    )
    installation = plan_installation(ids, toolchain, format, conda_prefix)
    findings = _one_for_each_fix([_missing(tree, intent, toolchain, need, installation) for need in needs])
    findings += _about_the_route(toolchain, installation, format)
    for purpose, parts in worth_having(tree, toolchain, intent.wishes).items():
        if not set(parts) & set(ids):
            message = f"Optional: {purpose} needs {listing(package(id).title for id in parts)}."
            findings.append(note("optional-package", message, f"{install_advice(parts, toolchain, format)}."))
    return Supplies(findings, ids, installation, [str(prefix) for prefix in intent.search.prefixes])


def _bare(toolchain: Toolchain) -> Toolchain:
    """On another system, only what was assumed can be counted on."""
    gone = {name: None for name in ("cuda", "cudnn", "opencv", "protobuf") if name not in toolchain.assumed}
    linkable = {name: found for name, found in toolchain.linkable.items() if name in toolchain.assumed}
    return replace(toolchain, blas=None, boost=None, pythons=(), candidates=(), linkable=linkable, **gone)  # type: ignore[arg-type]


def _missing(tree: Tree, intent: Intent, toolchain: Toolchain, need: Need, plan: Installation) -> Finding:
    switch = tree.catalogue.for_feature(need.feature) if need.feature else None
    wish = intent.wishes.get(switch.name) if switch else None
    who = switch.setting(True) if switch else "This tree"
    title = package(need.id).title if need.id else f"lib{need.reason}"
    reason = f" ({need.reason})" if need.id and need.reason else ""
    if need.id is None:
        fix = "buildcfg knows no package for it. Install it, and name its folder with --prefix"
    elif need.id in plan.lines:
        fix = f"Run `{plan.lines[need.id]}`"
    else:
        fix = cuda_fix(toolchain) if need.id == "cuda" else package(need.id).advice
    written = wish.written if wish else Written("", "")
    return written.finding("warning", "missing-package", f"{who} needs {title}{reason}.", f"{fix}.")


def _one_for_each_fix(findings: list[Finding]) -> list[Finding]:
    merged: dict[str, Finding] = {}
    for finding in findings:
        earlier = merged.get(finding.fix)
        merged[finding.fix] = (
            replace(earlier, message=f"{earlier.message} {finding.message}") if earlier else finding
        )
    return list(merged.values())


def _about_the_route(toolchain: Toolchain, plan: Installation, format: str | None) -> Iterator[Finding]:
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
