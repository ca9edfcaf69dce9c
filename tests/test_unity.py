"""Batches must give the program that single files give, after any edit."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from conftest import SampleTree
from machines import put

from buildcfg.toolchain.host import Host

MAKEFILE = """\
include Makefile.config
ifeq ($(CPU_ONLY), 1)
CXXFLAGS += -DCPU_ONLY
else
LDFLAGS += -lcudart
endif
CXXFLAGS += -MMD -Iinclude
CXX_OBJS := $(patsubst %.cpp,out/%.o,$(wildcard src/caffe/*.cpp))
STATIC_NAME := out/libcaffe.a
TOOL_OBJS := out/tools/main.o
out/tool: $(TOOL_OBJS) $(STATIC_NAME)
\t$(CXX) $< -Wl,--whole-archive $(STATIC_NAME) -Wl,--no-whole-archive -o $@ $(LDFLAGS)
$(STATIC_NAME): $(CXX_OBJS)
\tar rcs $@ $(CXX_OBJS)
out/%.o: %.cpp
\t@mkdir -p $(@D); echo CXX $<
\t$(Q)$(CXX) $< $(CXXFLAGS) -c -o $@
"""
REGISTRY = """\
#pragma once
#include <stdio.h>
#include <stdlib.h>
const int base = 0;
#define REGISTER(name, value) int registered_##name = printf("%s=%d\\n", #name, int(base + (value)))
"""
LAYERS = 20


def layer(tree, name, value=1, before=""):
    text = f'#include "caffe/registry.hpp"\n{before}\nnamespace caffe {{ REGISTER({name}, {value}); }}\n'
    put(tree / f"src/caffe/{name}.cpp", text)


@pytest.fixture
def tree(tmp_path):
    tree = SampleTree(tmp_path / "caffe")
    put(tree / "Makefile", MAKEFILE)
    put(tree / "include/caffe/registry.hpp", REGISTRY)
    put(tree / "tools/main.cpp", '#include "caffe/registry.hpp"\nint main() {}\n')
    for name in "abcd":
        layer(tree, name)
    return tree


def compiled(output):
    return [line.split()[1:] for line in output.splitlines() if line.startswith("CXX ")]


def registered(tree):
    return dict(line.split("=") for line in tree.run("out/tool").stdout.split())


def test_an_edit_rebuilds_one_batch_and_then_only_its_file(tree, buildcfg):
    for number in range(4, LAYERS):
        layer(tree, f"m{number:02}")
    buildcfg("init", tree)
    assert sorted(map(len, compiled(tree.make().stdout))) == [1, 10, 10]
    assert len(registered(tree)) == LAYERS
    assert compiled(tree.make().stdout) == []

    layer(tree, "b", 2)
    assert sorted(map(len, compiled(tree.make().stdout))) == [1, 9]
    layer(tree, "b", 3)
    layer(tree, "added")
    assert sorted(compiled(tree.make().stdout)) == [["src/caffe/added.cpp"], ["src/caffe/b.cpp"]]
    (tree / "src/caffe/c.cpp").unlink()
    tree.make()
    assert (registered(tree)["b"], "c" in registered(tree), len(registered(tree))) == ("3", False, LAYERS)


def test_a_header_and_the_switch_take_effect(tree, buildcfg):
    buildcfg("init", tree)
    tree.make()
    tree.edit("include/caffe/registry.hpp", "base = 0", "base = 5")
    tree.make()
    assert registered(tree) == dict.fromkeys("abcd", "6")
    assert len(compiled(tree.make("UNITY_BUILD=0").stdout)) == 5
    assert len(compiled(tree.make().stdout)) == 2
    assert len(tree.run("out/tool").stdout.split()) == 4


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
def test_no_file_captures_the_calls_of_the_next(tree, buildcfg, leak):
    put(tree / "include/caffe/macro.hpp", "#define abs(x) 9\n")
    put(tree / "include/caffe/other.hpp", "namespace other { inline int abs(char) { return 9; } }\n")
    layer(tree, "a", before=leak)
    layer(tree, "b", "abs(char(3))")
    buildcfg("init", tree)
    assert max(map(len, compiled(tree.make().stdout))) > 1
    assert registered(tree)["b"] == "3"


def test_a_clash_splits_the_batch_and_an_error_names_its_file(tree, buildcfg):
    # One takes the name from a system header that only the other includes.
    layer(tree, "a", before="#include <signal.h>")
    layer(tree, "d", before="static int killpg;")
    buildcfg("init", tree)
    assert "is split" in tree.make().stdout
    assert registered(tree) == dict.fromkeys("abcd", "1")
    assert compiled(tree.make().stdout) == []

    layer(tree, "c", "undeclared")
    buildcfg("init", tree)
    errors = [line for line in tree.make(check=False).stdout.splitlines() if "error:" in line]
    assert errors
    assert all(line.startswith("src/caffe/c.cpp:") for line in errors)


def test_a_makefile_with_rules_of_its_own_gets_no_batches(tree, buildcfg):
    tree.append("Makefile", "out/special/%.o: %.cpp\n\t$(CXX) -DSPECIAL $< -c -o $@\n")
    assert buildcfg("init", tree).values["UNITY_BUILD"] == "0"
    assert len(compiled(tree.make().stdout)) == 5


def test_no_batches_are_promised_where_no_source_can_join_one(tree, buildcfg):
    tree.append("include/caffe/registry.hpp", "#ifdef WITH_PYTHON\n#include <Python.h>\n#endif\n")
    setting = buildcfg("init", tree).data["settings"]["UNITY_BUILD"]
    assert setting["value"] == "0" and "none of the sources" in setting["reason"]
    assert len(compiled(tree.make().stdout)) == 5


@pytest.mark.toolchain
def test_ccache_is_used_unasked(toolchains, tree, buildcfg, tmp_path):
    environment = {"PATH": os.environ["PATH"], "CCACHE_DIR": str(tmp_path / "cache")}
    buildcfg("init", tree)
    time.sleep(1.1)  # ccache distrusts a file that is as new as the compile.
    for _ in range(3):
        shutil.rmtree(tree / "out", ignore_errors=True)
        result = buildcfg("build", tree, "--target", "out/tool", host=Host(environment=environment))
    assert result.data["launcher"].endswith("ccache")
    counts = dict(map(str.split, tree.run("ccache", "--print-stats", **environment).stdout.splitlines()))
    assert int(counts["direct_cache_hit"]) + int(counts["preprocessed_cache_hit"]) >= 2
    assert compiled(tree.make().stdout) == []


@contextlib.contextmanager
def compiler_list():
    """distccd runs only these, and reads them as a user that cannot enter pytest's folders."""
    with tempfile.NamedTemporaryFile("w") as file:
        Path(file.name).write_text(f"{shutil.which('g++')}\n")
        Path(file.name).chmod(0o644)
        yield file


@pytest.mark.toolchain
def test_distcc_sends_the_compiles_away(real, tree, buildcfg, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = f"--no-detach --daemon --listen 127.0.0.1 --allow 127.0.0.1 --port {port} --log-stderr"
    with (
        compiler_list() as allowed,
        subprocess.Popen(
            ["distccd", *options.split(), "--log-level=info"],
            env={"PATH": os.environ["PATH"], "DISTCC_CMDLIST": allowed.name},
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as server,
    ):
        try:
            next(line for line in server.stderr if "listening" in line)
            real("init", tree, "GPU=0")
            hosts = {
                "DISTCC_HOSTS": f"127.0.0.1:{port}/3",
                "DISTCC_FALLBACK": "0",
                "DISTCC_DIR": str(tmp_path),
            }
            host = Host(environment={"PATH": os.environ["PATH"], **hosts})
            result = buildcfg("build", tree, "--launcher", "distcc", "--target", "out/tool", host=host)
        finally:
            server.terminate()
        served = server.stderr.read().count("COMPILE_OK")
    assert (result.status, result.data["jobs"], served) == (0, 3, 2)
    assert len(registered(tree)) == 4


def test_jobs_follow_the_memory(machine, tree, buildcfg):
    buildcfg("init", tree)
    put(machine.root / "proc/meminfo", "MemTotal: 2000000 kB\nMemAvailable: 1800000 kB\n")
    host = Host(root=machine.root, environment={"PATH": os.environ["PATH"]})
    assert buildcfg("build", tree, "--launcher", "none", "--target", "out/tool", host=host).data["jobs"] == 1
    assert buildcfg("build", tree, "--launcher", "sccache").ids == ["missing-tool"]
