"""An #include opens the file that the compiler opens."""

import posixpath
import random

import pytest
from support.machines import THIS_MACHINE, put
from support.trees import SampleTree

from buildcfg.parsers.c.include_path import IncludePath
from buildcfg.project.discovery import read_tree

CXX_HEADER = "#include <vector>\nnamespace vendor { template <typename T> struct limits {}; }\n"
FOLDERS = (".", "src", "include", "lib/a", "lib/b c")
FLAGS = (
    "-I{}",
    "-I {}/",
    "-I./{}",
    "-iquote {}",
    "-isystem {}",
    "-I$(CURDIR)/{}",
    "-I`pwd`/{}",
    "-I$(PWD)/{}",
)


@pytest.mark.parametrize("seed", range(12))
def test_the_headers_reached_are_those_that_gcc_lists(tmp_path, seed):
    chance, tree = random.Random(seed), SampleTree(tmp_path / "tree")
    names = ("one.h", "two.h", "limits.h", "sub/one.h")
    for name in names:
        put(tmp_path / "system" / name)
        for folder in chance.sample(FOLDERS, 2):
            put(tree / folder / name, f"{posixpath.normpath(f'{folder}/{name}')}\n")
    forms = (chance.choice(['"{}"', "<{}>"]).format(name) for name in names)
    put(tree / "src/darknet.c", "".join(f"#include {form}\n" for form in forms))
    flags = " ".join(chance.choice(FLAGS).format(f'"{folder}"') for folder in chance.sample(FOLDERS, 3))
    recipe = "@gcc -nostdinc $(COMMON) -idirafter ../system -E -P $<"
    put(tree / "Makefile", f"COMMON = {flags}\ndarknet.o: src/darknet.c\n\t{recipe}\n")

    opened = tree.make(PWD=str(tree)).stdout.splitlines()
    sources = read_tree(tree.root).sources
    found = (sources.resolve("src/darknet.c", name) for name in names)
    assert [file.name for file in found if file] == opened


def test_a_cxx_header_on_no_include_path_leaves_the_c_files_to_the_c_compiler(darknet, buildcfg):
    put(darknet / "3rdparty/cuda/limits.h", CXX_HEADER)
    put(darknet / "src/limits.h", CXX_HEADER)
    darknet.append("src/softmax_layer.c", "#include <limits.h>\nint class = INT_MAX;\n")
    assert buildcfg("init", darknet, "GPU=0", "OPENCV=0", host=THIS_MACHINE).status == 0
    darknet.make()


def test_a_cxx_header_on_the_include_path_takes_the_c_files_to_the_cxx_compiler(darknet, buildcfg):
    put(darknet / "3rdparty/vendor.h", CXX_HEADER)
    darknet.edit("Makefile", "COMMON=\n", "COMMON=-I3rdparty\n")
    darknet.append("src/softmax_layer.c", "#include <vendor.h>\n")
    assert buildcfg("init", darknet).status == 0
    assert "3rdparty/vendor.h:1" in (darknet / "Makefile.config").read_text()


def test_only_the_trees_own_names_are_guessed_where_the_path_is_unknown(darknet):
    put(darknet / "lib/limits.h")
    put(darknet / "lib/vendor.h")
    darknet.edit("Makefile", "COMMON=\n", "COMMON=$(addprefix -I,$(shell find lib -type d))\n")
    sources = read_tree(darknet.root).sources
    assert sources.resolve("src/darknet.c", "vendor.h").name == "lib/vendor.h"
    assert sources.resolve("src/darknet.c", "limits.h") is None


def test_a_folder_from_the_users_config_counts(darknet):
    put(darknet / "lib/vendor.h")
    assert read_tree(darknet.root).sources.resolve("src/darknet.c", "vendor.h") is None
    put(darknet / "Makefile.config", "CFLAGS += -Ilib\n")
    assert read_tree(darknet.root).sources.resolve("src/darknet.c", "vendor.h").name == "lib/vendor.h"


def test_flags_inside_nvccs_quotes_count_and_other_folders_do_not(tmp_path):
    command = 'nvcc --compiler-options "-Wall -Iinclude -I/usr/include" -Xcompiler -fPIC,-Isrc -I../other'
    assert IncludePath.of_commands([command], tmp_path) == IncludePath(("include", "src"), (), True)


def test_a_build_without_the_library_keeps_the_copy_that_it_uses(darknet, machine, buildcfg):
    machine.opencv(headers=["opencv.hpp", "core/core.hpp", "core/cvdef.h"])
    put(darknet / "src/opencv2/core/cvdef.h", "#ifndef OPENCV_CORE_CVDEF_H\n#define CV_PI 3.14\n#endif\n")
    darknet.append("src/softmax_layer.c", '#include "opencv2/core/cvdef.h"\ndouble pi = CV_PI;\n')
    assert buildcfg("patch", darknet).data["patches"]["bundled-headers"] == ["src/softmax_layer.c"]
    assert (
        "#if defined(OPENCV)\n#include <opencv2/core/cvdef.h>"
        in (darknet / "src/softmax_layer.c").read_text()
    )
    assert buildcfg("patch", darknet).data["patches"] == {}
    darknet.run("gcc", "-fsyntax-only", "src/softmax_layer.c")
