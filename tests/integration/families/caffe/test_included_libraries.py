"""A library that the sources include, and the Makefile does not name."""

import pytest
from support.machines import put

SOURCE = "src/caffe/util/matrices.cpp"


@pytest.fixture(autouse=True)
def libraries(machine):
    machine.libraries("openblas", "protobuf", "hdf5", "lmdb")


def test_its_package_is_named_and_then_it_is_linked(machine, caffe, buildcfg):
    put(caffe / SOURCE, "\n#include <matio.h>\n")
    finding = buildcfg("init", caffe).only("missing-library")
    assert (finding["file"], finding["line"]) == (SOURCE, 2) and "libmatio-dev" in finding["fix"]
    machine.libraries("matio")
    assert "missing-library" not in buildcfg("init", caffe).ids
    assert "-lmatio" in caffe.make("-n").stdout.split()


@pytest.mark.parametrize("is_installed", [False, True])
@pytest.mark.parametrize(
    "files",
    [
        {SOURCE: "#ifdef WITH_MAT_FILES\n#include <matio.h>\n#endif\n"},
        {SOURCE: '#include "matio.h"\n', "include/matio.h": ""},
        {"matlab/export.cpp": "#include <matio.h>\n"},
    ],
    ids=["switched off", "the tree's own", "not compiled"],
)
def test_one_that_the_build_does_not_need_is_left_out(machine, caffe, buildcfg, files, is_installed):
    for name, text in files.items():
        put(caffe / name, text)
    if is_installed:
        machine.libraries("matio")
    assert "missing-library" not in buildcfg("init", caffe).ids
    assert "-lmatio" not in caffe.make("-n").stdout


def test_a_header_that_needs_no_library_of_its_own_is_not_missing(machine, caffe, buildcfg):
    put(caffe / SOURCE, "#include <lapacke.h>\n")
    put(machine.root / "usr/include/lapacke.h")
    assert "missing-library" not in buildcfg("init", caffe).ids


@pytest.mark.parametrize("configured", ["GPU=1", "GPU=0"])
@pytest.mark.parametrize("source", [SOURCE, "src/caffe/util/fill.cu"])
def test_a_part_of_cuda_is_linked_in_gpu_builds_only(machine, caffe, buildcfg, source, configured):
    machine.libraries("openblas", "protobuf", "hdf5")
    root = machine.cuda("opt/cuda", "13.0.88", "nvidia")
    put(next(root.rglob("libcudart.so*")).with_name("libcusparse.so.12"))
    put(caffe / source, "#ifndef CPU_ONLY\n#include <cusparse_v2.h>\n#endif\n")
    assert buildcfg("init", caffe, configured, "--arch", "86", "--cuda-root", root).status == 0
    assert "-lcusparse" in caffe.make("-n", "CPU_ONLY=0").stdout.split()
    assert "-lcusparse" not in caffe.make("-n", "CPU_ONLY=1").stdout


def test_a_header_of_atlas_is_named_though_another_blas_is_used(caffe, buildcfg):
    put(caffe / SOURCE, "#include <clapack.h>\n")
    assert "libatlas-base-dev" in buildcfg("init", caffe).only("missing-library")["fix"]
