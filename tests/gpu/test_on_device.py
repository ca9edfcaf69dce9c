"""The patches' cases, and a whole build, on this machine's GPU."""

import importlib.util

import pytest
from support.gpu_cases import CASES, COMMAND_MODULES, Program, obstacle
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.toolchain.host import Host


@pytest.mark.parametrize("name", CASES)
def test_the_gpu_agrees_with_the_cpu(toolchain, tmp_path, name):
    if reason := obstacle(name, toolchain):
        pytest.skip(f"{name} DID NOT RUN: {reason}")
    Program(name, toolchain, tmp_path / name).build().compare()


@pytest.fixture
def whole_build(installed, search, buildcfg):
    """Takes a tree through init, build and verify, and returns what verify says."""
    if lacking := [name for name in COMMAND_MODULES if not importlib.util.find_spec(name)]:
        pytest.skip(f"The whole build DID NOT RUN: this Python lacks {', '.join(lacking)}")
    if problem := installed.cuda.problem:
        pytest.skip(f"The whole build DID NOT RUN: the toolkit cannot build a fork, since {problem}")
    places = [f"--prefix={prefix}" for prefix in search.prefixes]
    places += [f"--cuda-root={search.cuda_root}"] if search.cuda_root else []
    places += [f"--cudnn-root={search.cudnn_root}"] if search.cudnn_root else []
    host = Host(timeout=60)

    def run(tree, *switches):
        tree.environment = dict(host.environment)
        for command in (["init", tree, *switches, *places], ["build", tree], ["verify", tree]):
            result = buildcfg(*command, host=host)
            assert result.status == 0, result.findings
        return result

    return run


def test_the_layer_test_passes_within_its_tolerance(installed, whole_build, tmp_path):
    if not installed.cudnn:
        pytest.skip("The layer test DID NOT RUN: it needs cuDNN")
    layers = whole_build(SampleTree(tmp_path / "tree", SAMPLES / "learner"), "GPU=1", "CUDNN=1").data[
        "layers"
    ]
    assert (layers["passed"], layers["device"], layers["steps"] > 1) == (True, "GPU", True)


def test_the_demo_prints_the_same_from_a_gpu_build(whole_build, darknet):
    def output_with(switch):
        whole_build(darknet, "OPENCV=0", switch)
        return darknet.run("./darknet").stdout.splitlines()

    on_cpu = output_with("GPU=0")
    # The gain moves from the convolution to the kernel, so that the scores agree only if that runs.
    darknet.edit("src/darknet.c", "PIXELS, 1.0f)", "PIXELS, 2.0f)")
    darknet.edit("src/darknet.c", "layer(2.0f)", "layer(1.0f)")
    on_gpu = output_with("GPU=1")
    assert "GPU" in on_gpu[0].split() and "GPU" not in on_cpu[0].split()
    assert on_gpu[-1] == on_cpu[-1]
