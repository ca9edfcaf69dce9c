"""Decides every switch: the user's wish where there is one, else the best that will work here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from buildcfg.cmake.project import LISTS
from buildcfg.configuring import review, unasked
from buildcfg.configuring.feasibility import Feasibility
from buildcfg.configuring.gpu_targets import aimed_at, choose_targets
from buildcfg.configuring.obstacles import Obstacle
from buildcfg.configuring.request import Intent
from buildcfg.configuring.wishes import ARCH, Rank, Wish
from buildcfg.errors import BuildcfgError
from buildcfg.filenames import CONFIG
from buildcfg.findings import Finding, has_error
from buildcfg.make.project import MakeProject
from buildcfg.make.syntax import Makefile
from buildcfg.sources.collection import Sources
from buildcfg.switches.switch import Switch
from buildcfg.switches.values import intended_value
from buildcfg.switches.written import Written
from buildcfg.toolchain.model import Toolchain
from buildcfg.trees.settings import Setting, Settings
from buildcfg.trees.tree import Tree


def resolve(
    tree: Tree, patched: Sources, toolchain: Toolchain, intent: Intent
) -> tuple[Settings, list[Finding]]:
    wishes, own_lines = intent.wishes, intent.edits.own_lines
    targets = choose_targets(toolchain, wishes.get(ARCH))
    aimed = aimed_at(toolchain, wishes.get(ARCH))
    site = Feasibility(tree, _with_own_lines(tree, own_lines), patched, aimed, targets)
    resolver = _Resolver(site, wishes)
    resolver.run()
    settings = Settings(
        choose_generator(tree, toolchain, intent.choices.generator),
        resolver.chosen,
        targets.targets,
        targets.reason,
        ARCH in wishes,
        own_lines,
        resolver.unavailable,
    )
    values = settings.values
    findings = [*resolver.findings, *review.further_obstacles(site, wishes, values)]
    findings += review.advisories(site, values)
    return settings, findings if has_error(findings) else [*findings, *review.cautions(site, values)]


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
    if switch.meaning.offered_with:
        return Setting(switch.name, "1", switch.meaning.description)
    is_derived = any(a.name == switch.name for file in tree.project.files for a in file.guards)
    others = {name: value for name, value in decided.items() if is_derived and name != switch.name}
    value = tree.project.evaluate(others).value(switch.name)
    meant = intended_value(switch, value)
    return Setting(switch.name, value.strip() if meant is None else meant, unasked.TREE_DEFAULT)


@dataclass
class _Resolver:
    site: Feasibility
    wishes: Mapping[str, Wish]
    chosen: dict[str, Setting] = field(default_factory=dict)
    unavailable: dict[str, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def run(self) -> None:
        tree = self.site.tree
        switches = tree.catalogue.switches
        asked = {
            n: Setting(n, w.value, f"from {w.origin}", w.rank > Rank.SHIPPED)
            for n, w in sorted(self.wishes.items())
            if n != ARCH
        }
        self.chosen = {n: default_setting(tree, s, {}) for n, s in switches.items() if not s.follows} | asked
        for switch in switches.values():
            if switch.follows:
                self._check_follower(switch)
            elif not (switch.choices or switch.meaning.offered_with):
                self._decide(switch)
        for name, wish in self.wishes.items():
            if wish.rank == Rank.SHIPPED and self._gives_way(wish):
                del asked[name]
                self.chosen[name] = default_setting(tree, switches[name], {})
        patched = replace(tree, sources=self.site.patched)
        for setting in tree.family.derived_settings(patched, self.site.toolchain, self._values):
            self.chosen[setting.name] = asked.get(setting.name, setting)

    @property
    def _values(self) -> dict[str, str]:
        return {name: setting.value for name, setting in self.chosen.items()}

    def _decide(self, switch: Switch) -> None:
        wish, feature = self.wishes.get(switch.name), switch.meaning.feature
        default = default_setting(self.site.tree, switch, self._values)
        if wish and wish.rank == Rank.SHIPPED and switch.enables(wish.value):
            wish, default = None, self.chosen[switch.name]
        by_default = switch.enables(default.value)
        if not wish:
            self.chosen[switch.name] = default
        if not (wish or by_default or feature):
            return
        obstacle = self.site.obstacle(switch, self._values)
        if obstacle and feature:
            self.unavailable[switch.name] = obstacle.reason
        if wish:
            self._check_wish(switch, wish, obstacle)
        elif by_default or feature in unasked.WANTED_FEATURES:
            decision = unasked.decide(self.site, switch, self._values, obstacle, by_default)
            self.chosen[switch.name] = Setting(switch.name, switch.value_for(decision.on), decision.reason)
            if not decision.on:
                self.findings += decision.findings or self.site.advisor.dormant_faults(switch)
            if by_default and not decision.on:
                self._warn_of_default(switch, decision.reason, obstacle)

    def _gives_way(self, shipped: Wish) -> bool:
        """Whether the fork's choice among several things, such as its BLAS, cannot be had."""
        if obstacle := review.choice_obstacle(self.site, shipped, self._values):
            default = f"{shipped.name}={shipped.value}"
            message = f"This tree defaults to {default}, but that cannot work here: {obstacle.reason}."
            self.findings.append(
                shipped.written.finding("warning", "default-turned-off", message, f"{obstacle.fix}.")
            )
        return obstacle is not None

    def _check_wish(self, switch: Switch, wish: Wish, obstacle: Obstacle | None) -> None:
        obstacle = obstacle or self.site.masking(switch, self._values)
        if obstacle and switch.enables(wish.value) and not self._follows_failure(switch):
            fix = f"{obstacle.fix}; or run buildcfg init {switch.setting(False)}"
            self.findings.append(wish.refusal(obstacle.reason, fix))

    def _follows_failure(self, switch: Switch) -> bool:
        """Without a toolkit there is no point in also complaining of cuDNN."""
        needs, cudnn = self.site.tree.catalogue.needs(switch), self.site.toolchain.cudnn
        return any(need.name in self.unavailable for need in needs[:1]) and (
            cudnn is not None or switch.meaning.feature != "CUDNN"
        )

    def _warn_of_default(self, switch: Switch, reason: str, obstacle: Obstacle | None) -> None:
        if default := self._written_default(switch):
            message = f"This tree defaults to {switch.setting(True)}, but it is off here: {reason}."
            is_cause = obstacle and obstacle.reason == reason
            fix = (
                f"{obstacle.fix}."
                if obstacle and is_cause
                else f"To insist: buildcfg init {switch.setting(True)}"
            )
            self.findings.append(default.finding("warning", "default-turned-off", message, fix))

    def _written_default(self, switch: Switch) -> Written | None:
        if shipped := self.wishes.get(switch.name):
            return shipped.written
        files = self.site.tree.files
        if not (assignment := files.project.evaluate().assignment(switch.name)):
            return None
        written = Written.of(assignment)
        if files.cmake_only:
            return replace(written, file=LISTS, line=None)
        return (
            replace(written, file=files.example.name) if written.file == CONFIG and files.example else written
        )

    def _check_follower(self, switch: Switch) -> None:
        wish = self.wishes.get(switch.name)
        self.chosen.pop(switch.name, None)
        if (
            wish
            and wish.rank > Rank.SHIPPED
            and switch.enables(wish.value) != self.site.is_on(switch, self._values)
        ):
            message = f"In this tree {switch.name} follows {switch.follows}; it cannot be set on its own."
            self.findings.append(
                wish.written.finding("error", "switch-conflict", message, f"Leave {switch.name} out.")
            )
