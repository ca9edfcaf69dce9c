"""Finds out whether a first build failed only because of a switch that nobody asked for.

`init` turns on what the machine offers, but a fork's author may never have compiled that code.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from buildcfg.commands.init import InitRequest, run_init
from buildcfg.commands.verify.inspection import inspect
from buildcfg.commands.verify.networks import WRONG_GRADIENT, WRONG_RESULT, run_networks
from buildcfg.configuration.state import require_record
from buildcfg.core.diagnostics import Finding, has_error, warning
from buildcfg.core.files import read_bytes
from buildcfg.core.paths import BUILD_LOG, LOCAL
from buildcfg.core.text import in_tree, listing
from buildcfg.project.tree import Tree
from buildcfg.project.workspace import writer
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.driver import find_driver

_log = logging.getLogger(__name__)

# Never the GPU: a build for the CPU is no substitute.
_DISPENSABLE = ("OPENCV", "OPENMP", "AVX", "NAN_GUARDS", "SPEEDUPS")
# make: *** [Makefile:89: obj/gemm.o] Error 1
_FAILED_TARGET = re.compile(
    r"^\S*make: \*\*\* \[(?:\S+:\d+: )?(\w[\w./+-]*|\.[\w./+-]+)\] Error", re.MULTILINE
)

Make = Callable[[Sequence[str]], str | None]
"""Runs make with these arguments. Returns its log if it fails, and None if it succeeds."""


def fall_back(tree: Tree, host: Host, findings: Sequence[Finding], make: Make) -> list[Finding]:
    """Turns off the switches that are to blame for a build's findings. Returns nothing if none are."""
    failure = next(
        (each for each in findings if each.id in ("build-failed", WRONG_RESULT, WRONG_GRADIENT)), None
    )
    if failure is None:
        return []
    log = read_bytes(tree.root / BUILD_LOG)
    text = log.decode(errors="replace")
    binding = _failed_binding(tree, text)
    switches = _automatic_switches(tree, host, binding or _DISPENSABLE)
    if not switches:
        return []
    if binding:
        culprits = switches if make(_off(switches)) is None else []
    elif failure.id == "build-failed":
        culprits = _stopping_make(switches, text, make)
    else:
        culprits = _spoiling_results(tree, host, switches, make, needs_layers=failure.id == WRONG_GRADIENT)
    if culprits:
        return _turn_off(tree.root, host, culprits, failure.evidence or failure.message)
    with writer.build_log(tree.root, BUILD_LOG) as stream:  # The findings refer to the first log.
        stream.write(log)
    return []


def _failed_binding(tree: Tree, log: str) -> list[str]:
    """Gives the switch of the Python binding, if that is what failed to build and the user can do without."""
    switch, failed = tree.family.binding_switch, _FAILED_TARGET.search(log)
    # Whoever has had a Python installed for it wants it.
    if switch is None or failed is None or require_record(tree.root).environment:
        return []
    modules = tree.family.run_files(tree, "make").modules
    return [switch] if any(map((tree.root / failed[1]).is_relative_to, modules)) else []


def _automatic_switches(tree: Tree, host: Host, names: Sequence[str]) -> list[str]:
    """Picks the switches that are on although the user did not ask."""
    if tree.catalogue.switches.keys().isdisjoint(names):
        return []
    plan = run_init(InitRequest(path=tree.root, patch=False, dry_run=True), host)
    chosen = plan.settings.chosen if plan.settings else {}
    settings = (chosen[name] for name in names if name in chosen)
    return [setting.name for setting in settings if setting.value == "1" and not setting.asked]


def _stopping_make(switches: Sequence[str], log: str, make: Make) -> list[str]:
    """Returns the switches without which the whole build succeeds. Empty if it fails whatever they are."""
    culprits: list[str] = []
    failure: str | None = log
    while failure is not None:
        # Only the target that failed is tried, which for a compile error takes seconds.
        failed = _FAILED_TARGET.search(failure)
        others = [name for name in switches if name not in culprits]
        if not failed or not others or make([failed[1], *_off(switches)]) is not None:
            return []
        alone = (name for name in others if make([failed[1], *_off([*culprits, name])]) is None)
        culprit = next(alone, None)
        culprits += [culprit] if culprit else others
        _log.debug("%s builds with %s", failed[1], " ".join(_off(culprits)))
        failure = make(_off(culprits))
    return culprits


def _spoiling_results(
    tree: Tree, host: Host, switches: Sequence[str], make: Make, needs_layers: bool
) -> list[str]:
    """Returns the switches without which the networks come out right. Empty if none are to blame."""
    gpus = find_driver(host)[1]

    def passes_without(names: Sequence[str]) -> bool:
        program = tree.family.program(tree, "make") if make(_off(names)) is None else None
        if program is None:
            return False
        outcome = run_networks(tree, inspect(program, host), host, gpus)
        has_run = outcome.layer_test or (outcome.smoke_test and not needs_layers)
        return bool(has_run) and not has_error(outcome.findings)

    if not passes_without(switches):
        make([])  # Leaves the program as it is configured.
        return []
    return next(([name] for name in switches if passes_without([name])), list(switches))


def _turn_off(root: Path, host: Host, culprits: Sequence[str], first_error: str) -> list[Finding]:
    """Saves the switches as off for this machine, and says so."""
    result = run_init(InitRequest(path=root, settings=_off(culprits), patch=False, local=True), host)
    if not result.ok:
        return list(result.findings)
    message = (
        f"This tree does not work with {listing(f'{name}=1' for name in culprits)}, which init had chosen. "
        f"It does with {' '.join(_off(culprits))}, now saved in {LOCAL}."
    )
    again = " ".join(f"{name}=1" for name in culprits)
    fix = f"To see the whole error, or once it is corrected: {in_tree(f'init --local {again}', root)}"
    return [warning("switch-turned-off", message, fix, evidence=first_error)]


def _off(switches: Sequence[str]) -> list[str]:
    return [f"{name}=0" for name in switches]
