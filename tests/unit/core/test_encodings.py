"""Text is read the same in any encoding, and what is saved is read back unchanged."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.encodings import ENCODINGS
from support.fuzzing import seeded
from support.quoting import accepted

from buildcfg.configuration.saved_options import SavedOptions, options_file_content, read_options_file
from buildcfg.core import files as textfile
from buildcfg.core.paths import SAVED

EVERY_KEY = """version: 1
generator: make
preset: cpu-fast
switches: {GPU: on, OPENCV_VERSION: 7.10}
arch: [8.6, RTX 3080]
prefixes: [/opt/café]
cuda_root: /opt/cuda
cudnn_root: ~
"""


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_saved_choices_are_read_in_any_encoding(tmp_path, encoding):
    (tmp_path / SAVED).write_bytes(ENCODINGS[encoding](EVERY_KEY))
    assert read_options_file(tmp_path, SAVED).document() == {
        "version": 1,
        "generator": "make",
        "preset": "cpu-fast",
        "switches": {"GPU": "on", "OPENCV_VERSION": "7.10"},
        "arch": ["8.6", "RTX 3080"],
        "prefixes": ["/opt/café"],
        "cuda_root": "/opt/cuda",
    }


@seeded
@given(
    st.lists(st.text("ab é", max_size=6), max_size=12), st.sampled_from(sorted(ENCODINGS)), st.integers(8, 20)
)
def test_a_stream_is_read_alike_wherever_its_blocks_end(lines, encoding, size):
    text = "".join(f"{line}\n" for line in ["start", *lines, "end"])
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(textfile, "BLOCK_BYTES", size)
        blocks = list(textfile.clean_blocks(io.BytesIO(ENCODINGS[encoding](text))))
    assert "".join(blocks).rstrip() == text.rstrip()
    assert all(block.endswith("\n") for block in blocks[:-1])


def test_any_text_survives_in_the_saved_choices(tmp_path):
    texts = tuple(accepted(str))
    (tmp_path / SAVED).write_bytes(options_file_content(tmp_path, SAVED, SavedOptions(prefixes=texts)))
    assert read_options_file(tmp_path, SAVED).prefixes == texts
