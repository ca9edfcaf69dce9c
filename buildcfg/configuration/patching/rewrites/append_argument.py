"""Rewrite for a function that gained a last argument."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from buildcfg.configuration.patching.cudnn_data_type import cudnn_data_type
from buildcfg.configuration.patching.guarding import guarded, whole_lines
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.conditions import Macros
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, WORDS_BEFORE_A_CALL, Call, calls, without_brackets
from buildcfg.project.tree import PatchContext

_ARGUMENTS = {"cudnn-data-type": cudnn_data_type}


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    function = patch.rule["function"]
    versions = [sources.macros({k: int(v) for k, v in row.items()}) for row in patch.rule["new_versions"]]
    outcome = Outcome()
    for file in sources.mentioning(function):
        edits = []
        for call in _short_calls(patch, sources, file, versions):
            try:
                whole_lines(file, call.start, call.close + 1)
                _check_plain(patch, sources, file, call)
                argument = _ARGUMENTS[patch.rule["argument"]](sources, file, call.start)
            except Unclear as reason:
                fix = f"Add the last argument of {function} by hand, under #if {patch.rule['guard']}."
                outcome.findings.append(declined(patch, file, call.start, str(reason), fix))
                continue
            end = len(file.code[: call.close].rstrip())
            edits.append(Edit(call.start, end, f"{file.text[call.start : end]}, {argument}"))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, guarded(file, patch.rule["guard"], edits))
    return outcome


def _short_calls(
    patch: Patch, sources: Sources, file: SourceFile, versions: Sequence[Macros]
) -> Iterator[Call]:
    """The calls that a new version would compile with the old number of arguments."""
    function, count = patch.rule["function"], int(patch.rule["old_count"])
    found: dict[int, Call] = {}
    for macros in versions:
        live = list(calls(file.live_statements(macros, certain=False), function))
        in_macros = [
            call
            for call in calls(file.code, function)
            if file.statements[call.start] == " " and file.is_live(call.start, macros, certain=False)
        ]
        found |= {call.start: call for call in live + in_macros if len(call.arguments) == count}
    for call in found.values():
        written = file.code[call.start : call.close]
        if not _is_declaration(file, call) and not _may_expand_to_more(sources, written, set()):
            yield call


def _is_declaration(file: SourceFile, call: Call) -> bool:
    """A declaration follows a type, and its first parameter is a type too."""
    if re.search(r"#\s*define\s+$", file.code[max(0, call.start - 200) : call.start]):
        return True
    before = re.search(r"(\w+)[\s*]*$", file.statements[max(0, call.start - 200) : call.start])
    first = file.code[slice(*call.arguments[0])]
    return bool(before and before[1] not in WORDS_BEFORE_A_CALL and re.search(r"\w\s+\w|_t\s*$", first))


def _may_expand_to_more(sources: Sources, code: str, seen: set[str]) -> bool:
    """Whether a macro of the tree supplies a further argument, as in `mode IF_NEW(COMMA type)`."""
    for name in set(IDENTIFIER.findall(code)) - seen:
        seen.add(name)
        for definition in sources.definitions(name):
            bare = without_brackets(definition.body, "()")
            if "," in bare or "__VA_ARGS__" in bare or _may_expand_to_more(sources, bare, seen):
                return True
    return False


def _check_plain(patch: Patch, sources: Sources, file: SourceFile, call: Call) -> None:
    function = patch.rule["function"]
    if sources.supplies(function):
        raise Unclear(f"the tree has a {function} of its own")
    last = file.code[slice(*call.arguments[-1])]
    if re.search(r"\w\s+\w", last) or "__VA_ARGS__" in last:
        raise Unclear("a macro in its last argument may already supply the missing one")
    # An #if that buildcfg cannot evaluate may be the fork's own version test.
    for other in calls(file.code, function):
        if len(other.arguments) > len(call.arguments) and _in_sibling_branches(file, call, other):
            raise Unclear(
                "another branch of its #if already has the new form, and which one applies is not clear"
            )


def _in_sibling_branches(file: SourceFile, one: Call, other: Call) -> bool:
    first, last = sorted((one.start, other.start))
    between = [d.keyword for d in file.directives if first < d.start < last and d.keyword != "define"]
    return bool(between) and all(keyword.startswith("el") for keyword in between)
