"""Decides which of a tree's functions get a hook, and makes the hooked copies of their files."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from buildcfg.configuration.generators.templates import is_plain_ascii, render
from buildcfg.core.documents import load_table
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.speedups.functions import Function, functions_in, procedures
from buildcfg.families.darknet.speedups.fusing import fusable_calls
from buildcfg.families.darknet.speedups.screening import Screen, Unusual
from buildcfg.parsers.c.collection import Sources

GEMM = "gemm"
_TYPES = {"i": "int", "f": "float", "p": r"float\*", "e": "[A-Z_]+", "s": r"\w+"}
_POOL_MEMBERS = ("output", "indexes", "size", "stride", "pad", "w", "h", "out_w", "out_h", "c", "batch")


@dataclass(frozen=True)
class Routine:
    hook: str
    takes: str
    work: str


@dataclass(frozen=True)
class HookedFile:
    name: str
    text: str
    rests_on: Sequence[str]
    """The files, itself first, whose present content justifies its hooks."""


@dataclass(frozen=True)
class Hooks:
    files: Sequence[HookedFile]
    hooked: Sequence[str]
    left_alone: Mapping[str, str]
    """Function -> what completes "it ..."."""


@cache
def _routines() -> dict[str, Routine]:
    rows = load_table(Path(__file__).with_name("routines.yaml"))["routines"]
    return {name: Routine(**row) for name, row in rows.items()}


@lru_cache(maxsize=1)
def find_hooks(sources: Sources, units: tuple[str, ...]) -> Hooks:
    """`units` are the files that the build compiles."""
    usable = (n for n in units if n in sources.files and is_plain_ascii(n) and not n.endswith(".cu"))
    files = [sources.files[name] for name in dict.fromkeys(usable)]
    defined, screen = procedures(files, _routines()), Screen(sources)
    edits: dict[str, list[Edit]] = defaultdict(list)
    rests_on: dict[str, set[str]] = defaultdict(set)
    hooked, left_alone = [], {}
    for name, routine in _routines().items():
        functions = [function for function in defined if function.name == name]
        try:
            passed = [(f, _edits(f, routine, sources), _files_behind(f, routine, screen)) for f in functions]
        except Unusual as reason:
            left_alone[name] = str(reason)
            continue
        hooked += [name] * bool(passed)
        for function, its_edits, behind in passed:
            edits[function.file.name] += its_edits
            rests_on[function.file.name] |= behind
    for im2col in (n for n in hooked if _routines()[n].hook.startswith("im2col") and GEMM in hooked):
        for file in (f for f in files if im2col in f.text and "workspace" in f.text):
            for offset in (o for function in functions_in(file) for o in fusable_calls(function, im2col)):
                edits[file.name].append(_insertion(offset, f"BUILDCFG_FUSE({im2col}), "))
    copies = [
        HookedFile(name, apply_edits(sources.files[name].text, its), [name, *sorted(rests_on[name] - {name})])
        for name, its in sorted(edits.items())
    ]
    return Hooks(copies, hooked, left_alone)


def _files_behind(function: Function, routine: Routine, screen: Screen) -> set[str]:
    files = screen.files_behind(function, routine.work)
    if odd := sorted(name for name in files if not is_plain_ascii(name)):
        raise Unusual(f"depends on {odd[0]}, whose name make cannot hold")
    return files


def _edits(function: Function, routine: Routine, sources: Sources) -> list[Edit]:
    """None adds a line, so that the compiler's messages and the debugger point into the original."""
    types = " ".join(parameter.type for parameter in function.parameters)
    if not re.fullmatch(" ".join(_TYPES[kind] for kind in routine.takes), types):
        raise Unusual("has other parameters")
    if sources.definitions(function.name):
        raise Unusual("is also a macro")
    if routine.hook == "maxpool":
        return _pooling_edits(function)
    names = ", ".join(parameter.name for parameter in function.parameters)
    hook = _insertion(function.block.start + 1, f"BUILDCFG_HOOK({routine.hook}, {function.name}, {names})")
    return [hook] + [_insertion(function.block.end + 1, " BUILDCFG_GEMM_IS_HOOKED")] * (function.name == GEMM)


def _pooling_edits(function: Function) -> list[Edit]:
    """Its arguments are structs, so trials reach it through a function that fills them in."""
    layer, state = function.parameters
    rest = re.sub(
        rf"\b(?:{layer.name}\.(?:{'|'.join(_POOL_MEMBERS)})|{state.name}\.input)\b", "", function.body
    )
    if other := re.search(rf"\b(?:{layer.name}|{state.name})\b(?:\.\w+)?", rest):
        raise Unusual(f"uses {other[0]}")
    if unused := [member for member in _POOL_MEMBERS if f"{layer.name}.{member}" not in function.body]:
        raise Unusual(f"does not use {layer.name}.{unused[0]}")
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
