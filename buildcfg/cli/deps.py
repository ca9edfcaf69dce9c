"""`buildcfg deps`: its options and its text."""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.cli.options import (
    add_configure_options,
    machine_options,
    split_path_and_settings,
)
from buildcfg.cli.output import Report
from buildcfg.commands.deps import DepsRequest, run_deps
from buildcfg.core.files import encode
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.packages.table import FORMATS

_DOCKERFILE = "dockerfile"


def add_options(parser: argparse.ArgumentParser) -> None:
    add_configure_options(parser)
    parser.add_argument(
        "--format",
        choices=(*FORMATS, _DOCKERFILE),
        help="default: the system's own, and for CUDA one without root",
    )


def run(arguments: argparse.Namespace, host: Host) -> Report:
    path, settings = split_path_and_settings(arguments.positionals)
    request = DepsRequest(
        path=Path(path or "."),
        settings=settings,
        preset=arguments.preset,
        archs=arguments.arch,
        machine=machine_options(arguments),
        format=arguments.format,
    )
    if arguments.format == _DOCKERFILE:
        return _dockerfile_report(request, host)
    result = run_deps(request, host)
    if result.plan is None:
        return Report(result, payload=b"")
    if not result.missing:
        return Report(result, closing=f"Nothing is missing. Next: {result.next_command}")
    when = "Afterwards"
    if arguments.toolchain:
        when += ", on that machine"
    if result.plan.needs_activating:
        when += ", with that environment active"
    script = encode("".join(f"{step.shell_line}\n" for step in result.plan.steps))
    return Report(result, closing=f"{when}: {result.next_command}", payload=script or None)


def _dockerfile_report(request: DepsRequest, host: Host) -> Report:
    from buildcfg.commands.dockerfile import run_dockerfile  # Slow to import.

    result = run_dockerfile(request, host)
    if result.dockerfile is None:
        return Report(result, payload=b"")
    closing = f"Save it as Dockerfile, then: {result.next_command}"
    return Report(result, closing=closing, payload=encode(result.dockerfile))
