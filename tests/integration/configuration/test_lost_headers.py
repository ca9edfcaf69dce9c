"""git can remove the headers that patches added, and keep the sources that include them."""

import shutil

import pytest
from support.machines import put
from support.trees import snapshot

GIT = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
HEADER = "buildcfg_compat/cuda_thread_calls.h"


@pytest.fixture
def patched(machine, darknet, buildcfg):
    """A committed tree that init has patched for CUDA, for OpenCV from C, and by a patch of its own."""
    machine.cuda(version="13.0.88")
    machine.opencv(headers=["opencv.hpp", "core/core.hpp"])
    darknet.append("src/device.c", "#ifdef GPU\nvoid wait(void) { cudaThreadSynchronize(); }\n#endif\n")
    darknet.append(
        "src/softmax_layer.c",
        '#ifdef OPENCV\n#include "opencv2/highgui/highgui_c.h"\n#endif\nint two(void) { return twice(1); }\n',
    )
    put(darknet / "buildcfg.d/patches/mine/twice.h", "#define twice(x) (2 * (x))\n")
    put(
        darknet / "buildcfg.d/patches/mine/patch.yaml",
        "summary: S\nreplace: {find: twice, include: twice.h}\n",
    )
    darknet.commit()
    assert buildcfg("init", darknet, "GPU=0", "OPENCV=0").status == 0
    return darknet


@pytest.mark.parametrize("command", ["init", "patch"])
@pytest.mark.parametrize("habit", ["-fd", "-fdx", "stash"])
def test_check_notices_and_the_headers_are_written_again(patched, buildcfg, habit, command):
    added, sources = snapshot(patched / "buildcfg_compat"), snapshot(patched / "src")
    assert {"cuda_thread_calls.h", "opencv_c_api.h", "opencv_c_api.cpp", "mine/twice.h"} <= added.keys()
    if habit == "stash":
        patched.run(*GIT, "stash")
        assert buildcfg("undo", patched).status == 0
        patched.run(*GIT, "stash", "pop")
    else:
        patched.run(*GIT, "clean", habit)
    assert not (patched / "buildcfg_compat").exists()

    checked = buildcfg("check", patched, "--no-machine")
    lost = {f["file"]: f for f in checked.findings if f["id"] == "missing-header"}
    assert checked.status == 1
    assert HEADER in lost["src/device.c"]["message"]
    assert HEADER in (patched / "src/device.c").read_text().splitlines()[lost["src/device.c"]["line"] - 1]

    assert buildcfg(command, patched, *["GPU=0", "OPENCV=0"] * (command == "init")).status == 0
    assert (snapshot(patched / "buildcfg_compat"), snapshot(patched / "src")) == (added, sources)
    assert "missing-header" not in {finding["id"] for finding in buildcfg("check", patched).findings}
    patched.run("gcc", "-fsyntax-only", "src/softmax_layer.c")


def test_a_header_is_written_on_a_machine_that_needs_no_patch(darknet, buildcfg):
    put(darknet / "src/wait.c", f'#include "../{HEADER}"\n')
    result = buildcfg("patch", darknet, "--only", "cuda-thread-calls")
    assert result.data["patches"] == {"cuda-thread-calls": [HEADER]}


def test_a_header_that_another_added_header_includes_is_written_too(darknet, buildcfg):
    put(darknet / "src/old.cpp", '#include "../buildcfg_compat/cudnn_version_1.h"\n')
    assert buildcfg("patch", darknet).status == 0
    assert {"cudnn_old_calls.h", "cudnn_version_1.h"} <= snapshot(darknet / "buildcfg_compat").keys()


def test_a_header_that_no_patch_has_is_named(patched, buildcfg):
    shutil.rmtree(patched / "buildcfg.d")
    shutil.rmtree(patched / "buildcfg_compat/mine")
    for command in ("check", "init"):
        finding = buildcfg(command, patched).only("missing-header")
        assert (finding["file"], "mine/twice.h" in finding["message"]) == ("src/softmax_layer.c", True)
