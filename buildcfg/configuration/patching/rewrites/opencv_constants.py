"""Rewrite for C++ code that takes only constants and small helpers from OpenCV's C API."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from buildcfg.configuration.patching.c_edits import guarded, whole_lines
from buildcfg.configuration.patching.opencv import (
    LAYER,
    available_names,
    has_headers,
    is_header_missing,
    is_missing_in_cxx,
    opencv_includes,
)
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.core.spans import SpanIndex
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS, SourceFile
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros
from buildcfg.toolchain.model import Library

# Example: cv::resize(image, small, cvSize(32, 32), 0, 0, CV_INTER_AREA);
_CANDIDATE = re.compile(r"\b(?:CV_\w+|cv[A-Z]\w+(?=\s*\())")
_CANDIDATE_START = re.compile("CV_|cv[A-Z]")
# Example: `#define CV_AA 16`, `const int CV_AA = 16;` or `cv::Size cvSize(int w, int h) {`
_DEFINITION = re.compile(r"#\s*define\s+(\w+)|\b((?:CV_|cv)\w+)\s*(?:=(?!=)|\([^()]*\)\s*\{)")
# Example: opencv2/imgproc/imgproc_c.h
_C_HEADER = re.compile(r"opencv2/(\w+)/(?:\w+/)?\w+_c\.h")
# Example: opencv2/contrib/contrib.hpp
_MODULE_HEADER = re.compile(r"opencv2/(\w+)/\w+\.hpp")
# A line up to a place in a macro's definition, past the start of its name.
# Example: #define READ_MODE
_INSIDE_A_DEFINE = re.compile(r"\s*#\s*define\s+\w")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Renames C constants and helpers to their C++ equivalents, and guards the removed C headers."""
    outcome, opencv = Outcome(), context.toolchain.opencv
    assert opencv is not None
    macros = sources.macros(version_macros(context.toolchain) | {"__cplusplus": 1})
    for file in sources.mentioning("CV_", "cv::", "opencv"):
        if file.name.startswith(COMPATIBILITY) or not _is_cxx(file):
            continue
        edits = [
            *_renames(patch, sources, file, macros, opencv),
            *_removed_headers(sources, file, macros, opencv),
            *_removed_modules(patch, sources, file, macros, opencv),
        ]
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _is_cxx(file: SourceFile) -> bool:
    return "cv::" in file.code if file.name.endswith(".h") else not file.name.endswith(".c")


def _renames(patch: Patch, sources: Sources, file: SourceFile, macros: Macros, opencv: Library) -> list[Edit]:
    """Returns the edits that rename what the installed OpenCV no longer declares for this file."""
    candidates = list(_uses(file, macros))
    rows = {name: row for name in {match[0] for match in candidates} if (row := _cxx_equivalent(patch, name))}
    if not rows:
        return []
    reached = sources.reachable([file.name], macros, certain=False)
    headers = {name for f in reached for _, name in opencv_includes(sources, f, macros, certain=False)}
    has_layer = any(f.name == LAYER for f in reached)
    available = available_names(opencv, frozenset(headers), has_layer=has_layer)
    plain: list[Edit] = []
    # Major version -> the renames that need at least that OpenCV, and so a guard.
    newer: dict[str, list[Edit]] = {}
    modules = set()
    new_names = {}
    for name, row in rows.items():
        new = re.sub(row["old"], row["new"], name)
        if name in available or _is_defined_in(reached, macros, name):
            continue
        if not is_missing_in_cxx(opencv, new.rpartition(":")[2]):
            new_names[name] = new
    for match in candidates:
        if match[0] not in new_names:
            continue
        row = rows[match[0]]
        modules.add(row["module"])
        edit = Edit(match.start(), match.end(), new_names[match[0]])
        if "since" in row and _can_guard(file, edit):
            newer.setdefault(row["since"], []).append(edit)
        else:
            plain.append(edit)
    for since, edits in newer.items():
        # A line that is written twice takes its other renames along, in the new branch.
        lines = {whole_lines(file, edit.start, edit.end) for edit in edits}
        doubled = SpanIndex((start, end, None) for start, end in lines)
        along = [edit for edit in plain if doubled.at(edit.start)]
        plain = [edit for edit in plain if not doubled.at(edit.start)]
        plain += guarded(file, f"CV_MAJOR_VERSION >= {since}", edits + along)
    return plain + _module_includes(sources, file, macros, modules, headers)


