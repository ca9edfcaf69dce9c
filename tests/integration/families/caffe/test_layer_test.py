"""The layer test, on a stand-in for the `caffe` tool and for pycaffe."""

import math
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from support.machines import THIS_MACHINE, put
from support.paths import SAMPLES

import buildcfg as package

PROTO = "src/caffe/proto/caffe.proto"
MESSAGES = """
message BlobProto { optional BlobShape shape = 7; }
message ScaleParameter { optional bool bias_term = 4; }
message BatchNormParameter {
  optional bool use_global_stats = 1;
  optional float moving_average_fraction = 2;
  optional float eps = 3;
}
"""
TYPES = (
    "DummyData Convolution ReLU Sigmoid Pooling LRN Eltwise Concat InnerProduct Flatten EuclideanLoss "
    "Filter Deconvolution BatchNorm Scale"
)
BINDING = f"""
import sys, numpy
from . import solver
class SGDSolver:
    def __init__(self, name): pass
    def solve(self): solver.solve(sys.stderr)
class Net:
    def __init__(self, name): pass
    def forward(self): return {{"loss": numpy.array({math.log(3)})}}
"""


@pytest.fixture
def verify(caffe, buildcfg):
    caffe.append(PROTO, MESSAGES)
    put(caffe / "src/caffe/layers.cpp", "".join(f"REGISTER_LAYER_CLASS({name});\n" for name in TYPES.split()))
    put(caffe / "build/lib/empty.c", "int nothing;\n")
    caffe.run("gcc", "-shared", "build/lib/empty.c", "-o", "build/lib/libcaffe.so")
    put(caffe / "build/tools/caffe", f"#!{sys.executable}\n{(SAMPLES / 'solver.py').read_text()}").chmod(
        0o755
    )

    def run(fault=""):
        variables = {"FAULT": fault, "PYTHONPATH": str(Path(package.__file__).parents[1])}
        host = replace(THIS_MACHINE, environment={**THIS_MACHINE.environment, **variables})
        return buildcfg("verify", caffe, host=host)

    return run


def test_a_sound_build_passes(verify):
    result = verify()
    layers = result.data["layers"]
    assert (result.findings, layers["passed"], layers["predictions"], layers["steps"]) == ([], True, 1, 3)
    assert 0 < layers["largest_error"] < 1e-4
    assert {"BatchNorm", "Scale", "Deconvolution", "depthwise 3x3 Convolution"} < set(layers["kinds"])


@pytest.mark.parametrize(
    ("fault", "id", "layer", "what"),
    [
        ("LRN forward", "wrong-result", "layer 8 (LRN)", "output"),
        ("Scale backward", "wrong-gradient", "layer 2 (Scale)", "gradient of the biases"),
        ("BatchNorm backward", "wrong-gradient", "layer 0 (3x3 Convolution)", "gradient of the weights"),
    ],
)
def test_a_planted_fault_is_traced(verify, fault, id, layer, what):
    result = verify(fault)
    difference = result.data["layers"]["first_difference"]
    assert (result.status, result.ids, difference["layer"], difference["what"]) == (1, [id], layer, what)


def test_a_fault_in_a_layer_without_weights_is_enclosed_by_the_two_that_are_named(verify):
    layers = verify("LRN backward").data["layers"]
    assert (layers["first_difference"]["layer"][:8], layers["last_right"][:8]) == ("layer 6 ", "layer 9 ")


@pytest.mark.parametrize(("direction", "id"), [("forward", "wrong-result"), ("backward", "wrong-gradient")])
def test_a_crash_fails(verify, direction, id):
    assert "a crash" in verify(f"Eltwise crashes {direction}").only(id)["message"]


def test_layers_that_a_fork_lacks_or_has_changed_are_left_out(caffe, verify):
    for name in ("Filter", "Deconvolution", "Scale"):
        caffe.edit("src/caffe/layers.cpp", f"({name})", f"(Own{name})")
    caffe.edit(PROTO, "optional float eps = 3;", "optional float eps = 3; optional bool scale_bias = 4;")
    layers = verify().data["layers"]
    assert layers["passed"]
    assert {"BatchNorm", "Scale", "Deconvolution"}.isdisjoint(layers["kinds"])


def test_with_only_pycaffe_built_it_runs_the_networks_and_nothing_denies_that(caffe, verify):
    (caffe / "build/tools/caffe").unlink()
    assert "No network was run" in verify().only("not-verified")["message"]
    put(caffe / ".buildcfg/python.path", sys.executable)
    put(caffe / "python/caffe/_caffe.so")
    put(caffe / "python/caffe/__init__.py", BINDING)
    put(caffe / "python/caffe/solver.py", (SAMPLES / "solver.py").read_text())
    result = verify()
    assert (result.findings, result.data["binding"]["ran"], result.data["layers"]["steps"]) == ([], True, 3)

    caffe.edit(PROTO, "BlobShape shape", "int32 num")
    result = verify()
    assert result.data["binding"]["ran"]
    assert result.only("not-verified")["message"].startswith("Layers and gradients were not checked")
