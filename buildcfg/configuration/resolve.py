"""Decides every switch: the user's wish where there is one, else the best that will work here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from buildcfg.configuration.options import MergedOptions
from buildcfg.configuration.overrides import ARCH, Override, Rank
from buildcfg.configuration.rules.conflicts import run_time_conflicts
from buildcfg.configuration.rules.context import RuleContext, Values
from buildcfg.configuration.rules.gpu_targets import aimed_at, choose_targets
from buildcfg.configuration.rules.requirements import UnmetRequirement, means_cuda
from buildcfg.configuration.rules.validate import advisories, cautions, choice_obstacle, further_obstacles
from buildcfg.core.diagnostics import BuildcfgError, Finding, has_error
from buildcfg.core.paths import CONFIG
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.cmake import LISTS
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.settings import Setting, Settings
from buildcfg.project.switches.model import OptionAssignment, Switch
from buildcfg.project.switches.values import intended_value
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.archs import has_tensor_cores
from buildcfg.toolchain.cuda.compatibility import gpu_names
from buildcfg.toolchain.model import Toolchain


def resolve(
    tree: Tree, patched: Sources, toolchain: Toolchain, options: MergedOptions
) -> tuple[Settings, list[Finding]]:
    overrides, own_lines = options.overrides, options.edits.own_lines
    targets = choose_targets(toolchain, overrides.get(ARCH))
    aimed = aimed_at(toolchain, overrides.get(ARCH))
    site = RuleContext(tree, _with_own_lines(tree, own_lines), patched, aimed, targets)
    resolver = _Resolver(site, overrides)
    resolver.run()
    settings = Settings(
        choose_generator(tree, toolchain, options.choices.generator),
        resolver.chosen,
        targets.targets,
        targets.reason,
        ARCH in overrides,
        own_lines,
        resolver.unavailable,
    )
    values = settings.values
    findings = [*resolver.findings, *further_obstacles(site, overrides, values)]
    findings += advisories(site, values)
    return settings, findings if has_error(findings) else [*findings, *cautions(site, values)]


def choose_generator(tree: Tree, toolchain: Toolchain, asked: str | None) -> str:
    offered = ("cmake",) if tree.files.cmake_only else tree.family.generators
    if asked not in (None, *offered):
        message = f"buildcfg cannot configure this {tree.family.name} tree for {asked}."
        raise BuildcfgError("cannot-honour", message, f"Use --generator {offered[0]}.")
    generator = asked or ("cmake" if toolchain.runs_on_windows and "cmake" in offered else offered[0])
    if generator == "make" and toolchain.uses_msvc:
        fix = "Use --generator cmake, or CC=gcc for MinGW."
        raise BuildcfgError("cannot-honour", "Visual Studio cannot build from a Makefile.", fix)
    return generator


def _with_own_lines(tree: Tree, own_lines: str) -> MakeProject:
    file = next((f for f in tree.project.files if f.name == CONFIG), tree.project.entry)
    return (
        tree.project.with_file(Makefile(file.name, f"{file.text}\n{own_lines}"))
        if own_lines
        else tree.project
    )


def default_setting(tree: Tree, switch: Switch, decided: Mapping[str, str]) -> Setting:
    """A makefile may turn one switch on for the sake of another, so the `decided` ones have a say."""
    if switch.info.offered_with:
        return Setting(switch.name, "1", switch.info.description)
    is_derived = any(a.name == switch.name for file in tree.project.files for a in file.guards)
    others = {name: value for name, value in decided.items() if is_derived and name != switch.name}
    value = tree.project.evaluate(others).value(switch.name)
    meant = intended_value(switch, value)
    return Setting(switch.name, value.strip() if meant is None else meant, TREE_DEFAULT)


@dataclass
class _Resolver:
    site: RuleContext
    overrides: Mapping[str, Override]
    chosen: dict[str, Setting] = field(default_factory=dict)
    unavailable: dict[str, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def run(self) -> None:
        tree = self.site.tree
        switches = tree.catalogue.switches
        asked = {
            n: Setting(n, w.value, f"from {w.origin}", w.rank > Rank.SHIPPED)
            for n, w in sorted(self.overrides.items())
            if n != ARCH
        }
        self.chosen = {n: default_setting(tree, s, {}) for n, s in switches.items() if not s.follows} | asked
        for switch in switches.values():
            if switch.follows:
                self._check_follower(switch)
            elif not (switch.choices or switch.info.offered_with):
                self._decide(switch)
        for name, override in self.overrides.items():
            if override.rank == Rank.SHIPPED and self._gives_way(override):
                del asked[name]
                self.chosen[name] = default_setting(tree, switches[name], {})
        patched = replace(tree, sources=self.site.patched)
        for setting in tree.family.derived_settings(patched, self.site.toolchain, self._values):
            self.chosen[setting.name] = asked.get(setting.name, setting)

    @property
    def _values(self) -> dict[str, str]:
        return {name: setting.value for name, setting in self.chosen.items()}

    def _decide(self, switch: Switch) -> None:
        override, feature = self.overrides.get(switch.name), switch.info.feature
        default = default_setting(self.site.tree, switch, self._values)
        if override and override.rank == Rank.SHIPPED and switch.enables(override.value):
            override, default = None, self.chosen[switch.name]
        by_default = switch.enables(default.value)
        if not override:
            self.chosen[switch.name] = default
        if not (override or by_default or feature):
            return
        obstacle = self.site.obstacle(switch, self._values)
        if obstacle and feature:
            self.unavailable[switch.name] = obstacle.reason
        if override:
            self._check_wish(switch, override, obstacle)
        elif by_default or feature in WANTED_FEATURES:
            decision = decide(self.site, switch, self._values, obstacle, by_default)
            self.chosen[switch.name] = Setting(switch.name, switch.value_for(decision.on), decision.reason)
            if not decision.on:
                self.findings += decision.findings or self.site.advisor.for_disabled_switch(switch)
            if by_default and not decision.on:
                self._warn_of_default(switch, decision.reason, obstacle)

    def _gives_way(self, shipped: Override) -> bool:
        """Whether the fork's choice among several things, such as its BLAS, cannot be had."""
        if obstacle := choice_obstacle(self.site, shipped, self._values):
            default = f"{shipped.name}={shipped.value}"
            message = f"This tree defaults to {default}, but that cannot work here: {obstacle.reason}."
            self.findings.append(
                shipped.written.finding("warning", "default-turned-off", message, f"{obstacle.fix}.")
            )
        return obstacle is not None

    def _check_wish(self, switch: Switch, override: Override, obstacle: UnmetRequirement | None) -> None:
        obstacle = obstacle or self.site.masking(switch, self._values)
        if obstacle and switch.enables(override.value) and not self._follows_failure(switch):
            fix = f"{obstacle.fix}; or run buildcfg init {switch.setting(False)}"
            self.findings.append(override.refusal(obstacle.reason, fix))

    def _follows_failure(self, switch: Switch) -> bool:
        """Without a toolkit there is no point in also complaining of cuDNN."""
        needs, cudnn = self.site.tree.catalogue.needs(switch), self.site.toolchain.cudnn
        return any(need.name in self.unavailable for need in needs[:1]) and (
            cudnn is not None or switch.info.feature != "CUDNN"
        )

    def _warn_of_default(self, switch: Switch, reason: str, obstacle: UnmetRequirement | None) -> None:
        if default := self._written_default(switch):
            message = f"This tree defaults to {switch.setting(True)}, but it is off here: {reason}."
            is_cause = obstacle and obstacle.reason == reason
            fix = (
                f"{obstacle.fix}."
                if obstacle and is_cause
                else f"To insist: buildcfg init {switch.setting(True)}"
            )
            self.findings.append(default.finding("warning", "default-turned-off", message, fix))

    def _written_default(self, switch: Switch) -> OptionAssignment | None:
        if shipped := self.overrides.get(switch.name):
            return shipped.written
        files = self.site.tree.files
        if not (assignment := files.project.evaluate().assignment(switch.name)):
            return None
        written = OptionAssignment.of(assignment)
        if files.cmake_only:
            return replace(written, file=LISTS, line=None)
        return (
            replace(written, file=files.example.name) if written.file == CONFIG and files.example else written
        )

    def _check_follower(self, switch: Switch) -> None:
        override = self.overrides.get(switch.name)
        self.chosen.pop(switch.name, None)
        if (
            override
            and override.rank > Rank.SHIPPED
            and switch.enables(override.value) != self.site.is_on(switch, self._values)
        ):
            message = f"In this tree {switch.name} follows {switch.follows}; it cannot be set on its own."
            self.findings.append(
                override.written.finding("error", "switch-conflict", message, f"Leave {switch.name} out.")
            )


