"""Finds the calls of im2col whose columns nothing reads but the gemm that follows."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator, Sequence

from buildcfg.core.edits import Edit
from buildcfg.families.darknet.functions import Function, functions_in
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import Call, calls
from buildcfg.parsers.c.scopes import blocks

_log = logging.getLogger(__name__)

# What follows the closing bracket of a call of im2col.
# ; } gemm(0, 0, m, n, k, 1, a, k, b, n, 1, c, n);
_NEXT_GEMM = r"\s*;(?P<braces>[\s}]*)GEMM\s*\(\s*0\s*,\s*0\s*,(?P<rest>[\w\s,.]*)\)\s*;"
# What precedes a call that begins a statement.
# float *c = l.output;  or  } else
_STATEMENT_START = re.compile(r"(?:[;{}]|\belse)\s*\Z")
# The head of a block that is not a loop.
# else if (l.size == 1)
_BRANCH = re.compile(r"(?:else\b\s*)?(?:if\s*\(.*\))?", re.DOTALL)
# s.workspace = state.workspace;
_WORKSPACE_PASSED_ON = re.compile(r"\.workspace\s*=\s*\w+\.workspace\s*;")
# float *b = net.workspace;
_WORKSPACE_POINTER = re.compile(r"(\w+)\s*=[^;=]*\bworkspace\s*[;+]")


def fusing_edits(files: Sequence[SourceFile], im2col: str, gemm: str) -> Iterator[tuple[SourceFile, Edit]]:
    """Marks such calls. `im2col` and `gemm` are the names of two functions that have hooks."""
    for file in files:
        if im2col not in file.text or "workspace" not in file.text:
            continue
        for function in functions_in(file):
            for offset in _fusable_calls(function, im2col, gemm):
                _log.debug("%s in %s is fused with the gemm after it", im2col, function.name)
                yield file, Edit(offset, offset, f"BUILDCFG_FUSE({im2col}), ")


def _fusable_calls(function: Function, im2col: str, gemm_name: str) -> Iterator[int]:
    """Yields the offsets of such calls in the function's file."""
    body, next_gemm = function.body, re.compile(_NEXT_GEMM.replace("GEMM", gemm_name))
    for call in calls(body, im2col):
        gemm = next_gemm.match(body, call.close + 1)
        if gemm and call.arguments and _gemm_always_follows(function, call, gemm):
            columns = body[slice(*call.arguments[-1])].strip()
            if _is_never_read_again(columns, body[: call.start], body[gemm.end() :]):
                yield function.block.start + call.start


def _gemm_always_follows(function: Function, call: Call, gemm: re.Match[str]) -> bool:
    """Tells whether the call is a whole statement, with no #if and no end of a loop before the gemm."""
    file, offset = function.file, function.block.start
    start, end = offset + call.start, offset + gemm.start("rest")
    if not _STATEMENT_START.search(function.body, 0, call.start):
        return False
    if any(start < directive.start < end for directive in file.directives):
        return False
    if "}" not in gemm["braces"]:
        return True
    closed = (block for block in blocks(file, file.statements) if start < block.end < end)
    return all(_BRANCH.fullmatch(block.header) for block in closed)


def _is_never_read_again(columns: str, before: str, after: str) -> bool:
    """Tells whether the columns lie in the workspace, which the next layer overwrites, and have no later use.

    `before` and `after` are the function's code around the two calls.
    """
    if not columns.isidentifier():
        return False
    # Any other pointer to the same memory could be read later.
    pointers = set(_WORKSPACE_POINTER.findall(_WORKSPACE_PASSED_ON.sub("", before)))
    # float *same = b;
    is_copied = re.search(rf"=\s*{columns}\s*[;+]", before)
    is_used_later = re.search(rf"\b(?:{columns}|workspace)\b", _WORKSPACE_PASSED_ON.sub("", after))
    return pointers == {columns} and not is_copied and not is_used_later
