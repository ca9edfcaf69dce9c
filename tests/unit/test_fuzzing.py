"""Damaged files end in a result or in a message, never in another exception."""

import struct

import pytest
from support.fuzzing import NUMBERS, damaged, saved, survivors
from support.paths import SAMPLES

from buildcfg.configuration.presets import load_preset
from buildcfg.core.files import decode
from buildcfg.core.paths import bundled_folder
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.toolchain.binaries.fatbin import embedded_targets
from buildcfg.toolchain.binaries.reader import Binary

MAKE = (
    b"$( ) ${ } $$ \\ # : ; = := += % , ifeq( else endif define endef include $(call $(word $(wildcard \xff"
)
YAML = b"&a *a !!set ! [ ] { } : - ? | > ' \" --- ... % <<: \\ \xff \x00 \xef\xbb\xbf version: extends:"
SPACING = [b" ", b"\t", b"\n", b"\n\t", b"\r"]


@pytest.mark.parametrize(
    "tree", [SAMPLES / "caffe", bundled_folder("templates") / "demo"], ids=["caffe", "darknet"]
)
def test_a_damaged_makefile_is_read_or_refused(tree):
    def read(data):
        makefile = Makefile("Makefile", decode(data, "Makefile"))
        project = MakeProject(makefile, tree)
        return makefile.guards, project.referenced, project.command_flags({"GPU": "1"})

    assert survivors(read, damaged((tree / "Makefile").read_bytes(), MAKE.split() + SPACING, 100))


def test_a_damaged_preset_is_read_or_refused(tmp_path):
    def read(data):
        load_preset(str(saved(tmp_path / "p.yaml", data)), tmp_path)

    sample = (SAMPLES / "format-1/server.yaml").read_bytes() + b"arch: [86, RTX 3080]\n"
    assert survivors(read, damaged(sample, YAML.split() + SPACING, 500))


def test_a_damaged_fatbin_is_read_or_refused(tmp_path):
    entry = struct.pack("<H2xIQ12xI", 2, 32, 16, 86) + bytes(16)
    sample = (struct.pack("<IHHQ", 0xBA55ED50, 1, 16, 2 * len(entry)) + 2 * entry) * 20

    def read(data):
        path, sections = saved(tmp_path / "f", data), {".nv_fatbin": (0, len(data))}
        return embedded_targets(Binary(path, "ELF", "x86_64", (), {}, frozenset(), sections))

    assert read(sample).native == (86,)
    assert survivors(read, damaged(sample, NUMBERS, 300))
