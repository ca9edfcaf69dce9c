"""The writer stays inside the tree, and its lock excludes other runs."""

import pytest
from support.machines import put
from support.trees import snapshot

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.project.workspace import locking, writer
from buildcfg.project.workspace.changes import propose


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


def test_the_lock_holds_where_a_folder_cannot_be_locked(darknet, monkeypatch, tmp_path):
    monkeypatch.setattr(locking, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    before = snapshot(darknet.root, private=True)
    with (
        locking.exclusive(darknet.root, "One"),
        pytest.raises(BuildcfgError, match="is at work"),
        locking.exclusive(darknet / "src/..", "Another"),
    ):
        pass
    with locking.exclusive(darknet.root, "One"):
        assert snapshot(darknet.root, private=True) == before
