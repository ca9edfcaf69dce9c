import json
import re

import pytest
from support.machines import THIS_MACHINE, put
from support.trees import snapshot

# The habits of real forks: an old minimum, a switch overruled by force, an optional package, and a
# generated header that nothing waits for.
LISTS = """cmake_minimum_required(VERSION 2.8.12)
option(ENABLE_TRACE "" OFF)
project(sample C CXX)
set(ENABLE_TRACE OFF CACHE BOOL "" FORCE)
find_package(OpenMP)
add_executable(darknet src/darknet.c src/convolutional_layer.c src/softmax_layer.c src/image.cpp)
target_link_libraries(darknet m)
target_compile_options(darknet PRIVATE -include ${CMAKE_BINARY_DIR}/made.h)
add_custom_command(OUTPUT made.h COMMAND ${CMAKE_COMMAND} -E touch made.h)
add_custom_target(headers DEPENDS made.h)
if(ENABLE_TRACE)
  target_compile_definitions(darknet PRIVATE TRACE)
endif()
if(OpenMP_FOUND)
  target_link_libraries(darknet OpenMP::OpenMP_C)
endif()
"""
GPU_LISTS = """if(NOT DEFINED MY_CUDA_ARCHITECTURES)
endif()
option(DARKNET_TRY_CUDA "" ON)
find_path(cudnn_include cudnn.h)
find_library(cudnn cudnn)
add_compile_definitions(CUDNN_HALF)
"""


def cache_variables(tree):
    return json.loads((tree / "CMakeUserPresets.json").read_text())["configurePresets"][-1]["cacheVariables"]


def features(tree):
    return set(tree.run("build_buildcfg/darknet").stdout.splitlines()[0].split()[2:])


def test_switches_reach_the_trees_own_options(darknet, buildcfg):
    put(darknet / "CMakeLists.txt", LISTS)
    buildcfg("init", darknet, "--generator", "cmake", "TRACE=1", "OPENMP=1", "AVX=1")
    assert buildcfg("build", darknet, host=THIS_MACHINE).status == 0
    assert features(darknet) == {"TRACE", "OPENMP", "AVX"}
    assert buildcfg("init", darknet).data["changes"] == []
    assert buildcfg("build", darknet, host=THIS_MACHINE).data["steps"] == 0
    buildcfg("init", darknet, "TRACE=0", "OPENMP=0", "AVX=0")
    assert buildcfg("build", darknet, host=THIS_MACHINE).status == 0
    assert features(darknet) == set()


def test_a_switch_with_no_counterpart_stops_init(darknet, buildcfg):
    put(darknet / "CMakeLists.txt", LISTS)
    assert buildcfg("init", darknet, "--generator", "cmake", "LIBSO=1").ids == ["cannot-honour"]
    assert not (darknet / "CMakeUserPresets.json").exists()


def test_other_presets_are_kept_and_undo_restores_them(darknet, buildcfg):
    put(darknet / "CMakeUserPresets.json", json.dumps({"version": 2, "configurePresets": [{"name": "mine"}]}))
    before = snapshot(darknet.root, private=True)
    buildcfg("init", darknet, "--generator", "cmake")
    presets = json.loads((darknet / "CMakeUserPresets.json").read_text())["configurePresets"]
    assert [preset["name"] for preset in presets] == ["mine", "buildcfg"]
    buildcfg("undo", darknet)
    assert snapshot(darknet.root, private=True) == before
    put(darknet / "CMakeUserPresets.json", "{broken")
    assert buildcfg("init", darknet, "--generator", "cmake").status == 2


@pytest.fixture
def cmake_only(darknet):
    (darknet / "Makefile").unlink()
    (darknet / "src").rename(darknet / "src-lib")
    put(darknet / "CMakeLists.txt", LISTS.replace("src/", "src-lib/") + GPU_LISTS)
    return darknet


def test_a_cmake_only_tree_is_configured_through_its_own_options(machine, cmake_only, buildcfg):
    machine.cudnn(machine.cuda())
    assert buildcfg("init", cmake_only, "--generator", "make").ids == ["cannot-honour"]
    assert buildcfg("check", cmake_only, "ENABLE_TARCE=ON").status == 1
    assert buildcfg("init", cmake_only, "ENABLE_TRACE=ON").data["generator"] == "cmake"
    assert (cache_variables(cmake_only)["DARKNET_TRY_CUDA"], cache_variables(cmake_only)["ENABLE_TRACE"]) == (
        "OFF",
        "ON",
    )
    assert not (cmake_only / "GNUmakefile").exists()
    buildcfg("init", cmake_only, "CUDNN=1", "--arch", "75,89")
    variables = cache_variables(cmake_only)
    assert (variables["DARKNET_TRY_CUDA"], variables["MY_CUDA_ARCHITECTURES"]) == ("ON", "75-real;89")
    assert variables["cudnn"] == "${sourceDir}/.buildcfg/links/lib/libcudnn.so"
    assert buildcfg("init", cmake_only, "CUDNN_HALF=0").ids == ["switch-conflict"]
    buildcfg("init", cmake_only, "CUDNN=0")
    assert cache_variables(cmake_only)["cudnn"] == "OFF"


