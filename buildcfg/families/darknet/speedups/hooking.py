"""Decides which of a tree's functions get a hook, and makes the hooked copies of their files.

No edit adds a line, so that the compiler's messages and the debugger point into the original.
"""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from buildcfg.configuration.generators.templates import is_plain_ascii, render
from buildcfg.configuration.speedups.build import HookedFile
from buildcfg.core.documents import load_table
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import Function, functions_in, public_void_functions
from buildcfg.families.darknet.speedups.screening import NotReplaceable, Screener
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import Call, calls
from buildcfg.parsers.c.scopes import blocks

_log = logging.getLogger(__name__)

GEMM = "gemm"
# A letter of `takes` in routines.yaml -> a pattern for that parameter's type.
_TYPES = {"i": "int", "f": "float", "p": r"float\*", "e": "[A-Z_]+", "s": r"\w+"}
_POOL_MEMBERS = ("output", "indexes", "size", "stride", "pad", "w", "h", "out_w", "out_h", "c", "batch")

# What follows the closing bracket of a call of im2col.
# ; } gemm(0, 0, m, n, k, 1, a, k, b, n, 1, c, n);
_NEXT_GEMM = re.compile(r"\s*;(?P<braces>[\s}]*)gemm\s*\(\s*0\s*,\s*0\s*,(?P<rest>[\w\s,.]*)\)\s*;")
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


@dataclass(frozen=True)
class Routine:
    """A row of routines.yaml: a function that can be sped up."""

    hook: str
    takes: str
    work: str


@dataclass(frozen=True)
class Hooks:
    files: Sequence[HookedFile]
    hooked: Sequence[str]
    """The names of the functions that get a hook."""
    rejected: Mapping[str, str]
    """A function that gets none -> why, as the rest of a sentence that begins "it"."""


@lru_cache(maxsize=1)
def find_hooks(sources: Sources, units: tuple[str, ...]) -> Hooks:
    """Hooks every replaceable function in `units`, the files that the build compiles."""
    usable = (name for name in units if name in sources.files and is_plain_ascii(name))
    files = [sources.files[name] for name in dict.fromkeys(usable) if not name.endswith(".cu")]
    defined = public_void_functions(files, _routines())
    screener = Screener(sources)
    edits: dict[str, list[Edit]] = defaultdict(list)
    depends_on: dict[str, set[str]] = defaultdict(set)
    hooked, rejected = [], {}
    for name, routine in _routines().items():
        # A function may have a definition in each branch of an #if. All of them get a hook, or none does.
        definitions = [function for function in defined if function.name == name]
        if not definitions:
            continue
        try:
            hooks = [_hook(function, routine, screener) for function in definitions]
        except NotReplaceable as reason:
            _log.debug("%s gets no speed-up, since it %s", name, reason)
            rejected[name] = str(reason)
            continue
        _log.debug("%s in %s gets a speed-up", name, definitions[0].file.name)
        hooked.append(name)
        for function, (its_edits, examined) in zip(definitions, hooks, strict=True):
            edits[function.file.name] += its_edits
            depends_on[function.file.name] |= examined
    for file, edit in _fusing_edits(files, hooked):
        edits[file.name].append(edit)
    copies = []
    for name in sorted(edits):
        text = apply_edits(sources.files[name].text, edits[name])
        copies.append(HookedFile(name, text, [name, *sorted(depends_on[name] - {name})]))
    return Hooks(copies, hooked, rejected)


@cache
def _routines() -> dict[str, Routine]:
    rows = load_table(Path(__file__).with_name("routines.yaml"))["routines"]
    return {name: Routine(**row) for name, row in rows.items()}


def _hook(function: Function, routine: Routine, screener: Screener) -> tuple[list[Edit], set[str]]:
    """Returns the edits that hook one definition, and the files examined for it. Raises NotReplaceable."""
    types = " ".join(parameter.type for parameter in function.parameters)
    if not re.fullmatch(" ".join(_TYPES[letter] for letter in routine.takes), types):
        raise NotReplaceable("has other parameters")
    if screener.sources.definitions(function.name):
        raise NotReplaceable("is also a macro")
    edits = _pooling_edits(function) if routine.hook == "maxpool" else _hook_edits(function, routine)
    examined = screener.screen(function, routine.work)
    for name in sorted(examined):
        if not is_plain_ascii(name):
            raise NotReplaceable(f"depends on {name}, whose name make cannot hold")
    return edits, examined


def _hook_edits(function: Function, routine: Routine) -> list[Edit]:
    arguments = ", ".join(parameter.name for parameter in function.parameters)
    hook = f"BUILDCFG_HOOK({routine.hook}, {function.name}, {arguments})"
    edits = [_insertion(function.block.start + 1, hook)]
    if function.name == GEMM:
        edits.append(_insertion(function.block.end + 1, " BUILDCFG_GEMM_IS_HOOKED"))
    return edits


def _pooling_edits(function: Function) -> list[Edit]:
    """Hooks max pooling. It takes structs, so the self-test calls it through a wrapper that fills them in."""
    layer, state = function.parameters
    # l.out_w  or  net.input
    known_members = rf"\b(?:{layer.name}\.(?:{'|'.join(_POOL_MEMBERS)})|{state.name}\.input)\b"
    rest = re.sub(known_members, "", function.body)
    # l.stride_x  or  net
    if other := re.search(rf"\b(?:{layer.name}|{state.name})\b(?:\.\w+)?", rest):
        raise NotReplaceable(f"uses {other[0]}")
    for member in _POOL_MEMBERS:
        if f"{layer.name}.{member}" not in function.body:
            raise NotReplaceable(f"does not use {layer.name}.{member}")
    before, hook, after = render(
        "darknet/pooling-hook.j2", function=function.name, layer=layer, state=state, members=_POOL_MEMBERS
    ).splitlines()
    block = function.block
    return [
        _insertion(block.header_start, before),
        _insertion(block.start + 1, hook),
        _insertion(block.end + 1, after),
    ]


def _insertion(offset: int, text: str) -> Edit:
    return Edit(offset, offset, text)


# Fusing im2col with gemm


def _fusing_edits(files: Sequence[SourceFile], hooked: Sequence[str]) -> Iterator[tuple[SourceFile, Edit]]:
    """Marks the calls of im2col whose columns nothing reads but the gemm that follows."""
    if GEMM not in hooked:
        return
    for im2col in [name for name in hooked if _routines()[name].hook.startswith("im2col")]:
        for file in files:
            if im2col not in file.text or "workspace" not in file.text:
                continue
            for function in functions_in(file):
                for offset in _fusable_calls(function, im2col):
                    _log.debug("%s in %s is fused with the gemm after it", im2col, function.name)
                    yield file, _insertion(offset, f"BUILDCFG_FUSE({im2col}), ")


def _fusable_calls(function: Function, im2col: str) -> Iterator[int]:
    """Yields the offsets of such calls in the function's file."""
    body = function.body
    for call in calls(body, im2col):
        gemm = _NEXT_GEMM.match(body, call.close + 1)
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
