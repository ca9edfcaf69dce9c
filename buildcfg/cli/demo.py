"""`buildcfg demo`: the whole path, on a small tree with the faults of an old fork."""

from __future__ import annotations

import argparse
import contextlib
import io
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from buildcfg.cli.main import main
from buildcfg.cli.output import Report, write
from buildcfg.core.diagnostics import error
from buildcfg.core.paths import bundled_folder
from buildcfg.toolchain.host import Host

# Each command with the exit status that it should have.
_STEPS = (
    (["check"], 1),
    (["check", "--fix"], 0),
    (["patch", "--dry-run"], 0),
    (["init", "GPU=0"], 0),
    (["build"], 0),
)


def add_options(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(arguments: argparse.Namespace, host: Host) -> Report:
    root = Path(tempfile.mkdtemp(prefix="buildcfg-demo-"))
    shutil.copytree(
        bundled_folder("templates") / "demo", root, dirs_exist_ok=True, copy_function=shutil.copyfile
    )
    root.chmod(0o700)
    transcript = io.TextIOWrapper(io.BytesIO(), "utf-8") if arguments.json else sys.stdout
    steps: list[dict[str, object]] = []
    data: dict[str, object] = {"folder": root, "steps": steps}
    write(transcript, f"A small darknet-style tree with the faults of an old fork is now in {root}")
    for words, expected in _STEPS:
        command = shlex.join(["buildcfg", *words])
        write(transcript, f"\n$ {command}")
        with contextlib.redirect_stdout(transcript), contextlib.redirect_stderr(transcript):
            status = main([words[0], str(root), *words[1:]], host)
        steps.append({"command": command, "status": status})
        if status != expected:
            fix = f"Run it in {root} to see why; buildcfg doctor shows what is missing."
            return Report([error("demo-failed", f"{command} ended with status {status}.", fix)], data=data)
    result = host.run([root / "darknet"], cwd=root)
    write(transcript, f"\n$ ./darknet\n{result.output}")
    data["output"] = result.output
    if result.problem:
        return Report(
            [error("demo-failed", f"The sample program {result.problem}.", f"See {root}.")], data=data
        )
    return Report(data=data, closing=f"Done. To put the sample back as it was: buildcfg undo {root}")
