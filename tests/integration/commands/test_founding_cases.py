"""The five public threads that buildcfg began with, each from its question to its answer."""

import json
import re

import pytest
from support.convnet import Convnet
from support.machines import put
from support.paths import SAMPLES
from support.results import full_text
from support.trees import SampleTree


def assuming(**machine):
    return [word for key, value in machine.items() for word in ("--assume", f"{key}={value}")]


def test_1_misspelt_switches_and_half_precision_on_cudnn_7_1_are_reported(
    buildcfg, explain_log, darknet, tmp_path
):
    posted = put(
        tmp_path / "posted", "GPU = 1\nCUNSN = 1\nCUNSN_HALF = 1\nOPEN CV=1\nAVX = 1\nOPENMP=1\nLIBSO = 1\n"
    )
    v100 = assuming(gpu="Tesla V100", cuda="9.2", cudnn="7.1.2", opencv="3.4.1")
    result = buildcfg("check", posted, *v100)
    typos = {f["line"]: f["fix"] for f in result.findings if f["id"] == "unknown-switch"}
    assert {line: re.search(r"(\w+)=1", fix)[1] for line, fix in typos.items()} == {
        2: "CUDNN",
        3: "CUDNN_HALF",
        4: "OPENCV",
    }
    half = result.only("half-cudnn-7-1")
    assert (half["line"], half["severity"], half["confidence"]) == (3, "warning", "user-reports")
    assert "3.4.0" in result.only("opencv-3-4-1")["fix"]

    assert buildcfg("check", posted, "--fix", *v100).ids == ["half-cudnn-7-1", "opencv-3-4-1"]
    cured = assuming(gpu="Tesla V100", cuda="9.0", cudnn="7.0.5", opencv="3.4.0")
    assert buildcfg("check", posted, *cured).findings == []
    chosen = buildcfg("init", darknet, *v100).values
    assert [chosen[name] for name in ("GPU", "CUDNN", "CUDNN_HALF", "OPENCV")] == ["1", "1", "0", "0"]

    crash = full_text(
        explain_log("Loaded: 0.000041 seconds\nFloating point exception (core dumped)\n").findings[0]
    )
    assert "CUDNN_HALF" in crash
    assert "7.1" in crash


HALF_DESCRIPTORS = """
void describe_half(struct layer *l) { cudnnCreateTensorDescriptor(&l->srcTensorDesc16); l->fw_algo16 = 1; }
// To do: cudnnGetConvolutionForwardWorkspaceSize(handle, l.srcTensorDesc16, l.fw_algo16, &size);
int takes_half(struct state state, struct layer l) {
    if (state.net.cudnn_half && !l.xnor) return 1;
    return 0;
}
"""
HALF_WORKSPACE = """
size_t half_workspace(struct layer l) {
    size_t size;
    cudnnGetConvolutionForwardWorkspaceSize(handle(), l.srcTensorDesc16,  /* and the rest */
                                            l.fw_algo16, &size);
    return size;
}
"""
HALF_BUFFERS = "void reserve(struct network net, size_t max_inputs) { *net.max_input16_size = max_inputs; }\n"


@pytest.mark.parametrize(
    ("code", "id"),
    [
        ("", None),
        (HALF_DESCRIPTORS, "half-faulty-tree"),
        (HALF_DESCRIPTORS + HALF_WORKSPACE, "half-unfinished-repair"),
        (HALF_DESCRIPTORS + HALF_WORKSPACE + HALF_BUFFERS, None),
    ],
    ids=["before", "affected", "half-repaired", "repaired"],
)
def test_2_sources_with_faulty_half_precision_are_recognised(buildcfg, darknet, code, id):
    darknet.append("src/convolutional_layer.c", f"#ifdef CUDNN\n{code}#endif\n")
    rtx = assuming(gpu="RTX 2080", cuda="10.0", cudnn="7.4.1")
    automatic = buildcfg("init", darknet, "--dry-run", *rtx)
    requested = buildcfg("check", darknet, "GPU=1", "CUDNN=1", "CUDNN_HALF=1", *rtx)
    assert (automatic.values["CUDNN"], automatic.values["CUDNN_HALF"]) == ("1", "0" if id else "1")
    for result in (automatic, requested):
        about_half = [finding for finding in result.findings if finding["id"].startswith("half")]
        assert [finding["id"] for finding in about_half] == ([id] if id else [])
        assert all("3969ce3" in full_text(f) and f["file"] == "src/convolutional_layer.c" for f in about_half)
    assert buildcfg("init", darknet, "CUDNN_HALF=1", *rtx).values["CUDNN_HALF"] == "1"


def test_3_timings_of_two_systems_can_be_compared(buildcfg, tmp_path):
    tree = Convnet(tmp_path / "convnet")
    assert buildcfg("init", tree, "SPEEDUPS=0", "OPENMP=0").status == 0
    tree.make()
    bench = ["bench", tree, "--size=32", "--rounds=1"]
    there = buildcfg(*bench).data
    there["features"]["cudnn"] = True
    here = buildcfg(*bench, "--compare", put(tmp_path / "there.json", json.dumps(there)))
    assert here.data["work"] == there["work"]
    assert here.data["seconds"] > 0
    assert "differs in cudnn (on there, off here)" in json.dumps(here.data)


def test_4_unknown_engine_is_foreseen_and_explained(buildcfg, explain_log, tmp_path):
    fork = SampleTree(tmp_path / "fork", SAMPLES / "caffe_layers")
    model = put(tmp_path / "train.prototxt", 'layer { name: "conv1" type: "Convolution" top: "conv1" }\n')
    foreseen = buildcfg("check", fork, "CPU_ONLY=1", "--model", model, "--no-machine")
    assert "conv1" in foreseen.only("unknown-engine")["message"]
    assert buildcfg("check", fork, "CUDNN=1", "--model", model, "--no-machine").findings == []
    log = "F1206 12:39:48.895979 22295 layer_factory.cpp:69] Layer conv1 has unknown engine.\n"
    assert "USE_CUDNN" in full_text(explain_log(log).findings[0])
