"""Finds the calls of im2col whose columns nothing reads but the gemm that follows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.families.darknet.speedups.functions import Function
from buildcfg.parsers.c.lexer import Call, calls
from buildcfg.parsers.c.scopes import blocks

_NEXT_GEMM = re.compile(r"\s*;(?P<braces>[\s}]*)gemm\s*\(\s*0\s*,\s*0\s*,(?P<rest>[\w\s,.]*)\)\s*;")
_STATEMENT_START = re.compile(r"(?:[;{}]|\belse)\s*\Z")
_BRANCH = re.compile(r"(?:else\b\s*)?(?:if\s*\(.*\))?", re.DOTALL)
_HANDED_ON = re.compile(r"\.workspace\s*=\s*\w+\.workspace\s*;")


def fusable_calls(function: Function, im2col: str) -> Iterator[int]:
    """The offsets of those calls in the function's file."""
    body = function.body
    for call in calls(body, im2col):
        gemm = _NEXT_GEMM.match(body, call.close + 1)
        if gemm and call.arguments and _always_follows(function, call, gemm):
            columns = body[slice(*call.arguments[-1])].strip()
            if _is_dead_after(columns, body, call, gemm):
                yield function.block.start + call.start


def _always_follows(function: Function, call: Call, gemm: re.Match[str]) -> bool:
    file, offset = function.file, function.block.start
    start, end = offset + call.start, offset + gemm.start("rest")
    left = (b for b in blocks(file, file.statements) if start < b.end < end) if "}" in gemm["braces"] else ()
    return bool(
        _STATEMENT_START.search(function.body, 0, call.start)
        and not any(start < directive.start < end for directive in file.directives)
        and all(_BRANCH.fullmatch(block.header) for block in left)
    )


def _is_dead_after(columns: str, body: str, call: Call, gemm: re.Match[str]) -> bool:
    """They lie in the workspace, which the next layer overwrites, and this function is done with them."""
    if not columns.isidentifier():
        return False
    before, after = body[: call.start], _HANDED_ON.sub("", body[gemm.end() :])
    # Other names for the workspace could be read later.
    homes = re.findall(r"(\w+)\s*=[^;=]*\bworkspace\s*[;+]", _HANDED_ON.sub("", before))
    copies = re.search(rf"=\s*{columns}\s*[;+]", before)
    return set(homes) == {columns} and not copies and not re.search(rf"\b(?:{columns}|workspace)\b", after)
