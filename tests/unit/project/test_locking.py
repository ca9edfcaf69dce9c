"""A lock excludes other runs, and leaves nothing in the tree."""

import errno

import pytest
from support.machines import put

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.project.workspace.locking import exclusive


@pytest.fixture
def tree(tmp_path):
    return put(tmp_path / "tree/src/a.c").parents[1]


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    folder = tmp_path / "tmp"
    folder.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    return folder


@pytest.fixture
def no_folder_locks(monkeypatch, temporary):
    def refuse(descriptor):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("buildcfg.project.workspace.locking._try_lock", refuse)


@pytest.mark.parametrize("disk", ["temporary", "no_folder_locks"], ids=["local", "without folder locks"])
@pytest.mark.parametrize("spelling", ["tree", "tree/src/..", "link"])
def test_every_spelling_of_a_path_shares_one_lock(request, tmp_path, tree, disk, spelling):
    request.getfixturevalue(disk)
    (tmp_path / "link").symlink_to(tree)
    with (
        exclusive(tree, "One"),
        pytest.raises(BuildcfgError, match="Another is at work"),
        exclusive(tmp_path / spelling, "Another"),
    ):
        pass
    with exclusive(tmp_path / spelling, "One"):
        assert sorted(path.name for path in tree.rglob("*")) == ["a.c", "src"]


def test_runs_need_no_temporary_folder_in_common(tree, temporary, monkeypatch):
    with exclusive(tree, "One"):
        monkeypatch.setattr("tempfile.tempdir", str(temporary / "missing"))
        with pytest.raises(BuildcfgError, match="is at work"), exclusive(tree, "Another"):
            pass
    assert list(temporary.iterdir()) == []


def test_a_link_in_place_of_the_lock_file_is_not_followed(tree, temporary, no_folder_locks, tmp_path):
    with exclusive(tree, "One"):
        (lock_file,) = temporary.iterdir()
    precious = put(tmp_path / "precious", "mine")
    lock_file.unlink(missing_ok=True)
    lock_file.symlink_to(precious)
    with pytest.raises(BuildcfgError, match="Cannot lock"), exclusive(tree, "One"):
        pass
    assert precious.read_text() == "mine"
