"""The component for an outer build. The fork is built first, unless the project compiles its sources."""

from __future__ import annotations

import posixpath
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.components.cmake import catkin, findings
from buildcfg.components.cmake.files import CMakeFiles
from buildcfg.components.cmake.generate import OUTER_INCLUDE, PRODUCTS, Generator
from buildcfg.components.cmake.guards import plan_guards
from buildcfg.components.cmake.options import OUTER_BUILD
from buildcfg.components.cmake.outer import OuterBuild, find_outer_builds
from buildcfg.components.cmake.sources import WITH_PATCHES, patch_sources
from buildcfg.components.cmake.usage import Usage
from buildcfg.components.component import (
    BuildCommand,
    BuiltContext,
    Component,
    ComponentPlan,
    PlanContext,
    Verification,
)
from buildcfg.components.files import ProjectFiles
from buildcfg.configuration.generators.cmake_presets import PRESET, configure_step, without_preset
from buildcfg.configuration.generators.gitignore import ignore
from buildcfg.configuration.patching.opencv import layer_source
from buildcfg.core.diagnostics import Finding, error, warning
from buildcfg.core.files import matching, read
from buildcfg.core.paths import PRESETS
from buildcfg.core.text import listing
from buildcfg.parsers.cmake import LISTS
from buildcfg.parsers.cmake_language.conditions import as_constant
from buildcfg.project.needs import Needs
from buildcfg.project.products import RunFiles
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.tree import Tree
from buildcfg.project.workspace.changes import Content
from buildcfg.toolchain.probes.system import require_cmake


def find_cmake_builds(files: ProjectFiles, tree: Tree) -> list[Component]:
    """For a project that has its fork in a subfolder."""
    if not tree.family.link_names:
        return []
    cmake_files = CMakeFiles(files, tree)
    builds = find_outer_builds(cmake_files)
    if not builds and LISTS in cmake_files.names:
        builds = [OuterBuild(cmake_files, ".")]  # Only to say why it is left out.
    return [CMakeComponent(build) for build in builds]


