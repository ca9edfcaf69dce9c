"""`buildcfg demo`: shows each step's output as the command line prints it."""

from __future__ import annotations

import argparse
import contextlib
import io
import sys
from collections.abc import Sequence

from buildcfg.cli.main import main
from buildcfg.cli.output import Report, write
from buildcfg.commands.demo import DemoRequest, run_demo
from buildcfg.core.text import as_typed
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    """Adds nothing: the demo has no options of its own."""


def run(arguments: argparse.Namespace, host: Host) -> Report:
    transcript = io.TextIOWrapper(io.BytesIO(), "utf-8") if arguments.json else sys.stdout

    def run_step(command: Sequence[str]) -> int:
        with contextlib.redirect_stdout(transcript), contextlib.redirect_stderr(transcript):
            return main(command, host)

    result = run_demo(DemoRequest(run=run_step, show=lambda text: write(transcript, text)), host)
    if not result.ok:
        return Report(result)
    undo = as_typed(["buildcfg", "undo", str(result.folder)])
    return Report(result, closing=f"Done. To put the sample back as it was: {undo}")
