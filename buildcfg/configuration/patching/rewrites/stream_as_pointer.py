"""Rewrite for `out << stream`, which rested on a conversion that C++11 took away."""

from __future__ import annotations

import re
from bisect import bisect_left

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext

_STREAM = r"\b(?:[io]?f|[io]?string|i|o|io)stream"
# Example: std::ifstream infile(path);
_DECLARED = re.compile(rf"{_STREAM}\b\s*&?\s*(\w+)")
# A quick filter for that: a search that starts with plain text can skip ahead.
# Example: upstream socket
_MAYBE_DECLARED = re.compile(r"stream\b(?=\s*&?\s*(\w+))")
# Example: LOG(INFO) << "Opening " << infile;
_PRINTED = re.compile(r"<<\s*(\w+)\s*(?=<<|[;)])")
# The end of a type, and the name that it declares.
# Example: `ifstream infile` or `vector<int> &infile`
_DECLARATION = re.compile(r"(?:\b\w+|>)(?:\s+|\s*[*&][\s*&]*)(?=(\w+))")
# Example: operator<<(std::ostream &out, const std::ifstream &in)
_OWN_OPERATOR = re.compile(rf"operator\s*<<\s*\((?:[^,()]*,[^,()]*|[^,()]*){_STREAM}\b[^,()]*\)")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Spells out the old conversion to a pointer wherever a local stream is printed."""
    outcome = Outcome()
    for file in sources.mentioning("stream"):
        if not file.is_c:
            continue
        edits = [_as_pointer(use) for use in _printed_streams(file)]
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    # With an operator of the tree's own, such a line may compile and print something else.
    if outcome.texts and any(_OWN_OPERATOR.search(file.code) for file in sources.mentioning("operator")):
        return Outcome()
    return outcome


def _as_pointer(use: re.Match[str]) -> Edit:
    return Edit(*use.span(1), f"static_cast<const void *>({use[1]}.fail() ? 0 : &{use[1]})")


def _printed_streams(file: SourceFile) -> list[re.Match[str]]:
    printed = set(_PRINTED.findall(file.text))
    if printed.isdisjoint(_MAYBE_DECLARED.findall(file.text)):
        return []
    names = set(_DECLARED.findall(file.text))
    if names.isdisjoint(printed):
        return []
    declarations: dict[str, list[re.Match[str]]] = {name: [] for name in names}
    for match in _DECLARATION.finditer(file.statements):
        if match[1] in names:
            declarations[match[1]].append(match)
    uses = (use for use in _PRINTED.finditer(file.statements) if use[1] in names)
    return [use for use in uses if _is_local_stream(file, declarations[use[1]], use.start())]


def _is_local_stream(file: SourceFile, declarations: list[re.Match[str]], use: int) -> bool:
    """Whether the function's last declaration of a name before the use is a stream's, and in scope."""
    function = next((block for block in enclosing(file, use) if block.function), None)
    earlier = bisect_left(declarations, use, key=lambda match: match.start())
    if function is None or not earlier:
        return False
    last = declarations[earlier - 1]
    if last.start() < function.header_start or not _DECLARED.fullmatch(last[0] + last[1]):
        return False
    return all(block.end > use for block in enclosing(file, last.start()))
