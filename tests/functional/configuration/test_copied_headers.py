"""A tree that carries the real headers of an older library is built against the installed one."""

import re
import shutil

import pytest
from support.machines import put
from support.paths import SAMPLES
from support.trees import SampleTree, one_file_tree, snapshot

# putText takes a cv::String, which is another type in OpenCV 3, so that mixed releases do not link.
PROGRAM = """#include "opencv2/core/core.hpp"
#include "opencv2/imgproc/imgproc.hpp"
#include <cstdio>

int main() {
    cv::Mat image = cv::Mat::zeros(40, 40, CV_8U);
    cv::putText(image, "a", cv::Point(5, 30), 0, 1, cv::Scalar(255));
    std::printf("headers %s library %s ", CV_VERSION, cv::getVersionString().c_str());
    std::printf("ink %d", cv::countNonZero(image));
}
"""


def copy_opencv_3(toolchains, folder):
    shutil.copytree(toolchains / "opencv3/include/opencv2", folder / "opencv2")
    return snapshot(folder / "opencv2")


def assert_one_release(output):
    headers, library, ink = re.search(r"headers (\S+) library (\S+) ink (\d+)", output).groups()
    assert (headers == library, headers.startswith("3."), int(ink) > 0) == (True, False, True)


@pytest.mark.parametrize(
    ("folder", "generator"), [("src", "make"), ("3rdparty", "make"), ("3rdparty", "cmake")]
)
def test_darknet_with_a_copy_of_opencv(real, toolchains, tmp_path, folder, generator):
    tree = SampleTree(tmp_path / "tree")
    one_file_tree(tree.root, "darknet.cpp", PROGRAM.encode())
    tree.edit("Makefile", "CC=gcc\n", f"CC=gcc\nCOMMON=-I{folder}\n")
    copy = copy_opencv_3(toolchains, tree / folder)
    result = real("init", tree, "OPENCV=1", "GPU=0", "--generator", generator)
    assert result.status == 0, result.findings
    if generator == "cmake":
        tree.run("cmake", "--preset", "buildcfg")
        tree.run("cmake", "--build", "--preset", "buildcfg")
    else:
        tree.make()
    assert_one_release(tree.run("build_buildcfg/darknet" if generator == "cmake" else "./darknet").stdout)
    assert snapshot(tree / folder / "opencv2") == copy


def test_an_opencv_in_a_system_folder_still_comes_before_the_copy(real, toolchains, tmp_path):
    """The compiler ignores -I for a system folder, such as /usr/include or one named with -isystem."""
    tree = SampleTree(tmp_path / "tree")
    one_file_tree(tree.root, "darknet.cpp", PROGRAM.encode())
    tree.edit("Makefile", "CC=gcc\n", "CC=gcc\nCOMMON=-I3rdparty -isystem /usr/include/opencv4\n")
    copy_opencv_3(toolchains, tree / "3rdparty")
    assert real("init", tree, "OPENCV=1", "GPU=0").status == 0
    tree.make()
    assert_one_release(tree.run("./darknet").stdout)
    assert real("undo", tree).status == 0
    assert not (tree / ".buildcfg/links").exists()


def test_c_sources_with_a_copy_of_opencvs_c_headers(real, toolchains, tmp_path):
    tree = SampleTree(tmp_path / "tree")
    program = '#include "opencv2/core/core_c.h"\n'
    program += "int main(void) { return cvCreateImage(cvSize(3, 2), IPL_DEPTH_8U, 3)->width != 3; }\n"
    one_file_tree(tree.root, "darknet.c", program.encode())
    copy = copy_opencv_3(toolchains, tree / "src")
    assert real("init", tree, "OPENCV=1", "GPU=0").status == 0
    tree.make()
    tree.run("./darknet")
    assert snapshot(tree / "src/opencv2") == copy


def test_caffe_with_a_copy_of_opencv_before_the_installed_one(real, toolchains, caffe):
    put(caffe / "tools/caffe.cpp", PROGRAM)
    caffe.edit(
        "Makefile", "INCLUDE_DIRS += $(OUT)/src", "COMMON_FLAGS += -I3rdparty\nINCLUDE_DIRS += $(OUT)/src"
    )
    caffe.edit("Makefile", "opencv_core", "opencv_core opencv_imgproc")
    copy_opencv_3(toolchains, caffe / "3rdparty")
    assert real("init", caffe, "GPU=0", "OPENCV=1").status == 0
    caffe.make()
    assert_one_release(caffe.run(".build_release/caffe").stdout)


def test_caffes_cmake_build_with_a_copy_of_cudnns_header(real, toolchains, tmp_path):
    tree = SampleTree(tmp_path / "trainer", SAMPLES / "trainer")
    shutil.copy(next((toolchains / "cudnn7").rglob("cudnn.h")), tree / "include")
    for name in ("src/caffe/net.cpp", "src/caffe/fill.cu"):
        tree.append(name, '#include <cudnn.h>\nstatic_assert(CUDNN_MAJOR >= 9, "the copy was included");\n')
    assert real("init", tree, "--generator", "cmake", "CUDNN=1", "--arch", "86", on="cuda13").status == 0
    tree.run("cmake", "--preset", "buildcfg", "-DCMAKE_CXX_FLAGS_RELEASE=-O0")
    tree.run("cmake", "--build", "--preset", "buildcfg", "--target", "caffe")


def test_copies_of_cudas_and_cudnns_headers(real, toolchains, tmp_path):
    tree = SampleTree(tmp_path / "tree")
    program = '#include "cuda_runtime_api.h"\n#include "cudnn.h"\n'
    program += "int main(void) { return cudnnGetVersion() != CUDNN_VERSION || CUDART_VERSION < 13000; }\n"
    one_file_tree(tree.root, "darknet.c", program.encode())
    runtime = next((toolchains / "cuda12").rglob("cuda_runtime_api.h"))
    for header in (
        *runtime.parent.glob("*_types.h"),
        runtime,
        next((toolchains / "cudnn7").rglob("cudnn.h")),
    ):
        shutil.copy(header, tree / "src")
    before = snapshot(tree / "src")
    result = real("init", tree, "CUDNN=1", "--arch", "86", on="cuda13")
    assert result.data["patches"] == {"bundled-headers": ["src/darknet.c"]}
    tree.make()
    tree.run("./darknet")
    assert {name for name, after in snapshot(tree / "src").items() if after != before[name]} == {"darknet.c"}
