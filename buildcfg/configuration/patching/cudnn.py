"""Finds a tree's own uses of cuDNN, for the rewrites that bring them up to date."""

from __future__ import annotations

import re

from buildcfg.core.paths import COMPATIBILITY
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, WORDS_BEFORE_A_CALL, Call, calls, without_brackets
from buildcfg.parsers.c.preprocessor import Macros

# How many characters before a call are searched for a return type or `#define`.
_LOOKBEHIND = 200
# Example: #define
_DEFINE_AT_END = re.compile(r"#\s*define\s+$")
# Example: cudnnStatus_t CUDNNWINAPI
_LAST_WORD = re.compile(r"(\w+)[\s*]*$")
# A parameter, with or without its name.
# Example: cudnnConvolutionDescriptor_t convDesc
_PARAMETER = re.compile(r"\w\s+\w|_t\s*$")


def files_using_cudnn(sources: Sources) -> list[SourceFile]:
    """Returns the files that mention cuDNN, apart from copies of its headers and those that patches add."""
    files = sources.mentioning("cudnn", "CUDNN")
    return [file for file in files if not file.name.startswith(COMPATIBILITY) and not is_cudnn_header(file)]


def is_cudnn_header(file: SourceFile) -> bool:
    """Whether it is a copy of one of NVIDIA's headers, which declare the calls rather than make them."""
    return "CUDNNWINAPI" in file.text or "CUDNN_MAJOR" in file.definitions


def compiled_calls(file: SourceFile, function: str, macros: Macros) -> list[Call]:
    """Returns the calls that may be compiled, each with the arguments that an `#if` among them leaves."""
    if function not in file.words:
        return []
    live = list(calls(file.live_statements(macros, certain=False), function))
    in_macros = [
        call
        for call in calls(file.code, function)
        if file.statements[call.start] == " " and file.is_live(call.start, macros, certain=False)
    ]
    return [call for call in live + in_macros if not _is_declaration(file, call)]


def has_exactly(count: int, sources: Sources, file: SourceFile, call: Call) -> bool:
    """Whether the call has that many arguments, and no macro of the tree supplies more."""
    text = file.code[call.start : call.close]
    return len(call.arguments) == count and not _may_expand_to_more(sources, text, set())


def _is_declaration(file: SourceFile, call: Call) -> bool:
    """Whether it declares the name: it follows `#define`, or it follows a type and has typed parameters."""
    start = max(0, call.start - _LOOKBEHIND)
    if _DEFINE_AT_END.search(file.code[start : call.start]):
        return True
    before = _LAST_WORD.search(file.statements[start : call.start])
    if before is None or before[1] in WORDS_BEFORE_A_CALL or not call.arguments:
        return False
    return bool(_PARAMETER.search(file.code[slice(*call.arguments[0])]))


def _may_expand_to_more(sources: Sources, code: str, seen: set[str]) -> bool:
    """Whether a macro of the tree supplies a further argument, as in `mode IF_NEW(COMMA type)`."""
    for name in set(IDENTIFIER.findall(code)) - seen:
        seen.add(name)
        for definition in sources.definitions(name):
            bare = without_brackets(definition.body, "()")
            if "," in bare or "__VA_ARGS__" in bare or _may_expand_to_more(sources, bare, seen):
                return True
    return False
