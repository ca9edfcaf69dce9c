"""`buildcfg init`."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

from buildcfg.cli.options import add_request, request_of, split_words
from buildcfg.cli.output import Report, table
from buildcfg.cli.patch import patch_line
from buildcfg.commands.init import Plan, plan_init
from buildcfg.commands.result import change_json
from buildcfg.configuration.generators.cmake_presets import PRESET
from buildcfg.configuration.resolve import TREE_DEFAULT
from buildcfg.core.text import as_typed, in_tree
from buildcfg.project.discovery import locate_tree, read_tree
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.project.workspace import writer
from buildcfg.toolchain.cuda.archs import Targets
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_request(parser)
    parser.add_argument(
        "--generator", choices=["make", "cmake"], help="default: make, unless the tree has only CMake"
    )
    parser.add_argument("--no-patch", action="store_true", help="leave the sources as they are")
    parser.add_argument("--dry-run", action="store_true", help="show the result and write nothing")
    parser.add_argument("--this-machine", action="store_true", help="drop a saved --assume or --toolchain")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    path, tokens = split_words(arguments.words)
    root = locate_tree(Path(path))
    with writer.locked(root) as recovered:
        tree = read_tree(root)
        request = replace(
            request_of(arguments, tokens, tree, host),
            patch=not arguments.no_patch,
            generator=arguments.generator,
            this_machine=arguments.this_machine,
        )
        plan = plan_init(tree, request, host)
        plan = replace(plan, findings=[*recovered, *plan.findings])
        if not arguments.dry_run:
            writer.commit(tree.root, plan.changes)
    if plan.settings is None:
        return Report(plan.findings, closing="Nothing was written.")
    return _report(tree, plan, plan.settings, root, arguments.dry_run)


def _report(tree: Tree, plan: Plan, settings: Settings, root: Path, dry_run: bool) -> Report:
    changes = [change for change in plan.changes if not change.is_private]
    targets = settings.targets if tree.links_cuda(settings.values) else None
    lines = [f"{tree.family.name} tree at {tree.root}"]
    if plan.elsewhere:
        lines.append(f"For another machine ({', '.join(plan.elsewhere)}); --this-machine drops that.")
    lines += [patch_line(id, files, dry_run) for id, files in plan.patches.items()]
    patched = {name for files in plan.patches.values() for name in files}
    if written := [change.path for change in changes if change.path not in patched]:
        lines.append(f"{'Would write' if dry_run else 'Wrote'} {', '.join(written)}")
    elif not changes:
        lines.append("Nothing to change.")
    data: dict[str, object] = {
        "generator": settings.generator,
        "family": tree.family.name.lower(),
        "settings": {
            s.name: {"value": s.value, "reason": s.reason, "asked": s.asked} for s in settings.chosen.values()
        },
        "archs": [str(arch) for arch in targets.native] if targets else [],
        "ptx": [str(arch) for arch in targets.ptx] if targets else [],
        "patches": plan.patches,
        "changes": list(map(change_json, changes)),
        "dry_run": dry_run,
        "elsewhere": plan.elsewhere,
    }
    closing = table(_summary(tree, settings, targets))
    closing += [] if dry_run else ["", f"Next: {_next_step(tree, settings, root)}"]
    return Report(plan.findings, lines, data, "\n".join(closing))


def _summary(tree: Tree, settings: Settings, targets: Targets | None) -> list[tuple[str, str, str]]:
    """What is on, then what is off. Switches that are off because nobody wants them share a line."""
    groups: dict[str, list[tuple[str, str]]] = {"on": [], "set": [], "off": []}
    untouched = []
    for setting in settings.chosen.values():
        switch = tree.catalogue.switches.get(setting.name)
        state = (
            "set" if switch is None or switch.choices else "on" if switch.enables(setting.value) else "off"
        )
        # CPU_ONLY=1 is GPU off.
        inverted = switch and switch.info.inverted
        text = f"{setting.name}={setting.value}"
        if state == "off" and setting.reason == TREE_DEFAULT:
            untouched.append(setting.name)
        elif setting.value or setting.asked or inverted:
            groups[state].append(
                (f"{switch.info.feature} ({text})" if switch and inverted else text, setting.reason)
            )
    if targets:
        groups["set"].append(("GPU targets", f"{targets.description}: {settings.targets_reason}"))
    if untouched:
        groups["off"].append(("the rest", f"{TREE_DEFAULT}: {', '.join(untouched)}"))
    return [(state * (n == 0), *row) for state, rows in groups.items() for n, row in enumerate(rows)]


def _next_step(tree: Tree, settings: Settings, root: Path) -> str:
    if steps := tree.family.manual_steps(tree.root):
        return steps
    make = "make" if tree.root == Path.cwd() else f"make -C {as_typed([str(root)])}"
    if settings.generator == "cmake":
        make = f"cmake --preset {PRESET} && cmake --build --preset {PRESET}, in the tree"
    return f"{make}   (or {in_tree('build', root)})"
