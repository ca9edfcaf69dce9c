"""Rewrite for std::max and std::min between a maths function's result and a double."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.configuration.patching.rewrites.replace import chosen_files, replace_in
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import WORDS_BEFORE_A_CALL, calls
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext

# Example: margin - sqrt(squared)
_MATHS_CALL = re.compile(r"(?<![\w:.>])(?:sqrt|pow|exp|log|fabs|floor|ceil|round|tanh)\s*\(")
# Example: `double worst = 0` or `const Dtype &margin,`
_DECLARATION = re.compile(r"\b(\w+)[\s&]+(\w+)\s*(?=[=;,)({])")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Applies the `replace:` list, which is for constants, and then does the same for local variables."""
    outcome = replace_in(chosen_files(patch, sources), patch, sources, context)
    for original in sources.mentioning("std::max", "std::min"):
        text = outcome.texts.get(original.name)
        file = original if text is None else SourceFile(original.name, text)
        if edits := list(_typed_calls(file)):
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _typed_calls(file: SourceFile) -> Iterator[Edit]:
    if "double" not in file.text:
        return
    for name in ("std::max", "std::min"):
        for call in calls(file.code, name):
            arguments = [file.code[start:end].strip() for start, end in call.arguments]
            if len(arguments) != 2 or not any(map(_MATHS_CALL.search, arguments)):
                continue
            if any(_is_local_double(file, argument, call.start) for argument in arguments):
                end = call.start + len(name)
                yield Edit(end, end, "<double>")


def _is_local_double(file: SourceFile, name: str, use: int) -> bool:
    """Whether the function's last declaration of the name before the use is a double's, and in scope."""
    declarations = _declarations(file).get(name, [])
    earlier = bisect_left(declarations, use, key=lambda match: match.start())
    function = next((block for block in enclosing(file, use) if block.function), None)
    if function is None or not earlier:
        return False
    last = declarations[earlier - 1]
    if last[1] != "double" or last.start() < function.header_start:
        return False
    is_long = file.statements[max(last.start() - 20, 0) : last.start()].split()[-1:] == ["long"]
    return not is_long and all(block.end > use for block in enclosing(file, last.start()))


@lru_cache(maxsize=1)
def _declarations(file: SourceFile) -> dict[str, list[re.Match[str]]]:
    found: dict[str, list[re.Match[str]]] = {}
    for match in _DECLARATION.finditer(file.statements):
        if match[1] not in WORDS_BEFORE_A_CALL:
            found.setdefault(match[2], []).append(match)
    return found
