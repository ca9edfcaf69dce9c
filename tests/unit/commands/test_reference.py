"""The reference that `verify` trusts, against definitions and finite differences."""

import numpy as np
import pytest

from buildcfg.commands.verify import reference
from buildcfg.commands.verify.comparison import INPUT, Network, Pass, judge
from buildcfg.project.products import Device

IMAGE = (2, 4, 4, 6)
CASES = {
    "convolution": (reference.Convolution(), IMAGE, (3, 4, 3, 3)),
    "strided and grouped": (reference.Convolution(2, 2), IMAGE, (6, 2, 3, 3)),
    "pointwise": (reference.Convolution(), IMAGE, (3, 4, 1, 1)),
    "connected": (reference.FullyConnected(), IMAGE, (3, 96)),
    "bias": (reference.Bias(), IMAGE, (4,)),
    "scale": (reference.Scale(), IMAGE, (4,)),
    "batch norm": (reference.BatchNorm(np.zeros(4), np.ones(4)), IMAGE),
    "lrn": (reference.LocalResponseNorm(), IMAGE),
    "leaky": (reference.Rectifier(0.1), IMAGE),
    "logistic": (reference.Logistic(), IMAGE),
    "mish": (reference.Mish(), IMAGE),
    "max": (reference.MaxPool(), IMAGE),
    "average": (reference.AveragePool(), IMAGE),
    "upsample": (reference.Upsample(), IMAGE),
    "concatenation": (reference.Concatenation(), IMAGE, (2, 1, 4, 6)),
    "sum": (reference.Sum(), IMAGE, IMAGE),
}


def test_every_operation_has_a_case():
    assert {type(case[0]) for case in CASES.values()} == set(reference.Operation.__subclasses__())


@pytest.mark.parametrize("name", CASES)
def test_each_gradient_is_the_slope_of_the_forward_pass(name):
    (operation, *shapes), random = CASES[name], np.random.RandomState(0)
    inputs = [random.randn(*shape) for shape in shapes]
    output = operation.forward(*inputs)
    weighting = random.randn(*output.shape)
    for index, gradient in enumerate(operation.backward(weighting, output, *inputs)):
        step = 1e-7 * random.randn(*gradient.shape)
        ahead, behind = ([*inputs[:index], inputs[index] + s, *inputs[index + 1 :]] for s in (step, -step))
        change = ((operation.forward(*ahead) - operation.forward(*behind)) * weighting).sum() / 2
        assert change == pytest.approx((gradient * step).sum(), rel=1e-5)


def test_a_convolution_follows_its_definition():
    random = np.random.RandomState(0)
    image, filters = random.randn(*IMAGE), random.randn(6, 2, 3, 3)
    padded, output = np.pad(image, [(0, 0), (0, 0), (1, 1), (1, 1)]), np.zeros((2, 6, 2, 3))
    for n, f, y, x in np.ndindex(*output.shape):
        channels = slice(f // 3 * 2, f // 3 * 2 + 2)
        output[n, f, y, x] = (padded[n, channels, 2 * y : 2 * y + 3, 2 * x : 2 * x + 3] * filters[f]).sum()
    assert reference.Convolution(2, 2).forward(image, filters) == pytest.approx(output)


@pytest.mark.parametrize(("second", "steps", "passed"), [(2.0, 0, True), (1.0, 1, False)])
def test_a_tie_in_pooling_is_not_judged_and_not_counted(second, steps, passed):
    network = Network()
    network.add("pool", reference.MaxPool(), INPUT)
    image = np.array([2.0, second, 0, 0]).reshape(1, 1, 2, 2)
    to_the_second = np.array([0, 2.0, 0, 0]).reshape(image.shape)
    step = Pass({INPUT: image, 1: np.full((1, 1, 1, 1), 2.0)}, np.zeros((1, 1, 1, 1)), {INPUT: to_the_second})
    test = judge(network, [step], 0, Device(False, "float32", 1e-3), None)
    assert (test.steps, test.passed) == (steps, passed)
