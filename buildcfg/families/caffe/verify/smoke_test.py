"""Trains a generated tiny network with the `caffe` tool, and compares its losses with arithmetic done here.

Every input and every first weight is one constant, so all outputs of the convolution stay equal and
the whole descent fits in a few numbers. It covers parsing, layer registration, the forward and backward
pass of four layers, and the solver.
"""

from __future__ import annotations

import logging
import math
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from buildcfg.configuration.generators.templates import render
from buildcfg.families.caffe.tool import dialect, find_tool, is_gpu_build, run_tool
from buildcfg.project.products import SmokeTest
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 120

_INPUT = 0.5
_FIRST_WEIGHT = 0.1
_LEARNING_RATE = 0.05
_CLASSES = 3
_LABEL = 1
_FILTERS = 2
# A 3x3 kernel has nine weights, and four positions in a 4x4 image.
_KERNEL_WEIGHTS = 9
_POSITIONS = 4

_CHECKED_ITERATIONS = (0, 5, 10)
_ITERATIONS = _CHECKED_ITERATIONS[-1] + 1
_TOLERANCE = 2e-3
_COARSE_TOLERANCE = 2e-2
# Iteration 5 (250 iter/s, 0.004s/1 iters), loss = 0.532
_LOSS = re.compile(r"Iteration (\d+)\b.*?, loss = (\S+)")
# 1.5e-05
_NUMBER = re.compile(r"[\d.]+(e[+-]?\d+)?")


def run_smoke_test(proto: str, library: Path, host: Host, coarse: bool) -> SmokeTest | None:
    """Trains the network, and checks the losses that it logs. Returns None if the tool has not been built.

    `coarse` widens the tolerance, for a GPU that may compute in TF32.
    """
    tool = find_tool(library)
    if tool is None:
        _log.debug("no smoke test: there is no caffe tool beside %s", library)
        return None
    mode = "GPU" if is_gpu_build(library) else "CPU"
    solver = (
        f'net: "net.prototxt"\nbase_lr: {_LEARNING_RATE}\nlr_policy: "fixed"\ndisplay: 1\n'
        f'max_iter: {_ITERATIONS}\nsnapshot_prefix: "smoke_test"\nsolver_mode: {mode}\n'
    )
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        (folder / "net.prototxt").write_text(render_network(proto))
        (folder / "solver.prototxt").write_text(solver)
        arguments = ["train", "--solver=solver.prototxt"]
        log, problem = run_tool(tool, arguments, replace(host, timeout=TIMEOUT_SECONDS), folder)
    logged = {int(iteration): _parse_loss(loss) for iteration, loss in _LOSS.findall(log)}
    losses = expected_losses()
    expected = {f"loss {index}": losses[index] for index in _CHECKED_ITERATIONS}
    actual = {f"loss {index}": logged[index] for index in _CHECKED_ITERATIONS if index in logged}
    return SmokeTest.compare(expected, actual, _COARSE_TOLERANCE if coarse else _TOLERANCE, problem)


def render_network(proto: str) -> str:
    """Writes the tiny network in the dialect of this caffe.proto."""
    return render(
        "caffe/smoke_test.prototxt.j2",
        input=_INPUT,
        label=_LABEL,
        weight=_FIRST_WEIGHT,
        filters=_FILTERS,
        classes=_CLASSES,
        **dialect(proto),
    )


def expected_losses() -> list[float]:
    """Computes the loss of each iteration of plain gradient descent on the tiny network."""
    weight, bias = _FIRST_WEIGHT, 0.0
    class_weights = [0.0] * _CLASSES
    class_biases = [0.0] * _CLASSES
    losses = []
    for _ in range(_ITERATIONS):
        # The forward pass.
        hidden = _KERNEL_WEIGHTS * _INPUT * weight + bias
        scores = [
            math.exp(_POSITIONS * _FILTERS * w * hidden + b)
            for w, b in zip(class_weights, class_biases, strict=True)
        ]
        probabilities = [score / sum(scores) for score in scores]
        losses.append(-math.log(probabilities[_LABEL]))

        # The backward pass, and the solver's update.
        errors = list(probabilities)
        errors[_LABEL] -= 1
        step = _LEARNING_RATE * _POSITIONS * sum(e * w for e, w in zip(errors, class_weights, strict=True))
        weight -= step * _INPUT
        bias -= step
        class_weights = [w - _LEARNING_RATE * e * hidden for e, w in zip(errors, class_weights, strict=True)]
        class_biases = [b - _LEARNING_RATE * e for e, b in zip(errors, class_biases, strict=True)]
    return losses


def _parse_loss(text: str) -> float:
    """Reads a logged loss. JSON has no NaN, so one that is not a number becomes -1, which no loss can be."""
    return float(text) if _NUMBER.fullmatch(text) else -1.0
