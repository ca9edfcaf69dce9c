"""Symbolic links in a tree: to folders inside and outside it, and to nothing."""

import pytest
from support.machines import THIS_MACHINE, put
from support.trees import snapshot

from buildcfg.parsers.c import walk

OLD_OPENCV = '#ifdef OPENCV\n#include "opencv2/highgui/highgui_c.h"\n#endif\n'


def link_src(tree, folder):
    folder.parent.mkdir(exist_ok=True)
    (tree / "src").rename(folder)
    (tree / "src").symlink_to(folder)


def about_links(result):
    return {(f["severity"], f["id"], f["file"]) for f in result.findings if "link" in f["id"]}


def test_sources_outside_the_tree_are_read_and_named_but_not_patched(machine, darknet, buildcfg, tmp_path):
    machine.opencv(headers=["opencv.hpp", "core/core.hpp"])
    darknet.append("src/softmax_layer.c", OLD_OPENCV)
    link_src(darknet, tmp_path / "elsewhere")
    before = snapshot(tmp_path / "elsewhere")
    result = buildcfg("init", darknet)
    assert (
        about_links(result) == about_links(buildcfg("check", darknet)) == {("note", "linked-sources", "src")}
    )
    for each in (result, buildcfg("patch", darknet)):
        assert "src/softmax_layer.c" in {f["file"] for f in each.findings if f["id"] == "patch-declined"}
    # Unpatched, they would not compile with it.
    assert result.data["settings"]["OPENCV"]["value"] == "0"
    assert (snapshot(tmp_path / "elsewhere"), (darknet / "buildcfg_compat").exists()) == (before, False)


def test_a_link_with_too_much_behind_it_is_named_as_unread(darknet, buildcfg, tmp_path, monkeypatch):
    monkeypatch.setattr(walk, "MAX_LINKED_FILES", 2)
    link_src(darknet, tmp_path / "elsewhere")
    (darknet / "images").symlink_to(tmp_path / "elsewhere")
    assert about_links(buildcfg("check", darknet)) == {("warning", "linked-sources", "src")}


def test_sources_behind_a_link_within_the_tree_are_patched_once(machine, darknet, buildcfg):
    machine.opencv(headers=["opencv.hpp", "core/core.hpp"])
    darknet.append("src/softmax_layer.c", OLD_OPENCV)
    link_src(darknet, darknet / "code/core")
    result = buildcfg("patch", darknet)
    assert "code/core/softmax_layer.c" in result.data["patches"]["opencv-c-api"]
    assert '"../../buildcfg_compat/opencv_c_api.h"' in (darknet / "src/softmax_layer.c").read_text()
    assert (result.findings, buildcfg("patch", darknet).data["patches"]) == ([], {})


@pytest.mark.parametrize("target", ["/no/such/disk", None], ids=["dead", "loop"])
def test_dead_links_that_make_does_not_need_stop_nothing(darknet, buildcfg, target):
    names = ("data", "cfg", "yolo.weights", "scripts/old.h", "CMakeLists.txt", "python/darknet.py", "build")
    for name in (*names, "buildcfg.d", "src/notes", "x.vcxproj", ".gitignore", "Makefile.config"):
        (darknet / name).parent.mkdir(exist_ok=True)
        (darknet / name).symlink_to(target or darknet / name)
    darknet.run("make", "-n")
    for command in (["check"], ["patch"], ["init", "GPU=0", "OPENCV=0"], ["build"]):
        result = buildcfg(command[0], darknet, *command[1:], host=THIS_MACHINE)
        assert (result.status, about_links(result)) == (0, set()), result.findings


def test_a_dead_link_in_the_place_of_a_product_is_removed_and_undone(darknet, buildcfg):
    (darknet / "darknet").symlink_to("/no/such/disk/darknet")
    before = snapshot(darknet.root)
    result = buildcfg("init", darknet, "GPU=0", "OPENCV=0", host=THIS_MACHINE)
    assert about_links(result) == {("note", "dead-link", "darknet")}
    assert buildcfg("undo", darknet).status == 0
    assert snapshot(darknet.root) == before
    buildcfg("init", darknet, "GPU=0", "OPENCV=0", host=THIS_MACHINE)
    darknet.features()


@pytest.mark.parametrize("name", ["src/softmax_layer.c", "src/extra.h", "obj"])
def test_a_dead_link_that_the_build_needs_is_named(darknet, buildcfg, name):
    (darknet / name).unlink(missing_ok=True)
    (darknet / name).symlink_to("/no/such/disk")
    for command in ("check", "init"):
        finding = buildcfg(command, darknet).only("dead-link")
        assert (finding["file"], "/no/such/disk" in finding["message"]) == (name, True)


def test_a_link_that_the_makefile_renews_is_not_reported(caffe, buildcfg):
    caffe.append("Makefile", "all: build\nbuild:\n\trm -rf $@\n\tln -s $(OUT) $@\n")
    put(caffe / "Makefile.config", "CPU_ONLY := 1\n")
    (caffe / "build").symlink_to(".build_release")
    assert about_links(buildcfg("check", caffe)) == set()
