"""The layer test of a cuDNN build, on the simulated GPU."""

import os

import pytest
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.toolchain.host import Host


def test_the_precision_follows_the_gpu_and_a_wrong_pass_is_traced(simulated, real, buildcfg, tmp_path):
    tree = SampleTree(tmp_path / "tree", SAMPLES / "learner")
    assert real("init", tree, "GPU=1", "CUDNN=1", "--arch", "75", on="cuda13").status == 0
    tree.make()
    environment = os.environ | simulated("cuda13").environment(tree / "darknet")

    def verify(**variables):
        result = buildcfg("verify", tree, host=Host(environment=environment | variables))
        assert result.data["layers"]["device"] == "GPU"
        return result, result.data["layers"]

    for variables, precision, error in (
        ({}, "float32", 1e-4),
        ({"SIMULATED_GPU_ARCH": "86"}, "TF32", 1e-3),
        ({"SIMULATED_GPU_ARCH": "86", "NVIDIA_TF32_OVERRIDE": "0"}, "float32", 1e-4),
    ):
        result, layers = verify(**variables)
        assert (result.findings, layers["precision"], layers["steps"]) == ([], precision, 3)
        assert layers["largest_error"] == pytest.approx(error, rel=0.7)

    for call, id, layer, what in (
        ("Forward", "wrong-result", "layer 0 (", "output"),
        ("BackwardFilter", "wrong-gradient", "layer 9 (", "gradient of the weights"),
        ("BackwardData", "wrong-gradient", "layer 8 (route)", "gradient of the output"),
    ):
        result, layers = verify(SIMULATED_GPU_ARCH="86", SIMULATED_GPU_WRONG=f"cudnnConvolution{call}")
        difference = layers["first_difference"]
        assert (result.ids, difference["what"]) == ([id], what)
        assert difference["layer"].startswith(layer)
