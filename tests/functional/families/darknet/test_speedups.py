"""The speed-ups with OpenBLAS and with other compilers."""

import shutil

from support.convnet import ROUNDING, assert_sped_up, largest_error
from support.results import reasons

from buildcfg.toolchain.host import Host


def test_openblas_works_in_a_library_compiled_as_cpp(convnet, real, stock_values):
    assert "or to OpenBLAS" in reasons(real("init", convnet, "USE_CPP=1", "LIBSO=1"))["SPEEDUPS"]
    convnet.make()
    assert_sped_up(convnet, stock_values)
    convnet.run("g++", "obj/darknet.o", "./libdarknet.so", "-o", "user")
    assert_sped_up(convnet, stock_values, "./user")
    # A program that takes the objects without the speed-ups still links and runs.
    convnet.run("g++", "-fopenmp", *convnet.root.glob("obj/*.o"), "-o", "bare")
    assert largest_error(convnet.compute("./bare")[1], stock_values) < ROUNDING


def test_a_cmake_build_with_clang_matches_the_stock_build(convnet, real, stock_values):
    assert real("init", convnet, "--generator", "cmake", "CC=clang", "CXX=clang++", "AVX=0").status == 0
    assert real("build", convnet, "--launcher", "none").data["features"]["blas"]
    assert_sped_up(convnet, stock_values, next(convnet.root.glob("build*/darknet")))


def test_a_cross_build_for_aarch64_matches_the_stock_build(convnet, toolchains, buildcfg, stock_values):
    compilers = {"CC": "aarch64-linux-gnu-gcc", "CXX": "aarch64-linux-gnu-g++"}
    host = Host(environment=convnet.environment | compilers)
    assert buildcfg("init", convnet, "NATIVE_CPU=1", host=host).ids == ["cannot-honour"]
    assert buildcfg("init", convnet, host=host).values["NATIVE_CPU"] == "0"
    convnet.make()
    emulator = shutil.which("qemu-aarch64") or "qemu-aarch64-static"
    assert_sped_up(
        convnet, stock_values, emulator, "-L", "/usr/aarch64-linux-gnu", "./darknet", OMP_NUM_THREADS="1"
    )


def test_bench_times_the_baselines_on_the_generated_network(convnet, real):
    real("init", convnet, "SPEEDUPS=auto", "OPENMP=0")
    result = real("bench", convnet, "--baselines", "--size=32", "--rounds=1")
    assert [timing["name"].split()[0] for timing in result.data["timings"]] == [
        "this",
        "SPEEDUPS=0",
        "OpenCV",
    ]
    assert result.data["features"]["blas"]
    assert not (convnet / "obj").exists()
