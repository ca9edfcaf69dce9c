"""Rewrite for cuDNN calls whose status is dropped: a checking macro goes around each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from buildcfg.configuration.patching.c_edits import include_before_uses
from buildcfg.configuration.patching.cudnn import files_using_cudnn
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import (
    Call,
    calls,
    statement_start,
    whole_statement_start,
    without_brackets,
    words,
)
from buildcfg.parsers.c.scopes import Block, enclosing
from buildcfg.project.tree import PatchContext

# Each macro of the header, and the calls that it is for. The first match counts.
_CHECKS = {
    # Example: cudnnSetTensor4dDescriptor
    "BUILDCFG_CUDNN_CHECK_SET": re.compile(r"cudnnSet(?:\w+Descriptor\w*|Convolution\w+)"),
    # Example: cudnnGetConvolutionForwardWorkspaceSize
    "BUILDCFG_CUDNN_WARN": re.compile(
        r"cudnn(?:Create\w*|SetStream|Derive\w+|Find\w+|Get\w+(?:Descriptor|Algorithm|Size|Dim)\w*)"
    ),
    # Example: cudnnBatchNormalizationBackward
    "BUILDCFG_CUDNN_CHECK": re.compile(
        r"cudnn(?!Get)(?:[A-Z]\w*(?:Forward|Backward)\w*|(?:Add|Op|Reduce|Scale|Set|Transform)Tensor\w*"
        r"|Im2Col|CTCLoss\w*|BackendExecute)"
    ),
}
# What may stand before a call in its statement, once brackets are emptied, if nothing takes its value.
# Example: else if@
# Example: case FORWARD: status =
_BEFORE_THE_CALL = re.compile(
    r"\s*(?:(?:else|do)\s+|(?:if|for|while)\s*@\s*|(?:case\s[^?:]+|\w+\s*):(?!:)\s*)*"
    r"(?:(?:(?:const\s+)?cudnnStatus_t\s+)?(?P<variable>\w+)\s*=\s*)?"
)
# Example: ;
_END_OF_STATEMENT = re.compile(r"\s*;")
# Example: #define SET(descriptor, n)
_MACRO_HEAD = re.compile(r"\s*#\s*define\s+\w+(?:\([^)]*\))?")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Wraps the calls in every branch of an `#if`, since the header serves every release of cuDNN."""
    outcome = Outcome()
    header, text = patch.file("header")
    own = sources.with_only(files_using_cudnn(sources))
    for file in own.files.values():
        edits = []
        for call, macro in _dropped(own, file):
            if file.directives_before(call.close) > file.directives_before(call.start):
                reason = "there is a preprocessor directive among its arguments"
            elif file.statements[call.start] == " ":
                reason = "it is inside a #define, which may be used where the header is not included"
            else:
                edits += [Edit(call.start, call.start, f"{macro}("), Edit(call.close, call.close, ")")]
                continue
            fix = "Compare the call's result with CUDNN_STATUS_SUCCESS, and stop if it differs."
            outcome.findings.append(declined(patch, file, call.start, reason, fix))
        if edits:
            edits += include_before_uses(file, [edit.start for edit in edits], header)
            outcome.texts[file.name] = apply_edits(file.text, edits)
    if outcome.texts and header not in sources.files:
        outcome.texts[header] = text
    return outcome


def _dropped(own: Sources, file: SourceFile) -> Iterator[tuple[Call, str]]:
    """Yields each call into cuDNN whose status nothing reads, with the macro that suits it."""
    for name in sorted(word for word in file.words if word.startswith("cudnn")):
        macro = next((macro for macro, names in _CHECKS.items() if names.fullmatch(name)), None)
        if macro is None:
            continue
        for call in calls(file.code, name):
            is_live = file.is_live(call.start, own.macros({}), certain=False)
            if is_live and _is_dropped(own, file, call) and not own.defines(name):
                yield call, macro


def _is_dropped(own: Sources, file: SourceFile, call: Call) -> bool:
    """Whether the call is a whole statement, or is assigned to a local variable that is never read."""
    is_in_macro = file.statements[call.start] == " "
    if not _END_OF_STATEMENT.match(file.code if is_in_macro else file.statements, call.close + 1):
        return False
    before = _in_macro_before(file, call) if is_in_macro else _in_statement_before(file, call)
    match = _BEFORE_THE_CALL.fullmatch(without_brackets(before, "()", "@"))
    if match is None:
        return False
    if not match["variable"]:
        return True
    body = next((block for block in enclosing(file, call.start) if block.header.endswith(")")), None)
    return bool(body and not is_in_macro and _is_never_read(own, file, body, match["variable"]))


def _in_statement_before(file: SourceFile, call: Call) -> str:
    """Returns the call's statement up to the call, without the branches of an `#if` that exclude it."""
    code, end = file.statements, call.start
    text = ""
    for opening, *others in reversed(file.branches(call.start)):
        if others and statement_start(code, end) <= others[-1].start:
            text, end = code[others[-1].start : end] + text, opening.start
    return code[whole_statement_start(code, end) : end] + text


def _in_macro_before(file: SourceFile, call: Call) -> str:
    directive = file.directives[file.directives_before(call.start) - 1]
    return re.split("[;{}]", _MACRO_HEAD.sub("", file.code[directive.start : call.start]))[-1]


@lru_cache(maxsize=64)
def _is_never_read(own: Sources, file: SourceFile, block: Block, variable: str) -> bool:
    """Whether the block declares the variable, and neither it nor a macro that it uses reads it."""
    body = file.statements[block.start : block.end]
    # Example: cudnnStatus_t status
    declaration = rf"\bcudnnStatus_t\s+{variable}\b"
    if not re.search(declaration, body):
        return False
    in_macros = " ".join(each.body for word in words(body) for each in own.definitions(word))
    return not re.search(rf"\b{variable}\b(?!\s*=[^=])", re.sub(declaration, "", body) + in_macros)
