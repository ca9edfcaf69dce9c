"""Adapting a darknet model to the requested workload."""

import pytest
from support.convnet import SMALL_CFG

from buildcfg.families.darknet.bench import apply_workload
from buildcfg.project.benchmark import Workload


@pytest.mark.parametrize(
    ("train", "size", "batch", "shape"),
    [(False, None, None, (1, 3, 12, 16)), (True, None, None, (4, 3, 12, 16)), (True, 64, 2, (2, 3, 64, 64))],
)
def test_the_model_is_adjusted_only_in_its_first_section(train, size, batch, shape):
    text = "# [maxpool]\n" + SMALL_CFG.replace("batch=4", "#batch=64\n batch = 4\nbatch=9") + "width=5\n"
    network = apply_workload(text, Workload(None, train, size, batch))
    assert network.input_shape == shape
    assert network.text.strip().endswith(SMALL_CFG.partition("\n\n")[2] + "width=5")
