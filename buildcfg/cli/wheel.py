"""`buildcfg wheel`."""

from __future__ import annotations

import argparse
import shlex
from collections.abc import Sequence
from pathlib import Path

from buildcfg.cli.main import run_command
from buildcfg.cli.options import add_tree, positive
from buildcfg.cli.output import Report, table
from buildcfg.commands.wheel.pack import pack
from buildcfg.commands.wheel.plan import WheelPlan, plan_wheel
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import BuildcfgError, Finding, InputError
from buildcfg.core.files import expanded
from buildcfg.project.discovery import locate_tree, read_tree, require_family
from buildcfg.project.products import Packager
from buildcfg.project.workspace.disk import confined
from buildcfg.toolchain.host import Host

_USUAL_OUTPUT = "dist"


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument(
        "-o", "--output", metavar="DIR", help=f"where the wheel goes (default: {_USUAL_OUTPUT})"
    )
    parser.add_argument("-j", "--jobs", type=positive, metavar="N", help="parallel jobs, as for build")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    root = locate_tree(Path(arguments.path))
    packager, destination = _packager(root, host), _destination(arguments.output, root)
    tree, record = read_tree(root), read_record(root)
    generator = record.expected.generator if record else "make"
    options = [f"--target={word}" for word in packager.build_arguments(tree, generator)]
    options += [f"--jobs={arguments.jobs}"] * bool(arguments.jobs) + ["--json"] * arguments.json
    built = run_command(["build", str(tree.root), *options], host)
    if built.exit_status:
        return built
    plan = plan_wheel(packager.contents(tree, generator), tree.root, host)
    return _report(plan, pack(plan, destination, host), built.findings)


def _packager(root: Path, host: Host) -> Packager:
    family = require_family(root)
    packager = family.packager()
    fix = "Use the tree where it is, after buildcfg build."
    if packager is None:
        raise BuildcfgError("cannot-package", f"{family.name} has no Python binding to package.", fix)
    if host.system != "Linux":
        raise BuildcfgError(
            "cannot-package", f"Wheels are made only on Linux, and this is {host.system}.", fix
        )
    return packager


def _destination(given: str | None, root: Path) -> Path:
    if not given and root.resolve() == Path.cwd():
        confined(root.resolve(), f"{_USUAL_OUTPUT}/any.whl")
    folder = expanded(given or _USUAL_OUTPUT)
    if folder.exists() and not folder.is_dir():
        raise InputError("no-such-folder", f"{folder} is not a folder.", "Give a folder with -o.")
    return folder


def _report(plan: WheelPlan, wheel: Path, earlier: Sequence[Finding]) -> Report:
    contents, system = plan.contents, plan.linkage.system
    rows = [
        ("import", contents.package if contents.files else "nothing"),
        ("commands", " ".join(contents.programs) or "none"),
        ("built with", " ".join(plan.features) or "no optional feature"),
        ("Python", plan.compatibility.requires_python),
        ("pip adds", " ".join(plan.requirements) or "nothing"),
    ]
    lines = [f"Wrote {wheel}", *table(rows), "", "It does not hold these system libraries, and needs them:"]
    lines += table((name, str(path or "not on this machine")) for name, path in system.items())
    data: dict[str, object] = {
        "wheel": wheel.absolute(),
        "package": contents.package,
        "version": plan.version,
        "tag": plan.compatibility.tag,
        "commands": list(contents.programs),
        "binaries": list(plan.linkage.packed),
        "requires_python": plan.compatibility.requires_python,
        "requirements": plan.requirements,
        "system_libraries": system,
    }
    return Report([*earlier, *plan.findings], lines, data, f"Next: pip install {shlex.quote(str(wheel))}")
