"""The limits in the manual are the ones in the code."""

from support.paths import REPOSITORY

from buildcfg.configuration.presets import MAX_PRESET_FILES
from buildcfg.core import documents as yamlfile
from buildcfg.core import files as textfile
from buildcfg.families.caffe.models import prototxt
from buildcfg.parsers.make import limits


def test_the_manual_states_the_limits_in_force():
    page = (REPOSITORY / "docs/reference/files.md").read_text()
    rows = {
        "other text file": f"{textfile.MAX_BYTES >> 20} MiB",
        "lines": f"{limits.MAX_LINES:,}, each of up to {limits.MAX_LINE_LENGTH:,}",
        "conditionals in a makefile": limits.MAX_CONDITIONAL_DEPTH,
        "`include`": limits.MAX_INCLUDE_DEPTH,
        "evaluation of a makefile": f"{limits.MAX_STEPS:,} steps",
        "a YAML file": f"{yamlfile.MAX_CHARACTERS >> 10} KiB",
        "nesting in YAML": yamlfile.MAX_DEPTH,
        "aliases in YAML": yamlfile.MAX_ALIASES,
        "`extends`": MAX_PRESET_FILES,
        "in a prototxt": prototxt.MAX_DEPTH,
    }
    assert [name for name, limit in rows.items() if f"{name} | {limit} " not in page] == []
