"""A tree that an earlier release patched gets the corrected OpenCV layer."""

import pytest
from support.machines import put
from support.patch_samples import PATCHES
from support.paths import SAMPLES

LAYER = "buildcfg_compat/opencv_c_api.h"
EARLIER = (SAMPLES / "opencv/first_release_layer.h").read_bytes()
CURRENT = (PATCHES / "opencv-c-api/opencv_c_api.h").read_bytes()


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_init_replaces_the_earlier_header_and_undo_restores_it(darknet, buildcfg, line_end):
    put(darknet / LAYER).write_bytes(EARLIER.replace(b"\n", line_end))
    assert LAYER in buildcfg("init", darknet).data["patches"]["opencv-c-api"]
    assert (darknet / LAYER).read_bytes() == CURRENT.replace(b"\n", line_end)
    assert buildcfg("init", darknet).data["patches"] == {}
    buildcfg("undo", darknet)
    assert (darknet / LAYER).read_bytes() == EARLIER.replace(b"\n", line_end)


@pytest.mark.parametrize(
    ("edit", "source", "reason"),
    [(b"/* Ours. */\n", "", "it has been edited"), (b"", "void cvFlip(void *image) {}\n", "own cvFlip")],
)
def test_a_header_that_cannot_be_replaced_is_reported(darknet, buildcfg, edit, source, reason):
    put(darknet / LAYER).write_bytes(EARLIER + edit)
    put(darknet / "src/flip.h", source)
    findings = buildcfg("init", darknet).data["findings"]
    (finding,) = (each for each in findings if each["file"] == LAYER)
    assert reason in finding["message"]
    assert (darknet / LAYER).read_bytes() == EARLIER + edit
