"""Whole builds of a small Caffe against the real libraries."""

import sys
from pathlib import Path

import pytest
from support.machines import put
from support.paths import SAMPLES
from support.trees import SampleTree, dynamic_section

GPU = ["CUDNN=1", "--arch", "86"]


@pytest.fixture
def trainer(tmp_path):
    return SampleTree(tmp_path / "trainer", SAMPLES / "trainer")


@pytest.fixture
def here(real):
    """`build` and `verify` take no prefix."""
    return lambda *args: real(*args, *["--launcher", "none"] * (args[0] == "build")).without_layers


def test_it_trains_and_imports_and_a_wrong_gradient_is_seen(real, here, trainer):
    assert real("init", trainer, "GPU=0").findings == []
    assert here("build", trainer, "--target", "all", "--target", "pycaffe").status == 0
    proof = here("verify", trainer)
    first, middle, last = proof.data["network"]["actual"].values()
    assert (proof.findings, first > middle > last) == ([], True)
    assert (proof.data["binding"]["ran"], proof.data["binding"]["problem"]) == (True, None)

    trainer.edit("src/caffe/net.cpp", "-= rate * back[u] * pixel", "+= rate * back[u] * pixel")
    trainer.edit("python/caffe/__init__.py", "0, 0, False", "0.1, 1, False")
    assert sorted(here("build", trainer).ids) == ["binding-failed", "wrong-result"]


def test_the_default_build_ends_by_importing_pycaffe(real, here, trainer):
    assert real("init", trainer, "GPU=0").values["PYCAFFE"] == "1"
    assert here("build", trainer).data["binding"]["ran"]
    trainer.run(sys.executable, "-m", "buildcfg", "run", "--", "python", "-c", "import caffe")

    trainer.append("python/caffe/__init__.py", "import no_such_module\n")
    for targets in ([], ["--target", "pycaffe"]):
        assert here("build", trainer, *targets).only("binding-failed")["severity"] == "error"
    trainer.edit(
        "python/caffe/__init__.py", "import no_such_module", "import ctypes; ctypes.CDLL('libnvidia-ml.so.0')"
    )
    assert here("build", trainer).ids == ["not-verified"]


def test_a_pycaffe_that_nobody_asked_for_does_not_fail_the_first_build(real, here, trainer):
    trainer.append("python/caffe/_caffe.cpp", "#error never finished\n")
    real("init", trainer, "GPU=0")
    built = here("build", trainer)
    assert built.status == 0 and "PYCAFFE=0" in built.only("switch-turned-off")["message"]


def test_the_newest_libraries_need_another_standard_and_other_names(real, here, trainer):
    assert real("init", trainer, "GPU=0", "PYCAFFE=0", on="newest").findings == []
    assert here("build", trainer).data["network"]["passed"]


def test_kernels_are_batched_too(real, here, trainer):
    real("init", trainer, *GPU, on="cuda13")
    proof = here("build", trainer)
    assert (proof.data["archs"], proof.data["features"]["cudnn"]) == (["86"], True)
    # Whether there is a note on NVRTC depends on what cuDNN's wheel brings along.
    assert [each["id"] for each in proof.findings if "libnvrtc" not in each["message"]] == ["not-verified"]
    assert "NVCC fill.cu sum.cu" in (trainer / ".buildcfg/build.log").read_text()


@pytest.mark.parametrize(
    ("setup", "cmake"), [("newest", "system"), ("cuda12", "package"), ("cuda13", "system")]
)
def test_the_cmake_preset_builds(real, here, trainer, setup, cmake):
    switches = ["GPU=0"] if setup == "newest" else GPU
    if cmake == "package":
        (trainer / "Makefile").unlink()
    assert real("init", trainer, "--generator", "cmake", *switches, on=setup).status == 0
    program = "/usr/bin/cmake" if cmake == "system" else Path(sys.executable).with_name("cmake")
    trainer.run(program, "--preset", "buildcfg", "-DCMAKE_CXX_FLAGS_RELEASE=-O0")
    trainer.run(program, "--build", "--preset", "buildcfg")
    proof = here("verify", trainer)
    assert proof.status == 0, proof.findings
    if setup == "newest":
        assert proof.data["network"]["passed"]
    else:
        assert (proof.data["features"]["cudnn"], proof.data["archs"]) == (True, ["86"])


CUDNN_VERSIONS = {"cudnn7": "7", "cuda12": "8", "cuda13": "9"}


def test_caffe_runs_on_the_cpu_and_follows_its_config(real, caffe):
    assert real("init", caffe, "GPU=0").findings == []
    caffe.make()
    assert caffe.run(".build_release/caffe").stdout == "pad 2, norm 5, hdf5 0, png 1\n"
    real("init", caffe, "OPENCV=0")
    caffe.make()
    assert caffe.run(".build_release/caffe").stdout == "pad 2, norm 5, hdf5 0\n"


@pytest.mark.parametrize("setup", CUDNN_VERSIONS)
def test_caffe_needs_the_patch_and_then_links(real, caffe, setup):
    assert real("init", caffe, "CUDNN=1", "--arch", "86", "--no-patch", on=setup).status == 0
    failed = caffe.make(".build_release/src/caffe/util/window.o", check=False)
    assert "too few arguments" in failed.stdout
    real("init", caffe)
    caffe.make()
    assert f"libcudnn.so.{CUDNN_VERSIONS[setup]}" in dynamic_section(caffe, ".build_release/caffe")
    assert caffe.run(".build_release/caffe").stdout.endswith(", cudnn\n")


def test_a_copy_of_cub_serves_the_tree_and_does_not_reach_thrust(real, caffe):
    put(caffe / "3rdparty/cub/util_arch.cuh", "namespace cub { const int old_limit = 3; }\n")
    put(caffe / "src/caffe/util/pool.cpp", '#include "cub/util_arch.cuh"\nint limit = cub::old_limit;\n')
    put(caffe / "src/caffe/util/order.cu", "#include <cub/util_type.cuh>\ncub::NullType nothing;\n")
    caffe.edit("Makefile", "$(OUT)/src include", "$(OUT)/src include 3rdparty")
    assert real("init", caffe, "GPU=1", "--arch", "86", on="cuda13").status == 0
    caffe.make(".build_release/src/caffe/util/pool.o", ".build_release/cuda/src/caffe/util/order.o")
    assert (caffe / ".build_release/cuda/src/caffe/util/order.o").exists()
