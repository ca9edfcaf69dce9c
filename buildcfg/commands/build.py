"""The `build` command: builds the fork and then the project's components, and verifies each."""

from __future__ import annotations

import itertools
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from buildcfg.commands.build_tools import (
    BuildOptions,
    OnStep,
    ToolRun,
    choose_build_options,
    run_build_tool,
    run_commands,
)
from buildcfg.commands.check.project import edits_unseen_by_cmake
from buildcfg.commands.compilation_database.run import update_compile_commands
from buildcfg.commands.result import CommandResult
from buildcfg.commands.verify.components import VerifiedComponent, verify_components
from buildcfg.commands.verify.networks import WRONG_GRADIENT
from buildcfg.commands.verify.run import VerifyResult, binding_json, verify_binding, verify_tree
from buildcfg.components.project import Project, locate_project, read_configured_project, record_key
from buildcfg.configuration.environment_findings import lock_changes
from buildcfg.configuration.inventory import require_configured
from buildcfg.configuration.state import BY_PROJECT, InitRecord, in_environment
from buildcfg.core.diagnostics import BuildcfgError, Finding, error, note
from buildcfg.core.files import read_bytes
from buildcfg.core.paths import BUILD_LOG, COMPONENT_LOG, WRAPPER
from buildcfg.project.discovery import read_tree, require_family
from buildcfg.project.products import Binding
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class BuildRequest:
    path: Path = Path()
    jobs: int | None = None
    """None chooses by cores and memory."""
    targets: Sequence[str] = ()
    """If any are named, the program is not verified, since it may not be among them."""
    launcher: str | None = None
    """One of `LAUNCHERS`. None takes a compiler cache if one works."""
    import_binding: bool = True
    """False for a wheel, whose modules pip installs where it is going."""


@dataclass(frozen=True, kw_only=True)
class BuildResult(CommandResult):
    log: Path
    options: BuildOptions
    tool_run: ToolRun
    verification: VerifyResult | None = None
    """None if the program was not verified. Its findings are among this result's."""
    binding: Binding | None = None
    """The Python module, if it was among the named targets."""
    components: Sequence[VerifiedComponent] = ()

    def ordered_findings(self) -> list[Finding]:
        """Keeps the order of a failed build's findings, which puts the root cause first."""
        if self.tool_run.failed:
            return list(dict.fromkeys(self.findings))
        return super().ordered_findings()

    def json_fields(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "log": str(self.log),
            "steps": self.tool_run.steps,
            "seconds": round(self.tool_run.seconds, 2),
            "jobs": self.options.jobs,
            "launcher": self.options.launcher,
        }
        if self.verification:
            fields |= self.verification.json_fields()
        elif self.binding:
            fields["binding"] = binding_json(self.binding)
        return fields | {"components": [asdict(component) for component in self.components]}


def run_build(request: BuildRequest, host: Host, on_step: OnStep | None = None) -> BuildResult:
    """Builds a configured project. Explains the log if that fails, and verifies what it has built."""
    top, root = locate_project(request.path)
    if refusal := require_family(root).build_refusal(root):
        raise refusal
    project = None if request.targets else read_configured_project(top, root)
    record = require_configured(root, with_project=project is not None)
    if project and record.expected.generator == BY_PROJECT:
        machine = in_environment(root, host)
        options = choose_build_options(project.tree, machine, request.jobs, request.launcher)
        result = BuildResult(log=top / COMPONENT_LOG, options=options, tool_run=ToolRun(0, 0, 0))
    else:
        result = _build_fork(root, record, request, host, on_step)
    if project is None or not result.ok:
        return result
    return _build_components(project, top, result, host, on_step)


def _build_components(
    project: Project, top: Path, result: BuildResult, host: Host, on_step: OnStep | None
) -> BuildResult:
    """Builds them in order, and stops at the first that fails. `result` is the fork's."""
    context, options = project.built_context(host), result.options
    for component in project.configured_components():
        commands = component.build_commands(context, options.jobs, options.launcher)
        first = next(commands, None)
        if first is None:
            continue
        commands = itertools.chain([first], commands)
        run = run_commands(project.root, record_key(component), context.host, options, commands, on_step)
        so_far = result.tool_run
        total = ToolRun(so_far.steps + run.steps, so_far.seconds + run.seconds, run.exit_status)
        result = replace(result, tool_run=total)
        if run.failed:
            log = top / COMPONENT_LOG
            message = f"The build of {component.path} stopped with status {run.exit_status}."
            findings = [*_explain_failure(log, top, host, message), *result.findings]
            return replace(result, findings=findings, log=log)
    components, findings = verify_components(project, host)
    return replace(result, findings=[*result.findings, *findings], components=components)


