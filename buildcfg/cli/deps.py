"""`buildcfg deps`."""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.cli.options import add_request, request_of, split_words
from buildcfg.cli.output import Report
from buildcfg.commands.deps import plan_deps
from buildcfg.core.files import encode
from buildcfg.core.text import as_typed, in_tree
from buildcfg.project.discovery import locate_tree, read_tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.packages.table import FORMATS, package
from buildcfg.toolchain.profiles.assumptions import NONE


def add_options(parser: argparse.ArgumentParser) -> None:
    add_request(parser)
    parser.add_argument(
        "--format", choices=FORMATS, help="default: the system's own, and for CUDA one without root"
    )


def run(arguments: argparse.Namespace, host: Host) -> Report:
    path, tokens = split_words(arguments.words)
    root = locate_tree(Path(path))
    tree = read_tree(root)
    request = request_of(arguments, tokens, tree, host)
    search = request.search
    supplies = plan_deps(tree, request, arguments.format, host)
    if (plan := supplies.installation) is None:
        return Report(supplies.findings, payload=b"")
    words = [*tokens, *(word for prefix in supplies.prefixes for word in ("--prefix", prefix))]
    # A saved toolchain is out of date once something has been installed there.
    for option in ("preset", "toolchain")[: 1 if plan.commands else 2]:
        words += [f"--{option}", getattr(arguments, option)] if getattr(arguments, option) else []
    words += ["--arch", request.arch] if request.arch else []
    words += [
        word for key, value in search.assumed if value != NONE for word in ("--assume", f"{key}={value}")
    ]
    # The new environments come first, so that they are chosen over what did not do.
    parts = [in_tree("init", root), *(f"--prefix {prefix}" for prefix in plan.prefixes), as_typed(words)]
    following = " ".join(filter(None, parts))
    data: dict[str, object] = {
        "missing": [
            {"id": id, "title": package(id).title, "format": plan.routes.get(id)} for id in supplies.missing
        ],
        "commands": plan.commands,
        "next": following,
    }
    is_complete = all(finding.id != "missing-package" for finding in supplies.findings)
    then = (
        "Afterwards"
        + ", on that machine" * bool(search.saved)
        + ", with that environment active" * plan.needs_activating
    )
    closing = f"{'Nothing is missing. Next' if is_complete else then}: {following}"
    script = encode("".join(f"{command}\n" for command in plan.commands))
    return Report(supplies.findings, data=data, closing=closing, payload=script or None)
