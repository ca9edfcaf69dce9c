"""`buildcfg completions`: a shell script made from the parsers."""

from __future__ import annotations

import argparse
from dataclasses import dataclass

import shtab

from buildcfg.cli.output import Report
from buildcfg.cli.parsing import make_parsers
from buildcfg.commands.result import CommandResult
from buildcfg.toolchain.host import Host


@dataclass(frozen=True, kw_only=True)
class CompletionsResult(CommandResult):
    script: str

    def json_fields(self) -> dict[str, object]:
        return {"script": self.script}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS, help="the shell that will read the script")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    top, parsers = make_parsers()
    for parser in parsers.values():
        for action in parser.actions:
            if action.metavar == "DIR":
                vars(action)["complete"] = shtab.DIRECTORY
            elif any(word in str(action.metavar) for word in ("PATH", "FILE", "LOG")):
                vars(action)["complete"] = shtab.FILE
    script = shtab.complete(top, arguments.shell)
    return Report(CompletionsResult(script=script), payload=script.encode())
