"""What every route must add: cuDNN 8's sub-libraries, and CUDA 13's flags for kernels that files share.

The real cuDNN is loaded and queried. No kernel is run.
"""

import sys

import pytest
from support.extensions import write_project
from support.machines import THIS_MACHINE, put
from support.outer import around
from support.paths import SAMPLES
from support.trees import SampleTree
from support.wheels import install

from buildcfg.commands.stage import _libraries as staged_libraries
from buildcfg.toolchain.host import Host

# The first calls of a convolutional layer. Without a handle the last gives BAD_PARAM, once it is loaded.
QUERY = """
import ctypes, sys
library, descriptor = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p()
library.cudnnCreateTensorDescriptor(ctypes.byref(descriptor))
library.cudnnCreateConvolutionDescriptor(ctypes.byref(descriptor))
print(library.cudnnGetConvolutionBackwardFilterAlgorithm_v7(*[None] * 8) != 0)
"""
USES_CUDNN = "#include <cudnn.h>\nsize_t version(void) { return cudnnGetVersion(); }\n"
TEMPLATE = "template <typename T> __global__ void shared(T* values)"
DEFINES = f"{TEMPLATE} {{}}\ntemplate __global__ void shared<float>(float*);\n"
LAUNCHES = f"{TEMPLATE};\nvoid launch(float* values) {{ shared<float><<<1, 1>>>(values); }}\n"
QUICK = ("OPENCV=0", "OPENMP=0", "--arch", "75")


@pytest.fixture
def query(toolchains, tmp_path):
    """Makes those calls through a library, in a process with nothing else of cuDNN's."""
    (tmp_path / "driver").mkdir()
    (tmp_path / "driver/libcuda.so.1").symlink_to(
        next(toolchains.glob("cuda12/targets/*/lib/stubs/libcuda.so"))
    )

    def run(tree, library):
        result = tree.run(
            sys.executable, "-c", QUERY, library, check=False, LD_LIBRARY_PATH=tmp_path / "driver"
        )
        return result.stdout.strip()

    return run


@pytest.fixture
def matconvnet(tmp_path):
    """nvcc takes no folder with an apostrophe in its name, as the shared fixture has."""
    return SampleTree(tmp_path / "mat conv net", SAMPLES / "matconvnet")


def loaded(result):
    assert result.status == 0, result.findings
    return {each["file"].rpartition("/")[2]: " ".join(each["libraries"]) for each in result.data["loading"]}


def test_darknet_and_its_wheel_load_cudnn_8(real, darknet, query, toolchains, tmp_path):
    real("init", darknet, "CUDNN=1", "LIBSO=1", *QUICK, on="cuda12")
    libraries = loaded(real("build", darknet))
    assert list(libraries) == ["darknet", "libdarknet.so"]
    assert all("libcudnn_cnn_train" in names for names in libraries.values())
    assert query(darknet, darknet / "libdarknet.so") == "True"

    site = install(real("wheel", darknet, "-o", tmp_path / "out").data["wheel"], tmp_path / "env")
    (site / "nvidia").mkdir()
    for folder in ("cuda_runtime", "cublas", "curand", "cudnn"):
        (site / "nvidia" / folder).symlink_to(toolchains / "cuda12")
    assert query(darknet, site / "darknet/libdarknet.so") == "True"

    darknet.append("Makefile.config", "BUILDCFG_CUDNN_LIBS :=\n")
    darknet.make()
    assert "Could not load library" in query(darknet, darknet / "libdarknet.so")
    failure = real("verify", darknet).only("library-not-loaded")
    assert (failure["severity"], "libcudnn_ops_train.so.8" in failure["message"]) == ("error", True)
    assert "buildcfg init" in failure["fix"]


@pytest.mark.parametrize("generator", ["make", "cmake"])
def test_caffe_and_pycaffe_load_cudnn_8(real, tmp_path, generator):
    tree = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    tree.append("src/caffe/net.cpp", USES_CUDNN)
    tree.edit("Makefile", "c++0x", "c++14")  # nvcc does not know that spelling.
    binding = ["PYCAFFE=1"] if generator == "make" else []
    real("init", tree, "CUDNN=1", *binding, "--arch", "75", "--generator", generator, on="cuda12")
    libraries = loaded(real("build", tree))
    assert list(libraries) == (["caffe", "_caffe.so"] if binding else ["caffe"])
    assert all("libcudnn_cnn_train" in names for names in libraries.values())


def test_an_outer_build_loads_cudnn_8(real, darknet, query):
    robot = around(darknet, "robot", "darknet")
    real("init", robot, "CUDNN=1", *QUICK, on="cuda12")
    assert real("build", robot).status == 0
    assert query(robot, robot / "build_buildcfg/devel/lib/libnetwork.so") == "True"


