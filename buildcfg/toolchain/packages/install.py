"""Turns what is lacking into commands to type."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from buildcfg.toolchain.cuda.compatibility import Stack
from buildcfg.toolchain.model import Cpu, Toolchain
from buildcfg.toolchain.packages.gpu_stack import GPU_PARTS, gpu_packages
from buildcfg.toolchain.packages.table import package

# Environments of their own, so that no version pinned here disturbs the user's other work.
_ENVIRONMENTS = "~/buildcfg-envs"
_WITHOUT_ROOT = ("conda", "pip")
# These are run from PATH, so --prefix does not bring them in.
_TOOLS = frozenset({"make", "cmake", "git", "pkg-config"})
_PROGRAMS = {
    "apt": ("apt-get",),
    "dnf": ("dnf", "yum"),
    "brew": ("brew",),
    "conda": ("conda", "mamba", "micromamba"),
}
_RPM_SYSTEMS = ("fedora", "rhel", "centos", "rocky", "almalinux", "amzn")
_ANY_LINUX = Toolchain("Linux", Cpu("x86_64", None, None))


@dataclass(frozen=True)
class _Batch:
    """What one command line installs."""

    route: str
    ids: tuple[str, ...]
    names: tuple[str, ...]


@dataclass
class InstallPlan:
    routes: dict[str, str] = field(default_factory=dict)
    """Package id -> the format that supplies it. One that no package manager has is left out."""
    lines: dict[str, str] = field(default_factory=dict)
    """Package id -> its command."""
    prefixes: list[str] = field(default_factory=list)
    """The new environments, as the shell takes them."""

    @property
    def commands(self) -> list[str]:
        return list(dict.fromkeys(self.lines.values()))

    @property
    def needs_activating(self) -> bool:
        return any(self.routes.get(id) in _WITHOUT_ROOT for id in _TOOLS)


def plan_install(
    ids: Sequence[str], toolchain: Toolchain, format: str | None = None, conda_prefix: Path | None = None
) -> InstallPlan:
    """What `format` does not have comes from another manager. `conda_prefix` is an environment to add to."""
    plan = InstallPlan()
    for batch in _batches(ids, toolchain, format):
        route, names = batch.route, shlex.join(dict.fromkeys(batch.names))
        if route == "conda" and conda_prefix:
            line = _conda("install", shlex.quote(str(conda_prefix)), names, toolchain)
        elif route in _WITHOUT_ROOT:
            # Named after what is in it, since creating a conda environment wipes one of the same name.
            plan.prefixes.append(folder := f"{_ENVIRONMENTS}/{'-'.join([route, *batch.ids[:3]])}")
            with_pip = f"python3 -m venv {folder} && {folder}/bin/python -m pip install {names}"
            line = with_pip if route == "pip" else _conda("create", folder, names, toolchain)
        else:
            line = _system_command(route, names, toolchain)
        plan.routes |= dict.fromkeys(batch.ids, route)
        plan.lines |= dict.fromkeys(batch.ids, line)
    return plan


def _batches(ids: Sequence[str], toolchain: Toolchain, format: str | None) -> list[_Batch]:
    ordinary: dict[str, _Batch] = {}
    apart: list[_Batch] = []

    def add(route: str, ids: tuple[str, ...], names: tuple[str, ...]) -> None:
        earlier = ordinary.get(route, _Batch(route, (), ()))
        ordinary[route] = _Batch(route, earlier.ids + ids, earlier.names + names)

    parts = tuple(id for id in ids if id in GPU_PARTS)
    for route in _gpu_routes(toolchain, format) if parts else ():
        if names := gpu_packages(route, parts, Stack.of(toolchain)):
            if route in _WITHOUT_ROOT:
                add(route, parts, names)
            else:
                # A line of their own, so that the rest installs even without NVIDIA's repository.
                apart.append(_Batch(route, parts, names))
            break
    for found in (package(id) for id in ids if id not in GPU_PARTS):
        routes = (route for route in (format, system_format(toolchain), "conda") if route)
        if offered := next((route for route in routes if route in found.names), None):
            add(offered, (found.id,), found.names[offered])
    return [*ordinary.values(), *apart]


def install_advice(ids: Iterable[str], toolchain: Toolchain | None = None, format: str | None = None) -> str:
    """The start of a finding's fix, with no full stop."""
    ids, toolchain = list(ids), toolchain or _ANY_LINUX
    plan = plan_install(ids, toolchain, format)
    options = " ".join(f"--prefix {prefix}" for prefix in plan.prefixes)
    afterwards = ", then activate that environment" if plan.needs_activating else f", then add {options}"
    run = f"Run `{' && '.join(plan.commands)}`" + afterwards * bool(options)
    by_hand = [package(id).advice for id in ids if id not in plan.routes]
    return ". ".join(dict.fromkeys([run] * bool(plan.commands) + by_hand))


def system_format(toolchain: Toolchain) -> str:
    """The machine's own package manager."""
    if toolchain.system != "Linux":
        return "brew" if toolchain.system == "Darwin" else "conda"
    if (toolchain.distribution or "").startswith(_RPM_SYSTEMS):
        return "dnf"
    return next((format for format in _PROGRAMS if program_of(format, toolchain)), "apt")


def program_of(format: str, toolchain: Toolchain) -> str | None:
    return next((name for name in _PROGRAMS[format] if name in toolchain.package_managers), None)


def _gpu_routes(toolchain: Toolchain, format: str | None) -> list[str]:
    """Unasked, a route that needs neither root nor a further repository comes first."""
    if toolchain.system != "Linux":
        return []
    without_root = ["conda", "pip"] if program_of("conda", toolchain) else ["pip", "conda"]
    return [*filter(None, [format]), *without_root, system_format(toolchain)]


def _conda(action: str, folder: str, names: str, toolchain: Toolchain) -> str:
    program = program_of("conda", toolchain) or "conda"
    return f"{program} {action} -y -p {folder} --override-channels -c conda-forge {names}"


def _system_command(format: str, names: str, toolchain: Toolchain) -> str:
    program = program_of(format, toolchain) or _PROGRAMS[format][0]
    if format == "brew":
        return f"{program} install {names}"
    return f"{'' if toolchain.is_root else 'sudo '}{program} install -y {names}"
