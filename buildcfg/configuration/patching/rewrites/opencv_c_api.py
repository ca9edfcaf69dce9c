"""Rewrite for trees written against OpenCV's C API: one added header stands in for all of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from buildcfg.configuration.patching import opencv_usage as usage
from buildcfg.configuration.patching.engine import all_patches, plan_patches, select_patches
from buildcfg.configuration.patching.insertion import include_line, serves
from buildcfg.configuration.patching.opencv_headers import C_HEADER, layer_names
from buildcfg.configuration.patching.opencv_usage import LAYER
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.directives import Directive
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import blocks
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

# Some releases of OpenCV 3 left these undefined in C, so trees define them.
_ROUNDING = ("cvRound", "cvFloor", "cvCeil")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome, opencv = Outcome(), context.toolchain.opencv
    if not (opencv and _is_needed(sources, context)):
        return outcome
    macros = sources.macros(version_macros(context.toolchain))
    for file in sources.mentioning("opencv", "cv.h", "highgui.h", *_ROUNDING):
        if file.name.startswith(COMPATIBILITY):
            continue
        uses = [m for m in usage.legacy_names(file, macros, opencv, certain=False) if m[0] in layer_names()]
        functions = {match[0]: match.start() for match in uses if match[0].startswith("cv")}
        if conflict := next(
            (name for name in functions if name not in _ROUNDING and usage.is_local(sources, name)), None
        ):
            reason = f"the tree has a {conflict} of its own, which the added header would clash with"
            return Outcome(
                findings=[declined(patch, file, functions[conflict], reason, "Port the rest by hand.")]
            )
        includes = usage.opencv_includes(sources, file, macros, certain=False)
        if edits := [*_edits(file, includes, bool(uses)), *_own_rounding(file)]:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    if outcome.texts:
        added = (patch.file("header"), patch.file("implementation"))
        outcome.texts |= {name: text for name, text in added if name not in sources.files}
    return outcome


def _is_needed(sources: Sources, context: PatchContext) -> bool:
    """Not where renaming constants is enough."""

    def in_trouble(sources: Sources) -> bool:
        return any(usage.legacy_use(sources, b, context.toolchain.opencv) for b in context.builds[:1])

    lighter = select_patches(["opencv-constants"], all_patches())
    return in_trouble(sources) and in_trouble(plan_patches(sources, lighter, context).sources)


def _edits(file: SourceFile, includes: Sequence[tuple[Directive, str]], uses_c_api: bool) -> list[Edit]:
    line = include_line(file, LAYER)
    wants_layer = uses_c_api and not any(name.endswith(LAYER) for _, name in file.includes)
    edits: list[Edit] = []
    for directive, name in includes:
        if C_HEADER.fullmatch(name):
            start = file.text.index(name, directive.start)
            edits.append(Edit(start - 1, start + len(name) + 1, line.removeprefix("#include ")))
        elif wants_layer and not any(serves(file, edit.end, directive.end) for edit in edits):
            # Before OpenCV 4, its C++ headers brought the C API with them. The layer must come before them.
            start = file.code.index("#", directive.start)
            edits.append(Edit(start, start, line + file.line_end))
    return edits


def _own_rounding(file: SourceFile) -> Iterator[Edit]:
    for block in blocks(file, file.statements) if file.words.intersection(_ROUNDING) else ():
        if block.function in _ROUNDING and (line := f"#undef {block.function}") not in file.code:
            start = file.line_start(block.header_start)
            yield Edit(start, start, line + file.line_end)
