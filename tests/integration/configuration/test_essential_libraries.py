"""A library that every build links stops `init` if the link is sure to fail, and only then."""

import shutil

import pytest
from support.machines import put, script


def link(tree, flags):
    tree.edit("Makefile", "LDFLAGS=-lm", f"LDFLAGS=-lm {flags}")


def test_it_is_an_error_that_says_what_to_install(darknet, buildcfg):
    link(darknet, "-lboost_frobnicate")
    result = buildcfg("init", darknet)
    finding = result.only("missing-library")
    assert (result.status, finding["severity"]) == (1, "error")
    assert "libboost_frobnicate" in finding["message"] and "apt-get install" in finding["fix"]
    assert not (darknet / "GNUmakefile").exists()
    assert buildcfg("check", darknet).only("missing-library") == finding


def test_a_library_that_only_the_compiler_finds_is_not_missing(machine, darknet, buildcfg, tmp_path):
    put(tmp_path / "hidden/libfrobnicate.a", "!<arch>\n")
    for name in ("gcc", "g++"):
        script(machine.bin / name, f'exec {shutil.which(name)} "$@" -L{tmp_path}/hidden')
    link(darknet, "-lfrobnicate")
    result = buildcfg("init", darknet)
    assert result.status == 0 and "missing-library" not in result.ids


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("-Wl,-L,vendor", ""),
        ("-L vendor", ""),
        ("`cat folders`", ""),
        ("$(shell cat folders)", ""),
        ("-L$$HOME/lib", ""),
        ("-L.", "libfrobnicate.a:\n\tar rc $@\n"),
        ("-Lvendor", "vendored:\n\t$(MAKE) -C vendor\n"),
    ],
)
def test_it_is_a_warning_if_the_build_may_supply_it(darknet, buildcfg, flags, rules):
    link(darknet, f"{flags} -lfrobnicate")
    darknet.append("Makefile", rules)
    result = buildcfg("init", darknet)
    assert (result.status, result.only("missing-library")["severity"]) == (0, "warning")


def test_this_machine_does_not_speak_for_an_assumed_one(darknet, buildcfg):
    link(darknet, "-lfrobnicate")
    result = buildcfg("init", darknet, "--assume", "gcc=12")
    assert (result.status, result.only("missing-library")["severity"]) == (0, "warning")


def test_caffe_gets_no_config_without_it(machine, caffe, buildcfg):
    machine.libraries("openblas", "hdf5")
    caffe.edit("Makefile", "LIBRARIES += protobuf hdf5", "LIBRARIES += protobuf hdf5 boost_frobnicate")
    result = buildcfg("init", caffe)
    finding = result.only("missing-library")
    assert (result.status, finding["severity"]) == (1, "error")
    assert "libboost" in finding["fix"] and not (caffe / "Makefile.config").exists()


@pytest.mark.parametrize(
    ("where", "layout", "advice"),
    [
        ("env/lib/python3.12/site-packages/nvidia/cu13", "pip", "cuda-toolkit[cufft]==13.0.*"),
        ("env", "conda", "cuda-version=13.0 libcufft-dev"),
        ("opt/cuda", "nvidia", "Add cufft to the toolkit"),
    ],
)
def test_a_part_that_the_toolkit_lacks_is_named(machine, caffe, buildcfg, where, layout, advice):
    machine.libraries("openblas", "protobuf", "hdf5")
    root = machine.cuda(where, "13.0.88", layout)
    if layout == "conda":
        (root / "conda-meta").mkdir()
    folder = next(root.rglob("libcudart.so*")).parent
    put(folder / "libnvrtc.so.13")
    caffe.edit("Makefile", "cudart cublas curand", "cudart cublas curand cufft nvrtc")
    arguments = ("init", caffe, "GPU=1", "--arch", "86", "--cuda-root", root)
    (finding,) = (finding for finding in buildcfg(*arguments).findings if finding["severity"] == "error")
    assert "libcufft" in finding["message"] and "nvrtc" not in finding["message"]
    assert advice in finding["fix"]
    library = put(folder / "libcufft.so.12")
    assert buildcfg(*arguments).status == 0

    for error in ("a.cu:1:1: fatal error: cufftXt.h: No such file or directory", "ld: cannot find -lcufft"):
        log = put(caffe / "build.log", error)
        put(library)
        assert advice not in buildcfg("explain", log, "--tree", caffe).findings[0]["fix"]
        library.unlink()
        assert advice in buildcfg("explain", log, "--tree", caffe).findings[0]["fix"]


def test_a_setting_that_does_without_it_is_offered(darknet, buildcfg):
    darknet.edit("Makefile", "LDFLAGS=-lm", "UNMETERED=0\nLDFLAGS=-lm")
    darknet.append("Makefile", "ifneq ($(UNMETERED), 1)\nLDFLAGS+= -lmeter\nendif\n")
    assert "give init UNMETERED=1" in buildcfg("init", darknet).only("missing-library")["fix"]
    assert buildcfg("init", darknet, "UNMETERED=1").status == 0


def test_an_opt_out_switch_spares_a_requested_feature(machine, caffe, buildcfg):
    machine.libraries("openblas", "protobuf", "hdf5")
    machine.cuda()
    caffe.edit(
        "Makefile",
        "cudart cublas curand",
        "cudart cublas curand\nifneq ($(NO_METER), 1)\nLIBRARIES += meter\nendif",
    )
    assert "cannot-honour" in buildcfg("init", caffe, "GPU=1", "NO_METER=0").ids
    result = buildcfg("init", caffe, "GPU=1")
    assert (result.status, result.values["NO_METER"]) == (0, "1"), result.findings
    assert "libmeter" in result.findings[0]["message"]
    assert "BUILDCFG_CANNOT_CPU_ONLY" not in (caffe / "Makefile.config").read_text()
    assert buildcfg("init", caffe).data["changes"] == [] and buildcfg("check", caffe).status == 0
    assert buildcfg("init", caffe, "GPU=0").values["NO_METER"] != "1"


def test_before_init_check_names_only_what_no_choice_avoids(machine, caffe, buildcfg):
    machine.libraries("openblas", "protobuf")
    caffe.edit("Makefile", "protobuf hdf5", "protobuf frobnicate")
    message = buildcfg("check", caffe).only("missing-library")["message"]
    assert "libfrobnicate" in message and "lmdb" not in message and "atlas" not in message
