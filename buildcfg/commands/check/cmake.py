"""Checks CMake files: a project's outer builds, the `-D` options for them, and a file by itself."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from buildcfg.commands.check.checker import CheckResult
from buildcfg.commands.check.project import is_compiled_by_project, unknown_cmake_options
from buildcfg.components.cmake import findings as outer_findings
from buildcfg.components.cmake.component import CMakeComponent
from buildcfg.components.cmake.guards import find_downloads, is_guarded, plan_guards
from buildcfg.components.cmake.options import read_options
from buildcfg.components.project import Project
from buildcfg.configuration.options import MergedOptions
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import Finding, error, note
from buildcfg.core.files import read_bytes, read_text, wide_encoding
from buildcfg.core.text import count, in_tree
from buildcfg.parsers.cmake import LISTS, CMakeProject
from buildcfg.parsers.cmake_language.syntax import parse
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain


def check_cmake_file(path: Path, definitions: Sequence[str], toolchain: Toolchain | None) -> CheckResult:
    file = parse(str(path), read_text(path))
    findings = list(filter(None, [outer_findings.syntax_error(file)]))
    if wide := wide_encoding(read_bytes(path)):
        message = f"The file is saved as {wide.upper()}, which CMake cannot read."
        findings.append(error("file-encoding", message, "Save it as UTF-8.", file=file.name, line=1))
    if toolchain and toolchain.cuda:
        findings += outer_findings.rejected_targets(file.commands, toolchain.cuda)
    if definitions:
        project = CMakeProject.of([file.text, CMakeProject.read(path.parent).text])
        findings += unknown_cmake_options(project, read_options([file]), definitions)
    return CheckResult(findings=findings, models=[(path, count(len(file.commands), "CMake command"))])


@dataclass(frozen=True)
class OuterCheck:
    project: Project
    options: MergedOptions
    toolchain: Toolchain | None
    host: Host

    @cached_property
    def components(self) -> list[CMakeComponent]:
        return [each for each in self.project.components if isinstance(each, CMakeComponent)]

    def option_findings(self, definitions: Sequence[str]) -> Iterator[Finding]:
        """Checks `-D` options against the outer builds, or else against the fork's own CMake files."""
        if not definitions:
            return
        root = self.project.tree.root
        files = [file for each in self.components for file in each.build.files.below(each.build.folders)]
        if files:
            project = CMakeProject.of(file.text for file in files)
            yield from unknown_cmake_options(project, read_options(files), definitions)
        else:
            yield from unknown_cmake_options(
                CMakeProject.read(root) if (root / LISTS).is_file() else None, {}, definitions
            )

    def result(self) -> CheckResult:
        """Its files are named from the project's root."""
        tree = self.project.tree
        findings = [finding for component in self.components for finding in self._findings(component)]
        if is_compiled_by_project(tree) and read_record(tree.root) is None:
            message = "This file compiles the fork's sources itself, so the fork's Makefile is not used."
            fix = f"Set the switches with {in_tree('init', self.project.root)}"
            findings.append(note("makefile-ignored", message, fix, file=tree.needs.built_by))
        checked = [(Path(each.path), "the project's own build") for each in self.components]
        return CheckResult(findings=findings, models=checked)

    def _findings(self, component: CMakeComponent) -> Iterator[Finding]:
        build, toolchain, init = component.build, self.toolchain, in_tree("init", self.project.root)
        yield from filter(None, map(outer_findings.syntax_error, build.files_in_use()))
        usage, record = build.by_default, read_record(self.project.tree.root)
        if not usage.uses_fork:
            return
        if toolchain:
            ros = build.find_ros(self.host, self.options.search, toolchain)
            yield from filter(None, [outer_findings.obstacle(build, usage, toolchain, ros)])
        if record and component.is_configured:
            chosen = {name: each.value for name, each in self.options.for_project.items()}
            guards = plan_guards(build, record.expected.features, chosen)
            for command, condition in guards.conditions.items():
                if not is_guarded(build.files, command, condition):
                    message = (
                        "This command downloads, or changes the fork, and buildcfg init has not seen it."
                    )
                    yield Finding(
                        "warning", "not-configured", message, f"Run {init}", command.file, command.line
                    )
            return
        yield from outer_findings.downloads_on(
            list(find_downloads(usage)), "warning", f"{init} turns that off."
        )
        for call in usage.checkouts:
            message = "This runs git in the fork, which can replace its sources with those of another commit."
            yield outer_findings.at(
                call, "warning", "fork-checkout", message, f"{init} keeps it from running."
            )
        if toolchain and toolchain.cuda:
            yield from outer_findings.rejected_targets([call.command for call in usage.calls], toolchain.cuda)
