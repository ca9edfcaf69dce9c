"""A tree, and the protocol of its family. A new family is a package in `families` with a `FAMILY` in it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from buildcfg.filenames import CONFIG
from buildcfg.findings import Finding
from buildcfg.make.evaluation import evaluate
from buildcfg.make.expansion import UNKNOWN
from buildcfg.make.functions import strip
from buildcfg.make.project import MakeProject
from buildcfg.make.syntax import Makefile
from buildcfg.patching.patch import Build, Situation
from buildcfg.sources.collection import Sources
from buildcfg.switches.catalogue import Catalogue
from buildcfg.switches.effects import defined_macros
from buildcfg.switches.vocabulary import Vocabulary
from buildcfg.toolchain.headers import version_macros
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain
from buildcfg.trees.settings import Setting, Settings
from buildcfg.trees.trial import Trial


@dataclass(frozen=True)
class BuildFiles:
    project: MakeProject
    """What make builds from, with the fork's own defaults."""
    own: MakeProject
    """The Makefile that the user edits, with no config. Not `project`'s if that had to be generated."""
    example: Makefile | None = None
    """The config that users are told to copy."""
    findings: tuple[Finding, ...] = ()
    cmake_only: bool = False
    """Then `project` is no real Makefile, but a description of what the CMake files offer."""


@dataclass(frozen=True)
class Tree:
    root: Path
    family: Family
    sources: Sources
    files: BuildFiles
    config: Makefile | None
    """The Makefile.config that is there now, whoever wrote it."""

    @property
    def project(self) -> MakeProject:
        return self.files.project

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue.read(self.project, self.family.vocabulary)

    @property
    def includes_config(self) -> bool:
        """Whether the tree's own Makefile reads Makefile.config."""
        return any(file.name == CONFIG for file in self.project.files)

    @cached_property
    def as_edited(self) -> MakeProject:
        """The user's Makefile, with the Makefile.config that is there now."""
        return self.files.own.with_file(self.config) if self.config else self.files.own

    def configured(self, name: str) -> str:
        """What Makefile.config by itself gives the variable."""
        return strip(evaluate(self.config).value(name)) if self.config else ""

    @cached_property
    def fixed_features(self) -> frozenset[str]:
        """Features that this tree always builds, with no switch for them."""
        commands = " ".join(self.project.command_words(self.catalogue.all_flags(False)))
        signs = {"GPU": "-lcudart", "CUDNN": "-lcudnn", "OPENCV": "opencv", "OPENMP": "-fopenmp"}
        return frozenset(
            f for f, sign in signs.items() if sign in commands and not self.catalogue.for_feature(f)
        )

    def features(self, values: Mapping[str, str]) -> dict[str, bool]:
        """Which family-neutral features a build with these switches has."""
        evaluation = self.project.evaluate(values)
        switches = [s for s in self.catalogue.switches.values() if s.meaning.feature not in (None, "DEBUG")]
        found = {str(s.meaning.feature): s.is_on(evaluation) for s in switches}
        return found | dict.fromkeys(sorted(self.fixed_features), True)

    def links_cuda(self, values: Mapping[str, str]) -> bool:
        """Not the same as the feature GPU, which in some forks means OpenCL."""
        return "-lcudart" in self.project.command_words(values)

    def situation(self, toolchain: Toolchain) -> Situation:
        states = (self.catalogue.all_flags(enabled) for enabled in (True, False))
        return Situation(toolchain, [self.build(values, toolchain) for values in states])

    def build(self, values: Mapping[str, str], toolchain: Toolchain) -> Build:
        defined = defined_macros(self.project.command_words(values)) | version_macros(toolchain)
        return Build(self.family.compiled_units(self, values), defined)

    def own_values(self, names: Iterable[str], project: MakeProject | None = None) -> dict[str, str]:
        """What the user's Makefile sets by itself. Other variables are taken with every switch off."""
        project, off = project or self.files.own, self.catalogue.all_flags(False)
        values = {
            name: project.evaluate(None if name in self.catalogue.switches else off).value(name)
            for name in names
        }
        return {name: strip(value) for name, value in values.items() if UNKNOWN not in value}


class Family(Protocol):
    name: str
    vocabulary: Vocabulary
    generators: tuple[str, ...]
    whole_builds: bool
    """Whether buildcfg vouches for the whole build, so that sources which would not compile stop `init`."""

    def recognises(self, root: Path) -> bool: ...

    def read(self, sources: Sources) -> BuildFiles | None:
        """None if it has no build files that buildcfg can use."""

    def compiled_units(self, tree: Tree, values: Mapping[str, str]) -> list[str]:
        """The source files that a build with these switches compiles."""

    def built_objects(self, tree: Tree) -> tuple[list[Path], list[Path]]:
        """The objects that an earlier build left: the host compiler's, and nvcc's."""

    def derived_settings(
        self, tree: Tree, toolchain: Toolchain, values: Mapping[str, str]
    ) -> Iterable[Setting]:
        """Defaults that follow from the switches and the toolchain."""

    def program(self, tree: Tree, generator: str | None) -> Path | None:
        """The main product of the build, if it has been built."""

    def trial(self, tree: Tree, program: Path, host: Host, half: bool) -> Trial | None:
        """None if there is no way to run a network with this program."""

    def render(self, tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
        """File name -> text, for all that the settings' generator needs."""
