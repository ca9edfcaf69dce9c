"""Decides every switch: the requested value where there is one, or else the best that will work here.

If a requested option cannot be met, the result has an error. Any other switch is automatic: it is turned on
if it helps, its requirements are met, and it is not known to go wrong.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from buildcfg.configuration.compromise import Compromise, rejection_error
from buildcfg.configuration.options import MergedOptions
from buildcfg.configuration.overrides import ARCH, Override, Rank
from buildcfg.configuration.rules.advice import libraries_fix
from buildcfg.configuration.rules.advisories import AdvisoryMatcher
from buildcfg.configuration.rules.conflicts import run_time_conflicts
from buildcfg.configuration.rules.context import BuildOption, RuleContext
from buildcfg.configuration.rules.essential_libraries import libraries_avoided
from buildcfg.configuration.rules.installation import (
    dll_warnings,
    toolkit_warnings,
    unusable_candidates,
    visibility_notes,
)
from buildcfg.configuration.rules.requirements import (
    Kind,
    UnmetRequirement,
    blocking_requirements,
    library_list,
    no_effect,
)
from buildcfg.configuration.rules.validate import (
    Verdict,
    build_warnings,
    fixed_feature_error,
    missing_tool_findings,
    validate,
)
from buildcfg.core.diagnostics import BuildcfgError, Finding, has_error, warning
from buildcfg.core.paths import CONFIG
from buildcfg.core.text import listing
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.cmake import LISTS
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.switches.model import OptionAssignment, Switch
from buildcfg.project.switches.rejections import Rejection, find_rejections
from buildcfg.project.switches.values import intended_value
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.archs import has_tensor_cores
from buildcfg.toolchain.cuda.compatibility import gpu_names
from buildcfg.toolchain.model import Toolchain

_log = logging.getLogger(__name__)

TREE_DEFAULT = "this tree's default"
_OPT_OUT_PREFIXES = ("NO_", "DISABLE_", "WITHOUT_")
_AUTOMATIC_FEATURES = ("GPU", "CUDNN", "CUDNN_HALF", "OPENCV", "OPENMP", "AVX")


def resolve(
    tree: Tree, patched: Sources, toolchain: Toolchain, options: MergedOptions
) -> tuple[Settings, list[Finding]]:
    """Chooses the settings, and then validates them. `patched` are the sources as `init` leaves them."""
    overrides, own_lines = options.overrides, options.edits.own_lines
    makefile = _with_own_lines(tree, own_lines)
    context = RuleContext(toolchain, overrides.get(ARCH), tree.catalogue, makefile, tree, patched)
    advisories = AdvisoryMatcher(tree.family, tree, context.toolchain)
    resolver = _Resolver(tree, makefile, context, advisories, overrides)
    resolver.choose_settings()
    for setting in resolver.chosen.values():
        _log.debug("Setting %s=%s: %s", setting.name, setting.value, setting.reason)
    settings = Settings(
        choose_generator(tree, toolchain, options.in_effect.generator),
        resolver.chosen,
        context.targets.targets,
        context.targets.reason,
        ARCH in overrides,
        own_lines,
        resolver.unavailable,
    )
    validation = resolver.validate_settings()
    toolchain_findings = [*missing_tool_findings(toolchain), *unusable_candidates(toolchain)]
    return settings, [*toolchain_findings, *resolver.findings, *validation]


def choose_generator(tree: Tree, toolchain: Toolchain, requested: str | None) -> str:
    """Picks the build system: the requested one, or CMake on Windows, or the family's first."""
    offered = ("cmake",) if tree.files.cmake_only else tree.family.generators
    if requested and requested not in offered:
        message = f"buildcfg cannot configure this {tree.family.name} tree for {requested}."
        raise BuildcfgError("cannot-honour", message, f"Use --generator {offered[0]}.")
    generator = requested or offered[0]
    if not requested and toolchain.runs_on_windows and "cmake" in offered:
        generator = "cmake"
    if generator == "make" and toolchain.uses_msvc:
        fix = "Use --generator cmake, or CC=gcc for MinGW."
        raise BuildcfgError("cannot-honour", "Visual Studio cannot build from a Makefile.", fix)
    _log.debug("Generator: %s", generator)
    return generator


def default_setting(tree: Tree, switch: Switch, decided: Mapping[str, str]) -> Setting:
    """Gives the tree's own default for a switch, which its makefile may derive from the `decided` ones."""
    if switch.info.offered_with:
        return Setting(switch.name, "1", switch.info.description)
    others = {}
    if any(assignment.name == switch.name for file in tree.project.files for assignment in file.guards):
        others = {name: value for name, value in decided.items() if name != switch.name}
    value = tree.project.evaluate(others).value(switch.name)
    meant = intended_value(switch, value)
    return Setting(switch.name, value.strip() if meant is None else meant, TREE_DEFAULT, is_default=True)


