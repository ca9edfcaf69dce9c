"""`buildcfg verify`."""

from __future__ import annotations

import argparse
import re
from dataclasses import asdict
from pathlib import Path

from buildcfg.cli.options import add_tree
from buildcfg.cli.output import Report, table
from buildcfg.commands.verify import Verification, verify_binary, verify_tree
from buildcfg.project.discovery import locate_tree
from buildcfg.toolchain.host import Host

_NOTABLE = re.compile(
    r"(lib)?(cu(da|dnn|blas|rand)|nvcuda|opencv_(core|world)|.*blas|mkl|[gi]?omp|vcomp|dark|caffe)"
)
_ANSWERS = {True: "yes", False: "no", None: "cannot tell"}


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser, "a tree (default: here), or one binary")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    path = Path(arguments.path)
    return verification_report(
        verify_tree(locate_tree(path), host) if path.is_dir() else verify_binary(path, host)
    )


def verification_report(verification: Verification) -> Report:
    inspection, smoke_test = verification.inspection, verification.smoke_test
    binary, targets = inspection.binary, inspection.targets
    libraries = {name: found and found.path for name, found in inspection.loaded.libraries.items()}
    rows = [(feature, _ANSWERS[value]) for feature, value in inspection.features.items()]
    if codes := targets.description:
        rows.append(("GPU code", codes))
    rows += [
        (name, str(path or "not found"))
        for name, path in libraries.items()
        if _NOTABLE.match(name) or not path
    ]
    if smoke_test:
        scores = ", ".join(f"{name} {score:.6f}" for name, score in smoke_test.actual.items())
        rows.append(("tiny network", f"{'correct' if smoke_test.passed else 'wrong'}: {scores}"))
    if binding := verification.binding:
        outcome = "failed" if binding.problem else "ran the network" if binding.ran else "imported"
        rows.append((binding.name, f"{outcome} in {binding.python}"))
    data: dict[str, object] = {
        "binary": binary.path,
        "format": binary.format,
        "features": inspection.features,
        "archs": [str(arch) for arch in sorted({*targets.native, *targets.ptx})],
        "ptx": [str(arch) for arch in targets.ptx],
        "libraries": libraries,
        "unresolved": inspection.loaded.unresolved,
        "binding": binding and asdict(binding),
        "network": smoke_test and asdict(smoke_test),
    }
    return Report(
        verification.findings, [f"{binary.path} ({binary.format}, {binary.machine})", *table(rows)], data
    )
