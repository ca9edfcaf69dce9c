"""Rewrite for `#if`s that were right for the cuDNN releases of their day, and go wrong on a later one."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from buildcfg.configuration.patching.cudnn import files_using_cudnn
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.preprocessor import OPENING, Directive, Macros
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

# Example: (CUDNN_MAJOR == 7)
_ONE_MAJOR = re.compile(r"[(\s]*CUDNN_MAJOR\s*==\s*(\d+)[)\s]*")
# Example: CUDNN_MAJOR >= 7 && CUDNN_MINOR >= 2
# Example: (CUDNN_MAJOR >= 7) && (CUDNN_MINOR > 1)
_MAJOR_AND_MINOR = re.compile(
    r"(?<!\w)(\(\s*)?CUDNN_MAJOR\s*>=\s*(?P<major>\d+)(?(1)\s*\))\s*&&\s*"
    r"(\(\s*)?CUDNN_MINOR\s*(?P<operator>>=?)\s*(?P<minor>\d+)(?(3)\s*\))"
)
# Example: cudnnAddTensor(handle, one, bias_shape, bias, one, shape, y)
_CALLED = re.compile(r"\b(cudnn[A-Z][A-Za-z0-9]*)(?:_v\d)?\s*\(")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Lets a later cuDNN take the branch for the newest one that the tree knows."""
    outcome, values = Outcome(), version_macros(context.toolchain)
    macros, major = sources.macros(values), values.get("CUDNN_MAJOR") or 0
    for file in files_using_cudnn(sources):
        edits: list[Edit] = []
        for chain in _chains(file):
            if not file.is_live(max(chain[0].start - 1, 0), macros, certain=False) and chain[0].start:
                continue
            if joined := list(_joined_comparisons(file, chain, macros, major)):
                edits += joined
            elif _has_no_branch_for(file, chain, macros):
                try:
                    edits.append(_widened(file, chain, major))
                except Unclear as reason:
                    fix = f"Give it a branch for cuDNN {major}, or build without cuDNN."
                    outcome.findings.append(declined(patch, file, chain[0].start, str(reason), fix))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _chains(file: SourceFile) -> Iterator[list[Directive]]:
    """Yields each `#if` that tests cuDNN's version, with its `#elif`s, `#else` and `#endif`."""
    stack: list[list[Directive]] = []
    for directive in file.directives:
        if directive.keyword in OPENING:
            stack.append([directive])
        elif stack and directive.keyword in ("elif", "else", "endif"):
            stack[-1].append(directive)
            if directive.keyword == "endif":
                chain = stack.pop()
                if chain[0].keyword == "if" and re.search("CUDNN_(MAJOR|VERSION)", chain[0].operand):
                    yield chain


def _joined_comparisons(
    file: SourceFile, chain: list[Directive], macros: Macros, major: int
) -> Iterator[Edit]:
    """Mends "at least 7.2" written as two comparisons, which 8.0 and 9.1 fail by their minor number."""
    for test in chain:
        for match in _MAJOR_AND_MINOR.finditer(file.code, test.start, test.end):
            is_negated = file.code[test.start : match.start()].rstrip().endswith("!")
            if int(match["major"]) < major and macros.truth(match[0]) is False and not is_negated:
                number = int(match["major"]) * 100 + int(match["minor"])
                yield Edit(*match.span(), f"(CUDNN_MAJOR * 100 + CUDNN_MINOR {match['operator']} {number})")


def _has_no_branch_for(file: SourceFile, chain: list[Directive], macros: Macros) -> bool:
    """Whether this cuDNN meets an `#error`, or loses a call that every branch makes in its own way."""
    bodies = [(test.end, following.start) for test, following in pairwise(chain)]
    for test, (start, end) in zip(chain, bodies, strict=False):
        holds = True if test.keyword == "else" else macros.truth(test.operand)
        if holds is None:
            return False
        if holds:
            first = next((d for d in file.directives if start <= d.start < end), None)
            return first is not None and first.keyword == "error"
    called = [set(_CALLED.findall(file.code, start, end)) for start, end in bodies]
    return len(called) > 1 and bool(set.intersection(*called))


def _widened(file: SourceFile, chain: list[Directive], major: int) -> Edit:
    """Turns the `==` for the newest release into `>=`, or raises Unclear."""
    tests = [test for test in chain if test.keyword in ("if", "elif")]
    exact = {int(match[1]): test for test in tests if (match := _ONE_MAJOR.fullmatch(test.operand))}
    # The other tests, such as `CUDNN_MAJOR < 5`, must not be about a newer release.
    numbers = [int(number) for test in tests for number in re.findall(r"\b\d+\b", test.operand)]
    if not exact or max(exact) != max(numbers) or max(exact) > major:
        raise Unclear(f"this #if has no code for cuDNN {major}, and it is not clear which branch would suit")
    if major in exact:
        raise Unclear(f"this #if refuses cuDNN {major}")
    start = file.code.index("==", exact[max(exact)].start)
    return Edit(start, start + 2, ">=")