def _build_fork(
    root: Path, record: InitRecord, request: BuildRequest, host: Host, on_step: OnStep | None
) -> BuildResult:
    generator = record.expected.generator
    tree, host = read_tree(root), in_environment(root, host)
    options = choose_build_options(tree, host, request.jobs, request.launcher)
    findings = list(edits_unseen_by_cmake(tree)) if generator == "cmake" else []
    findings += lock_changes(tree.root, record.installed_environment)

    # Once a tree has built, an error is far more likely to come from an edit than from a switch.
    may_fall_back = generator == "make" and not request.targets and not _has_built(tree)
    runs: list[ToolRun] = []

    def run_tool(arguments: Sequence[str]) -> ToolRun:
        runs.append(run_build_tool(root, host, generator, options, arguments, on_step))
        return runs[-1]

    def build(findings: list[Finding]) -> BuildResult:
        tool_run = run_tool(request.targets)
        result = BuildResult(findings=findings, log=root / BUILD_LOG, options=options, tool_run=tool_run)
        if tool_run.failed:
            message = f"{generator} stopped with status {tool_run.exit_status}."
            return replace(result, findings=[*_explain_failure(result.log, root, host, message), *findings])
        if not request.targets:
            return _with_verification(result, root, host)
        _log.debug("not verifying the program, because targets were named")
        if request.import_binding and set(request.targets) & set(tree.family.binding_targets):
            binding, failures = verify_binding(tree, host, can_run=False, is_required=True)
            return replace(result, findings=[*findings, *failures], binding=binding)
        return result

    started = time.monotonic()
    result = build(findings)
    if may_fall_back and not result.ok and (changes := _fall_back(tree, host, result, run_tool)):
        result = build([*findings, *changes])
        total = ToolRun(sum(run.steps for run in runs), time.monotonic() - started, runs[-1].exit_status)
        result = replace(result, tool_run=total)
    # A program that predicts rightly is of use, and most users never train. `verify` does fail on it.
    findings = [
        replace(each, severity="warning") if each.id == WRONG_GRADIENT else each for each in result.findings
    ]
    return replace(result, findings=[*findings, *update_compile_commands(tree, host, request.targets)])


def _has_built(tree: Tree) -> bool:
    """Tells whether there is a program from after `init`. Some forks have one committed."""
    program = tree.family.program(tree, "make")
    return program is not None and program.stat().st_mtime >= (tree.root / WRAPPER).stat().st_mtime


def _fall_back(
    tree: Tree, host: Host, failed: BuildResult, run_make: Callable[[Sequence[str]], ToolRun]
) -> list[Finding]:
    """Turns off the automatic switches that spoil the build. Returns nothing if they are not to blame."""
    from buildcfg.commands import fallback  # Only a failed build needs it.

    def make(arguments: Sequence[str]) -> str | None:
        tool_run = run_make(arguments)
        return read_bytes(failed.log).decode(errors="replace") if tool_run.failed else None

    return fallback.fall_back(tree, host, failed.findings, make)


def _explain_failure(log: Path, root: Path, host: Host, message: str) -> list[Finding]:
    """Lists the causes that the log shows, then the failure itself with the log's first error."""
    from buildcfg.commands.explain.run import explain_file  # Only a failed build needs it.

    explanation = explain_file(log, host, root)
    first_error = explanation.findings[0].evidence if explanation.findings else None
    causes = explanation.findings if explanation.recognised else ()
    return [
        *causes,
        error("build-failed", message, f"The whole log is {log}.", evidence=first_error),
    ]


def _with_verification(result: BuildResult, root: Path, host: Host) -> BuildResult:
    try:
        verification = verify_tree(root, host)
    except BuildcfgError as failure:
        # The build succeeded, so a program that buildcfg cannot find or read is not an error.
        skipped = note("not-verified", failure.finding.message, "Run buildcfg verify on the program.")
        return replace(result, findings=[*result.findings, skipped])
    return replace(result, findings=[*result.findings, *verification.findings], verification=verification)
