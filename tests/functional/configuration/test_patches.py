"""Each patch's samples against the real libraries: the new one that needs it, and the old one."""

import re

import pytest
from support.machines import put
from support.patch_samples import CASES, PATCHES
from support.trees import SampleTree, one_file_tree

STRICT = "COMMON += -Werror=implicit-function-declaration\n"


@pytest.fixture
def configured(real, tmp_path):
    def configure(sample, switches, setup):
        tree = SampleTree(tmp_path / f"{sample.parent.name}-{sample.stem}-{setup}")
        one_file_tree(tree.root, sample.name, sample.read_bytes())
        archs = ["--arch", "75"] * ("GPU=1" in switches or "CUDNN=1" in switches)
        result = real("init", tree, *switches, *archs, on=setup)
        assert result.status == 0, result.findings
        tree.append("Makefile.config", STRICT * (sample.suffix == ".c"))
        return tree

    return configure


@pytest.mark.parametrize(("id", "setup"), [(id, setup) for id, case in CASES.items() for setup in case[1]])
def test_samples_need_the_patch_and_compile_with_it(real, configured, id, setup):
    switches, _, older = CASES[id]
    for sample in (PATCHES / id / "samples/leave-alone").iterdir():
        configured(sample, switches, setup).make(f"{sample.stem}.o")
    for sample in (PATCHES / id / "samples/before").iterdir():
        tree, source = configured(sample, switches, setup), f"src/{sample.name}"
        tree.make(f"{sample.stem}.o")
        patched = (tree / source).read_bytes()
        (tree / source).write_bytes(sample.read_bytes())
        # On OpenCV 3.4.9 the others compile, and fail only when run.
        if setup != "opencv3" or sample.name == "convert.cpp":
            assert tree.make(f"{sample.stem}.o", check=False).returncode != 0
        (tree / source).write_bytes(patched)
        for other in older:
            saved = tree / "buildcfg.yaml"
            saved.write_text(saved.read_text().partition("prefixes:")[0])
            assert real("init", tree, on=other).data["patches"] == {}
            tree.make("-B", f"{sample.stem}.o")


def test_the_capture_mode_header_leaves_later_cuda_alone(configured):
    """It acts only on CUDA 10.0, whose headers are not to be had."""
    tree = configured(PATCHES / "cuda-capture-mode/samples/before/record.c", ["GPU=1"], "cuda12")
    put(
        tree / "buildcfg_compat/cuda_capture_mode.h",
        (PATCHES / "cuda-capture-mode/cuda_capture_mode.h").read_text(),
    )
    put(tree / "src/record.c", (PATCHES / "cuda-capture-mode/samples/after/record.c").read_text())
    tree.make("record.o")


@pytest.mark.parametrize("setup", ["opencv3", "system", "newest"])
@pytest.mark.parametrize("name", ["exercise.c", "convert.cpp", "own_rounding.c"])
def test_the_opencv_layer_runs(configured, setup, name):
    tree = configured(PATCHES / "opencv-c-api/samples/before" / name, ["OPENCV=1"], setup)
    tree.make()
    tree.run("./darknet", *["with windows"] * (setup == "system"), QT_QPA_PLATFORM="offscreen")


def test_the_layers_constants_are_opencv_3s(toolchains, tmp_path):
    header = (PATCHES / "opencv-c-api/opencv_c_api.h").read_text()
    constants = re.findall(
        r"\b((?:CV|IPL)_\w+)(?: =)? (-?\d+)\b", header.partition("enum {")[2].partition("#ifndef CV_RGB")[0]
    )
    assert len(constants) > 60
    checks = "".join(f'static_assert({name} == {value}, "{name}");\n' for name, value in constants)
    put(tmp_path / "check.cpp", f"#include <opencv2/opencv.hpp>\n{checks}")
    SampleTree(tmp_path).run("g++", "-fsyntax-only", f"-I{toolchains}/opencv3/include", "check.cpp")


def test_double_tensors_get_a_double_compute_type(configured, tmp_path):
    sample = put(
        tmp_path / "typed.cpp",
        (PATCHES / "cudnn-convolution-datatype/samples/before/template.cpp").read_text(),
    )
    tree = configured(sample, ["CUDNN=1"], "cuda13")
    tree.append(
        "src/typed.cpp",
        """static cudnnDataType_t given;
        cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t, int, int, int, int,
            int, int, cudnnConvolutionMode_t, cudnnDataType_t type)
        { given = type; return CUDNN_STATUS_SUCCESS; }
        int main() {
          return !(net::gpu::describe<double>(0, 0) && given == CUDNN_DATA_DOUBLE
                   && net::Layer<float>().describe(0) && given == CUDNN_DATA_FLOAT);
        }""",
    )
    tree.make()
    tree.run("./darknet")
