"""Trains a generated tiny network with the `caffe` tool, and compares its losses with arithmetic done here.

Every input and every first weight is one constant, so all outputs of the convolution stay equal and
the whole descent fits in a few numbers. It covers parsing, layer registration, the forward and backward
pass of four layers, and the solver.
"""

from __future__ import annotations

import math
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from buildcfg.configuration.generators.templates import render
from buildcfg.families.caffe.tool import dialect, find_tool, is_gpu_build, run_tool
from buildcfg.project.products import SmokeTest
from buildcfg.toolchain.host import Host

_INPUT, _FIRST_WEIGHT, _RATE, _CLASSES, _LABEL = 0.5, 0.1, 0.05, 3, 1
# A 3x3 window has four places in a 4x4 image, for each of two filters.
_WINDOW, _PLACES, _FILTERS = 9, 4, 2
_SHOWN = (0, 5, 10)
_TOLERANCE = 2e-3
_LOSS = re.compile(r"Iteration (\d+)\b.*?, loss = (\S+)")


def network(proto: str) -> str:
    sizes = {"filters": _FILTERS, "classes": _CLASSES}
    return render(
        "caffe/smoke_test.prototxt.j2",
        input=_INPUT,
        label=_LABEL,
        weight=_FIRST_WEIGHT,
        **sizes,
        **dialect(proto),
    )


def expected_losses() -> list[float]:
    weight, bias, losses = _FIRST_WEIGHT, 0.0, []
    class_weights, class_biases = [0.0] * _CLASSES, [0.0] * _CLASSES
    for _ in range(_SHOWN[-1] + 1):
        hidden = _WINDOW * _INPUT * weight + bias
        scores = [
            math.exp(_PLACES * _FILTERS * w * hidden + b)
            for w, b in zip(class_weights, class_biases, strict=True)
        ]
        errors = [score / sum(scores) - (index == _LABEL) for index, score in enumerate(scores)]
        losses.append(-math.log(scores[_LABEL] / sum(scores)))
        step = _RATE * _PLACES * sum(e * w for e, w in zip(errors, class_weights, strict=True))
        weight, bias = weight - step * _INPUT, bias - step
        class_weights = [w - _RATE * e * hidden for e, w in zip(errors, class_weights, strict=True)]
        class_biases = [b - _RATE * e for e, b in zip(errors, class_biases, strict=True)]
    return losses


def run_smoke_test(proto: str, library: Path, host: Host) -> SmokeTest | None:
    """None if the tool has not been built."""
    tool, on_gpu = find_tool(library), is_gpu_build(library)
    if tool is None:
        return None
    solver = (
        f'net: "net.prototxt"\nbase_lr: {_RATE}\nlr_policy: "fixed"\ndisplay: 1\nmax_iter: {_SHOWN[-1] + 1}\n'
        f'snapshot_prefix: "trial"\nsolver_mode: {"GPU" if on_gpu else "CPU"}\n'
    )
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        (folder / "net.prototxt").write_text(network(proto))
        (folder / "solver.prototxt").write_text(solver)
        log, problem = run_tool(
            tool, ["train", "--solver=solver.prototxt"], replace(host, timeout=120), folder
        )
    printed = {int(iteration): _number(loss) for iteration, loss in _LOSS.findall(log)}
    expected = {f"loss {index}": expected_losses()[index] for index in _SHOWN}
    actual = {f"loss {index}": printed[index] for index in _SHOWN if index in printed}
    return SmokeTest.judged(expected, actual, _TOLERANCE, problem)


def _number(text: str) -> float:
    """JSON has no NaN, so a loss that is no number becomes one that no loss can be."""
    return float(text) if re.fullmatch(r"[\d.]+(e[+-]?\d+)?", text) else -1.0
