"""Caffe's speed-ups with CMake and with clang."""

import pytest
from support.caffe_speedups import CONVOLUTION, DECLINED, Layers, needs_fma, sample_fingerprints

from buildcfg.commands.cpu_flags import recorded_cpu_flags
from buildcfg.families.caffe.speedups import fingerprints

PROBE = "build_buildcfg/probe"
pytestmark = needs_fma


@pytest.fixture
def layers(tmp_path, monkeypatch):
    table = sample_fingerprints()
    monkeypatch.setattr(fingerprints, "known_fingerprints", lambda: table)
    return Layers(tmp_path / "layers")


def build(tree, *options):
    tree.run("cmake", "--preset", "buildcfg", "-DCMAKE_CXX_FLAGS_RELEASE=-O0", *options)
    return tree.run("cmake", "--build", "--preset", "buildcfg").stdout


def test_a_tree_with_only_cmake_files_follows_edits_and_the_switch(layers, real):
    (layers / "Makefile").unlink()
    assert real("init", layers, "CPU_ONLY=1").values["SPEEDUPS"] == "1"
    build(layers)
    assert layers.stock_code(PROBE) == DECLINED
    assert recorded_cpu_flags(layers.root, "cmake") == []
    layers.edit("src/caffe/util/im2col.cpp", "? 0 :", "? image[0] :")
    assert "im2col.cpp has been edited" in build(layers)
    assert layers.stock_code(PROBE)["3x3"] >= CONVOLUTION
    assert real("init", layers, "SPEEDUPS=0").status == 0
    assert "probe.cpp" not in build(layers)
    assert layers.probe(PROBE)[0] == layers.probe(PROBE, BUILDCFG_KERNELS="none")[0]


def test_clang_links_the_kernels_into_the_tools_of_a_static_library(layers, real):
    assert real("init", layers, "--generator", "cmake", "CPU_ONLY=1", "CC=clang", "CXX=clang++").status == 0
    build(layers, "-DBUILD_SHARED_LIBS=OFF")
    assert layers.stock_code(PROBE) == DECLINED
    assert "kernels" not in layers.run("ar", "t", "build_buildcfg/libcaffe.a").stdout
