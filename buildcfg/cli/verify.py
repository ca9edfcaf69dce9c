"""`buildcfg verify`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from buildcfg.cli.options import add_tree
from buildcfg.cli.output import Report, table
from buildcfg.commands.verify.components import VerifiedComponent
from buildcfg.commands.verify.inspection import is_notable_library
from buildcfg.commands.verify.loading import Loading
from buildcfg.commands.verify.run import VerifyRequest, VerifyResult, run_verify
from buildcfg.core.text import count
from buildcfg.project.products import Binding, LayerTest
from buildcfg.toolchain.host import Host

_ANSWERS = {True: "yes", False: "no", None: "cannot tell"}


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser, "a tree (default: here), or one binary")


def run(arguments: argparse.Namespace, host: Host) -> Report:
    result = run_verify(VerifyRequest(path=Path(arguments.path)), host)
    return Report(result, [*verify_lines(result), *component_lines(result.components)])


def verify_lines(result: VerifyResult) -> list[str]:
    """Describes the binary: its features, its main libraries and the outcome of the smoke tests."""
    inspection = result.inspection
    if inspection is None:
        return []
    rows = [(feature, _ANSWERS[present]) for feature, present in inspection.features.items()]
    oldest = inspection.oldest_cpu
    caveat = " (other projects' shared libraries were not examined)" if oldest.determined else ""
    rows.append(("oldest CPU", oldest.description + caveat))
    if gpu_code := inspection.targets.description:
        rows.append(("GPU code", gpu_code))
    for name, path in inspection.library_paths.items():
        if path is None:
            rows.append((name, "not found"))
        elif is_notable_library(name):
            rows.append((name, str(path)))
    rows += [(each.file.name, _loading_outcome(each)) for each in result.loading]
    if smoke_test := result.smoke_test:
        verdict = "correct" if smoke_test.passed else "wrong"
        scores = ", ".join(f"{name} {score:.6f}" for name, score in smoke_test.actual.items())
        rows.append(("tiny network", f"{verdict}: {scores or 'no scores'}"))
    if layer_test := result.layer_test:
        rows.append(("layers", _layer_outcome(layer_test)))
    if binding := result.binding:
        rows.append((binding.name, binding_outcome(binding)))
    binary = inspection.binary
    return [f"{binary.path} ({binary.format}, {binary.machine})", *table(rows)]


def _loading_outcome(loading: Loading) -> str:
    if loading.problem:
        return "failed to load"
    stand_in = " and a stand-in for the driver" if loading.driver_stood_in else ""
    return f"loaded with {len(loading.libraries)} libraries{stand_in}; nothing ran on a GPU"


def _layer_outcome(test: LayerTest) -> str:
    if test.first_difference:
        return f"wrong on the {test.device}, first in {test.first_difference.layer}"
    if not test.passed:
        return f"stopped on the {test.device}"
    return (
        f"correct on the {test.device}: {len(test.kinds)} kinds, {count(test.predictions, 'prediction')} and "
        f"{count(test.steps, 'training step')}; largest error {test.largest_error:.1e} ({test.precision})"
    )


def component_lines(components: Sequence[VerifiedComponent]) -> list[str]:
    lines = []
    for component in components:
        if component.outcomes:
            title = component.kind if component.path == "." else f"{component.kind}: {component.path}"
            lines += [title, *table(list(component.outcomes.items()))]
    return lines


def binding_outcome(binding: Binding) -> str:
    if binding.problem:
        return f"failed in {binding.python}"
    return f"{'ran the network' if binding.ran else 'imported'} in {binding.python}"