# MERGED: Decides a switch that nobody asked about: on if it helps and is not known to go wrong.


TREE_DEFAULT = "this tree's default"
WANTED_FEATURES = ("GPU", "CUDNN", "CUDNN_HALF", "OPENCV", "OPENMP", "AVX")


@dataclass(frozen=True)
class Decision:
    on: bool
    reason: str
    findings: tuple[Finding, ...] = ()


def decide(
    site: RuleContext, switch: Switch, values: Values, obstacle: UnmetRequirement | None, by_default: bool
) -> Decision:
    for need in site.tree.catalogue.needs(switch):
        if not site.is_on(need, values):
            return Decision(False, f"it needs {need.setting(True)}")
    masks = switch.info.feature or not by_default
    if obstacle := obstacle or (site.masking(switch, values) if masks else None):
        return Decision(False, obstacle.reason)
    if advisories := [finding for finding in site.advisor.about(switch) if finding.severity != "note"]:
        # That a GPU has no tensor cores is a reason, but not news.
        news = [f for f in advisories if f.confidence != "vendor" or f.file]
        reason = advisories[0].message.partition(". ")[0].rstrip(".")
        notes = tuple(replace(f, severity="note", message=f"{f.message} It is left off.") for f in news)
        return Decision(False, reason[0].lower() + reason[1:] if reason[1:2].islower() else reason, notes)
    gained = site.gained(switch, values)
    if against := _reason_against(site, switch, gained, by_default):
        return Decision(False, against)
    return Decision(True, _benefit(site, switch.info.feature, gained))


