"""Configured trees in git checkouts."""

import os
import shutil

import pytest
from support.machines import put
from support.trees import SampleTree, snapshot

from buildcfg.core.paths import CONFIG, SAVED

PATCHED = "src/convolutional_layer.c"


def untracked_or_changed(tree):
    return sorted(line[3:] for line in tree.run("git", "status", "--porcelain").stdout.splitlines())


@pytest.mark.parametrize("generator", ["make", "cmake"])
def test_adding_everything_leaves_a_colleagues_clone_working(darknet, buildcfg, tmp_path, generator):
    darknet.commit()
    buildcfg("init", darknet, "--generator", generator)
    buildcfg("init", darknet, "--local", "AVX=0")
    assert set(untracked_or_changed(darknet)) - {"CMakeLists.txt"} == {".gitignore", SAVED, PATCHED}
    darknet.commit()
    darknet.run("git", "clone", "-q", ".", tmp_path / "theirs")
    theirs = SampleTree(tmp_path / "theirs")
    theirs.make()
    assert buildcfg("init", theirs).data["settings"]["AVX"]["value"] == "1"
    assert ".gitignore" not in untracked_or_changed(theirs)


@pytest.mark.parametrize("text", [b"*.o", b"*.o\r\nMakefile.config\r\n", b"caf\xe9\n"])
def test_a_gitignore_keeps_its_lines_and_comes_back(darknet, buildcfg, text):
    (darknet / ".gitignore").write_bytes(text)
    darknet.commit()
    before = snapshot(darknet.root)
    buildcfg("init", darknet)
    written = (darknet / ".gitignore").read_bytes()
    assert written.startswith(text) and written.count(b"Makefile.config") == 1
    assert untracked_or_changed(darknet) == [".gitignore", SAVED, PATCHED]
    assert buildcfg("init", darknet).data["changes"] == []
    buildcfg("undo", darknet)
    assert snapshot(darknet.root) == before


def test_a_machines_file_that_git_tracks_is_named(darknet, buildcfg):
    put(darknet / CONFIG, "OPENMP := 1\n")
    darknet.commit()
    assert buildcfg("init", darknet).only("tracked-by-git")["fix"].endswith("git rm --cached Makefile.config")
    darknet.run("git", "rm", "-q", "--cached", CONFIG)
    assert "tracked-by-git" not in buildcfg("init", darknet).ids


def test_a_personal_path_in_the_teams_file_is_pointed_out(darknet, buildcfg, outside):
    darknet.commit()
    assert "personal-path" not in buildcfg("init", darknet, "--local", "--prefix", outside).ids
    assert str(outside) in buildcfg("init", darknet, "--prefix", outside).only("personal-path")["message"]


def test_committed_settings_in_another_users_checkout_are_not_edits(darknet, buildcfg, machine):
    darknet.edit("Makefile", "GPU=0", "GPU=1")
    darknet.commit()
    if os.geteuid() == 0:
        for path in [darknet.root, *darknet.root.rglob("*")]:
            shutil.chown(path, 12345)
    else:
        machine.environment["GIT_TEST_ASSUME_DIFFERENT_OWNER"] = "1"
    result = buildcfg("init", darknet)
    assert result.status == 0 and "default-turned-off" in result.ids


def test_a_sha256_repository_is_read(darknet, buildcfg):
    darknet.edit("Makefile", "GPU=0", "GPU=1")
    darknet.run("git", "init", "-q", "--object-format=sha256")
    darknet.commit()
    assert "default-turned-off" in buildcfg("init", darknet).ids
