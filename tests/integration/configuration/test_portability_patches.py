"""The patches for Windows habits, standard headers and abs: what they make is compiled and run."""

import pytest
from support.machines import THIS_MACHINE, put
from support.patch_samples import apply, plant, samples_of
from support.trees import SampleTree, one_file_tree

IDS = ("c-include-names", "posix-headers", "std-abs-unsigned", "std-headers")
MAKEFILE = """\
OPENCV=0
CC=gcc
CFLAGS=-Isrc -Werror=implicit-function-declaration
ifeq ($(OPENCV), 1)
CFLAGS+=-DOPENCV
endif
OBJ={objects}
darknet: $(OBJ)
\t$(CC) $^ -o $@ -lm
%.o: src/%.c
\t$(CC) $(CFLAGS) -c $< -o $@
"""


def each(kind):
    found = [(id, sample) for id in IDS for sample in samples_of(id, kind)]
    return pytest.mark.parametrize(("id", "sample"), found, ids=[f"{id}/{path.name}" for id, path in found])


def build_and_run(path):
    compiler = "gcc" if path.suffix == ".c" else "g++"
    return SampleTree(path.parent).run(
        "sh", "-c", f"{compiler} -w {path.name} -o run -lm && ./run", check=False
    )


@each("before")
def test_a_sample_fails_without_the_patch_and_computes_rightly_with_it(tmp_path, newest, id, sample):
    path = plant(tmp_path, sample)
    assert "error" in build_and_run(path).stdout
    apply(tmp_path, id, newest)
    result = build_and_run(path)
    assert result.returncode == 0, result.stdout


@each("leave-alone")
def test_what_is_left_alone_works_as_it_is(tmp_path, id, sample):
    result = build_and_run(plant(tmp_path, sample))
    assert result.returncode == 0, result.stdout


@pytest.fixture
def patched(tmp_path, buildcfg):
    """Writes and patches a tree. Returns it, whether make built it before, and the result."""

    def patch(files):
        tree = SampleTree(tmp_path / "fork")
        one_file_tree(tree.root, "darknet.c", b"")
        for name, text in files.items():
            put(tree / "src" / name, text)
        objects = " ".join(name.replace(".c", ".o") for name in files if name.endswith(".c"))
        put(tree / "Makefile", MAKEFILE.format(objects=objects))
        was_built = tree.run("make", check=False).returncode == 0
        result = buildcfg("patch", tree, host=THIS_MACHINE)
        assert buildcfg("patch", tree, host=THIS_MACHINE).data["patches"] == {}
        return tree, was_built, result

    return patch


def runs(tree):
    tree.run("make", "-B")
    tree.run("./darknet")


UNISTD = "#ifndef _UNISTD_H\n#define _UNISTD_H 1\n#include <io.h>\n#define access _access\n#endif\n"
USES_UNISTD = '#include <unistd.h>\nint main(void) { return access(".", R_OK) + usleep(1); }\n'


@pytest.mark.parametrize("spelling", ["<unistd.h>", '"unistd.h"'])
def test_a_shim_gives_way_to_the_systems_header(patched, spelling):
    tree, was_built, _ = patched(
        {"unistd.h": UNISTD, "darknet.c": USES_UNISTD.replace("<unistd.h>", spelling)}
    )
    assert not was_built
    runs(tree)


@pytest.mark.parametrize(
    "shim",
    [
        "#ifndef _UNISTD_H\n#define _UNISTD_H \t 1\n{body}#endif\n",
        "#ifndef _UNISTD_H\n#define _UNISTD_H _UNISTD_H\n{body}#endif\n",
        "#if !defined(AFX_UNISTD_H__INCLUDED_)\n#define AFX_UNISTD_H__INCLUDED_\n{body}#endif\n",
        "#pragma once\n#ifndef UNISTD_H\n#pragma warning(disable: 4996)\n#define UNISTD_H\n{body}#endif\n",
        "#ifndef UNISTD_H\n#if 0\n#else\n#endif\n{body}#define UNISTD_H\n#endif\n",
    ],
)
def test_a_shim_is_found_behind_any_form_of_include_guard(patched, shim):
    text = shim.format(body="#include <io.h>\n#define access _access\n")
    tree, was_built, _ = patched({"unistd.h": text, "darknet.c": USES_UNISTD})
    assert not was_built
    runs(tree)


def test_a_shim_that_the_compiler_never_opens_is_left_alone(patched):
    _, was_built, result = patched({"win/unistd.h": UNISTD, "darknet.c": USES_UNISTD})
    assert (was_built, result.data["patches"]) == (True, {})


def test_a_shims_source_file_is_left_to_windows(patched):
    tree, was_built, _ = patched(
        {
            "gettimeofday.h": "#include <windows.h>\nstruct timezone { int minutes; };\n"
            "int gettimeofday(struct timeval *, struct timezone *);\n",
            "gettimeofday.c": '#include "gettimeofday.h"\n'
            "int gettimeofday(struct timeval *now, struct timezone *zone) { FILETIME t; return 0; }\n",
            "darknet.c": '#include "gettimeofday.h"\n'
            "int main(void) { struct timeval now = {0}; gettimeofday(&now, 0); return now.tv_sec < 1e9; }\n",
        }
    )
    assert not was_built
    runs(tree)


def test_pthreads_for_windows_gives_way_to_the_systems(patched):
    tree, was_built, _ = patched(
        {
            "sched.h": "#error Please upgrade your compiler\nPTW32_DLLPORT int sched_yield(void);\n",
            "pthread.h": "#ifndef PTHREAD_H\n#define PTHREAD_H\n#include <sched.h>\n"
            "#define PTW32_DLLPORT __declspec(dllimport)\n"
            "PTW32_DLLPORT int pthread_equal(int, int);\n#endif\n",
            "darknet.c": "#include <pthread.h>\n"
            "int main(void) { return !pthread_equal(pthread_self(), pthread_self()); }\n",
        }
    )
    assert not was_built
    runs(tree)


def test_a_header_that_came_only_through_opencv_is_included(patched):
    tree, was_built, result = patched(
        {
            "image.h": "#ifdef OPENCV\n#include <opencv2/opencv.hpp>\n#endif\n"
            "typedef struct { uint64_t seen; } image;\n",
            "darknet.c": '#include "image.h"\n'
            "int main(void) { uint64_t seen = 8; return sizeof(image) != seen; }\n",
        }
    )
    assert (was_built, result.data["patches"]["std-headers"]) == (False, ["src/image.h"])
    runs(tree)


def test_no_header_is_added_that_would_conflict_with_the_trees_own_names(patched):
    _, _, result = patched(
        {"darknet.c": 'static int random = 3;\nint main(void) { return atol("3") != random; }\n'}
    )
    assert "std-headers" not in result.data["patches"]


def test_includes_get_the_files_own_spelling(patched):
    tree, was_built, _ = patched(
        {
            "layers/box.h": '#include "..\\List.h"\n',
            "list.h": "enum { EMPTY };\n",
            "darknet.c": '#include "Layers\\BOX.h"\nint main(void) { return EMPTY; }\n',
        }
    )
    assert not was_built
    runs(tree)
