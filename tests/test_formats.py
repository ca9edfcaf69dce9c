"""Stored formats, and files as people save them.

samples/format-1 is a tree as the first release left it. Never regenerate it: every release must read it.
"""

import codecs
import io
import re

import pytest
from conftest import SAMPLES, SampleTree
from hypothesis import given, settings
from hypothesis import strategies as st
from machines import put, snapshot

from buildcfg import textfile
from buildcfg.configuring.saved import read_choices
from buildcfg.filenames import PRESETS, SAVED
from buildcfg.toolchain.elsewhere.snapshot import read_snapshot

SAVINGS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-no-bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "latin-1": lambda text: text.encode("latin-1"),
    "no-break-spaces": lambda text: re.sub(r"(?m)^(\w+:) ", "\\1\u00a0", text).encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
}
EVERY_KEY = """version: 1
generator: make
preset: cpu-fast
switches: {GPU: on, OPENCV_VERSION: 7.10}
arch: [8.6, RTX 3080]
prefixes: [/opt/café]
cuda_root: /opt/cuda
cudnn_root: ~
"""


@pytest.fixture
def old(tmp_path):
    return SampleTree(tmp_path / "old", SAMPLES / "format-1")


def test_a_journal_of_format_1_undoes(old, buildcfg):
    assert buildcfg("undo", old).findings == []
    assert sorted(snapshot(old.root, private=True)) == [
        "Makefile",
        "Makefile.config",
        "server.yaml",
        "src",
        "src/darknet.c",
    ]
    assert (old / "Makefile.config").read_text() == "# mine\nLDFLAGS += -lrt\n"
    assert (old / "Makefile").read_text().startswith("OPENCV=0\ngpu=0\n")


def test_choices_and_a_preset_of_format_1_still_count(old, buildcfg):
    chosen = buildcfg("init", old).data["settings"]
    assert {name: (chosen[name]["value"], chosen[name]["asked"]) for name in ("CUDNN", "OPENCV")} == {
        "CUDNN": ("0", True),
        "OPENCV": ("0", True),
    }
    assert "LDFLAGS += -lrt" in (old / "Makefile.config").read_text()
    assert buildcfg("undo", old).status == 0
    assert (old / "Makefile.config").read_text() == "# mine\nLDFLAGS += -lrt\n"


@pytest.mark.parametrize("name", [SAVED, "server.yaml"])
def test_a_newer_format_is_refused_before_its_keys_are(old, buildcfg, name):
    old.edit(name, "version: 1", "version: 2\nnovelty: 1")
    before = snapshot(old.root, private=True)
    result = buildcfg("init", old)
    assert (result.status, result.ids) == (2, ["newer-format"])
    assert snapshot(old.root, private=True) == before


@pytest.mark.parametrize("saving", SAVINGS)
def test_choices_however_saved(tmp_path, saving):
    (tmp_path / SAVED).write_bytes(SAVINGS[saving](EVERY_KEY))
    assert read_choices(tmp_path).document() == {
        "version": 1,
        "generator": "make",
        "preset": "cpu-fast",
        "switches": {"GPU": "on", "OPENCV_VERSION": "7.10"},
        "arch": ["8.6", "RTX 3080"],
        "prefixes": ["/opt/café"],
        "cuda_root": "/opt/cuda",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("switches:\n\tGPU: 1\n", "tab"),
        ('version: 1\ncuda_root: "C:\\Users\\me"\n', "backslash"),
        ("version: 1\npreset: \x1b[1m\n", "control character"),
        ("\n```yaml\nversion: 1\n```\n", "Markdown"),
        ('version: 1\ncuda_root: "D:\\0"\n', "backslash"),
        ("# mine\nversion: one\n", "number of the file's format"),
        ("version: 1\nSwitches:\n  GPU: 1\n", "switches"),
    ],
)
def test_yaml_that_cannot_be_read_gets_the_cause_and_the_line(darknet, buildcfg, text, cause):
    put(darknet / SAVED, text)
    finding = buildcfg("init", darknet).only("invalid-yaml")
    assert finding["line"] == 2 and cause in finding["message"]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.lists(st.text("ab é", max_size=6), max_size=12), st.sampled_from(sorted(SAVINGS)), st.integers(8, 20)
)
def test_a_stream_is_read_alike_wherever_its_blocks_end(lines, saving, size):
    text = "".join(f"{line}\n" for line in ["start", *lines, "end"])
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(textfile, "BLOCK_BYTES", size)
        blocks = list(textfile.clean_blocks(io.BytesIO(SAVINGS[saving](text))))
    assert "".join(blocks).rstrip() == text.rstrip()
    assert all(block.endswith("\n") for block in blocks[:-1])


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_toolchain_however_saved(tmp_path, machine, saving):
    clean, saved = SAMPLES / "toolchain-1.json", tmp_path / "saved.json"
    saved.write_bytes(SAVINGS[saving](clean.read_text()))
    assert read_snapshot(saved, machine.host) == read_snapshot(clean, machine.host)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "it is empty"),
        ('{\n"version":', 2, "cut short"),
        ('```json\n{"version": 3}\n```\n', 1, "Markdown"),
        ('{\n// mine\n"version": 3}', 2, "no comments"),
        ('{\n"version": 3,}', 2, "no comma"),
    ],
)
@pytest.mark.parametrize(
    "words",
    [("doctor", "--toolchain", PRESETS), ("bench", "--compare", PRESETS), ("init", "--generator", "cmake")],
    ids=lambda words: words[0],
)
def test_json_that_cannot_be_read_gets_the_cause_and_the_line(
    darknet, buildcfg, monkeypatch, words, text, line, cause
):
    monkeypatch.chdir(put(darknet / PRESETS, text).parent)
    result = buildcfg(*words)
    (finding,) = result.findings
    assert (result.status, finding["file"], finding["line"]) == (2, PRESETS, line)
    assert cause in finding["message"]
