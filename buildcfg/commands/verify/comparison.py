"""Holds what a built program computed for a network against the reference, one layer at a time.

Each layer is recomputed from the inputs and weights that the program itself had. So rounding does not build
up, a value close to zero cannot fall on the other side of a ReLU, and the first difference is in the layer
that is to blame.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from buildcfg.commands.verify.reference import Array, Operation
from buildcfg.core.text import count
from buildcfg.project.products import Device, Difference, LayerTest

STEPS = 3
INPUT = 0
"""The number of the array that holds a network's input."""
# CUDA Error: invalid argument  or  Check failed: status == CUDNN_STATUS_SUCCESS (3 vs. 0)
_GPU_FAULT = re.compile(r"CUDA (?:[Ee]rror|status)|cudaSuccess|cuDNN|CU(?:DNN|BLAS|RAND)_STATUS")
# JSON has no infinity.
_NOT_A_NUMBER = 1e30


@dataclass(frozen=True)
class _Node:
    layer: str
    """The layer that it belongs to, as a message names it."""
    what: str
    """`output`, or the name of some weights."""
    operation: Operation | None = None
    inputs: Sequence[int] = ()


class Network:
    """Numbered arrays: the input, weights, and the outputs of operations on earlier ones.

    The loss is half the squared distance of the last array from a target, as a mean over the batch.
    """

    def __init__(self) -> None:
        self.nodes = [_Node("the input", "output")]
        self.weights: dict[int, Array] = {}
        self.kinds: list[str] = []
        # Unlike NumPy's newer generators, this one gives the same numbers in every release.
        self._random = np.random.RandomState(1)

    def random(self, *shape: int, around: float = 0.0, within: float = 1.0) -> Array:
        """Draws numbers that single precision holds exactly."""
        values = self._random.uniform(around - within, around + within, shape)
        return values.astype(np.float32).astype(np.float64)

    def title(self, kind: str) -> str:
        """Names the next layer."""
        self.kinds.append(kind)
        return f"layer {len(self.kinds) - 1} ({kind})"

    def add(self, layer: str, operation: Operation, *inputs: int) -> int:
        self.nodes.append(_Node(layer, "output", operation, inputs))
        return len(self.nodes) - 1

    def add_weights(self, layer: str, *shape: int) -> int:
        """Adds filters or a matrix, scaled so that outputs are about as large as inputs."""
        return self._add_weights(
            layer, "weights", self.random(*shape, within=2 / math.prod(shape[1:]) ** 0.5)
        )

    def add_biases(self, layer: str, channels: int) -> int:
        return self._add_weights(layer, "biases", self.random(channels, within=0.3))

    def add_scales(self, layer: str, channels: int) -> int:
        return self._add_weights(layer, "scales", self.random(channels, around=1, within=0.3))

    def _add_weights(self, layer: str, what: str, values: Array) -> int:
        self.nodes.append(_Node(layer, what))
        self.weights[len(self.nodes) - 1] = values
        return len(self.nodes) - 1

    def shapes(self, *input_shape: int) -> list[tuple[int, ...]]:
        """Lists the shape of each array, for one image."""
        arrays = {INPUT: np.zeros((1, *input_shape)), **self.weights}
        for number, node in enumerate(self.nodes):
            if node.operation:
                arrays[number] = node.operation.predict(*(arrays[each] for each in node.inputs))
        return [arrays[number].shape for number in range(len(self.nodes))]


@dataclass(frozen=True)
class Pass:
    """What the program had and computed in one prediction or training step."""

    arrays: Mapping[int, Array]
    """The input, all weights, and those outputs that the program lets us see."""
    target: Array | None = None
    """None in a prediction."""
    gradients: Mapping[int, Array] = field(default_factory=dict)


def is_gpu_fault(problem: str | None) -> bool:
    """Tells whether a program stopped over a call of NVIDIA's libraries, rather than over the network."""
    return bool(problem and _GPU_FAULT.search(problem))


def judge(
    network: Network, passes: Sequence[Pass], predictions: int, device: Device, problem: str | None
) -> LayerTest:
    """Compares the passes in order, up to the first difference.

    The program was to make that many predictions, and then train. `problem` is why it stopped short.
    """
    largest, right, steps, first = 0.0, 0, 0, None
    found: list[Difference] = []
    for each in passes:
        arrays = dict(each.arrays)
        if each.target is None:
            when = f"a prediction for {count(len(arrays[INPUT]), 'image')}"
        else:
            when = f"training step {right - predictions + 1}"
        with np.errstate(all="ignore"):  # The program's values may be anything.
            found = list(_compare_outputs(network, each, arrays, when))
            if each.target is not None and not _is_ambiguous(network, arrays):
                found += _compare_gradients(network, each, arrays, each.target, when)
                steps += 1
        first = next((difference for difference in found if difference.error > device.tolerance), None)
        largest = max(largest, *(difference.error for difference in found))
        if first:
            break
        right += 1
    return LayerTest(
        passed=not first and not problem,
        device=device.name,
        precision=device.precision,
        tolerance=device.tolerance,
        kinds=list(dict.fromkeys(network.kinds)),
        predictions=min(right, predictions),
        steps=steps,
        largest_error=largest,
        first_difference=first,
        last_right=_last_right(found, first) if first else None,
        problem=problem,
        predicts_rightly=right >= predictions,
    )


def _last_right(found: list[Difference], first: Difference) -> str | None:
    """Names the later layer whose gradient was still right. Those in between show none of their own."""
    previous = found[found.index(first) - 1]
    if "output" in (first.what, previous.what) or previous.layer == first.layer:
        return None
    return previous.layer


def _compare_outputs(
    network: Network, each: Pass, arrays: dict[int, Array], when: str
) -> Iterator[Difference]:
    """Also fills `arrays` in with the outputs that the program did not show."""
    for number, node in enumerate(network.nodes):
        if node.operation is None:
            continue
        forward = node.operation.predict if each.target is None else node.operation.forward
        expected = forward(*(arrays[source] for source in node.inputs))
        if number in each.arrays:
            yield Difference(node.layer, "output", when, _error(arrays[number], expected))
        else:
            arrays[number] = expected


def _is_ambiguous(network: Network, arrays: Mapping[int, Array]) -> bool:
    return any(
        node.operation.is_ambiguous(arrays[number], *(arrays[source] for source in node.inputs))
        for number, node in enumerate(network.nodes)
        if node.operation
    )


def _compare_gradients(
    network: Network, each: Pass, arrays: Mapping[int, Array], target: Array, when: str
) -> Iterator[Difference]:
    last = len(network.nodes) - 1
    gradients = {last: (arrays[last] - target) / len(target)}
    for number, node in reversed(list(enumerate(network.nodes))):
        if number in each.gradients:
            what = f"gradient of the {node.what}"
            yield Difference(node.layer, what, when, _error(each.gradients[number], gradients[number]))
        if node.operation:
            inputs = [arrays[source] for source in node.inputs]
            shares = node.operation.backward(gradients[number], arrays[number], *inputs)
            for source, share in zip(node.inputs, shares, strict=True):
                gradients[source] = gradients.get(source, 0) + share


def _error(actual: Array, expected: Array) -> float:
    """The largest difference, as a share of the largest expected value."""
    error = float(np.abs(actual - expected).max() / max(np.abs(expected).max(), 1e-30))
    return error if error < _NOT_A_NUMBER else _NOT_A_NUMBER
