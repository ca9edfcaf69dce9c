"""`deps --format dockerfile`: one stage builds the checkout with `init --install`, and one runs it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib import metadata
from pathlib import Path

from buildcfg.commands.install import choice_served_by
from buildcfg.commands.request import ConfigureRequest
from buildcfg.commands.result import CommandResult
from buildcfg.commands.stage import LAUNCHER
from buildcfg.components.project import locate_project, project_around
from buildcfg.configuration.generators.templates import render
from buildcfg.configuration.missing import wanted_values
from buildcfg.configuration.options import MergedOptions, load_options
from buildcfg.configuration.overrides import ARCH, AUTO
from buildcfg.configuration.rules.gpu_targets import with_target_gpus
from buildcfg.core.diagnostics import BuildcfgError, Finding, InputError, has_error, warning
from buildcfg.core.paths import LOCAL, LOCK, bundled_folder
from buildcfg.core.text import as_typed, in_tree, listing
from buildcfg.project.discovery import read_tree
from buildcfg.project.tree import Tree
from buildcfg.toolchain.conda.lock import RENEW, read_lock
from buildcfg.toolchain.cuda.jetson import is_for_jetson
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain

_PACKAGE = Path(__file__).resolve().parents[1]
_DATA_FOLDERS = ("templates", "patches", "presets")


@dataclass(frozen=True, kw_only=True)
class DockerfileResult(CommandResult):
    dockerfile: str | None = None
    """None if the options have an error."""
    next_command: str = ""

    def json_fields(self) -> dict[str, object]:
        return {"dockerfile": self.dockerfile, "next": self.next_command} if self.dockerfile else {}


def run_dockerfile(request: ConfigureRequest, host: Host) -> DockerfileResult:
    """Spells out the options that are in effect here, so that the image needs no file of this machine."""
    top, root = locate_project(request.path)
    tree = read_tree(root)
    project = project_around(top, tree)
    if refusal := tree.family.build_refusal(tree.root):
        raise refusal
    named = request.machine
    if named.prefixes or named.cuda_root or named.cudnn_root or named.toolchain:
        message = "The image installs its own libraries, and cannot use this machine's folders."
        raise InputError("usage", message, "Leave out --prefix, --cuda-root, --cudnn-root and --toolchain.")
    options = load_options(tree, request.options_for(tree, host), host)
    if has_error(options.findings):
        return DockerfileResult(findings=options.findings)
    machine = with_target_gpus(detect(host, options.search), options.overrides.get(ARCH))
    if not tree.features(wanted_values(tree, machine, options.overrides)).get("GPU"):
        machine = replace(machine, gpus=())
    if is_for_jetson(machine):
        message = "A Jetson's CUDA comes from JetPack, so its image must start from one of NVIDIA's."
        fix = "In a Dockerfile that starts from l4t-jetpack, run buildcfg init --install && buildcfg build."
        raise BuildcfgError("cannot-package", message, fix)

    findings = [*options.findings, *_lock_findings(tree, options, host)]
    if project.components and project.root != tree.root:
        kinds = listing(dict.fromkeys(component.kind for component in project.components))
        message = f"The image has only the fork, not the rest of the project: its {kinds}."
        fix = "For all of it, run init --install and build at its root, in an image of your own."
        findings.append(warning("not-served", message, fix))
    renews = any(finding.id == "lock-outdated" for finding in findings)
    arguments = [*(RENEW.split() if renews else ["--install"]), *_arguments(tree, options, machine)]
    # In a checkout of buildcfg, its data lies beside the package.
    is_checkout = bundled_folder("templates").parent == _PACKAGE.parent
    context = _PACKAGE.parent if is_checkout else _PACKAGE
    own_folders = (
        {name: name for name in (_PACKAGE.name, *_DATA_FOLDERS)} if is_checkout else {".": _PACKAGE.name}
    )
    text = render(
        "Dockerfile.j2",
        family=tree.family.name,
        requirements=[each for each in metadata.requires("buildcfg") or () if "extra ==" not in each],
        own_folders=own_folders,
        local=LOCAL,
        arguments=arguments,
        launcher=str(LAUNCHER),
    )
    command = [
        "docker",
        "build",
        "--build-context",
        f"buildcfg={context}",
        "-f",
        "Dockerfile",
        str(tree.root),
    ]
    return DockerfileResult(findings=findings, dockerfile=text, next_command=as_typed(command))


def _arguments(tree: Tree, options: MergedOptions, machine: Toolchain) -> Iterator[str]:
    overrides, saved = options.overrides, options.in_effect
    for name, override in overrides.items():
        if name in tree.family.vocabulary.tools:  # A program or a folder of this machine.
            yield f"{name}={AUTO}"
        elif override.is_requested:
            yield from override.arguments
    # No GPU can be detected while an image is built.
    archs = dict.fromkeys(str(gpu.arch) for gpu in machine.gpus if gpu.arch)
    if archs and ARCH not in overrides:
        yield from (ARCH, ",".join(archs))
    if archs and machine.driver and machine.driver.version:
        yield from ("--assume", f"driver={machine.driver.version}")
    elif saved.assume or saved.toolchain:
        yield "--this-machine"
    if saved.python:
        yield from ("--python", saved.python)
    if saved.generator:
        yield from ("--generator", saved.generator)


def _lock_findings(tree: Tree, options: MergedOptions, host: Host) -> Iterator[Finding]:
    lock = read_lock(tree.root)
    if lock is None:
        return
    search = replace(options.search, prefixes=(), cuda_root=None, cudnn_root=None)
    try:
        is_served = not choice_served_by(lock, tree, replace(options, search=search), host).findings
    except BuildcfgError:
        is_served = False
    if not is_served:
        message = "The lock does not serve this image, so each build of it chooses the packages afresh."
        fix = f"To pin them, run {in_tree(f'init {RENEW}', tree.root)} with these options, then this again."
        yield warning("lock-outdated", message, fix, file=LOCK)
