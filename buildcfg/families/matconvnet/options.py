"""The options of a tree's own vl_compilenn, which differ from release to release."""

from __future__ import annotations

import re
from pathlib import Path

from buildcfg.core.files import read_clean
from buildcfg.families.matconvnet.rewrites.exact_label_index import matlab_code

COMPILER = "matlab/vl_compilenn.m"
# The Makefile's on/off switches, each with the option that means the same.
FLAG_OPTIONS = {
    "DEBUG": "debug",
    "ENABLE_GPU": "enableGpu",
    "ENABLE_CUDNN": "enableCudnn",
    "ENABLE_IMREADJPEG": "enableImreadJpeg",
    "ENABLE_DOUBLE": "enableDouble",
    "VERB": "verbose",
}


def compiler_options(root: Path) -> dict[str, str]:
    """Option -> its default as written. Empty for a release from before vl_compilenn."""
    code = matlab_code(read_clean(root / COMPILER)) if (root / COMPILER).is_file() else ""
    defaults = code.partition("vl_argparse")[0]
    return dict(re.findall(r"^[ \t]*opts\.(\w+)[ \t]*=[ \t]*(\w*)", defaults, re.MULTILINE))
