"""The layer test, on a darknet that has the usual faults of training until it is patched."""

import pytest
from support.machines import THIS_MACHINE, put
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.families.darknet import FAMILY

CONVOLUTION, LAYERS = "src/convolutional_layer.c", "src/layers.c"
# A fault -> its file, the right text, the wrong text, and the finding and difference that it must give.
FAULTS = {
    "upsample": (LAYERS, "x / 2;", "(x + 1) % l.out_w / 2;", "wrong-result", "layer 7 (upsample)", "output"),
    "groups": (
        CONVOLUTION,
        "f / (l.out_c / l.groups) *",
        "f % l.groups *",
        "wrong-result",
        "layer 4 (",
        "output",
    ),
    "stored-variance": (CONVOLUTION, ": l.rolling_variance[f]", ": 1", "wrong-result", "layer 0 (", "output"),
    "batch-change": (
        "src/network.c",
        "net->layers[i].batch = batch",
        "net->layers[i].batch = batch - 1",
        "wrong-result",
        "layer 0 (",
        "output",
    ),
    "not-a-number": (
        CONVOLUTION,
        "1 / (1 + expf(-l.output[i]))",
        "NAN",
        "wrong-result",
        "layer 9 (",
        "output",
    ),
    "leaky-gradient": (
        CONVOLUTION,
        "*= .1f",
        "*= .11f",
        "wrong-gradient",
        "layer 6 (",
        "gradient of the biases",
    ),
    "shortcut-gradient": (
        LAYERS,
        ".delta[i] += l.delta[i];\n        if (l.type != ",
        ".delta[i] += .99f * l.delta[i];\n        if (l.type != ",
        "wrong-gradient",
        "layer 2 (",
        "gradient of the biases",
    ),
    "weights-pile-up": (
        "src/network.c",
        ", l.weight_updates[j] = 0",
        "",
        "wrong-gradient",
        "layer 13 (connected)",
        "gradient of the weights",
    ),
}


@pytest.fixture
def learner(tmp_path):
    return SampleTree(tmp_path / "a tree", SAMPLES / "learner")


@pytest.fixture
def verify(learner, buildcfg):
    def run(*patches, arguments=()):
        for id in patches:
            assert list(buildcfg("patch", learner, "--only", id).data["patches"]) == [id]
        learner.make(*arguments)
        return buildcfg("verify", learner, host=THIS_MACHINE)

    return run


@pytest.mark.parametrize("settings", [["USE_CPP=0"], ["USE_CPP=1"], ["--generator", "cmake"]], ids=" ".join)
def test_a_configured_tree_learns(learner, buildcfg, settings):
    if "cmake" in settings:
        put(
            learner / "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.12)\nproject(darknet C)\nfile(GLOB all src/*.c)\n"
            "add_library(dark SHARED ${all})\nadd_executable(darknet src/darknet.c)\n"
            "target_link_libraries(darknet dark m)\n",
        )
    assert buildcfg("init", learner, "GPU=0", *settings, host=THIS_MACHINE).status == 0
    result = buildcfg("build", learner, host=THIS_MACHINE)
    layers = result.data["layers"]
    assert (result.findings, layers["passed"], layers["predictions"], layers["steps"]) == ([], True, 2, 3)
    assert 0 < layers["largest_error"] < 1e-4
    assert {"upsample", "route", "shortcut", "grouped 3x3 convolution", "connected"} < set(layers["kinds"])


@pytest.mark.parametrize("lacking", FAMILY.training_patches)
def test_each_fault_of_real_forks_fails_and_its_patch_is_named(verify, lacking):
    result = verify(*(id for id in FAMILY.training_patches if id != lacking))
    assert (result.status, result.ids) == (1, ["wrong-gradient"])
    assert f"This tree needs {lacking}. " in result.findings[0]["fix"]


