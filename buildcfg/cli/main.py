"""Runs one command, and turns whatever happens into a report and an exit status."""

from __future__ import annotations

import contextlib
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from buildcfg.cli.output import Report, escaped, show
from buildcfg.cli.parsing import module_of, parse
from buildcfg.commands.result import CommandResult
from buildcfg.core.diagnostics import BuildcfgError, Finding, error
from buildcfg.toolchain.host import Host

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None, host: Host | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    _replace_closed_streams()
    try:
        own_words = argv[: argv.index("--")] if "--" in argv else argv
        return _finish(_report_of(argv, host), as_json="--json" in own_words)
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        _flush(sys.stdout)
        _flush(sys.stderr)


def _replace_closed_streams() -> None:
    """Sends what is printed to a closed stream nowhere. Python gives None for such a stream."""
    if sys.stdout is None:
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115


def _finish(report: Report, as_json: bool) -> int:
    """Shows the report, and returns the exit status."""
    try:
        show(report, as_json)
        sys.stdout.flush()
    except BrokenPipeError:
        pass
    except OSError as failure:
        _flush(sys.stdout)
        report = _system_error(failure, "The output")
        with contextlib.suppress(OSError):
            show(report, as_json=False)
    return report.exit_status


def _flush(stream: TextIO) -> None:
    """Drops what cannot be written. Python would try again at exit, and print a traceback."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _report_of(argv: Sequence[str], host: Host | None) -> Report:
    try:
        arguments = parse(argv)
        with _logging_to_stderr() if arguments.verbose else contextlib.nullcontext():
            report: Report = module_of(arguments.command).run(arguments, host or Host())
        return report
    except BuildcfgError as failure:
        return _stopped(failure.finding, failure.exit_status)
    except OSError as failure:
        return _system_error(failure, "The system")
    except Exception as failure:
        if os.environ.get("BUILDCFG_TRACEBACK"):
            raise
        fix = "This is a fault in buildcfg. Run it again with BUILDCFG_TRACEBACK=1 and report the output."
        return _stopped(error("internal-error", f"{failure!r}.", fix), 1)


def _system_error(failure: OSError, subject: str) -> Report:
    message = f"{failure.filename or subject}: {failure.strerror or failure}."
    return _stopped(error("system-error", message, "Check the path, its permissions and the free space."), 2)


def _stopped(finding: Finding, status: int) -> Report:
    """Reports a command that could not go on. The empty payload sends the finding to stderr."""
    return Report(CommandResult(findings=[finding]), payload=b"", status=status)


class _EscapingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return escaped(super().format(record))


@contextlib.contextmanager
def _logging_to_stderr() -> Iterator[None]:
    logger, handler = logging.getLogger("buildcfg"), logging.StreamHandler(sys.stderr)
    handler.setFormatter(_EscapingFormatter("%(name)s: %(message)s"))
    level = logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.DEBUG)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
