"""Batches must give the program that single files give, after any edit."""

import os

import pytest
from support.machines import put, script
from support.unity import compiled, layer, registered

from buildcfg.toolchain.host import Host

LAYERS = 20


def test_an_edit_rebuilds_one_batch_and_then_only_its_file(unity_tree, buildcfg):
    for number in range(4, LAYERS):
        layer(unity_tree, f"m{number:02}")
    buildcfg("init", unity_tree)
    assert sorted(map(len, compiled(unity_tree.make().stdout))) == [1, 10, 10]
    assert len(registered(unity_tree)) == LAYERS
    assert compiled(unity_tree.make().stdout) == []

    layer(unity_tree, "b", 2)
    assert sorted(map(len, compiled(unity_tree.make().stdout))) == [1, 9]
    layer(unity_tree, "b", 3)
    layer(unity_tree, "added")
    assert sorted(compiled(unity_tree.make().stdout)) == [["src/caffe/added.cpp"], ["src/caffe/b.cpp"]]
    (unity_tree / "src/caffe/c.cpp").unlink()
    unity_tree.make()
    assert (registered(unity_tree)["b"], "c" in registered(unity_tree), len(registered(unity_tree))) == (
        "3",
        False,
        LAYERS,
    )


def test_a_header_and_the_switch_take_effect(unity_tree, buildcfg):
    buildcfg("init", unity_tree)
    unity_tree.make()
    unity_tree.edit("include/caffe/registry.hpp", "base = 0", "base = 5")
    unity_tree.make()
    assert registered(unity_tree) == dict.fromkeys("abcd", "6")
    assert len(compiled(unity_tree.make("UNITY_BUILD=0").stdout)) == 5
    assert len(compiled(unity_tree.make().stdout)) == 2
    assert len(unity_tree.run("out/tool").stdout.split()) == 4


@pytest.mark.parametrize(
    "leak",
    [
        "namespace caffe { inline int abs(int) { return 9; } }",
        "namespace caffe { template <typename T> static T abs(T) { return 9; } }",
        "namespace caffe { namespace { auto abs = [](int) { return 9; }; } }",
        "#define abs(x) 9",
        '#include "caffe/macro.hpp"',
        '#include "caffe/other.hpp"\nnamespace caffe { using other::abs; }',
        '#include "caffe/other.hpp"\nusing namespace other;',
    ],
)
def test_no_file_captures_the_calls_of_the_next(unity_tree, buildcfg, leak):
    put(unity_tree / "include/caffe/macro.hpp", "#define abs(x) 9\n")
    put(unity_tree / "include/caffe/other.hpp", "namespace other { inline int abs(char) { return 9; } }\n")
    layer(unity_tree, "a", before=leak)
    layer(unity_tree, "b", "abs(char(3))")
    buildcfg("init", unity_tree)
    assert max(map(len, compiled(unity_tree.make().stdout))) > 1
    assert registered(unity_tree)["b"] == "3"


def test_a_name_conflict_splits_the_batch_and_an_error_names_its_file(unity_tree, buildcfg):
    # One takes the name from a system header that only the other includes.
    layer(unity_tree, "a", before="#include <signal.h>")
    layer(unity_tree, "d", before="static int killpg;")
    buildcfg("init", unity_tree)
    assert "is split" in unity_tree.make().stdout
    assert registered(unity_tree) == dict.fromkeys("abcd", "1")
    assert compiled(unity_tree.make().stdout) == []

    layer(unity_tree, "c", "undeclared")
    buildcfg("init", unity_tree)
    errors = [line for line in unity_tree.make(check=False).stdout.splitlines() if "error:" in line]
    assert errors
    assert all(line.startswith("src/caffe/c.cpp:") for line in errors)


def test_the_file_that_an_error_names_is_set_apart_in_one_step(unity_tree, buildcfg):
    layer(unity_tree, "a", before="#include <signal.h>")
    layer(unity_tree, "b", before="static int killpg;")
    buildcfg("init", unity_tree)
    assert unity_tree.make().stdout.count("is split") == 1
    assert registered(unity_tree) == dict.fromkeys("abcd", "1")


