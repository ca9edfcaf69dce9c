"""A described Windows with Visual Studio."""

import json
import shutil

import pytest
from support.machines import put
from support.other_machines import Windows, compiler
from support.trees import snapshot

from buildcfg.core.paths import bundled_folder

SAMPLES = bundled_folder("patches") / "vcxproj-cuda-version/samples"
PROJECT = r"""<Project><PropertyGroup><ConfigurationType>Application</ConfigurationType></PropertyGroup>
<ItemDefinitionGroup Condition="'$(Configuration)|$(Platform)'=='Release|x64'">
<AdditionalIncludeDirectories>C:\opencv\include;..\3rdparty\include;%(More)</AdditionalIncludeDirectories>
<PreprocessorDefinitions>GPU;_TIMESPEC_DEFINED</PreprocessorDefinitions>
<AdditionalLibraryDirectories>..\3rdparty\lib</AdditionalLibraryDirectories>
<AdditionalDependencies>pthreadVC2.lib;cublas.lib</AdditionalDependencies></ItemDefinitionGroup>
<ClCompile Include="..\src\darknet.c" /><ClCompile Include="..\3rdparty\clock.c" /></Project>"""


@pytest.fixture
def machine(tmp_path):
    windows = Windows(tmp_path / "C")
    windows.visual_studio()
    return windows


def preset(tree):
    return json.loads((tree / "CMakeUserPresets.json").read_text())["configurePresets"][-1]


def test_plain_init_gives_a_visual_studio_preset(machine, darknet, buildcfg):
    cuda, cudnn, opencv = (
        machine.toolkit(),
        machine.installed_cudnn("11.8", "12.6"),
        machine.opencv_download(),
    )
    machine.gpus("NVIDIA GeForce RTX 3080, 8.6", driver="560.94", cuda="12.6")
    result = buildcfg("init", darknet)
    assert [result.values[name] for name in ("GPU", "CUDNN", "OPENCV", "OPENMP")] == ["1"] * 4
    found, variables = preset(darknet), preset(darknet)["cacheVariables"]
    assert (found["generator"], found["architecture"]) == ("Visual Studio 17 2022", "x64")
    assert found["toolset"] == f"v143,cuda={cuda}"
    assert variables["CUDNN_LIBRARY"] == str(cudnn / "lib/12.6/x64/cudnn.lib")
    assert variables["CUDNN_INCLUDE_DIR"] == str(cudnn / "include/12.6")
    assert variables["OpenCV_DIR"] == str(opencv / "x64/vc16/lib")
    assert not {"CMAKE_C_COMPILER", "CMAKE_CXX_FLAGS", "CMAKE_CUDA_COMPILER"} & variables.keys()
    assert "-Wl," not in (darknet / ".buildcfg/project.cmake").read_text()
    assert not any(path.is_symlink() for path in darknet.root.rglob("*"))
    fixes = " ".join(f["fix"] for f in result.findings if f["id"] == "dll-not-on-path")
    assert [str(f) in fixes for f in (cudnn / "bin/12.6", opencv / "x64/vc16/bin", cuda)] == [
        True,
        True,
        False,
    ]
    assert buildcfg("check", darknet).status == 0
    assert buildcfg("init", darknet, "--generator", "make").ids == ["cannot-honour"]


def test_nvcc_gets_a_toolset_that_it_accepts(machine, darknet, buildcfg):
    cuda = machine.toolkit("12.1.105", msvc_below=1940)
    assert "14.39" in buildcfg("init", darknet, "GPU=1").only("cannot-honour")["fix"]
    machine.visual_studio("2019/BuildTools", "16.11.35327.79", ["14.29.30133"])
    buildcfg("init", darknet, "GPU=1")
    assert (preset(darknet)["generator"], preset(darknet)["toolset"][:4]) == ("Visual Studio 16 2019", "v142")
    machine.visual_studio(tools=["14.41.34120", "14.38.33130"])
    buildcfg("init", darknet, "GPU=1")
    assert preset(darknet)["toolset"] == f"v143,version=14.38.33130,cuda={cuda}"


def test_vcpkg_lends_what_it_has_and_installs_nothing(machine, darknet, buildcfg):
    prefix = machine.vcpkg()
    assert buildcfg("init", darknet).values["OPENCV"] == "1"
    variables = preset(darknet)["cacheVariables"]
    assert variables["CMAKE_TOOLCHAIN_FILE"] == f"{prefix.parents[1]}/scripts/buildsystems/vcpkg.cmake"
    assert (variables["VCPKG_MANIFEST_MODE"], variables["OpenCV_DIR"]) == ("OFF", f"{prefix}/share/opencv4")


def test_mingw_is_used_when_named_and_nvcc_cannot_use_it(machine, darknet, buildcfg):
    machine.toolkit()
    for name in ("gcc.exe", "g++.exe"):
        compiler(machine.bin / name, "__GNUC__ 14", "_WIN32 1", "__x86_64__ 1")
    (machine.bin / "make").rename(machine.bin / "mingw32-make.exe")
    assert buildcfg("init", darknet, "CC=gcc").status == 0
    assert preset(darknet)["generator"] == "MinGW Makefiles"
    assert preset(darknet)["cacheVariables"]["CMAKE_CXX_COMPILER"] == str(machine.bin / "g++.exe")
    assert "MSVC" in buildcfg("init", darknet, "GPU=1").only("cannot-honour")["message"]


def test_a_tree_that_was_never_ported_is_refused(darknet, buildcfg):
    darknet.append("src/darknet.h", "#ifndef _WIN32\n#include <sys/time.h>\n#endif\n")
    assert buildcfg("init", darknet, "--dry-run").status == 0
    darknet.append("src/darknet.h", "#include <unistd.h>\n")
    assert buildcfg("init", darknet).only("cannot-honour")["file"] == "src/darknet.h"


def test_generated_cmake_lists_take_what_the_project_file_adds(darknet, buildcfg):
    put(darknet / "build/darknet.vcxproj", PROJECT)
    for name in ("clock.c", "include/pthread.h", "lib/pthreadVC2.lib", "dll/x64/pthreadVC2.dll"):
        put(darknet / "3rdparty" / name)
    buildcfg("init", darknet)
    block = (darknet / "CMakeLists.txt").read_text().partition("if(MSVC)")[2].partition("endif()")[0]
    for part in ("PRIVATE 3rdparty/clock.c)", "PUBLIC _TIMESPEC_DEFINED)", "PUBLIC 3rdparty/include)"):
        assert part in block
    assert "3rdparty/lib/pthreadVC2.lib" in block
    assert "3rdparty/dll/x64/pthreadVC2.dll" in (darknet / ".buildcfg/project.cmake").read_text()


@pytest.mark.parametrize("saved", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")])
def test_a_project_file_follows_the_installed_toolkit(machine, darknet, buildcfg, saved):
    project = darknet / "net.vcxproj"
    project.write_bytes(saved((SAMPLES / "before/net.vcxproj").read_bytes()))
    shutil.copy(SAMPLES / "leave-alone/any_release.vcxproj", darknet.root)
    before = snapshot(darknet.root)
    assert "vcxproj-cuda-version" not in buildcfg("init", darknet, "--dry-run").data["patches"]
    machine.toolkit()
    assert buildcfg("init", darknet).data["patches"]["vcxproj-cuda-version"] == ["net.vcxproj"]
    assert project.read_bytes() == saved((SAMPLES / "after/net.vcxproj").read_bytes())
    assert buildcfg("init", darknet).data["changes"] == []
    buildcfg("undo", darknet)
    assert snapshot(darknet.root) == before
