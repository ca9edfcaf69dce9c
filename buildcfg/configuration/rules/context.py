"""Whether a switch can be turned on in this tree, with this toolchain."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from buildcfg.configuration.rules.advisories import AdvisoryMatcher
from buildcfg.configuration.rules.api_gaps import api_obstacle
from buildcfg.configuration.rules.gpu_targets import TargetChoice
from buildcfg.configuration.rules.requirements import (
    UnmetRequirement,
    machine_obstacle,
    makefile_search_dirs,
    means_cuda,
)
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.effects import added_flags, masked_by
from buildcfg.project.switches.model import Switch
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

Values = Mapping[str, str]


@dataclass(frozen=True)
class RuleContext:
    """Each method's `values` are the other switches, as far as they are decided."""

    tree: Tree
    project: MakeProject
    """The tree's, with the user's own lines."""
    patched: Sources
    toolchain: Toolchain
    """With the GPUs that the build is for."""
    targets: TargetChoice

    @cached_property
    def advisor(self) -> AdvisoryMatcher:
        return AdvisoryMatcher(self.tree.family, self.tree, self.toolchain)

    def is_on(self, switch: Switch, values: Values) -> bool:
        return switch.is_on(self.project.evaluate(values))

    def gained(self, switch: Switch, values: Values) -> frozenset[str]:
        return added_flags(self.project, switch, switch.value_for(True), self._with_on(switch, values))

    def search_dirs(self, values: Values) -> tuple[Path, ...]:
        return makefile_search_dirs(self.tree.root, self.project.command_flags(values))

    def obstacle(self, switch: Switch, values: Values) -> UnmetRequirement | None:
        gained, with_on = self.gained(switch, values), self._with_on(switch, values)
        obstacle = self.feature_obstacle(switch.info.feature, gained, with_on)
        for follower in (s for s in self.tree.catalogue.switches.values() if s.follows == switch.name):
            obstacle = obstacle or self.obstacle(follower, values)
        return obstacle

    def feature_obstacle(
        self, feature: str | None, gained: frozenset[str], values: Values
    ) -> UnmetRequirement | None:
        obstacle = machine_obstacle(self.toolchain, feature, gained, self.search_dirs(values))
        if feature == "GPU" and not means_cuda(feature, gained):
            return obstacle
        obstacle = obstacle or (self.targets.obstacle if feature == "GPU" else None)
        if obstacle or not self.tree.family.builds_whole_tree:
            return obstacle
        return api_obstacle(self.tree, self.patched, self.toolchain, feature, values)

    def masking(self, switch: Switch, values: Values) -> UnmetRequirement | None:
        if remedy := masked_by(self.project, self.tree.catalogue, switch, values):
            return UnmetRequirement(f"this Makefile heeds it only with {remedy}", f"Set {remedy}")
        return None

    def _with_on(self, switch: Switch, values: Values) -> dict[str, str]:
        needed = [s for s in (switch, *self.tree.catalogue.needs(switch)) if not s.follows]
        return {**values, **{s.name: s.value_for(True) for s in needed}}
