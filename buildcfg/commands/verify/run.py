"""Verifies one binary, or the program of a tree."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from buildcfg.commands.result import CommandResult
from buildcfg.commands.verify.components import VerifiedComponent, verify_components
from buildcfg.commands.verify.inspection import (
    Inspection,
    check_against_configuration,
    check_against_machine,
    inspect,
    is_for_another_platform,
)
from buildcfg.commands.verify.loading import Loading, load_build
from buildcfg.commands.verify.networks import no_network_ran, run_networks
from buildcfg.components.project import locate_project, read_configured_project
from buildcfg.configuration.state import BY_PROJECT, Expected, InitRecord, in_environment, read_record
from buildcfg.configuration.user_edits import find_user_edits
from buildcfg.core.diagnostics import BuildcfgError, Finding, error, has_error, note, warning
from buildcfg.project.discovery import read_tree
from buildcfg.project.products import Binding, LayerTest, SmokeTest
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.driver import find_driver
from buildcfg.toolchain.probes.hardware import find_cpu

_log = logging.getLogger(__name__)

# Feature -> text that a source has if it uses the feature.
_SOURCE_MARKERS = {"OPENMP": "pragma omp", "OPENCV": "opencv", "CUDNN": "cudnn", "GPU": "cuda"}


@dataclass(frozen=True)
class VerifyRequest:
    path: Path = Path()
    """A tree, or one binary."""


@dataclass(frozen=True, kw_only=True)
class VerifyResult(CommandResult):
    inspection: Inspection | None = None
    """None if the project compiles the fork's sources itself."""
    components: Sequence[VerifiedComponent] = ()
    smoke_test: SmokeTest | None = None
    layer_test: LayerTest | None = None
    binding: Binding | None = None
    loading: Sequence[Loading] = ()

    def json_fields(self) -> dict[str, object]:
        inspection, components = self.inspection, [asdict(component) for component in self.components]
        if inspection is None:
            return {"components": components}
        targets = inspection.targets
        return {
            "binary": inspection.binary.path,
            "format": inspection.binary.format,
            "features": inspection.features,
            "oldest_cpu": asdict(inspection.oldest_cpu),
            "archs": [str(arch) for arch in sorted({*targets.native, *targets.ptx})],
            "ptx": [str(arch) for arch in targets.ptx],
            "libraries": inspection.library_paths,
            "unresolved": inspection.loaded.unresolved,
            "binding": binding_json(self.binding) if self.binding else None,
            "network": asdict(self.smoke_test) if self.smoke_test else None,
            "loading": [asdict(each) for each in self.loading],
            "layers": asdict(self.layer_test) if self.layer_test else None,
            "components": components,
        }


def binding_json(binding: Binding) -> dict[str, object]:
    return {"name": binding.name, "python": binding.python, "ran": binding.ran, "problem": binding.problem}


def run_verify(request: VerifyRequest, host: Host) -> VerifyResult:
    """Verifies the program of a tree. A single binary is only inspected, never run."""
    if request.path.is_dir():
        return _verify_project(*locate_project(request.path), host)
    inspection = inspect(request.path, host)
    findings = list(check_against_machine(inspection, host, find_cpu(host), find_driver(host)[1]))
    return VerifyResult(findings=findings, inspection=inspection)


def _verify_project(top: Path, root: Path, host: Host) -> VerifyResult:
    record = read_record(root)
    project = read_configured_project(top, root) if record else None
    if project is None or record is None:
        return verify_tree(root, host)
    result = VerifyResult() if record.expected.generator == BY_PROJECT else verify_tree(root, host)
    components, findings = verify_components(project, host)
    return replace(result, findings=[*result.findings, *findings], components=components)


