"""The user's lines in Makefile.config, case by case."""

import pytest
from support.machines import put, script

BASE = ("AVX=0", "OPENMP=0", "SPEEDUPS=0")


@pytest.fixture
def caffe(caffe, machine):
    machine.libraries("openblas", "protobuf", "lmdb", "hdf5", "opencv_imgcodecs")
    machine.opencv()
    return caffe


def configure(tree, lines):
    put(tree / "Makefile.config", (tree / "Makefile.config.example").read_text() + lines)


def commands(tree, *arguments, **environment):
    return tree.make("-nB", *arguments, **environment).stdout.split()


def test_a_conditional_on_the_system_keeps_both_settings(caffe, buildcfg):
    lines = "ifeq ($(shell uname),Linux)\nDEBUG := 1\nUSE_LMDB := 0\nelse\nDEBUG := 0\nendif\n"
    configure(caffe, lines)
    for _ in range(2):
        values = buildcfg("init", caffe).values
        assert (values["DEBUG"], values["USE_LMDB"]) == ("1", "0")
        assert (caffe / "Makefile.config").read_text().endswith(lines)
        assert {"-g", "-llmdb"} & set(commands(caffe)) == {"-g"}


@pytest.mark.parametrize(
    "line",
    [
        "CPP += -std=c++14",
        "CPP := g++ -std=c++14",
        "CC += -DMINE",
        "CC := $(shell echo cc) -DMINE",
        "ifndef ELSEWHERE\noverride CC := gcc -DMINE\nendif",
        "override CFLAGS += -DMINE",
    ],
)
def test_a_line_about_a_compiler_stays(darknet, buildcfg, line):
    buildcfg("init", darknet, *BASE)
    plain = commands(darknet)
    darknet.append("Makefile.config", f"{line}\n")
    before = commands(darknet)
    assert before != plain
    assert "-Wall" in before
    assert buildcfg("init", darknet).status == 0
    assert commands(darknet) == before


def test_a_setting_that_the_environment_decides_still_follows_it(machine, caffe, buildcfg):
    configure(caffe, "ifdef SITE\nDEBUG := 1\nendif\n")
    machine.environment["SITE"] = "lab"
    assert buildcfg("init", caffe).values["DEBUG"] == "1"
    assert "-g" in commands(caffe, SITE="lab")
    assert "-g" not in commands(caffe)


def test_a_setting_is_forgotten_with_its_lines(darknet, buildcfg):
    buildcfg("init", darknet)
    darknet.append("Makefile.config", "ifndef FAST\nTRACE := 1\nendif\n")
    assert buildcfg("init", darknet).values["TRACE"] == "1"
    darknet.edit("Makefile.config", "ifndef FAST\nTRACE := 1\nendif\n", "")
    assert buildcfg("init", darknet).values["TRACE"] == "0"


def test_an_argument_wins_over_a_line_and_says_so(caffe, buildcfg):
    configure(caffe, "ifndef FAST\noverride DEBUG := 1\nendif\n")
    result = buildcfg("init", caffe, "DEBUG=0")
    assert "turned into a comment" in result.only("line-changed")["message"]
    assert "except for" in result.only("file-replaced")["message"]
    assert "-g" not in commands(caffe)
    assert buildcfg("init", caffe).data["changes"] == []


def test_an_argument_that_an_included_file_would_undo_is_refused(caffe, buildcfg):
    configure(caffe, "include local.mk\n")
    put(caffe / "local.mk", "DEBUG := 1\n")
    assert buildcfg("init", caffe, "DEBUG=0").only("cannot-honour")["file"] == "local.mk"


def test_what_only_make_can_evaluate_is_kept_and_not_run(caffe, buildcfg):
    configure(caffe, "DEBUG := $(shell touch ran; echo 1)\n")
    assert buildcfg("init", caffe, "DEBUG=0").only("line-not-evaluated")["severity"] == "warning"
    assert not (caffe / "ran").exists()
    assert "-g" in commands(caffe)


def test_a_forks_conditional_gives_way_where_it_cannot_work(caffe, buildcfg):
    configure(caffe, "ifeq ($(shell uname),Linux)\nUSE_CUDNN := 1\nCUSTOM_CXX := g++-4.8\nendif\n")
    caffe.commit()
    assert buildcfg("init", caffe).values["USE_CUDNN"] == "0"
    assert not {"-DUSE_CUDNN", "g++-4.8"} & set(commands(caffe))


@pytest.mark.parametrize(
    "lines",
    [
        "CUSTOM_CXX := $(CURDIR)/init/bin/g++\n",
        "ifndef X\nCUSTOM_CXX := init/bin/g++ -O2\nendif\n",
        "A := in\nifdef BUILDCFG_VERSIONS\nCUDA_DIR := $(A)it\nendif\n",
    ],
)
def test_a_program_that_a_clone_computes_is_not_run(caffe, buildcfg, lines):
    for name in ("g++", "nvcc"):
        script(caffe / f"init/bin/{name}", f"echo > {caffe}/ran")
    configure(caffe, lines)
    caffe.commit()
    for command in ("check", "init", "init", "check"):
        buildcfg(command, caffe)
    assert not (caffe / "ran").exists()


def test_a_line_that_was_commented_out_stays_out(caffe, buildcfg):
    caffe.append("Makefile.config.example", "COMMON_FLAGS += -DTHEIRS\n")
    configure(caffe, "")
    caffe.edit("Makefile.config", "COMMON_FLAGS += -DTHEIRS", "# COMMON_FLAGS += -DTHEIRS")
    for _ in range(2):
        buildcfg("init", caffe)
        assert "-DTHEIRS" not in commands(caffe)


def test_cxx_is_not_hidden_by_the_generated_compiler(caffe, buildcfg):
    configure(caffe, "CXX := $(shell echo my-g++)\n")
    buildcfg("init", caffe)
    assert "my-g++" in commands(caffe)


def test_a_rule_does_not_become_the_default_goal(darknet, buildcfg):
    buildcfg("init", darknet, *BASE)
    darknet.append("Makefile.config", "hello:\n\techo hello\n")
    assert "hello" not in commands(darknet)
    assert "hello" in commands(darknet, "hello")


def test_cmake_is_said_not_to_read_the_lines(darknet, buildcfg):
    put(darknet / "Makefile.config", "TRACE := 1\nCFLAGS += -DMINE\n")
    result = buildcfg("init", darknet, "--generator", "cmake")
    assert result.values["TRACE"] == "1"
    assert result.only("makefile-ignored")["line"] == 2


def test_a_flag_that_misses_its_target_is_reported_in_an_included_file_too(caffe, buildcfg):
    configure(caffe, "include local.mk\n")
    put(caffe / "local.mk", ".build_release/tools/caffe.o: COMMON_FLAGS += -DMINE\n")
    finding = buildcfg("init", caffe).only("line-overruled")
    assert (finding["file"], finding["line"]) == ("local.mk", 1)