def _uses(file: SourceFile, macros: Macros) -> Iterator[re.Match[str]]:
    for match in _CANDIDATE.finditer(file.code):
        line = file.code[file.line_start(match.start()) : match.start()]
        in_code = not line.lstrip().startswith("#") or _INSIDE_A_DEFINE.match(line)
        if in_code and file.is_live(match.start(), macros, certain=False):
            yield match


def _cxx_equivalent(patch: Patch, name: str) -> Mapping[str, str] | None:
    return next((row for row in patch.rule["twins"] if re.fullmatch(row["old"], name)), None)


def _is_defined_in(files: list[SourceFile], macros: Macros, name: str) -> bool:
    """Whether one of the files defines the name as a macro, a constant or a function."""
    found = ((file, offset) for file in files for offset in _definitions(file).get(name, ()))
    return any(file.is_live(offset, macros, certain=False) for file, offset in found)


@lru_cache(maxsize=1024)
def _definitions(file: SourceFile) -> dict[str, list[int]]:
    """Finds where the file defines each name that looks like one of the C API's."""
    found: dict[str, list[int]] = {}
    if _CANDIDATE_START.search(file.text):
        for match in _DEFINITION.finditer(file.code):
            found.setdefault(match[1] or match[2], []).append(match.start())
    return found


def _can_guard(file: SourceFile, edit: Edit) -> bool:
    try:
        whole_lines(file, edit.start, edit.end)
    except Unclear:
        return False
    return True


def _module_includes(
    sources: Sources, file: SourceFile, macros: Macros, modules: set[str], headers: set[str]
) -> list[Edit]:
    """Includes the modules that declare the new names.

    The C headers used to include one another, so a file may not include them yet.
    """
    paths = (name.split("/") for name in headers if name.endswith(".hpp") and "/" in name)
    included = {path[1].removesuffix(".hpp") for path in paths}
    own = opencv_includes(sources, file, macros, certain=False)
    if "opencv" in included or not own:
        return []
    start = file.line_start(own[0][0].start)
    return [Edit(start, start, _include(module) + file.line_end) for module in modules - included - {"core"}]


def _removed_headers(sources: Sources, file: SourceFile, macros: Macros, opencv: Library) -> Iterator[Edit]:
    """Replaces each removed C header by its module's C++ header, and keeps it for older versions."""
    assert opencv.version is not None
    for directive, name in opencv_includes(sources, file, macros, certain=False):
        if (header := _C_HEADER.fullmatch(name)) and is_header_missing(opencv, name):
            start, end = file.line_start(directive.start), file.line_stop(directive.start)
            old = file.text[start:end]
            lines = [_include(header[1]), f"#if CV_MAJOR_VERSION < {opencv.version.major}", old, "#endif"]
            yield Edit(start, end, file.line_end.join(lines))


def _removed_modules(
    patch: Patch, sources: Sources, file: SourceFile, macros: Macros, opencv: Library
) -> Iterator[Edit]:
    """Leaves the header of a module that only OpenCV 2 has to that release, if nothing of it is used."""
    for directive, name in opencv_includes(sources, file, macros, certain=False):
        header = _MODULE_HEADER.fullmatch(name)
        names = patch.rule["removed_modules"].get(header[1], "").split() if header else ()
        if not names or (has_headers(opencv) and not is_header_missing(opencv, name)):
            continue
        users = [file] if file.name.endswith(UNITS) else sources.mentioning(*names)
        if all(user.words.isdisjoint(names) for user in users):
            start, end = file.line_start(directive.start), file.line_stop(directive.start)
            # The header brought several other modules with it.
            lines = [
                "#include <opencv2/opencv.hpp>",
                "#if CV_MAJOR_VERSION < 3",
                file.text[start:end],
                "#endif",
            ]
            yield Edit(start, end, file.line_end.join(lines))


def _include(module: str) -> str:
    """Returns the include for a module, in the spelling that OpenCV 2.4 has too."""
    return f"#include <opencv2/{module}/{module}.hpp>"
