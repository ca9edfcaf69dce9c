"""`undo` after git has changed a patched file."""

import shlex
import shutil

import pytest
from support.trees import snapshot

LAYER = "src/convolutional_layer.c"
GIT = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
CALL = "(layer.descriptor, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION)"


def publish(tree, old, new):
    """Commits upstream's edit on a branch, and returns its version of the file."""
    tree.commit()
    tree.run("git", "checkout", "-qb", "upstream")
    tree.edit(LAYER, old, new)
    theirs = (tree / LAYER).read_bytes()
    tree.run(*GIT, "commit", "-qam", "upstream")
    tree.run("git", "checkout", "-q", "-")
    return theirs


def pull(tree):
    tree.run(*GIT, "pull", "-q", "--rebase", "--autostash", ".", "upstream")


@pytest.mark.parametrize("command", ["init", "patch"])
@pytest.mark.parametrize("has_copy", [True, False], ids=["this release", "first release"])
def test_after_a_pull_only_our_change_is_taken_out(darknet, buildcfg, command, has_copy):
    theirs = publish(darknet, "int index;", "int index = 0;")
    buildcfg(command, darknet)
    if not has_copy:
        shutil.rmtree(darknet / ".buildcfg/written")
    pull(darknet)
    assert (darknet / LAYER).read_bytes() != theirs
    assert buildcfg("undo", darknet).findings == []
    assert (darknet / LAYER).read_bytes() == theirs
    assert darknet.run("git", "status", "--porcelain", "--ignored").stdout == ""


def test_upstreams_version_of_the_patched_line_stays(darknet, buildcfg):
    theirs = publish(darknet, CALL, CALL.replace("0, 0", "2, 2"))
    buildcfg("patch", darknet)
    darknet.run("git", "checkout", "-qf", "upstream")
    result = buildcfg("undo", darknet)
    assert (result.status, result.ids) == (0, ["already-undone"])
    assert (darknet / LAYER).read_bytes() == theirs


def test_a_file_with_a_conflict_stays_as_it_is(darknet, buildcfg):
    publish(darknet, CALL, CALL.replace("0, 0", "2, 2"))
    buildcfg("patch", darknet)
    darknet.run(*GIT, "pull", "-q", "--rebase", "--autostash", ".", "upstream", check=False)
    conflicted = (darknet / LAYER).read_bytes()
    assert b"<<<<<<<" in conflicted
    assert buildcfg("undo", darknet).ids == ["edited-since"]
    assert (darknet / LAYER).read_bytes() == conflicted


def test_following_the_advice_on_a_clash_loses_nothing(darknet, buildcfg):
    publish(darknet, "int index;", "int index = 0;")
    buildcfg("init", darknet)
    pull(darknet)
    darknet.edit(LAYER, "CUDNN_DATA_FLOAT", "CUDNN_DATA_HALF")
    mine = (darknet / LAYER).read_bytes()
    result = buildcfg("undo", darknet)
    assert result.status == 1
    fix = result.only("edited-since")["fix"]
    shown = darknet.run(*shlex.split(fix.partition("with: ")[2].partition(". Take")[0]), check=False).stdout
    assert "+#if CUDNN_MAJOR >= 6" in shown and "index" not in shown.partition("@@")[2]
    assert buildcfg(*shlex.split(fix.partition("run buildcfg ")[2])).status == 0
    assert (darknet / LAYER).read_bytes() == mine
    assert not (darknet / ".buildcfg").exists()


def test_keeping_a_file_that_was_not_changed_is_refused(darknet, buildcfg):
    buildcfg("init", darknet)
    before = snapshot(darknet.root, private=True)
    assert buildcfg("undo", darknet, "--keep=src/darknet.c").status == 2
    assert snapshot(darknet.root, private=True) == before


def test_a_header_stays_for_a_source_that_began_to_include_it(darknet, buildcfg, machine):
    machine.cuda(version="13.0.48")
    darknet.append("src/device.c", "void wait_for_gpu(void) { cudaThreadSynchronize(); }\n")
    buildcfg("patch", darknet)
    (header,) = (darknet / "buildcfg_compat").iterdir()
    darknet.append("src/softmax_layer.c", f'#include "../buildcfg_compat/{header.name}"\n')
    assert buildcfg("undo", darknet).only("still-patched")["file"] == "src/softmax_layer.c"
    assert header.exists()
    assert "buildcfg_compat" not in (darknet / "src/device.c").read_text()
