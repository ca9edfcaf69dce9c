"""Finds the calls of im2col whose columns only the next gemm reads, and the loops around them."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator, Sequence

from buildcfg.core.edits import Edit
from buildcfg.families.darknet.functions import Function, functions_in, names_in
from buildcfg.families.darknet.speedups.options import without_options
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import Call, calls, without_brackets
from buildcfg.parsers.c.linkage import CALLED
from buildcfg.parsers.c.scopes import blocks, enclosing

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

# fill_cpu(l.outputs * l.batch, 0, l.output, 1);
_CLEARING = re.compile(r"\bfill_cpu\s*\([^;]*,\s*\w+\.output\s*,\s*1\s*\)\s*;")
# What could reach memory, or leave a loop other than by its end.
# c[0]  or  = *c  or  net->input  or  return
_ACCESS_OR_JUMP = re.compile(
    r"\[|->|(?:[^\w\s)@]|\belse|\b(?:if|for)\s*@|\b(?:float|double|int)\s*\))\s*\*|\b(?:return|goto|throw)\b"
)


def fusing_edits(
    sources: Sources, files: Sequence[SourceFile], im2col: str, gemm: str
) -> Iterator[tuple[SourceFile, Edit]]:
    """Marks such calls. `im2col` and `gemm` are the names of two functions that have hooks."""
    for file in files:
        if im2col not in file.text or "workspace" not in file.text:
            continue
        for function in functions_in(file):
            offsets = list(_fusable_calls(function, im2col, gemm))
            for offset in offsets:
                _log.debug("%s in %s is fused with the gemm after it", im2col, function.name)
                yield file, Edit(offset, offset, f"BUILDCFG_FUSE({im2col}), ")
            if len(offsets) == 1:
                yield from ((file, e) for e in _loop_edits(sources, function, offsets[0], {im2col, gemm}))


def _loop_edits(sources: Sources, function: Function, call: int, allowed: set[str]) -> list[Edit]:
    """Marks the code from a layer's fill_cpu to the end of the loop around that call, for layer_loop.c.

    Nothing in between may touch memory, but for calls of the `allowed` functions.
    """
    file, offset = function.file, function.block.start
    loop = next((block for block in enclosing(file, call) if block.start > offset), None)
    clearing = _CLEARING.search(function.body, 0, call - offset)
    if not (loop and clearing and function.parameters and function.always_runs(clearing.start())):
        return []
    start, end = clearing.end(), loop.end + 1 - offset
    body, options = without_options(function, range(start, end))
    code = body[start:end]
    # else  or  while (more);
    is_continued = re.match(r"\s*(?:else|while)\b", body[end:])
    directives = (d.start for d in file.directives if start <= d.start - offset < end)
    # One in a masked block does not count.
    has_directive = any(body[enclosing(file, at)[-1].start - offset] == "{" for at in directives)
    if is_continued or has_directive:
        return []
    if set(CALLED.findall(code)) - {"for", "if", *allowed} or any(map(sources.definitions, names_in(code))):
        return []
    # l.xnor = 1;  or  l = other;
    changes_layer = re.search(rf"\b{function.parameters[0].name}(?:\.\w+)?\s*(?:[-+|]?=(?!=)|\+\+|--)", code)
    if (
        changes_layer
        or _ACCESS_OR_JUMP.search(code)
        or _ACCESS_OR_JUMP.search(without_brackets(code, "()", "@"))
    ):
        return []
    _log.debug("the loop in %s leaves its groups to one kernel", function.name)
    is_usual = " && ".join(f"!{option}" for option in options) or "1"
    marks = {clearing.start(): f"CLEARING, {is_usual}", start: f"MULTIPLYING, {is_usual}", end: "OUTSIDE, 1"}
    return [Edit(offset + at, offset + at, f"BUILDCFG_LAYER_LOOP({mark})") for at, mark in marks.items()]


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
