"""What `verify` loads of a build that it cannot run."""

import pytest
from support.machines import THIS_MACHINE, put
from support.trees import SampleTree, one_file_tree

from buildcfg.toolchain.host import Host

PROGRAM = """#include <stdio.h>
int cudaMalloc(void), cuInit(void), helper(void);
int main(void) { fopen("%s", "w"); return cudaMalloc() + cuInit() + helper(); }
"""
HELPER = "int helper(void) { return 0; }\n"
STARTS = """#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void start(void) { %s }
"""


@pytest.fixture
def tree(tmp_path):
    """A GPU build, with a libcuda that was there only for linking."""
    tree = SampleTree(tmp_path / "it's a $tree")
    one_file_tree(tree.root, "darknet.c", (PROGRAM % (tmp_path / "ran")).encode())
    library(tree, "libcuda.so.1", "int cuInit(void) { return 0; }")
    library(tree, "libcudart.so.12", "int cudaMalloc(void) { return 0; }")
    library(tree, "libhelper.so", HELPER)
    libraries = ["libcuda.so.1", "libcudart.so.12", "libhelper.so"]
    tree.run("gcc", "src/darknet.c", *libraries, "-Wl,-rpath,$ORIGIN,-z,now", "-o", "darknet")
    (tree / "libcuda.so.1").unlink()
    return tree


@pytest.fixture
def verify(buildcfg, machine):
    """This system's libraries, and a PATH without nvidia-smi."""
    return lambda path: buildcfg("verify", path, host=Host(environment=machine.environment))


def library(tree, name, source):
    tree.run("gcc", "-shared", "-fPIC", put(tree / "part.c", source), f"-Wl,-soname,{name}", "-o", name)


def test_it_is_loaded_without_a_driver_and_main_is_not_reached(tree, verify, tmp_path):
    result = verify(tree)
    (loading,) = result.data["loading"]
    assert (result.status, loading["driver_stood_in"], loading["problem"]) == (0, True, None)
    assert str(tree / "libhelper.so") in loading["libraries"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("code", "said"),
    [('fputs("registered twice", stderr); abort();', "registered twice"), ("exit(0);", "ended")],
)
def test_a_library_that_stops_as_it_starts_is_reported(tree, verify, code, said):
    library(tree, "libhelper.so", HELPER + STARTS % code)
    result = verify(tree)
    assert (result.status, said in result.only("library-not-loaded")["message"]) == (1, True)


def test_a_single_file_is_not_loaded(tree, verify, tmp_path):
    library(tree, "libhelper.so", HELPER + STARTS % f'fopen("{tmp_path}/started", "w");')
    assert verify(tree / "darknet").data["loading"] == []
    assert not (tmp_path / "started").exists()
    verify(tree)
    assert (tmp_path / "started").exists()


def test_without_a_compiler_it_says_that_nothing_was_loaded(tree, verify, machine):
    (machine.bin / "gcc").unlink()
    result = verify(tree)
    assert (result.status, result.data["loading"]) == (0, [])
    assert any("were not loaded" in finding["message"] for finding in result.findings)


def test_a_library_without_a_program_is_loaded(darknet, buildcfg):
    darknet.edit("Makefile", "all: obj $(EXEC)", "all: obj")
    darknet.edit("Makefile", "$(EXEC): $(OBJDIR)darknet.o", "unused: $(OBJDIR)darknet.o")
    buildcfg("init", darknet, "GPU=0", "OPENCV=0", "LIBSO=1", host=THIS_MACHINE)
    darknet.make("obj")
    darknet.make("libdarknet.so")
    (loading,) = buildcfg("verify", darknet, host=THIS_MACHINE).data["loading"]
    assert (loading["file"], loading["problem"]) == (str(darknet / "libdarknet.so"), None)
    assert loading["file"] in loading["libraries"]
