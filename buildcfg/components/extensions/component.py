"""The component for one build file's extensions."""

from __future__ import annotations

import hashlib
import os
import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.components.component import (
    BuildCommand,
    BuiltContext,
    Component,
    ComponentPlan,
    PlanContext,
    Verification,
)
from buildcfg.components.extensions.extension import Extension
from buildcfg.components.extensions.makefile import needed_libraries
from buildcfg.components.extensions.placement import FOLDER
from buildcfg.components.extensions.planning import Planner, python_packages
from buildcfg.components.extensions.record import PlannedModule, read_modules
from buildcfg.components.extensions.surroundings import Surroundings
from buildcfg.components.extensions.verification import verify_modules
from buildcfg.core.files import encode
from buildcfg.project.needs import Needs
from buildcfg.project.products import RunFiles
from buildcfg.toolchain.packages.table import for_library
from buildcfg.toolchain.probes.system import require_make


@dataclass
class Extensions(Component):
    path: str
    around: Surroundings
    described: Sequence[Extension]
    """As on a machine with CUDA. `plan` reads them again, with the settings."""
    kind = "extensions"

    @property
    def output(self) -> str:
        """Its own folder, under a name that make can take."""
        return f"{FOLDER}/{hashlib.sha256(encode(self.path)).hexdigest()[:8]}"

    @property
    def _has_fork(self) -> bool:
        return any(extension.has_fork for extension in self.described)

    def needs(self) -> Needs:
        ids = []
        for extension in self.described:
            if extension.sources:
                ids += python_packages(self.around, extension)
            if not extension.is_gpu and not extension.problem:
                ids += [package.id for package in map(for_library, needed_libraries(extension)) if package]
        return Needs(packages=dict.fromkeys(ids, self.path), built_by=self.path if self._has_fork else None)

    def plan(self, context: PlanContext) -> ComponentPlan:
        plan = Planner(context, self.path, self.output).plan()
        return replace(plan, compiles_fork=self._has_fork)

    def build_commands(
        self, context: BuiltContext, jobs: int, launcher: Path | None
    ) -> Iterator[BuildCommand]:
        if not any(module.is_built for module in self._modules(context)):
            return
        root = context.files.root
        folder = root / posixpath.dirname(self.path)
        makefile = os.path.relpath(root / self.output / "Makefile", folder)
        # The modules are independent, and a script may need only some.
        yield BuildCommand([*require_make(context.host), "--keep-going", f"-j{jobs}", "-f", makefile], folder)

    def verify(self, context: BuiltContext) -> Verification:
        return verify_modules(context, self.path, self._modules(context))

    def run_files(self, context: BuiltContext) -> RunFiles:
        root, modules = context.files.root, [module for module in self._modules(context) if module.file]
        return RunFiles(
            modules=[
                root / each.import_folder / each.name.partition(".")[0] for each in modules if each.is_module
            ],
            libraries=[root / each.file for each in modules if not each.is_module],
        )

    def _modules(self, context: BuiltContext) -> list[PlannedModule]:
        return read_modules(context.files, f"{self.output}/modules.json")
