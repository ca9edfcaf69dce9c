"""Old cuSPARSE calls, linked with the real library and run against a mock, since they need a GPU."""

import pytest
from support.machines import THIS_MACHINE, put
from support.patch_samples import PATCHES
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.configuration.patching.engine import all_patches, select_patches
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search

ID = "cusparse-old-calls"


@pytest.fixture(scope="module")
def cuda(toolchains):
    return detect(THIS_MACHINE, Search((toolchains / "cuda13",))).cuda


@pytest.mark.parametrize("compiler", [("gcc", "-std=c99"), ("g++", "-std=c++11")], ids=["c", "c++"])
def test_every_call_links_with_the_real_library(cuda, tmp_path, compiler):
    (patch,) = select_patches([ID], all_patches())
    calls = ", ".join(f"(void (*)(void)){name}" for name in patch.rule["names"])
    includes = "#include <cusparse_v2.h>\n" + '#include "cusparse_old_calls.h"\n' * 2
    put(tmp_path / "main.c", f"{includes}void (*calls[])(void) = {{{calls}}};\nint main(void) {{}}\n")
    libraries = [path for path in cuda.libraries if path.name.startswith(("libcusparse.so", "libcudart.so"))]
    options = ["-Wall", "-Wextra", "-Werror", "-isystem", cuda.include_dir, f"-I{PATCHES / ID}"]
    SampleTree(tmp_path).run(*compiler, *options, "main.c", *libraries)


def test_results_are_the_dense_ones_and_no_failure_is_lost_or_leaks(cuda, tmp_path):
    tree, sources = SampleTree(tmp_path), sorted((SAMPLES / "cusparse").glob("*.cpp"))
    tree.run("g++", "-std=c++20", f"-I{cuda.include_dir}", f"-I{PATCHES / ID}", *sources, "-o", "compare")
    assert tree.run("./compare").stdout == "72 comparisons\n"