def verify_tree(root: Path, host: Host) -> VerifyResult:
    """Checks a tree's program against this machine and the configuration, then runs the smoke tests."""
    tree, host = read_tree(root), in_environment(root, host)
    record = read_record(root)
    program = tree.family.program(tree, record.expected.generator if record else None)
    binary = program or tree.family.library_only(tree)
    if binary is None:
        raise BuildcfgError("not-built", "No built program was found in this tree.", "Run buildcfg build.")
    inspection = inspect(binary, host)
    gpus = find_driver(host)[1]
    findings = list(check_against_machine(inspection, host, find_cpu(host), gpus))
    if record:
        findings += check_against_configuration(inspection, _expected_now(tree, record, host))
    if has_error(findings) or is_for_another_platform(inspection.binary, host):
        _log.debug("no smoke test: %s failed the inspection, or is for another platform", binary)
        return VerifyResult(findings=findings, inspection=inspection)
    files = tree.family.run_files(tree, record.expected.generator if record else "make")
    if program is None:
        findings.append(no_network_ran(f"this tree builds the library {binary.name}, and no program"))
        loading, load_findings = load_build(inspection, files, None, host)
        return VerifyResult(findings=findings + load_findings, inspection=inspection, loading=loading)

    can_run = bool(gpus) or not inspection.features["gpu"]
    networks = run_networks(tree, inspection, host, gpus)
    is_required = record is not None and tree.family.builds_binding(record.values)
    binding, binding_findings = verify_binding(tree, host, can_run=can_run, is_required=is_required)
    findings += [*networks.findings, *binding_findings]
    findings += networks.omissions(binding_ran=bool(binding and binding.ran))
    loading = []
    if networks.why_none_ran and inspection.features["gpu"]:
        loading, load_findings = load_build(inspection, files, binding, host)
        findings += load_findings
    return VerifyResult(
        findings=findings,
        inspection=inspection,
        smoke_test=networks.smoke_test,
        layer_test=networks.layer_test,
        binding=binding,
        loading=loading,
    )


def _expected_now(tree: Tree, record: InitRecord, host: Host) -> Expected:
    """Returns what `init` configured, less what the binary can no longer be expected to show."""
    edited = _variables_edited_since_init(tree, record, host)
    edited_features = set()
    for switch in tree.catalogue.switches.values():
        prerequisites = [needed.name for needed in tree.catalogue.needs(switch)]
        if edited & {switch.name, switch.follows, *prerequisites}:
            edited_features.add(switch.info.feature)

    features = {}
    for name, enabled in record.expected.features.items():
        if name in edited_features:
            _log.debug("not checking %s: its switch was edited after init", name)
        elif name in _SOURCE_MARKERS and not tree.sources.mentioning(_SOURCE_MARKERS[name]):
            _log.debug("not checking %s: no source uses it, so the binary cannot show it", name)
        else:
            features[name] = enabled
    archs = [] if tree.family.vocabulary.arch_variable in edited else record.expected.archs
    return replace(record.expected, features=features, archs=archs)


def _variables_edited_since_init(tree: Tree, record: InitRecord, host: Host) -> set[str]:
    if record.expected.generator != "make":
        return set()
    edits = find_user_edits(tree, record, host)
    settings = edits.settings.items()
    edited = {name for name, option in settings if [option.value, option.file] != record.edits.get(name)}
    as_at_init = {name for name, each in edits.computed.items() if each.value == record.values.get(name)}
    return (edited - as_at_init) | edits.undecided


def verify_binding(
    tree: Tree, host: Host, *, can_run: bool, is_required: bool
) -> tuple[Binding | None, list[Finding]]:
    """Imports the Python module. `is_required` says that the build was meant to give one that works."""
    binding = tree.family.try_binding(tree, host, can_run)
    if binding is None and is_required:
        message = "The Python module was not imported, because it is not where buildcfg looks for it."
        return None, [note("not-verified", message, "Run buildcfg build, or import it with buildcfg run.")]
    if binding is None or not binding.problem:
        return binding, []
    return binding, [_binding_failure(binding, tree.family.binding_switch, is_required)]


def _binding_failure(binding: Binding, switch: str | None, is_required: bool) -> Finding:
    message = f"In {binding.python}, {binding.name} {binding.problem}."
    if binding.lacks_driver:
        return note("not-verified", message, "Run buildcfg verify on a machine that has NVIDIA's driver.")
    if binding.module_not_found:
        # Unless the module was wanted, the build itself is sound.
        report = error if is_required else warning
        return report("binding-failed", message, "Install that module for this Python; see buildcfg deps.")
    rebuild = f"Run buildcfg build --target {binding.name}."
    if is_required:
        fix = f"For the whole error, import it under buildcfg run. To do without: buildcfg init {switch}=0"
        return error("binding-failed", message, fix)
    if binding.predates_init:
        return warning("binding-failed", f"{message} It is left over from another build.", rebuild)
    return error("binding-failed", message, rebuild)
