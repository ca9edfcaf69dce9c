"""Whether a switch can be turned on in this tree, with this toolchain."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from buildcfg.advisories.matching import Advisor
from buildcfg.configuring.api_gaps import api_obstacle
from buildcfg.configuring.gpu_targets import TargetChoice
from buildcfg.configuring.obstacles import Obstacle, machine_obstacle, makefile_search_dirs, means_cuda
from buildcfg.make.project import MakeProject
from buildcfg.sources.collection import Sources
from buildcfg.switches.effects import gained_words, masked_by
from buildcfg.switches.switch import Switch
from buildcfg.toolchain.model import Toolchain
from buildcfg.trees.tree import Tree

Values = Mapping[str, str]


@dataclass(frozen=True)
class Feasibility:
    """Each method's `values` are the other switches, as far as they are decided."""

    tree: Tree
    project: MakeProject
    """The tree's, with the user's own lines."""
    patched: Sources
    toolchain: Toolchain
    """With the GPUs that the build is for."""
    targets: TargetChoice

    @cached_property
    def advisor(self) -> Advisor:
        return Advisor(self.tree.family, self.tree, self.toolchain)

    def is_on(self, switch: Switch, values: Values) -> bool:
        return switch.is_on(self.project.evaluate(values))

    def gained(self, switch: Switch, values: Values) -> frozenset[str]:
        return gained_words(self.project, switch, switch.value_for(True), self._with_on(switch, values))

    def search_dirs(self, values: Values) -> tuple[Path, ...]:
        return makefile_search_dirs(self.tree.root, self.project.command_words(values))

    def obstacle(self, switch: Switch, values: Values) -> Obstacle | None:
        gained, with_on = self.gained(switch, values), self._with_on(switch, values)
        obstacle = self.feature_obstacle(switch.meaning.feature, gained, with_on)
        for follower in (s for s in self.tree.catalogue.switches.values() if s.follows == switch.name):
            obstacle = obstacle or self.obstacle(follower, values)
        return obstacle

    def feature_obstacle(
        self, feature: str | None, gained: frozenset[str], values: Values
    ) -> Obstacle | None:
        obstacle = machine_obstacle(self.toolchain, feature, gained, self.search_dirs(values))
        if feature == "GPU" and not means_cuda(feature, gained):
            return obstacle
        obstacle = obstacle or (self.targets.obstacle if feature == "GPU" else None)
        if obstacle or not self.tree.family.whole_builds:
            return obstacle
        return api_obstacle(self.tree, self.patched, self.toolchain, feature, values)

    def masking(self, switch: Switch, values: Values) -> Obstacle | None:
        if remedy := masked_by(self.project, self.tree.catalogue, switch, values):
            return Obstacle(f"this Makefile heeds it only with {remedy}", f"Set {remedy}")
        return None

    def _with_on(self, switch: Switch, values: Values) -> dict[str, str]:
        needed = [s for s in (switch, *self.tree.catalogue.needs(switch)) if not s.follows]
        return {**values, **{s.name: s.value_for(True) for s in needed}}