def _reason_against(
    site: RuleContext, switch: Switch, gained: frozenset[str], by_default: bool
) -> str | None:
    toolchain, feature = site.toolchain, switch.info.feature
    if means_cuda(feature, gained):
        if not toolchain.gpus:
            return f"no GPU was found; to build for one anyway, pass {switch.setting(True)}"
        return next(
            (conflict.reason for conflict in run_time_conflicts(toolchain, feature) if conflict.certain), None
        )
    if feature == "GPU" and not by_default:
        return "in this fork it means OpenCL, which buildcfg does not detect"
    if feature == "CUDNN" and toolchain.cudnn:
        reasons = (
            conflict.reason for conflict in run_time_conflicts(toolchain, feature) if "gpus" in conflict.parts
        )
        return toolchain.cudnn.mismatch or next(reasons, None)
    if feature == "CUDNN_HALF" and not (toolchain.gpus and all(map(has_tensor_cores, toolchain.gpus))):
        return f"the GPUs are not known to have tensor cores; if they do, pass {switch.setting(True)}"
    if feature == "OPENMP" and "-fopenmp" not in gained and not by_default:
        return "this Makefile does not pass -fopenmp for it"
    if feature == "AVX" and toolchain.cpu.features is None:
        return "this CPU's features are not known"
    return None


def _benefit(site: RuleContext, feature: str | None, gained: frozenset[str]) -> str:
    toolchain = site.toolchain
    found = {
        "GPU": ("CUDA", toolchain.cuda),
        "CUDNN": ("cuDNN", toolchain.cudnn),
        "OPENCV": ("OpenCV", toolchain.opencv),
    }
    title, library = found.get(feature or "", ("", None))
    if library and (feature != "GPU" or means_cuda(feature, gained)):
        how = "is assumed" if title.lower() in toolchain.assumed else "was found"
        return f"{title} {library.version} {how} at {library.root}"
    if feature == "CUDNN_HALF":
        return f"there are tensor cores in {gpu_names(toolchain.gpus)}; 0 keeps full precision"
    known = {"OPENMP": f"{toolchain.cc} supports OpenMP", "AVX": "this CPU has the instructions"}
    return known.get(feature or "", TREE_DEFAULT)
