"""`buildcfg explain`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from buildcfg.cli.output import Report
from buildcfg.commands.explain.run import Explanation, explain_file, explain_stream
from buildcfg.core.diagnostics import InputError, Severity
from buildcfg.core.files import expanded
from buildcfg.core.text import listing
from buildcfg.toolchain.host import Host

# An error finding would mean exit status 1, which is kept for a log that is not recognised.
_OF_CAUSES: Severity = "warning"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "log",
        nargs="?",
        metavar="LOG",
        help="a file, or - for standard input (default: the pipe, or else the last log of buildcfg build)",
    )
    parser.add_argument("--tree", metavar="PATH", help="fit the answer to this tree, and to this machine")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    root = expanded(arguments.tree) if arguments.tree else None
    explanation = _explain(arguments.log, host, root)
    causes = [
        {"id": d.signature.id, "log_line": d.sighting.line, "package": d.package, "names": d.names}
        for d in explanation.diagnoses
    ]
    data: dict[str, object] = {"recognised": explanation.recognised, "causes": causes}
    return Report(explanation.findings, data=data, closing=_closing(explanation, root), ranked=True)


def _explain(log: str | None, host: Host, root: Path | None) -> Explanation:
    if log is None and (sys.stdin is None or sys.stdin.isatty()):
        from buildcfg.commands.build import LOG

        root = root or Path()
        if not (root / LOG).is_file():
            raise InputError(
                "usage", "There is no log to read.", "Name one, or: make 2>&1 | buildcfg explain"
            )
        return explain_file(root / LOG, host, root, _OF_CAUSES)
    if log in (None, "-"):
        return explain_stream(sys.stdin.buffer, "Standard input", host, root, _OF_CAUSES)
    return explain_file(Path(str(log)), host, root, _OF_CAUSES)


def _closing(explanation: Explanation, root: Path | None) -> str | None:
    if not explanation.recognised:
        return None if explanation.findings else "The log shows no failure."
    lines = [str(diagnosis.sighting.line) for diagnosis in explanation.diagnoses]
    hint = "" if root else " Add --tree PATH to fit the answer to your tree and machine."
    return f"From line{'s' * (len(lines) > 1)} {listing(lines)} of the log.{hint}"
