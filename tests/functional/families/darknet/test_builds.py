"""The darknet sample against real compilers and libraries.

GPU builds are compiled, linked and inspected. No kernel is run.
"""

import re
import sys
from pathlib import Path

import pytest
from support.machines import put
from support.trees import dynamic_section


def test_darknet_runs_with_opencv_and_openmp(real, darknet):
    assert real("init", darknet, "GPU=0").status == 0
    assert darknet.features() >= {"OPENCV", "OPENMP"}
    assert "red 0.6961, green 0.2097, blue 0.0942" in darknet.run("./darknet").stdout


@pytest.mark.parametrize(("setup", "cudnn", "cuda"), [("cuda12", "8.9", "12.4"), ("cuda13", "9", "13.0")])
def test_darknet_links_for_the_gpu(real, darknet, toolchains, setup, cudnn, cuda):
    found = real("doctor", on=setup).data["toolchain"]
    assert (found["cuda"]["version"][:4], found["cudnn"]["version"][: len(cudnn)]) == (cuda, cudnn)
    assert real("init", darknet, "GPU=1", "CUDNN=1", "CUDNN_HALF=1", "--arch", "86", on=setup).status == 0
    darknet.append("Makefile.config", "COMMON += -MD\n")
    darknet.make()
    home = toolchains / setup
    headers = [
        w for d in darknet.root.glob("obj/*.d") for w in d.read_text().split() if re.search(r"/cu\w*\.h$", w)
    ]
    headers = [header for header in headers if "buildcfg_compat" not in header]
    assert headers
    assert all((darknet / header).resolve().is_relative_to(home.resolve()) for header in headers)
    loaded = dict(re.findall(r"(lib\S+) => (not found|\S+)", darknet.run("ldd", "darknet").stdout))
    for library in (f"libcudart.so.{cuda[:2]}", f"libcublas.so.{cuda[:2]}", f"libcudnn.so.{cudnn[0]}"):
        assert loaded[library].startswith(str(home.resolve()))
    assert {name for name, path in loaded.items() if path == "not found"} <= {"libcuda.so.1"}
    assert not re.search("stubs|buildcfg/", dynamic_section(darknet, "darknet"))
    (cuobjdump,) = toolchains.glob("cuda13/lib/*/site-packages/nvidia/*/bin/cuobjdump")
    embedded = darknet.run(cuobjdump, "-lelf", "-lptx", "darknet").stdout
    assert set(re.findall(r"sm_\d+\.\w+", embedded)) == {"sm_86.cubin", "sm_86.ptx"}

    proof = real("verify", darknet)
    assert (proof.status, proof.data["archs"], proof.data["ptx"]) == (0, ["86"], ["86"])
    assert {name for name, present in proof.data["features"].items() if present} >= {"gpu", "cudnn", "opencv"}
    for name in (name for name in loaded if name.startswith("libcu") and "curl" not in name):
        assert (proof.data["libraries"][name] or "not found") == loaded[name]

    real("init", darknet, "--arch", "75")
    assert "sm_75" in real("verify", darknet).only("feature-missing")["message"]
    assert re.findall(r" -c (\S+)", darknet.make().stdout) == ["./src/scale_kernels.cu"]
    real("init", darknet, "GPU=0")
    assert not darknet.features() & {"GPU", "CUDNN"}


def test_a_generated_makefile_links_for_the_gpu(real, darknet):
    (darknet / "Makefile").unlink()
    assert real("init", darknet, "CUDNN=1", "--arch", "86", on="cuda13").status == 0
    darknet.make()
    assert "libcudnn.so.9" in dynamic_section(darknet, "darknet")


@pytest.mark.parametrize("cmake", ["system", "package"])
@pytest.mark.parametrize("setup", ["system", "cuda12", "cuda13"])
def test_the_cmake_preset_builds(real, darknet, setup, cmake):
    switches = ["GPU=0", "LIBSO=1"] if setup == "system" else ["CUDNN=1", "--arch", "89"]
    assert real("init", darknet, "--generator", "cmake", "TRACE=1", *switches, on=setup).status == 0
    program = "/usr/bin/cmake" if cmake == "system" else Path(sys.executable).with_name("cmake")
    darknet.run(program, "--preset", "buildcfg")
    darknet.run(program, "--build", "--preset", "buildcfg")
    proof = real("verify", darknet)
    assert proof.status == 0, proof.findings
    assert not re.search("stubs|/.buildcfg", dynamic_section(darknet, "build_buildcfg/darknet"))
    if setup == "system":
        assert {"OPENCV", "OPENMP", "TRACE"} <= set(darknet.run("build_buildcfg/darknet").stdout.split())
    else:
        assert (proof.data["features"]["cudnn"], proof.data["archs"]) == (True, ["89"])


def test_darknet_runs_on_the_newest_compiler_and_opencv(real, darknet):
    darknet.append("src/darknet.c", "void clear(void **all);\nvoid unused(char **names) { clear(names); }\n")
    darknet.append("src/softmax_layer.c", "void clear(void **all) {}\n")
    assert real("init", darknet, "OPENCV=1", "GPU=0", on="newest").status == 0
    assert real("build", darknet).data["libraries"]["libopencv_core.so.500"]
    assert "red 0.6961" in darknet.run("./darknet").stdout


@pytest.mark.parametrize("generator", ["make", "cmake"])
def test_condas_compiler_builds_with_the_systems_opencv(real, darknet, toolchains, generator):
    compilers = (
        f"{variable}={toolchains}/newest/bin/{name}" for variable, name in (("CC", "gcc"), ("CXX", "g++"))
    )
    assert real("init", darknet, "OPENCV=1", "GPU=0", "--generator", generator, *compilers).status == 0
    result = real("build", darknet)
    assert result.status == 0, result.findings
    assert "red 0.6961" in darknet.run(result.data["binary"]).stdout


def test_cmake_links_a_program_against_a_library_that_needs_the_driver(real, darknet):
    real("init", darknet, "--generator", "cmake", "LIBSO=1", "OPENCV=0", "--arch", "86", on="cuda13")
    darknet.append("CMakeLists.txt", "add_executable(user user.c)\ntarget_link_libraries(user library)\n")
    put(darknet / "user.c", "int open_device(void);\nint main(void) { return open_device(); }\n")
    assert real("build", darknet, "--target", "user").findings == []
