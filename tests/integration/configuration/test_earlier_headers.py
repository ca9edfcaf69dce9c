"""A tree that an earlier release patched gets the corrected headers."""

import pytest
from support.machines import put
from support.patch_samples import PATCHES
from support.paths import SAMPLES
from support.trees import snapshot

from buildcfg.configuration.patching.patch import Patch

HEADER = "buildcfg_compat/cudnn_algorithms.h"
EARLIER = (SAMPLES / "earlier_headers/cudnn_algorithms.h").read_bytes()
CURRENT = (PATCHES / "cudnn-algorithm-getters/cudnn_algorithms.h").read_bytes()


def test_init_replaces_the_header_that_it_wrote_and_undo_restores_the_stock_tree(
    darknet, buildcfg, machine, monkeypatch
):
    machine.cudnn(machine.cuda(version="13.0.88"), "9.13.0")
    put(darknet / "src/choose.c", (PATCHES / "cudnn-algorithm-getters/samples/before/choose.c").read_text())
    stock = snapshot(darknet.root, private=True)
    with monkeypatch.context() as earlier:
        earlier.setattr(Patch, "added_text", lambda patch, name: EARLIER.decode())
        buildcfg("patch", darknet, "--only", "cudnn-algorithm-getters")
    assert (darknet / HEADER).read_bytes() == EARLIER

    assert buildcfg("init", darknet).data["patches"]["cudnn-algorithm-getters"] == [HEADER]
    assert (darknet / HEADER).read_bytes() == CURRENT
    assert buildcfg("init", darknet).data["patches"] == {}
    buildcfg("undo", darknet)
    assert snapshot(darknet.root, private=True) == stock


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_committed_header_is_replaced_on_any_machine_and_undo_restores_it(darknet, buildcfg, line_end):
    put(darknet / HEADER).write_bytes(EARLIER.replace(b"\n", line_end))
    buildcfg("init", darknet)
    assert (darknet / HEADER).read_bytes() == CURRENT.replace(b"\n", line_end)
    buildcfg("undo", darknet)
    assert (darknet / HEADER).read_bytes() == EARLIER.replace(b"\n", line_end)


@pytest.mark.parametrize(
    "path", ["cuda-warp-sync/cuda_warp_sync.h", "cusparse-old-calls/cusparse_old_calls.h"]
)
def test_the_other_corrected_headers_are_replaced(darknet, buildcfg, path):
    current = PATCHES / path
    header = put(darknet / "buildcfg_compat" / current.name)
    header.write_bytes((SAMPLES / "earlier_headers" / current.name).read_bytes())
    buildcfg("init", darknet)
    assert header.read_bytes() == current.read_bytes()
    assert "patch-declined" not in buildcfg("init", darknet).ids


@pytest.mark.parametrize(
    ("text", "is_reported"), [(EARLIER, True), (CURRENT, False)], ids=["earlier", "current"]
)
def test_an_edited_header_is_kept(darknet, buildcfg, text, is_reported):
    put(darknet / HEADER).write_bytes(text + b"/* Ours. */\n")
    findings = buildcfg("init", darknet).findings
    assert [each["id"] for each in findings if each["file"] == HEADER] == ["patch-declined"] * is_reported
    assert (darknet / HEADER).read_bytes() == text + b"/* Ours. */\n"