def test_an_extension_loads_cudnn_8(real, darknet, query, tmp_path):
    script = "nvcc -c -Xcompiler -fPIC op.cu -o op.o\ng++ -shared op.o -lcudart -lcudnn -o libop.so\n"
    files = {"make.sh": script, "demo.py": "# libop.so\n", "op.cu": USES_CUDNN}
    project = write_project(tmp_path / "paper", files, darknet)
    real("init", project, "CUDNN=1", *QUICK, "--prefix", sys.prefix, on="cuda12")
    assert real("build", project).status == 0
    assert query(project, project / "libop.so") == "True"


def test_matconvnet_loads_cudnn_8(real, matconvnet, query):
    real("init", matconvnet, "GPU=1", "CUDNN=1", "--arch", "75", on="cuda12")
    matconvnet.run("octave-cli", "-qH", "--eval", "buildcfg_compile")
    assert query(matconvnet, matconvnet / "device.so") == "True"


def test_stage_finds_all_that_cudnn_8_needs(toolchains, tmp_path):
    tree, folder = SampleTree(tmp_path), toolchains / "cuda12/lib"
    linked = ["-Wl,--no-as-needed", folder / "libcudnn.so.8", f"-Wl,-rpath,{folder}"]
    tree.run("gcc", "-shared", put(tree / "empty.c"), *linked, "-o", "libuser.so")
    libraries, absent = staged_libraries([tree / "libuser.so"], THIS_MACHINE)
    assert absent == []
    assert {folder / "libcudnn_cnn_train.so.8", folder / "libz.so.1"} <= set(libraries)


def test_verify_loads_a_part_of_cudnn_9_that_only_a_gpu_would_ask_for(real, darknet, buildcfg):
    real("init", darknet, "CUDNN=1", *QUICK, on="cuda13")
    assert "libcudnn_engines_precompiled" in loaded(real("build", darknet))["darknet"]

    put(darknet / "other/libcudnn_heuristic.so.9", "cut short")
    variables = {**THIS_MACHINE.environment, "LD_LIBRARY_PATH": str(darknet / "other")}
    result = buildcfg("verify", darknet, host=Host(environment=variables))
    assert (result.status, "other/libcudnn_heuristic.so.9" in result.data["loading"][0]["problem"]) == (
        1,
        True,
    )


@pytest.mark.parametrize("generator", ["make", "cmake"])
def test_darknets_files_share_a_kernel_on_cuda_13(real, darknet, generator):
    darknet.append("src/scale_kernels.cu", LAUNCHES)
    put(darknet / "src/shared_kernels.cu", DEFINES)
    darknet.edit("Makefile", "scale_kernels.o", "scale_kernels.o shared_kernels.o")
    real("init", darknet, "GPU=1", "--generator", generator, *QUICK, on="cuda13")
    result = real("build", darknet)
    assert result.status == 0, result.findings
    for_clangd = (darknet / "compile_commands.json").read_text()
    assert "shared_kernels.cu" in for_clangd and "-stub" not in for_clangd and "-entity" not in for_clangd


def test_an_outer_builds_files_share_a_kernel_on_cuda_13(real, darknet):
    viewer = around(darknet, "viewer", "deps/darknet")
    viewer.append("src/draw.cu", LAUNCHES)
    put(viewer / "src/shared.cu", DEFINES)
    viewer.edit("CMakeLists.txt", "src/draw.cu", "src/draw.cu src/shared.cu")
    real("init", viewer, "GPU=1", *QUICK, on="cuda13")
    result = real("build", viewer)
    assert result.status == 0, result.findings


def test_an_extensions_files_share_a_kernel_on_cuda_13(real, darknet, tmp_path):
    script = "nvcc -c a.cu -o a.o\nnvcc -c b.cu -o b.o\ng++ -shared a.o b.o -lcudart -o libop.so\n"
    files = {"make.sh": script, "demo.py": "# libop.so\n", "a.cu": DEFINES, "b.cu": LAUNCHES}
    project = write_project(tmp_path / "paper", files, darknet)
    real("init", project, "GPU=1", *QUICK, "--prefix", sys.prefix, on="cuda13")
    assert real("build", project).status == 0
    assert (project / "libop.so").exists()


def test_matconvnet_launches_another_files_kernel_on_cuda_13(real, matconvnet):
    """Without the flags, the linker refuses a library that does not itself define the kernel."""
    matconvnet.append("matlab/src/device.cu", LAUNCHES)
    real("init", matconvnet, "GPU=1", "CUDNN=1", "--arch", "75", on="cuda13")
    matconvnet.run("octave-cli", "-qH", "--eval", "buildcfg_compile")
    assert "shared<float>" in matconvnet.run("nm", "-DCu", "device.so").stdout
