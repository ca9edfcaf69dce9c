"""The writer stays inside the tree, and logs what it does."""

import logging

import pytest
from support.machines import put

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.changes import propose
from buildcfg.project.workspace.undo import plan_undo


@pytest.mark.parametrize("path", ["../outside/new", "out/new", "out/deeper/new", ".git/hooks/new", "git/new"])
def test_no_plan_can_write_outside_the_tree(darknet, outside, tmp_path, path):
    put(darknet / ".git/config")
    (darknet / "out").symlink_to(outside)
    (darknet / "git").symlink_to(".git")
    with pytest.raises(BuildcfgError, match="leads out"):
        writer.commit(darknet.root, propose(darknet.root, path, b"text"))
    assert not list(tmp_path.rglob("new"))


def test_the_build_log_is_never_written_through_a_link(darknet, outside):
    (darknet / ".buildcfg").mkdir()
    (darknet / ".buildcfg/build.log").symlink_to(outside / "precious")
    with writer.build_log(darknet.root, ".buildcfg/build.log") as log:
        log.write(b"log")
    assert (outside / "precious").read_text() == "mine\n"


def test_each_file_that_is_written_or_restored_is_logged(tmp_path, caplog):
    tree = put(tmp_path / "src/a.c").parents[1]
    with caplog.at_level(logging.DEBUG, "buildcfg"), writer.locked(tree):
        writer.commit(tree, propose(tree, "src/a.c", b"new"))
        assert "Wrote src/a.c" in caplog.messages
        writer.revert(tree, plan_undo(tree))
    assert "Undid the changes to src/a.c" in caplog.messages
