"""Kernels that today's nvcc builds only with further flags."""

import pytest
from support.machines import put
from support.paths import SAMPLES
from support.trees import SampleTree

TEMPLATE = "template <typename T> __global__ void scale(T* values)"


@pytest.fixture
def trainer(tmp_path):
    """One kernel file launches the other's template, and uses Thrust beside a bundled, modified CUB."""
    tree = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    tree.append("src/caffe/fill.cu", f"{TEMPLATE} {{}}\ntemplate __global__ void scale<float>(float*);\n")
    launch = "void twice(float* values) { scale<float><<<1, 1>>>(values); }"
    tree.append("src/caffe/sum.cu", f"#include <thrust/device_vector.h>\n{TEMPLATE};\n{launch}\n")
    put(tree.root / "3rdparty/cub/util_namespace.cuh", "#define OWN_CUB 1\n")
    tree.append("src/caffe/net.cpp", '#include "cub/util_namespace.cuh"\nint own_cub = OWN_CUB;\n')
    tree.edit("Makefile", "$(OUT)/src include", "$(OUT)/src include ./3rdparty")
    tree.edit("Makefile", "c++0x", "c++14")  # nvcc does not know that spelling.
    tree.edit("CMakeLists.txt", "include_directories(include ", "include_directories(include 3rdparty ")
    return tree


@pytest.mark.parametrize("setup", ["cuda12", "cuda13"])
def test_make_links_them(real, trainer, setup):
    real("init", trainer, "GPU=1", "UNITY_BUILD=0", "--arch", "86", on=setup)
    proof = real("build", trainer, "--launcher", "none")
    assert (proof.status, proof.data["archs"]) == (0, ["86"]), proof.findings


def test_cmake_links_them(real, trainer):
    real("init", trainer, "--generator", "cmake", "GPU=1", "--arch", "86", on="cuda13")
    trainer.run("/usr/bin/cmake", "--preset", "buildcfg", "-DCMAKE_CXX_FLAGS_RELEASE=-O0")
    trainer.run("/usr/bin/cmake", "--build", "--preset", "buildcfg")
    assert real("verify", trainer).data["archs"] == ["86"]
