"""Old cuDNN calls, linked with the real libraries and run as far as that needs no GPU."""

import pytest
from support.machines import THIS_MACHINE, put
from support.patch_samples import PATCHES, apply, plant
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search

RECORDER = SAMPLES / "recording_factors.cpp"
PROLOGUE = "#include <cudnn.h>\n#include <cstdio>\nextern char places[];\nextern cudnnDataType_t type;\n"


@pytest.fixture(scope="module", params=["cudnn7", "cuda12", "cuda13"])
def toolchain(toolchains, request):
    if request.param == "cudnn7":
        return detect(THIS_MACHINE, Search((toolchains / "cuda12",), cudnn_root=toolchains / "cudnn7"))
    return detect(THIS_MACHINE, Search((toolchains / request.param,)))


@pytest.fixture
def output(toolchain, tmp_path):
    """Patches a sample, links it with a C++ `main` and the real cuDNN, and returns what it prints."""

    def run(id, name, main, *others):
        path = plant(tmp_path, PATCHES / id / "samples/before" / name)
        apply(tmp_path, id, toolchain)
        put(path.parent / "main.cpp", PROLOGUE + main)
        tree, library = SampleTree(path.parent), toolchain.cudnn.library
        includes = [f"-I{toolchain.cudnn.headers[0].parent}", f"-I{toolchain.cuda.include_dir}"]
        runtime = next(toolchain.cuda.root.glob("lib*/libcudart.so.*"))
        tree.run(
            "gcc", "-c", "-Wall", "-Werror", "-Wno-deprecated-declarations", *includes, name, "-o", "old.o"
        )
        tree.run("g++", "-w", *includes, "main.cpp", "old.o", *others, library, runtime, "-o", "run")
        return tree.run("./run", LD_LIBRARY_PATH=f"{library.parent}:{runtime.parent}").stdout.splitlines()

    return run


def test_descriptors_that_c_sets_in_the_old_forms_read_back_in_them(output):
    main = """
        extern "C" int describe(cudnnFilterDescriptor_t, cudnnPoolingDescriptor_t,
                                cudnnConvolutionDescriptor_t, int *);
        int main() {
          cudnnFilterDescriptor_t filter;
          cudnnPoolingDescriptor_t pooling;
          cudnnConvolutionDescriptor_t conv;
          int read[32];
          if (cudnnCreateFilterDescriptor(&filter) || cudnnCreatePoolingDescriptor(&pooling) ||
              cudnnCreateConvolutionDescriptor(&conv) || describe(filter, pooling, conv, read)) return 1;
          for (int number : read) std::printf("%d", number);
        }"""
    filters, poolings, convolutions = "6789" + "2345", "671234" + "452334", "234511" + "234511"
    assert output("cudnn-old-calls", "version_4.c", main) == [filters + poolings + convolutions]


def test_batch_norm_with_17_arguments_stores_the_parameter_gradients_in_either_type(output):
    main = """
        extern "C" int backward(cudnnHandle_t, cudnnTensorDescriptor_t, char *);
        int main() {
          cudnnTensorDescriptor_t shape;
          cudnnCreateTensorDescriptor(&shape);
          for (int each : (int[]){CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE, CUDNN_DATA_HALF}) {
            type = cudnnDataType_t(each);
            if (cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, type, 1, 2, 3, 4)) return 1;
            if (backward(0, shape, places)) return 1;
          }
        }"""
    expected = "batch norm @0 @1 1 0 @2 @3 @4 @5 @6 @7 @8 @9"
    assert output("cudnn-old-calls", "batch_norm.c", main, RECORDER) == [expected] * 3


def test_cudnn_1_stores_or_adds_each_result_in_either_type(output):
    main = """
        int run(cudnnHandle_t, cudnnDataType_t, char *);
        int main() {
          return run(0, type = CUDNN_DATA_FLOAT, places) || run(0, type = CUDNN_DATA_DOUBLE, places);
        }"""
    expected = [
        "1 2 3 4 in its type: convolution 1 @0 @1 0 @2",
        "add @0 @1 1 @2",
        "bias gradient 1 @0 1 @1",
        "filter gradient 1 @0 @1 1 @2",
        "data gradient 1 @0 @1 0 @2",
        "softmax 1 @0 0 @1",
        "softmax gradient 1 @0 @1 0 @2",
        "pooling 1 @0 0 @1",
        "pooling gradient 1 @0 @1 @2 0 @3",
        "activation 1 @0 0 @1",
        "activation gradient 1 @0 @1 @2 0 @3",
        "copy 1 @0 0 @1",
    ]
    assert output("cudnn-version-1", "first.cpp", main, RECORDER) == expected * 2