def test_gradients_that_pile_up_show_in_the_second_step(learner, verify):
    learner.edit("src/parser.c", "l.type == SHORTCUT) l.train", "l.type >= SHORTCUT) l.train")
    difference = verify("darknet-batch-norm-bias", "darknet-convolution-gradient").data["layers"][
        "first_difference"
    ]
    assert difference["when"] == "training step 2"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_traced_to_its_layer(learner, verify, fault):
    file, right, wrong, id, layer, what = FAULTS[fault]
    learner.edit(file, right, wrong)
    result = verify(*FAMILY.training_patches)
    difference = result.data["layers"]["first_difference"]
    assert (result.status, result.ids, difference["what"]) == (1, [id], what)
    assert difference["layer"].startswith(layer)
    assert difference["layer"] in result.findings[0]["message"]


@pytest.mark.parametrize(
    ("function", "id"), [("show_on_device", "wrong-result"), ("update_network", "wrong-gradient")]
)
def test_a_crash_fails(learner, verify, function, id):
    learner.edit("src/network.c", f"    {function}(net);", "    abort();")
    assert verify(*FAMILY.training_patches).ids == [id]


def test_another_leaky_slope_is_no_fault(learner, verify):
    learner.edit(CONVOLUTION, ".1f*x", ".125f*x")
    learner.edit(CONVOLUTION, "*= .1f", "*= .125f")
    assert verify(*FAMILY.training_patches).data["layers"]["passed"]


@pytest.mark.parametrize("case", ["stripped", "other layout"])
def test_a_program_that_cannot_be_driven_is_neither_passed_nor_failed(learner, buildcfg, case):
    learner.make()
    if case == "stripped":
        learner.run("strip", "darknet")
    else:
        learner.edit("src/darknet.h", "LAYER_TYPE type;", "LAYER_TYPE type, added;")
    result = buildcfg("verify", learner, host=THIS_MACHINE)
    assert (result.status, result.ids, result.data["layers"]) == (0, ["not-verified"], None)


def test_verify_writes_nothing_into_the_tree(learner, buildcfg):
    learner.make()
    before = {path: path.stat().st_mtime_ns for path in learner.root.rglob("*")}
    assert buildcfg("verify", learner, host=THIS_MACHINE).data["layers"]
    assert {path: path.stat().st_mtime_ns for path in learner.root.rglob("*")} == before


def test_build_only_warns_of_a_fork_that_predicts_rightly(learner, buildcfg):
    unpatched = buildcfg("init", learner, "GPU=0", "OPENMP=0", "SPEEDUPS=0", "--no-patch", host=THIS_MACHINE)
    assert all(
        "may not train rightly" in each["message"] for each in unpatched.findings if "patch" in each["id"]
    )
    result = buildcfg("build", learner, host=THIS_MACHINE)
    assert (result.status, result.only("wrong-gradient")["severity"]) == (0, "warning")
    assert buildcfg("verify", learner, host=THIS_MACHINE).status == 1


def test_an_automatic_switch_that_spoils_a_gradient_is_turned_off(learner, buildcfg):
    learner.edit(CONVOLUTION, "*= .1f;", "*= .1f;\n#ifdef _OPENMP\n        l.delta[i] *= 2;\n#endif")
    assert buildcfg("init", learner, "GPU=0", host=THIS_MACHINE).values["OPENMP"] == "1"
    result = buildcfg("build", learner, host=THIS_MACHINE)
    assert (result.ids, result.data["layers"]["passed"]) == (["switch-turned-off"], True)


def test_frozen_layers_stay_frozen_and_the_others_learn(learner, buildcfg):
    convolution = "[convolutional]\nfilters=2\nsize=3\n"
    put(
        learner / "frozen.cfg",
        "[net]\nwidth=4\nheight=4\nchannels=2\nlearning_rate=0.1\n"
        f"{convolution}[connected]\noutput=2\n[route]\nlayers=1\nstopbackward=1\n"
        f"{convolution}[connected]\noutput=2\n[cost]\n",
    )
    outcomes = []
    for _ in ("before", "after"):
        learner.make()
        outcomes.append(learner.run("./darknet", "frozen.cfg", "saved").stdout.split())
        buildcfg("patch", learner)
    assert outcomes == [["kept", "kept", "learnt", "kept"], ["kept", "kept", "learnt", "learnt"]]
