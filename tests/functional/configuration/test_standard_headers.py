"""The table of the patch std-headers, against real compilers and libraries."""

import pytest
from support.machines import THIS_MACHINE
from support.standard_names import RULE, brought_by

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search


@pytest.mark.parametrize("setup", ["cuda12", "newest"])
def test_no_header_brings_more_than_the_table_says(toolchains, tmp_path, setup):
    """Otherwise the patch would change a tree that compiles."""
    toolchain = detect(THIS_MACHINE, Search((toolchains / setup,)))
    earlier = RULE["brought_before_gcc_13"] if toolchain.cxx.version.major < 13 else {}
    unlisted, absent = {}, []
    for pattern, listed in RULE["brings"].items():
        header = {"*.pb.h": "google/protobuf/any.pb.h"}.get(pattern, pattern.replace("*", "text_format.h"))
        brought = brought_by(header, toolchain, tmp_path)
        if brought is None:
            absent.append(header)
        elif extra := brought - {*listed.split(), *earlier.get(pattern, "").split()}:
            unlisted[header] = extra
    assert unlisted == {}
    assert setup == "newest" or absent == []
