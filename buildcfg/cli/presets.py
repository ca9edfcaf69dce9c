"""`buildcfg presets`."""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.cli.options import add_tree
from buildcfg.cli.output import Report
from buildcfg.configuration.overrides import ARCH
from buildcfg.configuration.presets import load_preset, preset_names
from buildcfg.project.discovery import locate_tree
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser, "a tree whose own presets to list too (default: here)")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    lines: list[str] = []
    listed = []
    root = Path(arguments.path)
    if arguments.path != ".":
        root = locate_tree(root)
    names = preset_names(root)
    width = max(map(len, names)) + 2
    for preset in (load_preset(name, root, root) for name in names):
        switches = {name: written.value for name, written in preset.settings.items()}
        arch = switches.pop(ARCH, None)
        settings = [f"{name}={value}" for name, value in switches.items()] + [f"{ARCH} {arch}"] * bool(arch)
        lines += [
            f"{preset.name:<{width}}{preset.description}",
            *[" " * width + " ".join(settings)] * bool(settings),
        ]
        listed.append(
            {
                "name": preset.name,
                "description": preset.description,
                "extends": preset.extends,
                "switches": switches,
                "arch": arch.split(",") if arch else [],
            }
        )
    return Report(lines=lines, data={"presets": listed}, closing="Use one with: buildcfg init --preset NAME")
