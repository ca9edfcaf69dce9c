"""Decides which of a tree's functions get a hook, and makes the hooked copies of their files.

No edit adds a line, so that the compiler's messages and the debugger point into the original.
"""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from buildcfg.configuration.generators.templates import is_plain_ascii
from buildcfg.configuration.speedups.build import HookedFile
from buildcfg.core.documents import load_table
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import Function, names_in, public_void_functions
from buildcfg.families.darknet.speedups.fusing import fusing_edits
from buildcfg.families.darknet.speedups.pooling import hook_pooling
from buildcfg.families.darknet.speedups.screening import Examined, NotReplaceable, Screener
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import BYTE_ORDER_MARK
from buildcfg.parsers.c.scopes import enclosing

_log = logging.getLogger(__name__)

# The matrix product's names. Where a fork has both, the first calls the second.
_GEMMS = ("gemm", "gemm_cpu")
# A letter of `takes` in routines.yaml -> a pattern for that parameter's type.
_TYPES = {
    "i": "int",
    "f": "float",
    "p": r"float\*",
    "n": r"int\*",
    "q": r"float\*\*",
    "e": "[A-Z_]+",
    "s": r"[\w:]+&?",
}

_SHORTCUT_LAYER = "forward_shortcut_layer"
# state.net.layers[l.index].output
_ARRAY = r"(?:[\w.\[\]]|->)+"
# ; for (i = 0; i < size; ++i) l.output[i] = state.input[i] + from[i];
_SUM_LOOP = re.compile(
    r"[;{]\s*for\s*\(\s*(?:int\s+)?(?P<i>\w+)\s*=\s*0\s*;\s*(?P=i)\s*<\s*(?P<n>\w+)\s*;"
    r"\s*(?:\+\+(?P=i)|(?P=i)\+\+)\s*\)\s*(?P<brace>\{)?"
    rf"\s*(?P<out>{_ARRAY})\[(?P=i)\]\s*=\s*(?P<x>{_ARRAY})\[(?P=i)\]\s*\+\s*(?P<y>{_ARRAY})\[(?P=i)\]\s*;"
    r"(?(brace)\s*\})"
)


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
    gemm: str
    """The fork's name for its matrix product."""


@lru_cache(maxsize=1)
def find_hooks(sources: Sources, units: tuple[str, ...]) -> Hooks:
    """Hooks every replaceable function in `units`, the files that the build compiles."""
    usable = (name for name in units if name in sources.files and is_plain_ascii(name))
    files = [sources.files[name] for name in dict.fromkeys(usable) if not name.endswith(".cu")]
    defined: dict[str, list[Function]] = defaultdict(list)
    for function in public_void_functions(files, [*_routines(), _SHORTCUT_LAYER]):
        defined[function.name].append(function)
    gemm = next((name for name in _GEMMS if name in defined), _GEMMS[0])
    screener = Screener(sources)
    edits: dict[str, list[Edit]] = defaultdict(list)
    examined: dict[str, Examined] = defaultdict(Examined)
    hooked, rejected = [], {}
    for name, routines in _routines().items():
        if name not in defined or (name in _GEMMS and name != gemm):
            continue
        # A function may have a definition in each branch of an #if. All of them get a hook, or none does.
        try:
            hooks = [_hook(function, routines, screener) for function in defined[name]]
        except NotReplaceable as reason:
            _log.debug("%s gets no speed-up, since it %s", name, reason)
            rejected[name] = str(reason)
            continue
        _log.debug("%s in %s gets a speed-up", name, defined[name][0].file.name)
        hooked.append(name)
        for function, (its_edits, its_grounds) in zip(defined[name], hooks, strict=True):
            edits[function.file.name] += its_edits
            examined[function.file.name].update(its_grounds)
    for name in hooked:
        if gemm in hooked and _routines()[name][0].hook.startswith("im2col"):
            for file, edit in fusing_edits(files, name, gemm):
                edits[file.name].append(edit)
    for function in defined[_SHORTCUT_LAYER]:
        for edit in _sum_edits(function, sources):
            edits[function.file.name].append(edit)
            hooked.append(function.name)
    copies = []
    for name in sorted(edits):
        text = apply_edits(sources.files[name].text, edits[name]).removeprefix(BYTE_ORDER_MARK)
        others = sorted(examined[name].files - {name})
        copies.append(HookedFile(name, _preamble(examined[name].undefined) + text, [name, *others]))
    return Hooks(copies, list(dict.fromkeys(hooked)), rejected, gemm)


@cache
def _routines() -> dict[str, list[Routine]]:
    table = load_table(Path(__file__).with_name("routines.yaml"))["routines"]
    return {name: [Routine(**row) for row in rows] for name, rows in table.items()}


def _hook(function: Function, routines: list[Routine], screener: Screener) -> tuple[list[Edit], Examined]:
    """Returns the edits that hook one definition, and what was examined for it. Raises NotReplaceable."""
    types = " ".join(parameter.type for parameter in function.parameters)
    fitting = (row for row in routines if re.fullmatch(" ".join(map(_TYPES.__getitem__, row.takes)), types))
    routine = next(fitting, None)
    if routine is None:
        raise NotReplaceable("has other parameters")
    if routine.hook == "maxpool":
        edits, body = hook_pooling(function)
    else:
        edits, body = _hook_edits(function, routine), function.body
    examined = screener.screen(function, body, routine.work)
    for name in sorted(examined.files):
        if not is_plain_ascii(name):
            raise NotReplaceable(f"depends on {name}, whose name make cannot hold")
    return edits, examined


def _hook_edits(function: Function, routine: Routine) -> list[Edit]:
    arguments = ", ".join(parameter.name for parameter in function.parameters)
    hook = f"BUILDCFG_HOOK({routine.hook}, {function.name}, {arguments})"
    edits = [_insertion(function.block.start + 1, hook)]
    if routine.hook == "gemm":
        edits.append(_insertion(function.block.end + 1, " BUILDCFG_GEMM_IS_HOOKED"))
    return edits


def _sum_edits(function: Function, sources: Sources) -> Iterator[Edit]:
    """Hooks each loop that only adds two arrays. Its text says all that it does, so it needs no self-test."""
    file, offset = function.file, function.block.start
    for loop in _SUM_LOOP.finditer(function.body):
        start, end = offset + loop.start() + 1, offset + loop.end()
        names = names_in(" ".join(loop.group("n", "out", "x", "y")))
        is_plain = loop["i"] not in names and not any(map(sources.definitions, names))
        directives = [directive for directive in file.directives if start <= directive.start < end]
        has_only_threads = all(d.operand.split() == ["omp", "parallel", "for"] for d in directives)
        # The hook leaves the counter as it was, so that must go out of scope unread.
        scope = enclosing(file, end)[-1]
        is_own_counter = re.search(rf"\bint\s+{loop['i']}\b", file.statements[scope.start : end])
        is_read_later = loop["i"] in names_in(file.statements[end : scope.end])
        if is_plain and has_only_threads and is_own_counter and not is_read_later:
            yield _insertion(start, " BUILDCFG_INSTEAD_OF_SUM({n}, {out}, {x}, {y})".format_map(loop))


def _preamble(undefined: Collection[str]) -> str:
    """Turns a copy's hooks off in a build that defines any of these macros."""
    if not undefined:
        return ""
    condition = " || ".join(f"defined({name})" for name in sorted(undefined))
    return f"#if {condition}\n#undef BUILDCFG_APPLIES\n#define BUILDCFG_APPLIES 0\n#endif\n#line 1\n"


def _insertion(offset: int, text: str) -> Edit:
    return Edit(offset, offset, text)
