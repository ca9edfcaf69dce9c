"""A library with the speed-ups must be a good guest in a Python process."""

import sys

import pytest

MULTIPLY = """
import ctypes, multiprocessing, os, sys
darknet = ctypes.CDLL("./libdarknet.so")

def multiply(_=None):
    n = 96
    ones, result, one = (ctypes.c_float * n**2)(*[1] * n**2), (ctypes.c_float * n**2)(), ctypes.c_float(1)
    darknet.gemm(0, 0, n, n, n, one, ones, n, ones, n, one, result, n)
    assert set(result) == {n}
    return len(os.listdir("/proc/self/task"))
"""
WITH_CHILDREN = """
multiply()
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(min(pool.map_async(multiply, range(4)).get(timeout=60)) > 1, multiply() > 1)
"""


@pytest.mark.parametrize(
    "compilers", [["CC=gcc", "CXX=g++"], ["CC=clang", "CXX=clang++"]], ids=["gcc", "clang"]
)
def test_a_forked_child_computes_on_several_threads_after_its_parent_has(convnet, real, compilers):
    real("init", convnet, "LIBSO=1", "OPENMP=1", *compilers)
    convnet.make("libdarknet.so")
    # Without the kernels, the fork's own parallel loop runs.
    for kernels in ("", "none"):
        variables = {"BUILDCFG_KERNELS": kernels, "OMP_NUM_THREADS": "3", "OPENBLAS_NUM_THREADS": "1"}
        assert (
            convnet.run(sys.executable, "-c", MULTIPLY + WITH_CHILDREN, **variables).stdout == "True True\n"
        )


def test_mkl_keeps_its_threads_for_the_rest_of_the_process(convnet, real):
    real("init", convnet, "LIBSO=1", "OPENMP=1", "AVX=0", on="mkl")
    convnet.make("libdarknet.so")
    script = MULTIPLY + "multiply(); print(darknet.MKL_Get_Max_Threads())"
    # A CPU without FMA has only the baseline kernels, and then products go to the BLAS.
    for kernels in ("", "baseline"):
        variables = {"BUILDCFG_KERNELS": kernels, "MKL_NUM_THREADS": "3", "MKL_DYNAMIC": "false"}
        assert convnet.run(sys.executable, "-c", script, **variables).stdout == "3\n"
