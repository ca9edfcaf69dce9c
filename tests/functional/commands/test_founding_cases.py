"""The parts of the five founding cases that need real toolchains."""

import re
import shutil

from support.machines import put
from support.paths import SAMPLES
from support.results import full_text
from support.trees import SampleTree

from buildcfg.core.paths import bundled_folder


def test_3_verify_says_whether_cudnn_is_in_use(real, toolchains, darknet):
    for cudnn in (True, False):
        assert (
            real("init", darknet, "GPU=1", f"CUDNN={cudnn:d}", "OPENCV=0", "--arch", "75", on="cuda12").status
            == 0
        )
        darknet.make("darknet")
        binary = real("verify", darknet / "darknet").data
        assert (binary["features"]["gpu"], binary["features"]["cudnn"], binary["archs"]) == (
            True,
            cudnn,
            ["75"],
        )
        loaded = binary["libraries"].get("libcudnn.so.8", "")
        assert loaded.startswith(str(toolchains / "cuda12")) == cudnn


def test_3_verify_says_whether_a_windows_binary_uses_cudnn(toolchains, buildcfg, tmp_path):
    folder, gcc = SampleTree(tmp_path), "x86_64-w64-mingw32-gcc"
    put(folder / "cudnn.c", "int cudnnCreate(void) { return 0; }\n")
    folder.run(gcc, "-shared", "cudnn.c", "-o", "cudnn64_7.dll")
    for name, body in {"with": "cudnnCreate()", "without": "0"}.items():
        put(folder / "main.c", f"int cudnnCreate(void);\nint main(void) {{ return {body}; }}\n")
        folder.run(gcc, "main.c", "cudnn64_7.dll", "-o", f"{name}.exe")
        binary = buildcfg("verify", folder / f"{name}.exe").data
        assert binary["features"]["cudnn"] == (name == "with")
        assert binary["libraries"].get("cudnn64_7.dll") == (
            str(folder / "cudnn64_7.dll") if name == "with" else None
        )


HEADER = "include/caffe/util/cudnn.hpp"


def test_4_too_few_arguments_is_explained_and_patched(real, toolchains, explain_log, caffe, darknet):
    include = [f"-I{toolchains}/{folder}/include" for folder in ("cudnn7", "cuda12/targets/x86_64-linux")]
    compile = ["g++", "-fsyntax-only", "-DUSE_CUDNN", "-Iinclude", *include, "-xc++", HEADER]
    log = caffe.run(*compile, check=False).stdout
    assert "too few arguments" in log
    assert "cudnn-convolution-datatype" in explain_log(log).findings[0]["fix"]
    for tree in (caffe, darknet):
        assert real("patch", tree, on="cudnn7").status == 0
    caffe.run(*compile)
    assert "dataType<Dtype>::type" in (caffe / HEADER).read_text()
    assert re.search(
        r"#if CUDNN_MAJOR >= 6[^#]*CUDNN_DATA_FLOAT", (darknet / "src/convolutional_layer.c").read_text()
    )


def test_5_repeated_subscripts_in_the_loss_are_explained_and_patched(
    toolchains, buildcfg, explain_log, tmp_path
):
    log = (
        "Error using gpuArray/subsasgn\nWhen assigning into a GPUArray, the subscripts must contain unique "
        "values. Subscript 1 contained repeated values.\nError in vl_nnloss (line 226)\n"
    )
    answer = full_text(explain_log(log).findings[0])
    assert all(text in answer for text in ("2^24", "too few outputs", "No build switch", "wrong gradients"))

    tree = SampleTree(tmp_path / "matconvnet", SAMPLES / "matconvnet")
    losses = bundled_folder("patches") / "matconvnet-label-index/samples/before"
    shutil.copytree(losses, tree / "matlab", dirs_exist_ok=True)
    # Just over 2^24 elements. Each pixel's own label must get a negative gradient.
    count_wrong = """
    for loss = {@vl_nnloss, @vl_nnsoftmaxloss}
      gradient = loss{1}(ones(64, 64, 4097, 'single'), repmat(single(4097), 64, 64), single(1)) ;
      printf('%d ', nnz(gradient(:, :, end) >= 0)) ;
    end"""

    def wrong():
        return tree.run("octave-cli", "-qH", "--path", "matlab", "--eval", count_wrong).stdout.split()[:2]

    assert all(int(count) > 0 for count in wrong())
    assert buildcfg("patch", tree, *re.search(r"buildcfg patch ([^`]+)", answer)[1].split()).status == 0
    assert wrong() == ["0", "0"]
