"""Reads Python sources, of version 2 or 3. As with C, masking keeps offsets."""

from __future__ import annotations

import ast
import re
import warnings
from functools import cache
from pathlib import Path

from buildcfg.core.files import matching, read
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
# Example: import numpy as np, scipy.io
# Example: from .pycaffe import Net
_IMPORT = re.compile(r"^(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|[^;\n]*)", re.MULTILINE)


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


def package_imports(package: Path) -> list[str]:
    """Lists the other modules that importing a package is sure to import. An indented import is optional."""
    files, others = matching(package, "__init__.py"), []
    for file in files:  # It grows as the package's own modules turn up.
        for name in _imported_names(read(file)):
            # Python 2 looks beside the file first.
            path = name.lstrip(".").removeprefix(f"{package.name}.").replace(".", "/")
            own = [
                each for each in (package / f"{path}.py", package / path / "__init__.py") if each.is_file()
            ]
            files += [each for each in own if each not in files]
            if not own and not name.startswith("."):
                others.append(name)
    return list(dict.fromkeys(others))


@cache
def _imported_names(text: str) -> tuple[str, ...]:
    """Gives `a` and `a.b` for `from a import b`, since b may be a module."""
    found = []
    for parent, names in _IMPORT.findall(python_code_only(text)):
        if parent:
            found.append(parent)
        for name in re.findall(r"(?:^|[,(])\s*([\w.]+)", names):
            found.append(f"{parent.removesuffix('.')}.{name}" if parent else name)
    return tuple(found)
