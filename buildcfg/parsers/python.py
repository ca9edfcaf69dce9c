"""Reads Python sources, of version 2 or 3. As with C, masking keeps offsets."""

from __future__ import annotations

import ast
import re
import warnings

from buildcfg.parsers.masking import LITERALS, masked

# A comment, a triple-quoted string or a one-line literal.
# Example: net = Net('deploy.prototxt')  # load the model
_NOT_PYTHON_CODE = re.compile(
    r"""
      \#[^\r\n]*
    | ("{3}|'{3})(?:\\.|[^\\])*?(?:\1|\\?\Z)
    """
    + LITERALS,
    re.DOTALL | re.VERBOSE,
)


def python_code_only(text: str) -> str:
    """Masks comments, line continuations and the inside of strings."""
    return _NOT_PYTHON_CODE.sub(masked, text)


def parse(source: str | bytes) -> ast.Module:
    """Parses Python 3 without the warnings that old code draws. Every failure is a SyntaxError."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(source)
        except (ValueError, RecursionError, MemoryError) as cause:
            raise SyntaxError(str(cause)) from cause
