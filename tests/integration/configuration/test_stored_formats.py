"""Stored formats, and files as people save them.

samples/format-1 is a tree as the first release left it. Never regenerate it: every release must read it.
"""

import pytest
from support.encodings import ENCODINGS
from support.machines import put
from support.paths import SAMPLES
from support.trees import SampleTree, snapshot

from buildcfg.core.paths import PRESETS, SAVED
from buildcfg.toolchain.profiles.snapshot import read_snapshot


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


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("switches:\n\tGPU: 1\n", "cannot start any token"),
        ('version: 1\ncuda_root: "C:\\Users\\me"\n', "while parsing a quoted scalar"),
        ("version: 1\npreset: \x1b[1m\n", "characters are not allowed"),
        ("\n```yaml\nversion: 1\n```\n", "cannot start any token"),
        ('version: 1\ncuda_root: "D:\\0"\n', "backslash"),
        ("# mine\nversion: one\n", "number of the file's format"),
        ("version: 1\nSwitches:\n  GPU: 1\n", "switches"),
    ],
)
def test_yaml_that_cannot_be_read_gets_the_cause_and_the_line(darknet, buildcfg, text, cause):
    put(darknet / SAVED, text)
    finding = buildcfg("init", darknet).only("invalid-yaml")
    assert finding["line"] == 2 and cause in finding["message"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_saved_toolchain_is_read_in_any_encoding(tmp_path, machine, encoding):
    clean, saved = SAMPLES / "toolchain-1.json", tmp_path / "saved.json"
    saved.write_bytes(ENCODINGS[encoding](clean.read_text()))
    assert read_snapshot(saved, machine.host) == read_snapshot(clean, machine.host)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "Expecting value"),
        ('{\n"version":', 2, "Expecting value"),
        ('```json\n{"version": 3}\n```\n', 1, "Expecting value"),
        ('{\n// mine\n"version": 3}', 2, "Expecting property name"),
        ('{\n"version": 3,}', 2, "not valid JSON"),
    ],
)
@pytest.mark.parametrize(
    "args",
    [("doctor", "--toolchain", PRESETS), ("bench", "--compare", PRESETS), ("init", "--generator", "cmake")],
    ids=lambda args: args[0],
)
def test_json_that_cannot_be_read_gets_the_cause_and_the_line(
    darknet, buildcfg, monkeypatch, args, text, line, cause
):
    monkeypatch.chdir(put(darknet / PRESETS, text).parent)
    result = buildcfg(*args)
    (finding,) = result.findings
    assert (result.status, finding["file"], finding["line"]) == (2, PRESETS, line)
    assert cause in finding["message"]


def test_a_saved_toolchain_with_a_nul_in_a_path_is_refused(buildcfg, tmp_path):
    text = (SAMPLES / "toolchain-1.json").read_text().replace("/usr/bin/gcc", "/usr/bin/g\\u0000cc")
    result = buildcfg("doctor", "--toolchain", put(tmp_path / "saved.json", text))
    assert (result.status, result.ids) == (2, ["invalid-toolchain"])