@pytest.mark.parametrize("faulty", ["a", "ab", "ad", "abcd"])
def test_a_split_batch_shows_every_error_and_fails(unity_tree, buildcfg, faulty):
    for name in faulty:
        layer(unity_tree, name, "undeclared")
    buildcfg("init", unity_tree)
    result = unity_tree.make("-k", check=False)
    named = [line.partition(":")[0] for line in result.stdout.splitlines() if "error:" in line]
    assert named == [f"src/caffe/{name}.cpp" for name in faulty]
    assert result.returncode != 0 and not (unity_tree / "out/tool").exists()


def test_a_makefile_with_rules_of_its_own_gets_no_batches(unity_tree, buildcfg):
    unity_tree.append("Makefile", "out/special/%.o: %.cpp\n\t$(CXX) -DSPECIAL $< -c -o $@\n")
    assert buildcfg("init", unity_tree).values["UNITY_BUILD"] == "0"
    assert len(compiled(unity_tree.make().stdout)) == 5


@pytest.mark.parametrize(("tool_flags", "commands"), [("", 2), ("-DSPECIAL", 5)])
def test_one_rule_for_each_folder_is_as_good_if_they_agree(unity_tree, buildcfg, tool_flags, commands):
    recipe = "\t@mkdir -p $(@D); echo CXX $<\n\t$(Q)$(CXX) $< $(CXXFLAGS) {} -c -o $@\n"
    rules = f"out/tools/%.obj: tools/%.cpp\n{recipe.format(tool_flags)}out/src/caffe/%.obj: src/caffe/%.cpp"
    unity_tree.edit("Makefile", "out/%.o: %.cpp", rules)
    unity_tree.edit("Makefile", "CXX_OBJS :=", "BUILD_DIR := out\nCXX_OBJS :=")
    unity_tree.edit("Makefile", "out/%.o,", "$(BUILD_DIR)/%.obj,")
    unity_tree.edit("Makefile", "main.o", "main.obj")
    buildcfg("init", unity_tree)
    assert len(compiled(unity_tree.make().stdout)) == commands
    assert registered(unity_tree) == dict.fromkeys("abcd", "1")
    assert compiled(unity_tree.make().stdout) == []


def test_no_batches_are_promised_where_no_source_can_join_one(unity_tree, buildcfg):
    unity_tree.append("include/caffe/registry.hpp", "#ifdef WITH_PYTHON\n#include <Python.h>\n#endif\n")
    setting = buildcfg("init", unity_tree).data["settings"]["UNITY_BUILD"]
    assert setting["value"] == "0" and "none of the sources" in setting["reason"]
    assert len(compiled(unity_tree.make().stdout)) == 5


def test_jobs_follow_the_memory(machine, unity_tree, buildcfg):
    buildcfg("init", unity_tree)
    put(machine.root / "proc/meminfo", "MemTotal: 2000000 kB\nMemAvailable: 1800000 kB\n")
    host = Host(root=machine.root, environment={"PATH": os.environ["PATH"]})
    assert (
        buildcfg("build", unity_tree, "--launcher", "none", "--target", "out/tool", host=host).data["jobs"]
        == 1
    )
    assert buildcfg("build", unity_tree, "--launcher", "sccache").ids == ["missing-tool"]


def test_a_split_batch_is_joined_under_a_compiler_wrapper(unity_tree, buildcfg, tmp_path):
    """Like mpic++, the wrapper adds a library that exists only as a shared one."""
    unity_tree.run("gcc", "-shared", "-x", "c", "/dev/null", "-o", tmp_path / "libmessages.so")
    wrapper = script(tmp_path / "wrapped-g++", f'exec g++ "$@" -L{tmp_path} -lmessages -Wl,-rpath,{tmp_path}')
    layer(unity_tree, "a", before="#include <signal.h>")
    layer(unity_tree, "d", before="static int killpg;")
    buildcfg("init", unity_tree)
    assert "is split" in unity_tree.make(f"CXX={wrapper}").stdout
    assert registered(unity_tree) == dict.fromkeys("abcd", "1")
