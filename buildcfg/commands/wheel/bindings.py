"""Makes the wheel's copy of a fork's Python binding work from site-packages. The tree's is not touched.

All of it works on bytes, so that Python itself decides what encoding a file has.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping

from buildcfg.configuration.patching.python_print import print_calls
from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.edits import apply_edits
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.python import parse

_LOADERS = ("CDLL", "LoadLibrary")
_BESIDE = '__import__("os").path.join(__import__("os").path.dirname(__file__), {!a})'


def parsed(source: bytes) -> ast.Module | SyntaxError:
    try:
        return parse(source)
    except SyntaxError as problem:
        return problem


def with_print_calls(source: bytes) -> bytes:
    """Print statements are all that keeps most bindings from loading. One that needs more is left whole."""
    file = SourceFile("binding.py", source.decode("latin-1"))
    ported = apply_edits(file.text, print_calls(file)).encode("latin-1")
    return source if isinstance(parsed(ported), SyntaxError) else ported


def loading_from_beside(source: bytes, library: str) -> bytes:
    """Points ctypes at the library beside the module, wherever the fork's author kept it."""
    module = parsed(source)
    if isinstance(module, SyntaxError):
        return source
    starts = [0]
    for line in source.splitlines(keepends=True):
        starts.append(starts[-1] + len(line))
    paths = [
        node.args[0] for node in ast.walk(module) if isinstance(node, ast.Call) and _loads(node, library)
    ]
    for path in sorted(paths, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        start = starts[path.lineno - 1] + path.col_offset
        end = starts[(path.end_lineno or path.lineno) - 1] + (path.end_col_offset or 0)
        source = source[:start] + _BESIDE.format(library).encode() + source[end:]
    return source


def _loads(call: ast.Call, library: str) -> bool:
    """Whether the call opens a library, and does not plainly name another one."""
    if not call.args or ast.unparse(call.func).rpartition(".")[2] not in _LOADERS:
        return False
    path = ast.unparse(call.args[0])
    named = re.findall(r"([\w+-]+)\.(so|dll|dylib)\b", path)
    ours = (library.partition(".")[0], "libdarknet", "darknet", "libdark")
    if named:
        return any(name in ours and kind == "so" for name, kind in named)
    return "find_library" not in path or "dark" in path


def unloadable(files: Mapping[str, bytes]) -> Iterator[Finding]:
    for name, source in files.items():
        if name.endswith(".py") and isinstance(problem := parsed(source), SyntaxError):
            where = f" at line {problem.lineno}" if problem.lineno else ""
            message = f"Python 3 cannot import the wheel's {name}: {problem.msg}{where}."
            yield warning(
                "binding-unloadable", message, "Port the tree's copy, then run buildcfg wheel again."
            )
