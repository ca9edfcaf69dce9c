import json
import shutil

import pytest
from support.machines import put
from support.trees import snapshot

from buildcfg.project.workspace import writer
from buildcfg.project.workspace.changes import propose

LAYER = "src/convolutional_layer.c"


def test_every_byte_comes_back(machine, darknet, buildcfg, tmp_path):
    machine.cudnn(machine.cuda())
    darknet.edit("Makefile", "AVX=0", "avx=1")
    (darknet / LAYER).chmod(0o444)
    darknet.commit()
    before = snapshot(darknet.root, private=True)
    for args in (["check", "--fix"], ["init", "GPU=1"], ["init", "GPU=0"], ["patch"]):
        assert buildcfg(args[0], darknet, *args[1:]).status == 0
    assert ".buildcfg" not in darknet.run("git", "status", "--short").stdout
    darknet.root = darknet.root.rename(tmp_path / "moved")
    assert buildcfg("undo", darknet).findings == []
    assert snapshot(darknet.root, private=True) == before
    assert buildcfg("undo", darknet).data["changes"] == []


def test_the_users_later_work_is_kept(darknet, buildcfg):
    before = snapshot(darknet.root, private=True)
    buildcfg("init", darknet)
    for name in (LAYER, "Makefile.config"):
        darknet.append(name, "// mine\n")
    config = snapshot(darknet.root)["Makefile.config"]
    result = buildcfg("undo", darknet)
    assert (result.status, [f["file"] for f in result.findings]) == (1, ["Makefile.config"])
    before[LAYER] = (before[LAYER][0] + b"// mine\n", before[LAYER][1])
    assert snapshot(darknet.root) == before | {"Makefile.config": config}
    (darknet / "Makefile.config").unlink()
    assert buildcfg("undo", darknet).status == 0
    assert snapshot(darknet.root, private=True) == before


def test_work_between_two_changes_is_kept(darknet, buildcfg):
    darknet.edit("Makefile", "AVX=0", "avx=0")
    buildcfg("check", darknet, "--fix")
    darknet.edit("Makefile", "OPENMP=0", "OPENMP=yes")
    mine = (darknet / "Makefile").read_bytes()
    buildcfg("check", darknet, "--fix")
    assert buildcfg("undo", darknet).ids == []
    assert (darknet / "Makefile").read_bytes() == mine.replace(b"AVX=0", b"avx=0", 1)


def test_a_linked_config_is_restored_and_its_target_is_untouched(machine, caffe, buildcfg, tmp_path):
    machine.libraries("openblas", "protobuf", "hdf5")
    shared = put(tmp_path / "shared.config", "CPU_ONLY := 1\n")
    (caffe / "Makefile.config").symlink_to(shared)
    before = snapshot(caffe.root, private=True)
    assert buildcfg("init", caffe).status == 0
    assert shared.read_text() == "CPU_ONLY := 1\n"
    buildcfg("undo", caffe)
    assert snapshot(caffe.root, private=True) == before


@pytest.mark.parametrize(
    ("damage", "id"),
    [
        (lambda journal: journal.update(version=2), "newer-format"),
        (lambda journal: journal["steps"][0].update(path="../outside.c"), "damaged-journal"),
        (lambda journal: journal.pop("steps"), "damaged-journal"),
    ],
)
def test_a_journal_that_cannot_be_trusted_changes_nothing(darknet, buildcfg, damage, id):
    buildcfg("init", darknet)
    journal = json.loads((darknet / ".buildcfg/journal.json").read_text())
    damage(journal)
    put(darknet / ".buildcfg/journal.json", json.dumps(journal))
    before = snapshot(darknet.root, private=True)
    assert buildcfg("undo", darknet).ids == buildcfg("init", darknet, "AVX=0").ids == [id]
    assert snapshot(darknet.root, private=True) == before


def test_a_lost_original_is_not_replaced_by_nothing(darknet, buildcfg):
    buildcfg("patch", darknet)
    patched = (darknet / LAYER).read_bytes()
    shutil.rmtree(darknet / ".buildcfg/originals")
    assert buildcfg("undo", darknet).ids == ["damaged-journal"]
    assert (darknet / LAYER).read_bytes() == patched


def test_a_lost_journal_does_not_take_the_originals_with_it(darknet, buildcfg):
    buildcfg("patch", darknet)
    (darknet / ".buildcfg/journal.json").unlink()
    assert buildcfg("undo", darknet).ids == ["damaged-journal"]
    assert list((darknet / ".buildcfg/originals").glob("*/*"))


def test_a_source_that_stays_patched_keeps_its_header(tmp_path, buildcfg):
    source = put(tmp_path / "tree/a.c", "old\n")
    root = source.parent
    with writer.locked(root):
        writer.commit(root, propose(root, "a.c", b'#include "new/b.h"\n') + propose(root, "new/b.h", b""))
    source.write_text('#include "new/b.h" // mine\n')
    assert buildcfg("undo", root).ids == ["edited-since"]
    assert (root / "new/b.h").exists()
    source.write_text("old\n")
    assert buildcfg("undo", root).status == 0
    assert list(root.iterdir()) == [source]


def test_undo_finds_the_tree_that_init_found(darknet, buildcfg):
    buildcfg("init", darknet)
    assert str(darknet) in buildcfg("undo", darknet / "src").only("not-a-tree")["fix"]
    assert buildcfg("undo", darknet.root.parent).data["changes"]


def test_a_folder_of_the_same_name_that_is_not_buildcfgs_stays(tmp_path, buildcfg):
    theirs = put(tmp_path / "folder/.buildcfg/settings")
    assert buildcfg("undo", tmp_path / "folder").status == 0
    assert theirs.exists()


def test_undo_says_so_when_its_folder_was_cleaned_away(darknet, buildcfg):
    buildcfg("init", darknet)
    shutil.rmtree(darknet / ".buildcfg")
    assert buildcfg("undo", darknet).ids == ["damaged-journal"]
