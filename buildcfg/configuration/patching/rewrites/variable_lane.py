"""Rewrite for x86 intrinsics that extract a lane whose number is a parameter of the calling function."""

from __future__ import annotations

from collections.abc import Iterator

from buildcfg.configuration.patching.c_edits import guarded, is_in_else_branch, whole_lines
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, calls
from buildcfg.parsers.c.scopes import blocks
from buildcfg.project.tree import PatchContext

# Visual C++ has no subscripts on vectors.
_GUARD = "defined(__GNUC__)"
# Intrinsic -> the vector type of gcc and clang, and the lane's type. Narrow lanes are zero-extended.
_INTRINSICS = {
    "_mm_extract_epi8": ("__v16qi", "unsigned char"),
    "_mm_extract_epi16": ("__v8hi", "unsigned short"),
    "_mm_extract_epi32": ("__v4si", "int"),
    "_mm_extract_epi64": ("__v2di", "long long"),
    "_mm256_extract_epi8": ("__v32qi", "unsigned char"),
    "_mm256_extract_epi16": ("__v16hi", "unsigned short"),
    "_mm256_extract_epi32": ("__v8si", "int"),
    "_mm256_extract_epi64": ("__v4di", "long long"),
}


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Writes each such call as a subscript, for gcc and clang."""
    outcome = Outcome()
    if not context.toolchain.cpu.is_x86:
        return outcome
    for file in sources.mentioning("_extract_epi"):
        edits = []
        for edit in _subscripts(file):
            try:
                whole_lines(file, edit.start, edit.end)
                edits.append(edit)
            except Unclear as reason:
                fix = "Give it a constant, or build with optimisation."
                outcome.findings.append(declined(patch, file, edit.start, str(reason), fix))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, guarded(file, _GUARD, edits))
    return outcome


def _subscripts(file: SourceFile) -> Iterator[Edit]:
    for block in blocks(file, file.statements):
        if not block.function:
            continue
        parameters = set(IDENTIFIER.findall(block.header.partition("(")[2]))
        body = file.statements[block.start : block.end]
        text = file.text[block.start : block.end]
        for name, (vector_type, lane_type) in _INTRINSICS.items():
            for call in calls(body, name):
                if len(call.arguments) != 2:
                    continue
                vector, lane = (text[start:end].strip() for start, end in call.arguments)
                start = block.start + call.start
                # Edits cannot nest, so only the innermost such call is rewritten.
                if parameters.isdisjoint(IDENTIFIER.findall(lane)) or "_extract_epi" in vector + lane:
                    continue
                if not is_in_else_branch(file, start, _GUARD):
                    subscript = f"(({lane_type})(({vector_type})({vector}))[{lane}])"
                    yield Edit(start, block.start + call.close + 1, subscript)
