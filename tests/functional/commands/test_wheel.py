"""`wheel` with the real OpenCV, CUDA, conda compiler and libpython."""

import subprocess
import sys

import pytest
from support.machines import THIS_MACHINE, put
from support.wheels import absolute_run_paths, install, loaded_from_outside, shared_library

from buildcfg.commands.wheel.pack import pack
from buildcfg.commands.wheel.plan import plan_wheel
from buildcfg.project.products import WheelContents

GLIBC = {"libc", "libm", "libdl", "librt", "libpthread", "libresolv"}
COMPILERS = {"libstdc++", "libgcc_s"}


@pytest.mark.parametrize(("on", "left_to_system"), [("system", GLIBC | COMPILERS), ("newest", GLIBC)])
def test_a_portable_wheel_brings_opencv(real, darknet, tmp_path, on, left_to_system):
    assert real("init", darknet, "GPU=0", "OPENCV=1", on=on).status == 0
    # Only the libraries that are used, since conda's linker would keep all of OpenCV.
    darknet.append("Makefile.config", "BUILDCFG_OPENCV_LIBS := -lopencv_core\n")
    made = real("wheel", darknet, "--portable", "-o", tmp_path / "out")
    assert (made.status, "manylinux" in made.data["tag"]) == (0, True)

    # pip refuses the wheel if conda's libstdc++ has raised its tag above this machine's glibc.
    env = tmp_path / "env"
    site = install(made.data["wheel"], env)
    assert absolute_run_paths(site) == set()
    assert loaded_from_outside(site / "darknet/bin/darknet", env) <= left_to_system
    output = subprocess.check_output([env / "bin/darknet"], text=True)
    assert "OPENCV" in output
    assert "red 0.6961" in output
    assert list(site.glob("darknet/bundled-licenses/libopencv*/*"))


@pytest.mark.parametrize("options", [[], ["--portable"]])
@pytest.mark.parametrize(
    ("on", "runtime", "cudnn"),
    [
        ("cuda12", "nvidia-cuda-runtime-cu12==12.4.*", "nvidia-cudnn-cu12==8.9.*"),
        ("cuda13", "nvidia-cuda-runtime==13.0.*", "nvidia-cudnn-cu13==9."),
    ],
)
def test_a_gpu_wheel_takes_cuda_from_nvidias_wheels(
    real, toolchains, darknet, tmp_path, on, runtime, cudnn, options
):
    darknet.append("src/device.c", "#include <cudnn.h>\nsize_t version(void) { return cudnnGetVersion(); }\n")
    assert real("init", darknet, "GPU=1", "CUDNN=1", "OPENCV=0", "--arch", "75", on=on).status == 0
    made = real("wheel", darknet, "-o", tmp_path / "out", *options)
    assert runtime in made.data["requirements"]
    assert any(each.startswith(cudnn) for each in made.data["requirements"])

    env = tmp_path / "env"
    site = install(made.data["wheel"], env)
    assert absolute_run_paths(site) == set()
    assert not list(site.rglob("libcu*"))
    if on == "cuda13":
        (site / "nvidia").symlink_to(next(toolchains.glob("cuda13/lib/*/site-packages/nvidia")))
    else:  # conda's files, where CUDA 12's wheels put theirs.
        (site / "nvidia").mkdir()
        for folder in ("cuda_runtime", "cublas", "curand", "cudnn"):
            (site / "nvidia" / folder).symlink_to(toolchains / on)
    outside = loaded_from_outside(site / "darknet/bin/darknet", env)
    assert {name for name in outside if name.startswith("libcu")} == {"libcuda"}


def test_libpython_goes_to_the_program_and_not_to_the_extension(tmp_path):
    """As in a Caffe with Python layers, where the tools and pycaffe share a library that calls Python."""
    tree = tmp_path / "tree"
    libpython = f"-lpython{sys.version_info.major}.{sys.version_info.minor}"
    code = (
        "void Py_Initialize(void); int PyRun_SimpleString(const char *); void layer(void) { Py_Initialize(); "
    )
    shared_library(tree / "libnet.so", code + 'PyRun_SimpleString("print(6 * 7, flush=True)"); }', libpython)
    linked = [f"-L{tree}", f"-Wl,-rpath,{tree}", "-Wl,--no-as-needed", "-lnet", libpython]
    extension = shared_library(tree / "_net.so", "int module;", *linked)
    source = put(tree / "tool.c", "void layer(void); int main(void) { layer(); }")
    subprocess.run(["gcc", source, "-o", tree / "tool", *linked], check=True)
    contents = WheelContents("net", {"tool": tree / "tool"}, (), [extension])
    wheel = pack(plan_wheel(contents, tree, THIS_MACHINE, portable=True), tmp_path / "out", THIS_MACHINE)

    env = tmp_path / "env"
    site = install(wheel, env)
    assert "libpython3" not in subprocess.check_output(["ldd", site / "net/_net.so"], text=True)
    assert loaded_from_outside(site / "net/bin/tool", env) <= GLIBC
    assert subprocess.check_output([env / "bin/tool"], text=True) == "42\n"
    # Without the launcher, it has only the wheel's libpython.
    assert subprocess.check_output([site / "net/bin/tool"], text=True, env={}) == "42\n"