def _with_own_lines(tree: Tree, own_lines: str) -> MakeProject:
    if not own_lines:
        return tree.project
    file = next((file for file in tree.project.files if file.name == CONFIG), tree.project.entry)
    return tree.project.with_file(Makefile(file.name, f"{file.text}\n{own_lines}"))


@dataclass(frozen=True)
class _Decision:
    """The outcome for an automatic switch."""

    on: bool
    reason: str
    fix: str | None = None
    """How to meet the requirement that keeps it off, if one does."""
    findings: Sequence[Finding] = ()


@dataclass
class _Resolver:
    tree: Tree
    makefile: MakeProject
    context: RuleContext
    advisories: AdvisoryMatcher
    overrides: Mapping[str, Override]
    chosen: dict[str, Setting] = field(default_factory=dict)
    unavailable: dict[str, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @property
    def values(self) -> dict[str, str]:
        return {name: setting.value for name, setting in self.chosen.items()}

    def choose_settings(self) -> None:
        tree, switches = self.tree, self.tree.catalogue.switches
        overridden = {
            name: Setting(name, override.value, f"from {override.origin}", override.is_requested)
            for name, override in sorted(self.overrides.items())
            if name != ARCH
        }
        defaults = {name: default_setting(tree, s, {}) for name, s in switches.items() if not s.follows}
        self.chosen = defaults | overridden
        for switch in switches.values():
            if switch.follows:
                self._check_follower(switch)
            elif not (switch.choices or switch.info.offered_with):
                self._choose_on_or_off(switch)
        for name, override in self.overrides.items():
            if not override.is_requested and self._reject_forks_choice(override):
                del overridden[name]
                self.chosen[name] = default_setting(tree, switches[name], {})
        self._opt_out_of_missing_libraries()
        self._avoid_rejections()
        patched = replace(tree, sources=self.context.sources)
        for setting in tree.family.derived_settings(patched, self.context.toolchain, self.values):
            self.chosen[setting.name] = overridden.get(setting.name, setting)

    def validate_settings(self) -> list[Finding]:
        """Runs the rules over the chosen settings, and words what they return."""
        values, switches = self.values, self.tree.catalogue.switches
        requested = {name for name, override in self.overrides.items() if override.is_requested}
        enabled = [
            switch
            for switch in switches.values()
            if (switch.name in requested if switch.choices else self._is_on(switch))
        ]
        # A derived switch is judged along with the one that it follows.
        already_met = [switch.name for switch in enabled if switch.follows or switch.name not in requested]
        verdicts = validate(self.context, values, enabled, already_met)

        findings = list(self._errors(verdicts))
        for rejection in find_rejections(self.makefile, self.tree.catalogue, values):
            findings.append(rejection_error(rejection, requested, self.unavailable))
        findings += self.advisories.for_any_build()
        for switch in self.tree.catalogue.flags:
            if switch in enabled:
                findings += self.advisories.for_switch(switch)
        for verdict in verdicts:
            findings += verdict.conflicts
        if has_error([*self.findings, *findings]):
            return findings

        findings += build_warnings(self.context, values, verdicts)
        if "-lcudart" in self.makefile.command_flags(values):
            findings += [*self.context.targets.findings, *toolkit_warnings(self.context.toolchain)]
        if ARCH not in self.overrides:
            findings += visibility_notes(self.context.detected)
        features = [feature for feature, is_on in self.tree.features(values).items() if is_on]
        return [*findings, *dll_warnings(self.context.toolchain, features)]

    def _errors(self, verdicts: Sequence[Verdict]) -> Iterator[Finding]:
        for verdict in verdicts:
            if not verdict.unmet:
                continue
            switch, unmet = verdict.switch, verdict.unmet[0]
            if switch is None:
                yield fixed_feature_error(verdict, unmet)
            elif not self._is_consequence(switch, unmet):
                override = self.overrides[switch.name]
                instead = f"{switch.name}=auto" if switch.choices else switch.setting(False)
                message = f"{override}, from {override.origin}, cannot work here: {unmet.reason}."
                fix = f"{unmet.fix}; or run buildcfg init {instead}"
                yield override.assignment.finding("error", "cannot-honour", message, fix)

    def _is_consequence(self, switch: Switch, unmet: UnmetRequirement) -> bool:
        """Tells whether the error about its prerequisite says it all. A missing cuDNN is news of its own."""
        needs = self.tree.catalogue.needs(switch)
        return bool(needs) and needs[0].name in self.unavailable and unmet.kind is not Kind.CUDNN_MISSING

    def _is_on(self, switch: Switch) -> bool:
        return switch.is_on(self.makefile.evaluate(self.values))

    def _choose_on_or_off(self, switch: Switch) -> None:
        override, feature = self.overrides.get(switch.name), switch.info.feature
        default = default_setting(self.tree, switch, self.values)
        if override and not override.is_requested and switch.enables(override.value):
            # What the fork's author turned on, or the project needs, is only a default.
            override, default = None, self.chosen[switch.name]
        on_by_default = switch.enables(default.value)
        if override is None:
            self.chosen[switch.name] = default
        is_automatic = override is None and (on_by_default or feature in _AUTOMATIC_FEATURES)
        if not (is_automatic or feature):
            return
        unmet = next(blocking_requirements(self.context, switch, self.values), None)
        if unmet and feature:
            # Even for a switch that is off, since the GNUmakefile refuses `make GPU=1` with this reason.
            self.unavailable[switch.name] = unmet.reason
        if not is_automatic:
            return
        decision = self._decide(switch, unmet, on_by_default)
        reason = default.reason if decision.reason == TREE_DEFAULT else decision.reason
        self.chosen[switch.name] = Setting(switch.name, switch.value_for(decision.on), reason)
        if not decision.on:
            self.findings += decision.findings or self.advisories.for_disabled_switch(switch)
            if on_by_default:
                self._warn_default_is_off(switch, decision)

    def _decide(self, switch: Switch, unmet: UnmetRequirement | None, on_by_default: bool) -> _Decision:
        for need in self.tree.catalogue.needs(switch):
            if not self._is_on(need):
                return _Decision(False, f"it needs {need.setting(True)}")
        if unmet:
            return _Decision(False, unmet.reason, unmet.fix)
        # A fork's own switch that does nothing is harmless, and keeps its default.
        if switch.info.feature and (masked := no_effect(self.context, switch, self.values)):
            return _Decision(False, masked.reason)
        against = [match for match in self.advisories.matches(switch) if match.finding.severity != "note"]
        if against:
            # That a GPU has no tensor cores is a reason, but not news.
            news = [m.finding for m in against if m.finding.confidence != "vendor" or m.finding.file]
            notes = [replace(f, severity="note", message=f"{f.message} It is left off.") for f in news]
            return _Decision(False, against[0].summary, findings=notes)
        toolchain, option = self.context.toolchain, self.context.option(switch, self.values)
        if reason := _reason_to_leave_off(toolchain, switch, option, on_by_default):
            return _Decision(False, reason)
        return _Decision(True, _reason_to_turn_on(toolchain, option))

    def _warn_default_is_off(self, switch: Switch, decision: _Decision) -> None:
        default, override = self._default_assignment(switch), self.overrides.get(switch.name)
        if default is None:
            return
        message = f"This tree defaults to {switch.setting(True)}, but it is off here: {decision.reason}."
        if override and override.rank == Rank.PROJECT:
            message = f"{override}, from {override.origin}, is off here: {decision.reason}."
        fix = f"{decision.fix}." if decision.fix else f"To insist: buildcfg init {switch.setting(True)}"
        self.findings.append(default.finding("warning", "default-turned-off", message, fix))

    def _default_assignment(self, switch: Switch) -> OptionAssignment | None:
        """Finds the line that gives the switch its default, in a file that the user can open."""
        if override := self.overrides.get(switch.name):
            return override.assignment
        files = self.tree.files
        statement = files.project.evaluate().assignment(switch.name)
        if statement is None:
            return None
        assignment = OptionAssignment.of(statement)
        if files.cmake_only:
            return replace(assignment, file=LISTS, line=None)
        if assignment.file == CONFIG and files.example:
            return replace(assignment, file=files.example.name)
        return assignment

    def _reject_forks_choice(self, override: Override) -> bool:
        """Warns, and returns True, if the fork's choice, such as its BLAS, cannot be had."""
        switch = self.tree.catalogue.switches.get(override.name)
        if switch is None or not switch.choices:
            return False
        unmet = next(blocking_requirements(self.context, switch, self.values, override.value), None)
        if unmet is None:
            return False
        message = f"This tree defaults to {override}, but that cannot work here: {unmet.reason}."
        self.findings.append(
            override.assignment.finding("warning", "default-turned-off", message, f"{unmet.fix}.")
        )
        return True

    @property
    def _compromise(self) -> Compromise:
        requested = {name for name, override in self.overrides.items() if override.is_requested}
        switches = self.tree.catalogue.switches
        defaults = {name: default_setting(self.tree, switch, {}).value for name, switch in switches.items()}
        return Compromise(self.context, self.makefile, self.tree.catalogue, requested, defaults)

    def _opt_out_of_missing_libraries(self) -> None:
        """Sets a switch such as NO_NVML, where the feature that it drops needs a library that is not here."""
        for switch in self.tree.catalogue.flags:
            if not switch.name.startswith(_OPT_OUT_PREFIXES) or switch.name in self.overrides:
                continue
            value = switch.value_for(True)
            names = libraries_avoided(self.context, self.values, {**self.values, switch.name: value})
            if not names:
                continue
            reason = f"the linker would not find {library_list(names)}"
            self.chosen[switch.name] = Setting(switch.name, value, reason)
            message = f"{switch.name}={value} is set, though it is not this tree's default: {reason}."
            fix = f"{libraries_fix(self.context.toolchain, names)}."
            self.findings.append(warning("default-turned-off", message, fix))
            # That library may have been all that kept another switch from working.
            for name in list(self.unavailable):
                if not any(
                    blocking_requirements(self.context, self.tree.catalogue.switches[name], self.values)
                ):
                    del self.unavailable[name]

    def _avoid_rejections(self) -> None:
        """Changes the switches that nobody asked for, where the makefile would stop with `$(error ...)`."""
        for rejection in find_rejections(self.makefile, self.tree.catalogue, self.values):
            self._give_way(self._compromise.changes_to_avoid(rejection.line, self.values), rejection)

    def _give_way(self, changes: Mapping[str, str], rejection: Rejection) -> None:
        reason = f"otherwise {rejection.summary}"
        for name, value in changes.items():
            switch = self.tree.catalogue.switches[name]
            self.chosen[name] = Setting(name, value, reason)
            self.findings = [f for f in self.findings if (f.id, f.subject) != ("default-turned-off", name)]
            default = default_setting(self.tree, switch, {}).value
            if not switch.choices and switch.enables(default) and not switch.enables(value):
                kept = [other for other in rejection.settings if other not in changes]
                fix = f"To keep it, change {listing(kept, 'or')}" if kept else None
                self._warn_default_is_off(switch, _Decision(False, reason, fix))

    def _check_follower(self, switch: Switch) -> None:
        """Leaves a derived switch to the makefile, and refuses a request that goes against that."""
        override = self.overrides.get(switch.name)
        self.chosen.pop(switch.name, None)
        if override and override.is_requested and switch.enables(override.value) != self._is_on(switch):
            message = f"In this tree {switch.name} follows {switch.follows}; it cannot be set on its own."
            fix = f"Leave {switch.name} out."
            self.findings.append(override.assignment.finding("error", "switch-conflict", message, fix))


def _reason_to_leave_off(
    toolchain: Toolchain, switch: Switch, option: BuildOption, on_by_default: bool
) -> str | None:
    """Says why a switch that would build is still not worth turning on automatically."""
    feature = option.feature
    if option.uses_cuda:
        if not toolchain.gpus:
            is_hidden = toolchain.driver and toolchain.driver.hidden_gpus
            cause = "CUDA_VISIBLE_DEVICES hides every GPU" if is_hidden else "no GPU was found"
            return f"{cause}; to build for one anyway, pass {switch.setting(True)}"
        return next((c.reason for c in run_time_conflicts(toolchain, "GPU") if c.certain), None)
    if feature == "GPU" and not on_by_default:
        return "in this fork it means OpenCL, which buildcfg does not detect"
    if feature == "CUDNN" and toolchain.cudnn:
        reasons = (c.reason for c in run_time_conflicts(toolchain, "CUDNN") if "gpus" in c.parts)
        return toolchain.cudnn.mismatch or next(reasons, None)
    if feature == "CUDNN_HALF" and not (toolchain.gpus and all(map(has_tensor_cores, toolchain.gpus))):
        return f"the GPUs are not known to have tensor cores; if they do, pass {switch.setting(True)}"
    if feature == "OPENMP" and "-fopenmp" not in option.flags and not on_by_default:
        return "this Makefile does not pass -fopenmp for it"
    if feature == "AVX" and toolchain.cpu.features is None:
        return "this CPU's features are not known"
    return None


def _reason_to_turn_on(toolchain: Toolchain, option: BuildOption) -> str:
    def found(component: str, title: str) -> str:
        library = getattr(toolchain, component)
        how = "is assumed" if component in toolchain.assumed else "was found"
        return f"{title} {library.version} {how} at {library.root}"

    if option.uses_cuda:
        return found("cuda", "CUDA")
    if option.feature == "CUDNN":
        return found("cudnn", "cuDNN")
    if option.feature == "OPENCV":
        return found("opencv", "OpenCV")
    if option.feature == "CUDNN_HALF":
        return f"there are tensor cores in {gpu_names(toolchain.gpus)}; 0 keeps full precision"
    if option.feature == "OPENMP":
        return f"{toolchain.cc} supports OpenMP"
    if option.feature == "AVX":
        return "this CPU has the instructions"
    return TREE_DEFAULT
