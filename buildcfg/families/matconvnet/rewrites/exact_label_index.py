"""Converts labels to double where a MATLAB loss function computes an index from them.

Otherwise the index has the labels' class, in which it may be rounded or saturate.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.diagnostics import warning
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.core.spans import SpanIndex
from buildcfg.families.matconvnet.matlab import matlab_code
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, calls
from buildcfg.project.tree import PatchContext

# function y = vl_nnloss(x, c, dzdy, varargin)
_HEADER = re.compile(
    r"\s*function\s*\[?\s*(\w+)[\w\s,]*\]?\s*=\s*\w+\s*\(\s*(\w+)\s*,\s*(\w+)[^)]*\)[ \t\r;,]*"
)
# c_ = 0:numel(c)-1 ;
_ASSIGNMENT = re.compile(r"(?:^|[;,])[ \t]*(\w+)[ \t]*=(?!=)([^;\n]*)", re.MULTILINE)
# function y = helper(x)
_SUBFUNCTION = re.compile(r"^[ \t]*function\b", re.MULTILINE)
# What these return does not have the class of their argument.
_EXACT = ("double", "int64", "uint64", "size", "numel", "length", "ndims", "isempty", "find")

Span = tuple[int, int]


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    for file in sources.matching(*patch.rule["files"]):
        code = matlab_code(file.text)
        header = _HEADER.match(code)
        if header is None or header[3] == "varargin":
            message = (
                f"{patch.id} left this file alone because it does not begin as function y = f(x, labels). "
                "With single or integer labels, its gradients may be wrong."
            )
            fix = "Wrap the labels in double() wherever an index is computed from them."
            outcome.findings.append(warning("patch-declined", message, fix, file=file.name, line=1))
        elif edits := _edits(file, code, header):
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _edits(file: SourceFile, code: str, header: re.Match[str]) -> list[Edit]:
    """Wraps in double() each use of the labels that an index depends on."""
    result, scores, labels = header.groups()
    code = code[: header.end()] + _SUBFUNCTION.split(code[header.end() :])[0]
    # c = double(c) ;
    if re.search(rf"(?m)^{labels}\s*=\s*double\s*\(", code):
        return []
    exact = SpanIndex((call.start + 1, call.close, call) for name in _EXACT for call in calls(code, name))
    ends = {call.start: call.close + 1 for call in calls(code, labels)}
    edits = []
    for span in _index_expressions(code, {scores, result}, labels):
        for use in re.compile(rf"(?<![\w.]){labels}\b").finditer(code, *span):
            if not exact.at(use.start()):
                end = ends.get(use.start(), use.end())
                edits += [Edit(use.start(), use.start(), "double("), Edit(end, end, ")")]
    # Some releases also make their weights in the labels' class, which would round every gradient.
    # weights = ones(size(c), 'like', c) ;
    if edits and re.search(rf"'like'\s*,\s*{labels}\s*\)", file.text):
        first = len(code) - len(code[header.end() :].lstrip())
        conversion = f"if isinteger({labels}), {labels} = double({labels}) ; end{file.line_end}"
        edits.append(Edit(first, first, conversion))
    return edits


def _index_expressions(code: str, arrays: set[str], labels: str) -> Iterator[Span]:
    """Yields the subscripts of the arrays, and the assignments that these depend on."""
    assigned: dict[str, list[Span]] = {}
    for match in _ASSIGNMENT.finditer(code):
        assigned.setdefault(match[1], []).append(match.span(2))
    subscripts = [span for array in sorted(arrays) for call in calls(code, array) for span in call.arguments]
    pending = [span for span in subscripts if code[slice(*span)].strip() != labels]
    seen = {labels, *arrays}
    while pending:
        span = pending.pop()
        yield span
        names = set(IDENTIFIER.findall(code, *span)) - seen
        seen |= names
        pending += [source for name in names for source in assigned.get(name, ())]
