"""`buildcfg build`."""

from __future__ import annotations

import argparse
import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

from buildcfg.cli.options import add_tree, positive
from buildcfg.cli.output import Report, write
from buildcfg.cli.verify import verification_report
from buildcfg.commands.build import CACHES, DISTRIBUTOR, LOG, NO_LAUNCHER, OnStep, choose_effort, run_build
from buildcfg.commands.check.project import edits_unseen_by_cmake
from buildcfg.commands.verify import verify_tree
from buildcfg.configuration.state import require_record
from buildcfg.core.diagnostics import BuildcfgError, Finding, error, note
from buildcfg.core.text import count
from buildcfg.project.discovery import locate_tree, read_tree, require_family
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument(
        "-j", "--jobs", type=positive, metavar="N", help="parallel jobs (default: by cores and memory)"
    )
    parser.add_argument(
        "--target", action="append", default=[], metavar="NAME", help="a make target; repeatable"
    )
    parser.add_argument(
        "--launcher",
        choices=[*CACHES, DISTRIBUTOR, NO_LAUNCHER],
        help="run the compilers through this (default: ccache or sccache, if installed)",
    )


def run(arguments: argparse.Namespace, host: Host) -> Report:
    root = locate_tree(Path(arguments.path))
    if refusal := require_family(root).build_refusal(root):
        raise refusal
    record = require_record(root)
    tree, generator = read_tree(root), record.expected.generator
    effort = choose_effort(tree, host, arguments.jobs, arguments.launcher)
    findings = list(edits_unseen_by_cmake(tree)) if generator == "cmake" else []
    with _progress(quiet=arguments.json) as on_step:
        result = run_build(root, host, generator, effort, arguments.target, on_step)
    data: dict[str, object] = {
        "log": str(root / LOG),
        "steps": result.steps,
        "seconds": round(result.seconds, 2),
        "jobs": effort.jobs,
        "launcher": effort.launcher,
    }
    if result.status:
        return Report(
            [*_failure(root, host, f"{generator} stopped with status {result.status}."), *findings],
            data=data,
            ranked=True,
        )
    means = count(effort.jobs, "job") + (f", {effort.launcher.name}" if effort.launcher else "")
    lines = [f"Built in {result.seconds:.1f} s ({count(result.steps, 'step')}, {means}). Log: {root / LOG}"]
    proof = Report() if arguments.target else _proof(root, host)
    return Report([*findings, *proof.findings], [*lines, *proof.lines], data | proof.data)


def _failure(root: Path, host: Host, message: str) -> list[Finding]:
    """The causes that the log shows, and then the failure itself with the first error."""
    from buildcfg.commands.explain.run import explain_file

    explanation = explain_file(root / LOG, host, root)
    first = next((finding.evidence for finding in explanation.findings), None)
    causes = explanation.findings if explanation.recognised else ()
    return [*causes, error("build-failed", message, f"The whole log is {root / LOG}.", evidence=first)]


def _proof(root: Path, host: Host) -> Report:
    try:
        return verification_report(verify_tree(root, host))
    except BuildcfgError as failure:
        # The build succeeded. A product under a name or in a format that buildcfg cannot find is no fault.
        return Report([note("not-verified", failure.finding.message, "Run buildcfg verify on the program.")])


@contextlib.contextmanager
def _progress(quiet: bool) -> Iterator[OnStep]:
    """A bar on a terminal; elsewhere a line for each step, which suits a CI log."""
    if quiet or not sys.stderr.isatty():
        yield lambda target, step, total: write(sys.stderr, "" if quiet else f"[{step}/{total}] {target}")
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda target, step, total: bar.update(
            task, description=target, completed=step - 1, total=total
        )
