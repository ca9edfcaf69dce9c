"""A rollback record or a journal that came with a tree changes nothing. The user's own still does."""

import base64
import json
import os
import shutil

import pytest
from support.machines import put
from support.trees import SampleTree, snapshot

from buildcfg.project.workspace.changes import Content, digest
from buildcfg.project.workspace.journal import JOURNAL, Step, serialise
from buildcfg.project.workspace.pending import PENDING, Rollback, write_pending

COMMANDS = ["check --no-machine", "check", "init --dry-run", "patch --dry-run", "deps", "undo"]
WRITING_COMMANDS = ["init", "patch", "build"]
PROGRAM = Content(b"#!/bin/sh\n", 0o6755)
MAIN = "src/darknet.c"


def write_as_the_first_release(root, path, before, after):
    entry = {
        "path": path,
        "before": [base64.b64encode(before.data).decode(), before.mode],
        "after": digest(after),
        "new_folders": [],
    }
    with os.fdopen(os.open(root / PENDING, os.O_WRONLY | os.O_CREAT, 0o600), "w") as stream:
        stream.write(json.dumps({"version": 1, "steps": [entry]}, indent=1))


def write_as_this_release(root, path, before, after):
    write_pending(root, [Rollback(path, before, digest(after), ())])


def cloned(tree, to, umask="022"):
    tree.run("git", "init", "-q")
    tree.run("git", "add", "-Af")
    tree.commit()
    tree.run("sh", "-c", f'umask {umask}; git clone -q . "$0"', to)
    return SampleTree(to)


def cloned_privately(tree, to):
    return cloned(tree, to, "077")


def unpacked(tree, to):
    to.mkdir()
    tree.run("sh", "-c", 'tar -c . | tar -xp -C "$0"', to)
    return SampleTree(to)


RELEASES = pytest.mark.parametrize("write", [write_as_the_first_release, write_as_this_release])


@RELEASES
@pytest.mark.parametrize("arrive", [cloned, cloned_privately, unpacked])
def test_a_record_that_came_with_the_tree_changes_nothing(darknet, buildcfg, tmp_path, write, arrive):
    write(darknet.root, "tools/planted", PROGRAM, None)
    tree = arrive(darknet, tmp_path / "theirs")
    before = snapshot(tree.root, private=True)
    for command in COMMANDS + WRITING_COMMANDS:
        result = buildcfg(*command.split(), tree)
        assert snapshot(tree.root, private=True) == before, command
        assert command not in WRITING_COMMANDS or result.status == 1
        assert command in ("deps", "build") or "foreign-record" in result.ids, command
    (tree / PENDING).unlink()
    assert buildcfg("init", tree).status == 0


@RELEASES
@pytest.mark.parametrize("in_git", [False, True])
def test_the_users_own_record_is_rolled_back_after_a_rename(darknet, buildcfg, tmp_path, write, in_git):
    if in_git:
        darknet.commit()
    before, original = snapshot(darknet.root, private=True), Content.at(darknet / MAIN)
    write(darknet.root, MAIN, original, Content.at(put(darknet / MAIN, "half way\n")))
    root = darknet.root.rename(tmp_path / "renamed")
    assert buildcfg("undo", root).ids == ["rolled-back"]
    assert snapshot(root, private=True) == before


def test_a_copys_record_is_rolled_back_on_request_but_sets_no_special_bit(darknet, buildcfg, tmp_path):
    write_as_this_release(darknet.root, "tool", PROGRAM, None)
    copy = shutil.copytree(darknet.root, tmp_path / "copy")
    assert "undo --interrupted" in buildcfg("undo", copy).only("foreign-record")["fix"]
    assert buildcfg("undo", copy, "--interrupted").ids == ["rolled-back"]
    assert Content.at(copy / "tool") == Content(PROGRAM.data, 0o755)


@pytest.fixture
def with_journal(darknet):
    """A tree whose journal says to create one file and to delete another."""
    steps = [
        Step("planted", digest(PROGRAM), None, PROGRAM.mode, ()),
        Step(MAIN, None, digest(Content.at(darknet / MAIN)), None, ()),
    ]
    put(darknet / steps[0].original).write_bytes(PROGRAM.data)
    put(darknet / JOURNAL, json.dumps(json.loads(serialise(steps))))
    return darknet


@pytest.mark.parametrize("is_marked_undone", [False, True])
def test_a_committed_journal_changes_nothing(with_journal, buildcfg, tmp_path, is_marked_undone):
    if is_marked_undone:
        put(with_journal / ".buildcfg/undone")
    tree = cloned(with_journal, tmp_path / "theirs")
    before = snapshot(tree.root, private=True)
    for command in COMMANDS:
        result = buildcfg(*command.split(), tree)
        assert snapshot(tree.root, private=True) == before, command
    assert result.ids == ["foreign-record"]


def test_our_changes_on_top_of_a_committed_journal_are_undone(with_journal, buildcfg, tmp_path):
    tree = cloned(with_journal, tmp_path / "theirs")
    before = snapshot(tree.root)
    assert buildcfg("init", tree).status == 0
    assert buildcfg("undo", tree).ids == ["foreign-record"]
    assert snapshot(tree.root) == before


def test_no_journal_can_create_a_program(with_journal, buildcfg):
    buildcfg("undo", with_journal)
    assert Content.at(with_journal / "planted") == Content(PROGRAM.data, 0o644)