@dataclass
class CMakeComponent(Component):
    build: OuterBuild
    kind = "cmake"

    def __post_init__(self) -> None:
        self.path = self.build.lists

    def needs(self) -> Needs:
        usage, tree = self.build.by_default, self.build.files.tree
        if not usage.uses_fork:
            return Needs()
        settings = {}
        if self._cuda_is_required():
            settings["GPU"] = "1", "needs CUDA"
        if usage.compiles_fork:
            settings |= dict.fromkeys(tree.family.own_build_switches, ("0", "compiles the sources itself"))
            settings["OPENCV"] = ("1", "uses OpenCV") if usage.uses_opencv else ("0", "has no OpenCV")
            if not self.build.usage(self.build.values({"GPU": True}, {})).compiles_kernels:
                settings["GPU"] = "0", "compiles no kernels"
        if switch := tree.family.library_switch:
            settings[switch] = "1", "may have to be left out" if usage.compiles_fork else "links the library"
        assignments = {
            tree.catalogue.translate_feature(OptionAssignment(name, value)): f"{self.path} {reason}"
            for name, (value, reason) in settings.items()
        }
        return Needs(
            settings={each: why for each, why in assignments.items() if each.name in tree.catalogue.switches},
            packages=dict(usage.packages()),
            built_by=self.path if usage.compiles_fork else None,
            options=self.build.options,
        )

    def _cuda_is_required(self) -> bool:
        build = self.build
        return build.by_default.uses_cuda and build.usage(build.values({}, {})).cuda_requirement is not None

    # init

    def plan(self, context: PlanContext) -> ComponentPlan:
        build, family = self.build, context.tree.family.name
        chosen = {name: each.value for name, each in context.options.for_project.items()}
        if as_constant(chosen.get(OUTER_BUILD, "ON")) is False:
            return self._left_out(f"{OUTER_BUILD} is off")
        features = context.tree.features(context.settings.values) | {"GPU": context.uses_cuda}
        values, guards = build.values(features, chosen), plan_guards(build, features, chosen)
        usage, guarded = guards.usage, guards.guarded_files()
        ros = build.find_ros(context.host, context.options.search, context.toolchain)
        if problem := self._obstacle(context, usage, ros, guarded):
            return self._left_out("see the warning", problem)
        if not usage.uses_fork:
            return self._left_out(f"it does not seem to compile or link {family}")

        quiet = {name: value for name, value in build.download_options.items() if values.get(name) == value}
        found = [
            *findings.downloads_off(guards.blocked, quiet),
            *findings.downloads_on(guards.allowed, "note", "Nothing to do; you have allowed it."),
            *findings.other_packages(build),
            *findings.unmet_choices(self.path, context, usage, values),
        ]
        generator = Generator(build, context, values, guards, ros)
        patched = patch_sources(context, usage, generator.macros)
        layer = layer_source(patched.sources, context.toolchain)

        files: dict[str, bytes | Content | None] = {**dict.fromkeys(self._private_files()), **guarded}
        files |= generator.files([layer] if layer else [])
        files |= {change.path: change.after.data for change in patched.changes if change.after}
        if not build.packages:
            for change in ignore(context.files.root / build.source, [PRESETS]):
                files[posixpath.normpath(f"{build.source}/{change.path}")] = change.after
        summary = self._summary(usage, values, list(patched.applied))
        return ComponentPlan(summary, files, [*found, *patched.findings], usage.compiles_fork)

    def _obstacle(
        self, context: PlanContext, usage: Usage, ros: catkin.Ros | None, guarded: Collection[str]
    ) -> Finding | None:
        top = self.build.files.read(self.path)
        if top and (mistake := findings.syntax_error(top)):
            return replace(mistake, severity="warning")
        if not usage.uses_fork:
            return None
        if not context.uses_cuda and (call := usage.cuda_requirement):
            return findings.needs_cuda(call)
        if guarded and not context.patch:
            message = "This file would download, or change the fork, and --no-patch keeps it as it is."
            return warning(findings.LEFT_OUT, message, WITH_PATCHES, min(guarded))
        return findings.obstacle(self.build, usage, context.toolchain, ros)

    def _summary(self, usage: Usage, values: Mapping[str, str], patches: list[str]) -> str:
        build, family = self.build, self.build.files.tree.family.name
        parts = [
            f"compiles {family}'s sources itself" if usage.compiles_fork else f"links {family}, built first"
        ]
        if build.packages:
            parts.append(f"catkin builds {listing(package.name for package in build.packages)}")
        if shown := [name for name in values if name in build.options and name not in build.download_options]:
            parts.append(" ".join(f"{name}={values[name]}" for name in shown))
        if patches:
            parts.append(f"patched: {', '.join(patches)}")
        return "; ".join(parts)

    def _left_out(self, reason: str, *found: Finding) -> ComponentPlan:
        build = self.build
        files: dict[str, bytes | None] = dict.fromkeys(self._private_files())
        if files and not build.packages:
            presets = posixpath.normpath(f"{build.source}/{PRESETS}")
            files[presets] = without_preset(build.files.project.root / build.source)
        return ComponentPlan(f"left out: {reason}", files, found)

    def _private_files(self) -> list[str]:
        """Lists what an earlier `init` has generated."""
        paths = matching(self.build.files.project.root / self.build.private, "*")
        return [f"{self.build.private}/{path.name}" for path in paths if path.is_file()]

    # After init

    @property
    def is_configured(self) -> bool:
        return f"{self.build.private}/{OUTER_INCLUDE}" in self._private_files()

    def build_commands(
        self, context: BuiltContext, jobs: int, launcher: Path | None
    ) -> Iterator[BuildCommand]:
        if not self.is_configured:
            return
        cmake, root = require_cmake(context.host), context.files.root
        source = root / self.build.source
        inputs = [source / PRESETS, *(root / name for name in self._private_files())]
        for command in configure_step(root, self.build.build, inputs, cmake, launcher):
            yield BuildCommand(command, source)
        yield BuildCommand([cmake, "--build", "--preset", PRESET, "-j", str(jobs)], source)

    def _products(self, context: BuiltContext) -> list[tuple[str, Path]]:
        """Lists the type and the file of each target that has been built."""
        lines = read(context.files.root / self.build.build / PRODUCTS).splitlines()
        entries = (line.partition(" ") for line in lines)
        return [(kind, Path(name)) for kind, _, name in entries if Path(name).is_file()]

    def verify(self, context: BuiltContext) -> Verification:
        if not self.is_configured:
            return Verification()
        products = self._products(context)
        if not products:
            message = "Nothing that this file builds was found."
            return Verification(findings=[error("not-built", message, "Run buildcfg build.", file=self.path)])
        static = [path for kind, path in products if kind == "STATIC_LIBRARY"]
        outcomes = {path.name: "built; a static library is not inspected" for path in static}
        return Verification(outcomes, binaries=[path for _, path in products if path not in static])

    def run_files(self, context: BuiltContext) -> RunFiles:
        if not self.is_configured:
            return RunFiles()
        root = context.files.root
        files = RunFiles(programs=[path for kind, path in self._products(context) if kind == "EXECUTABLE"])
        if self.build.packages:
            sources = [root / folder for folder in self.build.folders]
            return files.with_those_of(catkin.run_files(root / self.build.build, sources))
        return files
