"""`buildcfg stage`."""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.cli.options import add_tree
from buildcfg.cli.output import Report
from buildcfg.commands.stage import LAUNCHER, StageRequest, run_stage
from buildcfg.core.files import expanded
from buildcfg.core.text import count, megabytes
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument("-o", "--output", metavar="DIR", required=True, help="a new or an empty folder")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    result = run_stage(StageRequest(expanded(arguments.output), Path(arguments.path)), host)
    lines = [f"Copied {count(result.files, 'file')} ({megabytes(result.size)}) into {result.output}"]
    return Report(
        result, lines, f"Next: copy its contents to / of the image, and start commands with {LAUNCHER}"
    )
