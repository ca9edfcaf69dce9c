"""The compile_commands.json that `build` leaves: what is in it, when it is written, and whose it is."""

import logging
from dataclasses import replace

import pytest
from support.compile_commands import NAME, commands
from support.machines import THIS_MACHINE, put
from support.trees import SampleTree

from buildcfg.commands.compilation_database.from_make import read_dry_run
from buildcfg.commands.compilation_database.run import remove_compile_commands

SOURCES = {"src/convolutional_layer.c", "src/darknet.c", "src/image.cpp", "src/softmax_layer.c"}
ONE_OBJECT = ("--target", "obj/softmax_layer.o")


@pytest.fixture
def build(buildcfg):
    return lambda tree, *args, host=THIS_MACHINE: buildcfg("build", tree, "-j1", *args, host=host)


@pytest.fixture
def configured(darknet, buildcfg):
    assert buildcfg("init", darknet).status == 0
    return darknet


@pytest.mark.parametrize("generator", ["make", "cmake"])
def test_each_source_is_listed_once_in_a_folder_with_a_space(darknet, buildcfg, build, tmp_path, generator):
    tree = SampleTree(tmp_path / "my fork", darknet.root)
    buildcfg(
        "init", tree, "GPU=0", "OPENCV=0", "LIBSO=1", "TRACE=1", "--generator", generator, host=THIS_MACHINE
    )
    assert build(tree).status == 0
    assert set(commands(tree)) == SOURCES
    assert all("-DTRACE" in command for command in commands(tree).values())

    (tree / NAME).unlink()
    assert build(tree).data["steps"] <= 1  # The phony `all`.
    assert set(commands(tree)) == SOURCES


def test_it_is_whole_after_one_target_and_after_a_failure(configured, build):
    build(configured, *ONE_OBJECT)
    assert set(commands(configured)) == SOURCES
    assert not (configured / "obj/image.o").exists()

    (configured / NAME).unlink()
    configured.append("src/darknet.c", "not C\n")
    assert build(configured).status == 1
    assert set(commands(configured)) == SOURCES


def test_it_follows_flags_and_sources_and_is_otherwise_left_alone(configured, build, caplog):
    build(configured, *ONE_OBJECT)
    with caplog.at_level(logging.DEBUG, "buildcfg"):
        build(configured, *ONE_OBJECT)
    assert f"not writing {NAME} again: its inputs have not changed" in caplog.messages

    configured.append("Makefile.config", "CFLAGS += -DMINE=`echo 42`\n")
    configured.edit("Makefile", "OBJ=", "OBJ=$(patsubst src/%.c,%.o,$(wildcard src/new*.c)) ")
    build(configured, *ONE_OBJECT)
    assert "-DMINE=42" in commands(configured)["src/darknet.c"]
    put(configured / "src/new.c", "int added;\n")
    build(configured, *ONE_OBJECT)
    assert set(commands(configured)) == {*SOURCES, "src/new.c"}


def test_no_recipe_is_run_for_it(darknet, buildcfg, build):
    rules = "-include flags.d\nflags.d: src/darknet.c\n\techo >>runs; touch $@\n"
    darknet.append("Makefile", rules + "lint: src/darknet.c\n\t+echo >>runs\n")
    buildcfg("init", darknet)
    build(darknet, *ONE_OBJECT)
    assert set(commands(darknet)) == SOURCES
    assert (darknet / "runs").read_text() == "\n"


def test_a_hooked_source_has_its_own_name_and_no_launcher(convnet, buildcfg, build, tmp_path):
    put(tmp_path / "bin/ccache", '#!/bin/sh\nexec "$@"\n').chmod(0o755)
    host = replace(THIS_MACHINE, environment={"PATH": f"{tmp_path}/bin:{THIS_MACHINE.environment['PATH']}"})
    buildcfg("init", convnet, "SPEEDUPS=1", host=THIS_MACHINE)
    assert "compile.sh" in convnet.make("-n").stdout
    build(convnet, "--launcher", "ccache", "--target", "clean", host=host)
    listed = commands(convnet)
    assert set(listed) == {f"src/{path.name}" for path in (convnet / "src").glob("*.c")}
    assert listed["src/gemm.c"][:-1] == listed["src/network.c"][:-1]
    assert listed["src/gemm.c"][0].endswith("cc") and "ccache" not in listed["src/gemm.c"][0]


