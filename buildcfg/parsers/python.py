"""Python sources, of version 2 or 3. As with C, offsets are kept."""

from __future__ import annotations

import ast
import re
import warnings

from buildcfg.parsers.masking import LITERALS, masked

_NOT_PYTHON_CODE = re.compile(
    r"""
      \#[^\r\n]*
    | ("{3}|'{3})(?:\\.|[^\\])*?(?:\1|\\?\Z)
    """
    + LITERALS,
    re.DOTALL | re.VERBOSE,
)


def python_code_only(text: str) -> str:
    return _NOT_PYTHON_CODE.sub(masked, text)


def parse(source: str | bytes) -> ast.Module:
    """Without the warnings that old code draws. Whatever keeps it from parsing is a SyntaxError."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(source)
        except (ValueError, RecursionError, MemoryError) as cause:
            raise SyntaxError(str(cause)) from cause
