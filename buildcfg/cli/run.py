"""`buildcfg run`."""

from __future__ import annotations

import argparse
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from buildcfg.cli.output import Report
from buildcfg.commands.result import CommandResult
from buildcfg.commands.run import RunRequest, run_variables
from buildcfg.core.diagnostics import InputError, error
from buildcfg.toolchain.host import Host

# As a shell has them.
_CANNOT_START, _NOT_FOUND = 126, 127


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tree", metavar="PATH", help="the tree (default: the one that you are in)")
    parser.add_argument("words", nargs=argparse.REMAINDER, metavar="-- COMMAND", help="with its arguments")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    command = arguments.words[1:] if arguments.words[:1] == ["--"] else arguments.words
    if not command:
        raise InputError("usage", "Give a command to run.", "For example: buildcfg run -- python demo.py")
    variables = run_variables(RunRequest(Path(arguments.tree) if arguments.tree else None), host)
    try:
        if host.is_windows:
            program = shutil.which(command[0], path=variables.get("PATH")) or command[0]
            return Report(CommandResult(), status=subprocess.call([program, *command[1:]], env=variables))
        # Python ignores these, and the program would inherit that.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        sys.stderr.flush()
        # The program takes this process's place, so signals, the terminal and the status are its own.
        os.execvpe(command[0], command, variables)
    except OSError as cause:
        message = f"{command[0]} cannot be run: {cause.strerror}."
        failure = error(
            "cannot-run", message, "If it is one of this tree's programs, run buildcfg build first."
        )
        status = _NOT_FOUND if isinstance(cause, FileNotFoundError) else _CANNOT_START
        return Report(CommandResult(findings=[failure]), payload=b"", status=status)
