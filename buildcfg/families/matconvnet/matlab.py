"""Reads MATLAB code, and the options of a tree's own vl_compilenn, which differ between releases."""

from __future__ import annotations

import re
from pathlib import Path

from buildcfg.core.files import read_clean
from buildcfg.parsers.masking import blank

COMPILER = "matlab/vl_compilenn.m"
SCRIPT = "buildcfg_compile"
"""The function that init generates to call it."""
# The Makefile's on/off switches, each with the option that means the same.
FLAG_OPTIONS = {
    "DEBUG": "debug",
    "ENABLE_GPU": "enableGpu",
    "ENABLE_CUDNN": "enableCudnn",
    "ENABLE_IMREADJPEG": "enableImreadJpeg",
    "ENABLE_DOUBLE": "enableDouble",
    "VERB": "verbose",
}

# y = f(x', 'text', ... % A comment.
_NOT_CODE = re.compile(
    r"""
      ^[ \t]*%\{[ \t\r]*$.*?(?:^[ \t]*%\}|\Z)
    | %[^\n]*
    | \.\.\.[^\n]*\n?
    | (?<![\w)\]}.'])'(?:''|[^'\n])*'     # After a value, a quote transposes it.
    | "[^"\n]*"
    | \A\xef\xbb\xbf
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
# opts.enableGpu = false;
_OPTION_DEFAULT = re.compile(r"^[ \t]*opts\.(\w+)[ \t]*=[ \t]*(\w*)", re.MULTILINE)


def matlab_code(text: str) -> str:
    """Blanks out comments, strings and continuations, keeping offsets.

    Each line end that is left ends a statement.
    """
    return _NOT_CODE.sub(lambda match: blank(match[0]), text)


def compiler_options(root: Path) -> dict[str, str]:
    """Reads vl_compilenn's options, as option -> its default. A release from before vl_compilenn has none."""
    if not (root / COMPILER).is_file():
        return {}
    defaults = matlab_code(read_clean(root / COMPILER)).partition("vl_argparse")[0]
    return dict(_OPTION_DEFAULT.findall(defaults))
