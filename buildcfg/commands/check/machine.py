"""Holds the settings against the machine, and against what is known to go wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from buildcfg.commands.check.selection import Configuration
from buildcfg.configuration.overrides import ARCH, Override, Rank
from buildcfg.configuration.rules.advisories import AdvisoryMatcher
from buildcfg.configuration.rules.conflicts import stack_findings
from buildcfg.configuration.rules.gpu_targets import aimed_at, choose_targets
from buildcfg.configuration.rules.requirements import (
    USUAL_WORDS,
    machine_obstacle,
    makefile_search_dirs,
    means_cuda,
)
from buildcfg.core.diagnostics import Finding, Severity, error
from buildcfg.core.text import listing
from buildcfg.project.family import Family
from buildcfg.project.switches.effects import added_flags
from buildcfg.project.switches.model import OptionAssignment, Switch
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.archs import archs_in_flags, targets_in_flags
from buildcfg.toolchain.cuda.compatibility import gpu_names
from buildcfg.toolchain.model import Toolchain

# The keys of --assume that bear on each feature. The first is the one that it cannot do without.
_KEYS = {"GPU": ("cuda", "gpu", "driver"), "CUDNN": ("cudnn",), "OPENCV": ("opencv",)}


def beyond_the_files(
    configuration: Configuration,
    family: Family,
    tree: Tree | None,
    toolchain: Toolchain | None,
    archs: Sequence[str],
) -> Iterator[Finding]:
    """With no toolchain, only the advisories that go by the tree alone. `archs` are those of --arch."""
    override = (
        Override(OptionAssignment(ARCH, ",".join(archs)), Rank.ARGUMENT, "the command line")
        if archs
        else None
    )
    aimed = aimed_at(toolchain, override) if toolchain else None
    judge = _Judge(configuration, AdvisoryMatcher(family, tree, aimed), aimed, override)
    yield from judge.advisor.for_any_build()
    for switch in configuration.catalogue.switches.values():
        yield from judge.findings(switch)
    if aimed and tree and "GPU" in tree.fixed_features:
        yield from judge.on_the_gpu(aimed)


@dataclass(frozen=True)
class _Judge:
    configuration: Configuration
    advisor: AdvisoryMatcher
    toolchain: Toolchain | None
    override: Override | None

    def findings(self, switch: Switch) -> Iterator[Finding]:
        project = self.configuration.project
        if written := self._enabled.get(switch.name):
            yield from self._once_on(switch, written)
            return
        written = self.configuration.intended.get(switch.name)
        if switch.choices or (written and not (written.file and project)):
            return
        yield from self.advisor.for_disabled_switch(switch)
        # To ask about a GPU or a library is to ask about a build that uses it.
        if self._is_asked_about(switch):
            for finding in self._once_on(
                switch, replace(written or OptionAssignment(switch.name, ""), value=switch.value_for(True))
            ):
                is_off = written and not (self.override and switch.info.feature == "GPU")
                message = f"{finding.message} For now, {switch.setting(False)}."
                milder: Severity = "warning" if finding.severity == "error" else "note"
                yield replace(finding, severity=milder, message=message) if is_off else finding

    def on_the_gpu(self, toolchain: Toolchain) -> Iterator[Finding]:
        choice = choose_targets(toolchain, self.override)
        if choice.obstacle:
            yield error("unsupported-arch", f"{choice.obstacle.reason}.", f"{choice.obstacle.fix}.")
        yield from (finding for finding in choice.findings if finding.id != "portable-targets")
        cudnn = self.configuration.catalogue.for_feature("CUDNN")
        with_cudnn = bool(cudnn and (cudnn.name in self._enabled or self._is_asked_about(cudnn)))
        yield from stack_findings(toolchain, "GPU", with_cudnn)

    @cached_property
    def _enabled(self) -> dict[str, OptionAssignment]:
        configuration = self.configuration
        enabled = {switch.name: written for switch, written in configuration.enabled()}
        gpu = configuration.catalogue.for_feature("GPU")
        if gpu and gpu.name not in configuration.intended and configuration.is_on(gpu) and enabled:
            # Caffe builds for the GPU unless told otherwise, so no line says so.
            enabled[gpu.name] = OptionAssignment(
                gpu.name, gpu.value_for(True), next(iter(enabled.values())).file
            )
        return enabled

    def _is_asked_about(self, switch: Switch) -> bool:
        feature, intended = switch.info.feature, self.configuration.intended
        for need in self.configuration.catalogue.needs(switch):
            written = intended.get(need.name)
            if (
                written
                and not need.enables(written.value)
                and not (written.file and self.configuration.project)
            ):
                return False
        assumed = self.toolchain.assumed if self.toolchain else frozenset()
        return bool(assumed & set(_KEYS.get(feature or "", ())) or (self.override and feature == "GPU"))

    def _once_on(self, switch: Switch, written: OptionAssignment) -> Iterator[Finding]:
        for finding in () if switch.choices else self.advisor.about(switch):
            yield finding if finding.file else replace(finding, file=written.file, line=written.line)
        if (toolchain := self.toolchain) is None:
            return
        feature, is_on = switch.info.feature, switch.name in self._enabled
        project, values = self.configuration.project, self.configuration.values
        usual = USUAL_WORDS.get(feature or "", frozenset())
        gained = added_flags(project, switch, written.value, values) if project else usual
        if is_on or toolchain.assumed:
            yield from self._obstacle(toolchain, switch, written, gained)
        if means_cuda(feature, gained):
            yield from self.on_the_gpu(toolchain)
            yield from self._written_targets(toolchain) if is_on and not self.override else ()
        elif feature == "CUDNN":
            yield from stack_findings(toolchain, feature, True)

    def _obstacle(
        self, toolchain: Toolchain, switch: Switch, written: OptionAssignment, gained: frozenset[str]
    ) -> Iterator[Finding]:
        feature, project = switch.info.feature, self.configuration.project
        may_have_it = feature == "OPENCV" or toolchain.system != "Darwin"
        if feature in _KEYS and _KEYS[feature][0] in toolchain.unknown and may_have_it:
            return
        words = project.command_flags(self.configuration.values) if project else frozenset()
        folders = makefile_search_dirs(project.folder, words) if project and project.folder else ()
        if obstacle := machine_obstacle(toolchain, feature, gained, folders):
            other = "choose another" if switch.choices else f"set {switch.setting(False)}"
            where = "there" if toolchain.assumed else "here"
            message = f"{switch.name}={written.value} cannot work {where}: {obstacle.reason}."
            yield written.finding("error", "cannot-honour", message, f"{obstacle.fix}; or {other}.")

    def _written_targets(self, toolchain: Toolchain) -> Iterator[Finding]:
        configuration, cuda = self.configuration, toolchain.usable_cuda
        name, project = configuration.catalogue.vocabulary.arch_variable, configuration.project
        if not (written := configuration.intended.get(name)):
            return
        flags = project.evaluate(configuration.values).value(name) if project else written.value
        fix = "Run buildcfg init; it chooses the targets."
        if cuda and (
            rejected := [f"compute_{a}" for a in archs_in_flags(flags) if a not in (*cuda.archs, 21)]
        ):
            message = f"nvcc {cuda.version} does not accept {listing(rejected)}, so no kernel will compile."
            yield written.finding("error", "unsupported-arch", message, fix)
        targets = targets_in_flags(flags)
        left_out = [gpu for gpu in toolchain.gpus if gpu.arch and not targets.runs_on(gpu.arch)]
        if targets.description and left_out:
            message = (
                f"{name} gives {targets.description}, and none of that runs on {gpu_names(left_out)}. "
                'The first kernel would die with "no kernel image" or "invalid device function".'
            )
            yield written.finding(
                "error" if len(left_out) == len(toolchain.gpus) else "warning",
                "gpu-not-covered",
                message,
                fix,
            )
