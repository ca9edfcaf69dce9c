"""`buildcfg wheel`."""

from __future__ import annotations

import argparse
import shlex
import textwrap
from pathlib import Path

from buildcfg.cli.build import build_lines, build_progress
from buildcfg.cli.options import add_tree, positive
from buildcfg.cli.output import Report, table
from buildcfg.commands.wheel.run import DEFAULT_OUTPUT, Wheel, WheelRequest, run_wheel
from buildcfg.core.files import expanded
from buildcfg.toolchain.host import Host


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument(
        "-o", "--output", metavar="DIR", help=f"where the wheel goes (default: {DEFAULT_OUTPUT})"
    )
    parser.add_argument("-j", "--jobs", type=positive, metavar="N", help="parallel jobs, as for build")
    parser.add_argument(
        "--portable",
        action="store_true",
        help="bundle OpenCV, the BLAS and the like, for a manylinux wheel that runs on other machines",
    )
    parser.add_argument(
        "--version", metavar="VERSION", help="the wheel's version (default: made from a hash of its files)"
    )


def run(arguments: argparse.Namespace, host: Host) -> Report:
    request = WheelRequest(
        path=Path(arguments.path),
        output=expanded(arguments.output) if arguments.output else None,
        jobs=arguments.jobs,
        portable=arguments.portable,
        version=arguments.version,
    )
    with build_progress(quiet=arguments.json) as on_step:
        result = run_wheel(request, host, on_step)
    if result.wheel is None:
        return Report(result, build_lines(result.build))
    closing = f"Next: pip install {shlex.quote(str(result.wheel.path))}"
    return Report(result, _wheel_lines(result.wheel), closing)


def _wheel_lines(wheel: Wheel) -> list[str]:
    plan = wheel.plan
    summary = [
        ("import", plan.contents.package if plan.contents.files else "nothing"),
        ("commands", " ".join(plan.contents.programs) or "none"),
        ("built with", " ".join(plan.features) or "no optional feature"),
        ("Python", plan.compatibility.requires_python),
        ("pip adds", " ".join(plan.requirements) or "nothing"),
    ]
    libraries = [
        (name, str(path or "not on this machine")) for name, path in plan.linkage.system_libraries.items()
    ]
    lines = [f"Wrote {wheel.path}", *table(summary)]
    if plan.linkage.grafted:
        names = " ".join(sorted({path.name.partition(".so")[0] for path in plan.linkage.grafted.values()}))
        lines += ["", "It holds these libraries of this machine's:"]
        lines += textwrap.wrap(
            names, 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
        )
    return [
        *lines,
        "",
        "It does not hold these system libraries, and needs them:",
        *table(libraries),
    ]