def test_a_batch_gives_one_entry_for_each_member(unity_tree, buildcfg, build):
    buildcfg("init", unity_tree)
    assert build(unity_tree, "--target", "out/tool").status == 0
    assert (unity_tree / "out/buildcfg/host-1.o").exists()
    assert set(commands(unity_tree)) == {"tools/main.cpp", *(f"src/caffe/{name}.cpp" for name in "abcd")}
    assert "-include" not in commands(unity_tree)["src/caffe/a.cpp"]
    assert "CXX" not in unity_tree.make().stdout


def test_so_does_a_batch_of_cmake(darknet, buildcfg, build):
    lists = """\
cmake_minimum_required(VERSION 3.21)
project(darknet C CXX)
add_executable(darknet src/darknet.c src/convolutional_layer.c src/softmax_layer.c src/image.cpp)
set_target_properties(darknet PROPERTIES UNITY_BUILD ON)
target_precompile_headers(darknet PRIVATE <stdio.h>)
"""
    put(darknet / "CMakeLists.txt", lists)
    off = [f"{name}=0" for name in ("GPU", "OPENCV", "OPENMP", "AVX", "SPEEDUPS")]
    assert buildcfg("init", darknet, *off, "--generator", "cmake", host=THIS_MACHINE).status == 0
    build(darknet)
    assert "unity_0_c.c" in (darknet / "build_buildcfg" / NAME).read_text()
    assert set(commands(darknet)) == SOURCES
    command = commands(darknet)["src/darknet.c"]
    assert command[command.index("-include") + 1] == "stdio.h"


def test_git_ignores_it_and_undo_removes_it(darknet, buildcfg, build):
    darknet.commit()
    buildcfg("init", darknet)
    build(darknet, "--target", "clean")
    assert set(commands(darknet)) == SOURCES
    assert NAME not in darknet.run("git", "status", "--short").stdout
    assert buildcfg("undo", darknet).status == 0
    assert darknet.run("git", "status", "--short", "--ignored").stdout == ""


def test_a_file_that_is_not_ours_is_neither_replaced_nor_removed(configured, build):
    build(configured, *ONE_OBJECT)
    assert [(change.path, change.action) for change in remove_compile_commands(configured.root)] == [
        (NAME, "remove")
    ]
    put(configured / NAME, "[]\n")
    result = build(configured, *ONE_OBJECT)
    assert (result.status, result.ids) == (0, ["no-compile-commands"])
    assert (configured / NAME).read_text() == "[]\n"
    assert remove_compile_commands(configured.root) == []


@pytest.mark.parametrize(
    ("link", "target"), [(NAME, "precious"), (NAME, "absent"), (".buildcfg/clangd", ".")]
)
def test_no_link_is_followed_and_the_build_still_succeeds(configured, build, outside, link, target):
    (configured / link).symlink_to(outside / target)
    result = build(configured, *ONE_OBJECT)
    assert (result.status, result.ids) == (0, ["no-compile-commands"])
    assert {path.name: path.read_text() for path in outside.iterdir()} == {"precious": "mine\n"}


@pytest.mark.parametrize(
    ("recipe", "expected"),
    [
        ("echo gcc -c a.c -o a.o; gcc -M a.c >a.d; cp a.c b.c", []),
        ("CCACHE_DIR=/x '/my tools/ccache' cc a.c 2> b.c \\\n || (cat b.c; exit 1)", [("a.c", "cc")]),
        ("cd sub && if true; then icx -c a.c -o a.o; fi", [("sub/a.c", "icx", "-c", "-o", "a.o")]),
        (
            "g++ -include all.cpp a.cpp ./b.c # c.c",
            [(n, "g++", "-include", "all.cpp") for n in ("a.cpp", "b.c")],
        ),
        (r'cc `echo -Ia; echo -Ib` -DV=\"$(echo 1)\" "a b.c"', [("a b.c", "cc", "-Ia", "-Ib", '-DV="1"')]),
        (
            "make[1]: Entering directory '{root}/sub'\ncc a.c\n"
            "make[1]: Leaving directory '{root}/sub'\ncc a.c",
            [("sub/a.c", "cc"), ("a.c", "cc")],
        ),
        ("echo `touch sub/ran` a.c; it's a.c", []),
    ],
)
def test_recipes_are_read_as_the_shell_would(tmp_path, recipe, expected):
    (tmp_path / "sub").mkdir()
    found = read_dry_run(recipe.format(root=tmp_path), tmp_path, THIS_MACHINE)
    assert [
        (str(each.source.relative_to(tmp_path)), each.compiler, *each.flags) for each in found
    ] == expected
    assert not (tmp_path / "sub/ran").exists()
