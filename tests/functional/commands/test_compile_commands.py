"""Real clangd reads every source by the compile_commands.json that `build` leaves."""

import pytest
from support.compile_commands import commands
from support.machines import put
from support.paths import SAMPLES
from support.trees import SampleTree

KERNEL = """
#include <memory>
#include <thrust/functional.h>
#ifndef USE_CUDNN
#error The build's definitions are missing.
#endif
template <typename T> __global__ void grow(T* x) {
  __shared__ T part[2];
  part[threadIdx.x] = max(expf(x[0]), 1.f);
  __syncthreads();
  atomicAdd(x, thrust::plus<T>()(part[0], part[1]));
}
void grow_all(std::shared_ptr<float> x) { grow<<<1, 2>>>(x.get()); }
"""


def check(tree, name):
    """Runs clangd on a source. Beyond the first line, it would also try each of its refactorings."""
    result = tree.run("clangd", f"--check={name}", "--check-lines=1", check=False)
    assert "Compile command from CDB" in result.stdout
    return [line for line in result.stdout.splitlines() if line.startswith("E[")]


@pytest.mark.parametrize("generator", ["make", "cmake"])
def test_condas_gcc_is_read_with_its_own_headers(real, darknet, tmp_path, toolchains, generator):
    tree = SampleTree(tmp_path / "my fork", darknet.root)
    tree.edit("Makefile", "CFLAGS=-Wall", "CFLAGS=-fipa-pta -Wlogical-op -Wall")
    tree.append("src/softmax_layer.c", "#include <omp.h>\n#include <immintrin.h>\n")
    real("init", tree, "GPU=0", "OPENMP=1", "OPENCV=1", "--generator", generator, on="newest")
    assert real("build", tree, "--launcher", "none").status == 0
    assert len(commands(tree)) == 4
    for name, command in commands(tree).items():
        assert check(tree, name) == []
        headers = tree.run("clang", *command[1:], "-M", "-w").stdout
        assert str(toolchains / "newest") in headers and " /usr/include/" not in headers

    tree.append("src/image.cpp", "int wrong = undeclared;\n")
    assert "undeclared" in check(tree, "src/image.cpp")[0]


@pytest.mark.parametrize(("generator", "cuda"), [("make", "cuda13"), ("cmake", "cuda12")])
def test_caffes_kernels_are_read_as_cuda(real, tmp_path, generator, cuda):
    tree = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    tree.append("src/caffe/fill.cu", KERNEL)
    real("init", tree, "CUDNN=1", "--arch", "86", "--generator", generator, on=cuda)
    real("build", tree, "--target", "clean")
    assert {"src/caffe/fill.cu", "src/caffe/sum.cu", "tools/caffe.cpp"} <= set(commands(tree))
    assert check(tree, "src/caffe/fill.cu") == []
    # clangd does not report errors in a header that the command itself includes.
    tree.run("clang++", *commands(tree)["src/caffe/fill.cu"][1:], "-fsyntax-only")


def test_a_cpu_build_lists_pycaffe_and_no_kernel(real, tmp_path):
    tree = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    real("init", tree, "GPU=0")
    real("build", tree, "--target", ".build_release/src/caffe/proto/caffe.pb.h")
    generated = ".build_release/src/caffe/proto/caffe.pb.cc"
    assert set(commands(tree)) == {
        generated,
        "python/caffe/_caffe.cpp",
        "src/caffe/net.cpp",
        "tools/caffe.cpp",
    }
    assert check(tree, "python/caffe/_caffe.cpp") == []


@pytest.mark.parametrize("generator", ["make", "cmake"])
def test_darknets_kernels_are_read_as_cuda(real, darknet, generator):
    # darknet's own cuda.h hides the toolkit's.
    put(darknet / "src/cuda.h", "#define OWN_HEADER 1\n")
    darknet.edit("Makefile", "COMMON=", "COMMON=-Isrc")
    darknet.append("src/scale_kernels.cu", '#include "cuda.h"\nint own = OWN_HEADER;\n')
    real("init", darknet, "GPU=1", "OPENCV=0", "--arch", "86", "--generator", generator, on="cuda12")
    real("build", darknet, "--target", "clean")
    assert "-DGPU" in commands(darknet)["src/scale_kernels.cu"]
    assert check(darknet, "src/scale_kernels.cu") == []
