"""Verifies one binary, or the program of a tree."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.commands.inspection import (
    Inspection,
    against_configuration,
    against_machine,
    inspect,
    is_foreign,
)
from buildcfg.configuration.state import Expected, InitRecord, read_record
from buildcfg.configuration.user_edits import find_user_edits
from buildcfg.core.diagnostics import BuildcfgError, Finding, error, has_error, note, warning
from buildcfg.project.discovery import read_tree
from buildcfg.project.products import Binding, SmokeTest
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.cpu import find_cpu
from buildcfg.toolchain.probes.driver import find_driver

# A feature that no source uses leaves nothing in the binary to look for.
_TRACES = {"OPENMP": ("pragma omp",), "OPENCV": ("opencv",), "CUDNN": ("cudnn",), "GPU": ("cuda",)}


@dataclass(frozen=True)
class Verification:
    inspection: Inspection
    findings: list[Finding]
    smoke_test: SmokeTest | None = None
    binding: Binding | None = None


def verify_binary(path: Path, host: Host) -> Verification:
    inspection = inspect(path, host)
    return Verification(
        inspection, list(against_machine(inspection, host, find_cpu(host), find_driver(host)[1]))
    )


def verify_tree(root: Path, host: Host) -> Verification:
    tree, record = read_tree(root), read_record(root)
    program = tree.family.program(tree, record.expected.generator if record else None)
    if program is None:
        raise BuildcfgError("not-built", "No built program was found in this tree.", "Run buildcfg build.")
    inspection, gpus = inspect(program, host), find_driver(host)[1]
    findings = list(against_machine(inspection, host, find_cpu(host), gpus))
    if record:
        findings += against_configuration(inspection, _still_expected(tree, record, host))
    if has_error(findings) or is_foreign(inspection.binary, host):
        return Verification(inspection, findings)
    can_run = bool(gpus) or not inspection.features["gpu"]
    if can_run:
        verification = _with_trial(tree, inspection, findings, host)
    else:
        unrun = _not_run("this is a GPU build and there is no GPU here")
        verification = Verification(inspection, [*findings, unrun])
    binding = tree.family.try_binding(tree, host, can_run)
    failures = [_binding_failure(binding)] if binding and binding.problem else []
    return replace(verification, binding=binding, findings=[*verification.findings, *failures])


def _binding_failure(binding: Binding) -> Finding:
    message = f"In {binding.python}, {binding.name} {binding.problem}."
    if "No module named" in message:
        # The build itself is sound.
        return warning("binding-failed", message, "Install that module for this Python; see buildcfg deps.")
    return error("binding-failed", message, f"Run buildcfg build --target {binding.name}.")


def _still_expected(tree: Tree, record: InitRecord, host: Host) -> Expected:
    """What `init` configured, less what could leave no trace and what has been edited by hand since."""
    edits = find_user_edits(tree, record, host).settings if record.expected.generator == "make" else {}
    edited = {
        name for name, written in edits.items() if [written.value, written.file] != record.edits.get(name)
    }
    unsettled = {
        switch.info.feature
        for switch in tree.catalogue.switches.values()
        if edited & {switch.name, switch.follows, *(need.name for need in tree.catalogue.needs(switch))}
    }
    features = {
        name: on
        for name, on in record.expected.features.items()
        if name not in unsettled and (name not in _TRACES or tree.sources.mentioning(*_TRACES[name]))
    }
    archs = [] if tree.family.vocabulary.arch_variable in edited else record.expected.archs
    return replace(record.expected, features=features, archs=archs)


def _with_trial(tree: Tree, inspection: Inspection, findings: list[Finding], host: Host) -> Verification:
    smoke_test = tree.family.smoke_test(
        tree, inspection.binary.path, host, inspection.features["cudnn_half"] is not False
    )
    if smoke_test is None:
        findings.append(_not_run("this program has no command that buildcfg knows how to drive"))
    elif not smoke_test.actual and not smoke_test.problem:
        findings.append(_not_run("the program printed no scores in a form that buildcfg knows"))
    elif not smoke_test.passed:
        scores = [
            ", ".join(f"{value:.6f}" for value in side.values())
            for side in (smoke_test.actual, smoke_test.expected)
        ]
        outcome = smoke_test.problem or f"gave {scores[0]} instead of {scores[1]}"
        message = f"On a tiny generated network, {inspection.binary.path.name} {outcome}."
        findings.append(
            error("wrong-result", message, "Build with --preset debug to see whether a switch is to blame.")
        )
    return Verification(
        inspection, findings, smoke_test if smoke_test and (smoke_test.actual or smoke_test.problem) else None
    )


def _not_run(reason: str) -> Finding:
    return note("not-verified", f"No network was run: {reason}.", "The binary was only inspected.")
