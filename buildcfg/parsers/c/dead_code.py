"""Masks the blocks under an `if` that is constantly false, which a compiler drops even at -O0."""

from __future__ import annotations

import re

from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import calls, without_brackets
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.c.scopes import blocks

# What follows the condition: a block's brace, or one simple statement.
# Example: forward_layer(l);
_BODY = re.compile(r"\s*(?:(\{)|(?!(?:if|for|while|do|switch)\b)[^;{}]*;)")
# The operators that bind less tightly than &&.
_LOOSER = re.compile(r"\|\||[?,]|(?<![=!<>])=(?!=)")


def without_dead_branches(file: SourceFile, statements: str, macros: Macros) -> str:
    """Masks the body of each `if (0)` and `if (x && OFF)`, where OFF is a macro for 0. Offsets are kept."""
    ends = {block.start: block.end for block in blocks(file, statements)}
    parts, position = [], 0
    for test in calls(statements, "if"):
        if test.start < position or len(test.arguments) != 1:
            continue
        if not _is_false(statements[slice(*test.arguments[0])], macros):
            continue
        if body := _BODY.match(statements, test.close + 1):
            start = body.end() if body[1] else body.start()
            end = ends.get(start - 1, start) if body[1] else body.end() - 1
            parts += [statements[position:start], " " * (end - start)]
            position = end
    return "".join(parts) + statements[position:]


def _is_false(condition: str, macros: Macros) -> bool:
    if "(" in condition:
        condition = without_brackets(condition, "()", "@")
    return not _LOOSER.search(condition) and any(
        _is_zero(term.strip(), macros) for term in condition.split("&&")
    )


def _is_zero(term: str, macros: Macros) -> bool:
    if not term.isidentifier() or term == "false":
        return term in ("0", "false")
    if macros.values.get(term) is not None:
        return macros.values[term] == 0
    return {definition.body for definition in macros.definitions(term)} == {"0"}
