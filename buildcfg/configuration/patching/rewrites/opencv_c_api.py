"""Rewrite for trees written against OpenCV's C API: one added header replaces all of its headers."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence

from buildcfg.configuration.patching.c_edits import include_line
from buildcfg.configuration.patching.earlier_headers import is_earlier_release
from buildcfg.configuration.patching.engine import all_patches, plan_patches, select_patches
from buildcfg.configuration.patching.opencv import (
    C_HEADER,
    LAYER,
    is_defined_by_tree,
    layer_names,
    legacy_names,
    legacy_use,
    opencv_includes,
)
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.diagnostics import warning
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.preprocessor import Directive
from buildcfg.parsers.c.scopes import blocks
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

# Some releases of OpenCV 3 left these undefined in C, so trees define them.
_ROUNDING = ("cvRound", "cvFloor", "cvCeil")

_log = logging.getLogger(__name__)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Adds the compatibility layer, and includes it wherever the tree uses the C API."""
    outcome, opencv = _updated_layer(patch, sources), context.toolchain.opencv
    if not (opencv and _is_needed(sources, context)):
        return outcome
    macros = sources.macros(version_macros(context.toolchain))
    for file in sources.mentioning("opencv", "cv.h", "highgui.h", *_ROUNDING):
        if file.name.startswith(COMPATIBILITY):
            continue
        uses = [m for m in legacy_names(file, macros, opencv, certain=False) if m[0] in layer_names()]
        functions = {match[0]: match.start() for match in uses if match[0].startswith("cv")}
        for name, offset in functions.items():
            if _conflicts(sources, name):
                reason = f"the tree has a {name} of its own, which the added header would conflict with"
                finding = declined(patch, file, offset, reason, "Port the rest by hand.")
                return Outcome(findings=[*outcome.findings, finding])
        includes = opencv_includes(sources, file, macros, certain=False)
        edits = [*_include_edits(file, includes, bool(uses)), *_undefine_rounding(file)]
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    if outcome.texts:
        added = (patch.file("header"), patch.file("implementation"))
        outcome.texts |= {name: text for name, text in added if name not in sources.files}
    return outcome


def _updated_layer(patch: Patch, sources: Sources) -> Outcome:
    """Replaces the header that an earlier release added, unless that loses an edit or breaks the tree."""
    file = sources.files.get(LAYER)
    if file is None or "cv::imread(path, mode)" not in file.code:
        return Outcome()
    added = sorted(name for name in layer_names() - file.words if name.startswith("cv"))
    if not is_earlier_release(patch, file):
        reason = "it has been edited"
    elif conflict := next((name for name in added if _conflicts(sources, name)), None):
        reason = f"the new one would conflict with the tree's own {conflict}"
    else:
        return Outcome({LAYER: patch.file("header")[1].replace("\n", file.line_end)})
    message = (
        "This header is from an earlier buildcfg, and its cvLoadImage turns photos by their EXIF tag, so "
        f"that labels miss. It was not replaced, because {reason}."
    )
    fix = "Change cv::imread(path, mode) to cv::imread(path, mode | cv::IMREAD_IGNORE_ORIENTATION)."
    line = file.line_of(file.code.index("cv::imread(path, mode)"))
    return Outcome(findings=[warning("patch-declined", message, fix, file=LAYER, line=line)])


def _conflicts(sources: Sources, name: str) -> bool:
    """Whether the tree has a function or macro of that name, which cannot stand beside the layer's."""
    # Trees define cvIplImage as a macro for the releases that lack it, which only hides the function.
    if name in _ROUNDING or (name == "cvIplImage" and sources.definitions(name)):
        return False
    return is_defined_by_tree(sources, name)


def _is_needed(sources: Sources, context: PatchContext) -> bool:
    """Whether the tree fails with this OpenCV, and renaming constants is not enough to fix it."""
    if not context.builds:
        return False
    build, opencv = context.builds[0], context.toolchain.opencv
    problem = legacy_use(sources, build, opencv)
    if problem is None:
        return False
    _log.debug("%s; trying whether opencv-constants alone would fix the tree", problem)
    renamed = plan_patches(sources, select_patches(["opencv-constants"], all_patches()), context).sources
    return legacy_use(renamed, build, opencv) is not None


def _include_edits(
    file: SourceFile, includes: Sequence[tuple[Directive, str]], uses_c_api: bool
) -> list[Edit]:
    """Replaces each C header by the layer, and adds the layer where only C++ headers are included."""
    line = include_line(file, LAYER)
    wants_layer = uses_c_api and not any(name.endswith(LAYER) for _, name in file.includes)
    edits: list[Edit] = []
    seen_until = -1
    for directive, name in includes:
        if C_HEADER.fullmatch(name):
            start = file.text.index(name, directive.start)
            edits.append(Edit(start - 1, start + len(name) + 1, line.removeprefix("#include ")))
        elif wants_layer and directive.end > seen_until:
            # Before OpenCV 4, its C++ headers brought the C API with them. The layer must come before them.
            start = file.code.index("#", directive.start)
            edits.append(Edit(start, start, line + file.line_end))
        if edits:
            seen_until = max(seen_until, file.branch_end(edits[-1].end))
    return edits


def _undefine_rounding(file: SourceFile) -> Iterator[Edit]:
    """Undefines the layer's macro before each rounding function that the tree defines itself."""
    if file.words.isdisjoint(_ROUNDING):
        return
    for block in blocks(file, file.statements):
        line = f"#undef {block.function}"
        if block.function in _ROUNDING and line not in file.code:
            start = file.line_start(block.header_start)
            yield Edit(start, start, line + file.line_end)
