"""The speed-ups in a C++ tree with only CMake files. Its program says where its own loops still run."""

import pytest
from support.convnet import ROUNDING, Convnet, largest_error
from support.paths import SAMPLES

from buildcfg.cli.main import main

PROGRAM = "build_buildcfg/darknet"
# Slices of the fork's code, and layers with an option that no hook knows.
ALWAYS_OWN = {"tanh", "tanh-back", "swish-back", "weighted", "negated-pool"}


@pytest.fixture(scope="module")
def one_tree(tmp_path_factory):
    return Convnet(tmp_path_factory.mktemp("cmake") / "tree", SAMPLES / "cmake_layers")


@pytest.fixture
def tree(one_tree):
    """The tests share one build, so that the kernels are compiled once."""
    originals = {path: path.read_bytes() for path in one_tree.root.glob("src-lib/*")}
    yield one_tree
    for path, content in originals.items():
        if path.read_bytes() != content:
            path.write_bytes(content)


def build(tree, timing="OFF"):
    assert main(["init", str(tree)]) == 0
    tree.run("cmake", "--preset", "buildcfg", f"-DENABLE_TIMING={timing}")
    tree.run("cmake", "--build", "--preset", "buildcfg")


def run(tree):
    """Compares with the fork's own code. Returns the cases in which that ran, and the functions reported."""
    said, arrays = tree.compute(PROGRAM, OMP_NUM_THREADS="3")
    assert largest_error(arrays, tree.compute(PROGRAM, BUILDCFG_KERNELS="none")[1]) < ROUNDING
    lines = [line.split() for line in said.splitlines()]
    return tuple({words[1] for words in lines if words[0] == start} for start in ("own:", "buildcfg:"))


def test_the_usual_functions_are_replaced(tree):
    build(tree)
    assert run(tree) == (ALWAYS_OWN, set())
    refusal = tree.run(PROGRAM, "by-channel", check=False)
    assert (refusal.returncode, refusal.stdout) == (3, "it has no gradient by element\n")


def test_a_function_that_differs_runs_in_slices_or_as_it_is(tree):
    # The case in which each change shows -> the change.
    changes = {
        "scal": ("x[n * step] *= factor", "x[n * step] = factor ? x[n * step] * factor : 0"),
        "shortcut": ("out[i] += add[i]", "out[i] -= add[i]"),
        "shortcuts": ("in[i] + (weights", "2 * in[i] + (weights"),
        "shortcuts-back": ("in_delta[i] += delta[i]", "in_delta[i] = delta[i]"),
        "upsample": ("out[i] = scale", "out[i] += scale"),
        "logistic": ("? logistic(x[i])", "? logistic(std::clamp(x[i], -9.f, 9.f))"),
        "relu-back": ("return x > 0;", "return x >= 0;"),
        "mish-back": ("delta[i] *= t +", "delta[i] *= 1 +"),
        "scale": ("x[i] *= scales[CHANNEL]", "x[i] *= std::fabs(scales[CHANNEL])"),
        "normalize": ("(x[i] - mean[CHANNEL]) / (std", "std::min(x[i] - mean[CHANNEL], 9.f) / (std"),
        "bias-back": ("+= delta[i]; }", "+= delta[i] / batch; }"),
        "scale-back": ("+= x[i] * delta[i]", "-= x[i] * delta[i]"),
        "mean-back": ("-= delta[i] / std", "-= delta[i] / size / std"),
        "variance-back": ("delta[i] * (x[i] - mean[CHANNEL])", "delta[i] * x[i]"),
        "normalize-back": ("/ (batch * size);", "/ (batch * size + 1);"),
    }
    for old, new in changes.values():
        tree.edit("src-lib/blas.cpp", old, new)
    # Wrong only for large windows, and only in images wider than the program's.
    tree.edit("src-lib/layers.cpp", "std::max(left, 0);", "std::max(left, l.w > 40 && l.size > 9 ? 1 : 0);")
    tree.edit("src-lib/layers.cpp", "l.indexes[out] = found", "l.indexes[out] = found + 1")
    build(tree)
    own, reported = run(tree)
    assert own == {*ALWAYS_OWN, *changes, "negated-convolution", "pool-3"}
    assert reported == {
        "forward_maxpool_layer",
        "shortcut_multilayer_cpu",
        "backward_shortcut_multilayer_cpu",
        "backward_bias",
        "backward_scale_cpu",
        "mean_delta_cpu",
        "variance_delta_cpu",
        "normalize_delta_cpu",
    }


def test_a_build_that_times_its_functions_keeps_them(tree):
    build(tree, timing="ON")
    assert {"dense", "depthwise", "pool-2", "logistic"} < run(tree)[0]
    assert "gemm_cpu\n" in tree.compute(PROGRAM)[0]