def test_a_makefile_edit_does_nothing_under_cmake(darknet, buildcfg):
    put(darknet / "build/CMakeCache.txt")
    assert buildcfg("check", darknet).findings == []
    darknet.edit("Makefile", "AVX=0", "AVX=1")
    assert buildcfg("check", darknet).only("makefile-ignored")["line"] == 5
    buildcfg("init", darknet, "--generator", "cmake")
    assert buildcfg("check", darknet).findings == []
    darknet.edit("Makefile", "LIBSO=0", "LIBSO=1")
    assert buildcfg("check", darknet).ids == ["makefile-ignored"]


def test_going_back_to_make_takes_the_preset_out(darknet, buildcfg):
    presets = darknet / "CMakeUserPresets.json"
    for generator in ("cmake", "make"):
        buildcfg("init", darknet, "--generator", generator)
        assert presets.exists() == (generator == "cmake")
    put(presets, json.dumps({"version": 3, "configurePresets": [{"name": "mine"}]}))
    for generator in ("cmake", "make"):
        buildcfg("init", darknet, "--generator", generator)
    assert json.loads(presets.read_text())["configurePresets"] == [{"name": "mine"}]


def test_a_folder_that_cmake_cannot_build_in_is_refused(darknet, buildcfg):
    moved = darknet.root.rename(darknet.root.with_name("a;b"))
    assert buildcfg("init", moved, "--generator", "cmake").ids == ["unusable-value"]


@pytest.mark.parametrize(
    ("needs", "generator"),
    [
        ("find_package(gflags REQUIRED)\n", "cmake"),
        ("find_package(Threads REQUIRED)\nif(MSVC)\n  find_package(getopt REQUIRED)\nendif()\n", "make"),
    ],
)
def test_no_makefile_is_derived_where_the_cmake_files_link_more(darknet, buildcfg, needs, generator):
    (darknet / "Makefile").unlink()
    put(darknet / "CMakeLists.txt", LISTS + needs)
    assert buildcfg("init", darknet).data["generator"] == generator
    assert (darknet / "Makefile").exists() == (generator == "make")


@pytest.mark.parametrize(("needs", "generator"), [("", "make"), ("find_package(ZLIB REQUIRED)\n", "cmake")])
def test_what_cmake_left_on_the_authors_machine_is_not_used(darknet, buildcfg, tmp_path, needs, generator):
    put(darknet / "CMakeLists.txt", LISTS + needs)
    (darknet / "Makefile").unlink()
    darknet.run("cmake", ".")
    leftover = (darknet / "Makefile").read_bytes()
    moved = darknet.root.rename(tmp_path / "elsewhere")
    result = buildcfg("init", moved, "GPU=0", "OPENCV=0", host=THIS_MACHINE)
    assert result.data["generator"] == generator
    assert buildcfg("init", moved, host=THIS_MACHINE).data["changes"] == []
    built = buildcfg("build", moved, host=THIS_MACHINE)
    assert built.status == 0 and built.data["features"], built.findings
    assert (moved / "Makefile").read_bytes() == leftover


def test_generated_lists_compile_c_files_that_are_cxx_as_that(darknet, buildcfg):
    darknet.append("src/darknet.h", "#include <vector>\n")
    buildcfg("init", darknet, "--generator", "cmake", "GPU=0", "OPENCV=0", host=THIS_MACHINE)
    assert buildcfg("build", darknet, host=THIS_MACHINE).status == 0
    assert "red 0.6961" in darknet.run("build_buildcfg/darknet").stdout


def test_a_program_under_another_name_is_verified(darknet, buildcfg):
    put(darknet / "CMakeLists.txt", re.sub(r"\(darknet ", "(detect ", LISTS))
    buildcfg("init", darknet, "--generator", "cmake", "GPU=0", "OPENCV=0", host=THIS_MACHINE)
    assert buildcfg("build", darknet, host=THIS_MACHINE).data["binary"].endswith("build_buildcfg/detect")


@pytest.mark.parametrize("place", ["project(", "find_package("])
def test_compilers_hard_coded_in_the_tree_are_overridden(darknet, buildcfg, place):
    named = "SET(CMAKE_C_COMPILER gcc-0)\nset(CMAKE_CXX_COMPILER /no/g++)\n"
    put(darknet / "CMakeLists.txt", LISTS.replace(place, named + place))
    buildcfg("init", darknet, "--generator", "cmake", "GPU=0", "OPENCV=0", host=THIS_MACHINE)
    assert buildcfg("build", darknet, host=THIS_MACHINE).status == 0
    assert "red 0.6961" in darknet.run("build_buildcfg/darknet").stdout
