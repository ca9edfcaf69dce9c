"""`buildcfg presets`: its options and its text."""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.cli.options import (
    add_tree,
)
from buildcfg.cli.output import Report, table
from buildcfg.commands.presets import PresetsRequest, run_presets
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser, "a tree whose own presets to list too (default: here)")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    result = run_presets(PresetsRequest(path=None if arguments.path == "." else Path(arguments.path)))
    rows = []
    for preset in result.presets:
        rows.append((preset.name, preset.description))
        settings = [f"{name}={value}" for name, value in preset.switches.items()]
        if preset.archs:
            settings.append(f"--arch {','.join(preset.archs)}")
        if settings:
            rows.append(("", " ".join(settings)))
    return Report(result, table(rows, ""), "Use one with: buildcfg init --preset NAME")
