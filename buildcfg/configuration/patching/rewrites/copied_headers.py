"""Rewrite for an `#include` that reaches a tree's copy of a library's header, whatever the -I flags say."""

from __future__ import annotations

import posixpath

from buildcfg.configuration.patching.c_edits import guarded_line, is_in_else_branch
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.library_copies import LibraryCopy
from buildcfg.parsers.c.preprocessor import Directive
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import header_folders, version_macros
from buildcfg.toolchain.model import Toolchain

# The macros by which forks tell their code that a library is linked.
_SWITCH_MACROS = {"opencv": ("OPENCV", "USE_OPENCV"), "cuda": ("GPU",), "cudnn": ("CUDNN", "USE_CUDNN")}


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Gives each such header its usual name in angle brackets. The copies stay as they are."""
    outcome = Outcome()
    if not sources.library_copies:
        return outcome
    macros = sources.macros(version_macros(context.toolchain))
    bare_build = _compiled_with_switches_off(sources, context)
    for file in sources.without_added.files.values():
        edits = []
        for directive, name in file.live_includes(macros, certain=False):
            copy = _forced_copy(sources, file, directive, name)
            if copy is None or not _is_installed(copy, context.toolchain):
                continue
            # A build without the library may still take a type or a constant from the copy.
            guard = _switch_test(copy, context)
            if guard and is_in_else_branch(file, directive.start, guard):
                continue
            if rival := sources.files.get(sources.locate("", copy.spelling, is_quoted=False) or ""):
                reason = f"it includes a copy of {copy.spelling}, and by that name it would get {rival.name}"
                fix = "Put the path of the installed header into this #include."
                outcome.findings.append(declined(patch, file, directive.start, reason, fix))
                continue
            start = file.text.index(name, file.text.index("include", directive.start) + len("include"))
            edit = Edit(start - 1, start + len(name) + 1, f"<{copy.spelling}>")
            is_shared = (file.name, directive) in bare_build
            edits.append(guarded_line(file, guard, edit) if guard and is_shared else edit)
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _forced_copy(sources: Sources, file: SourceFile, directive: Directive, name: str) -> LibraryCopy | None:
    """Returns the copy that the include opens, unless an earlier -I flag can replace it."""
    is_quoted = directive.operand.startswith('"')
    found = sources.locate(file.name, name, is_quoted=is_quoted) or ""
    copy = sources.library_copies.get(found)
    if copy is None or name != copy.spelling:
        return copy
    searched_first = (posixpath.dirname(file.name), *sources.include_path.quote_folders)
    is_beside = any(posixpath.normpath(posixpath.join(folder, name)) == found for folder in searched_first)
    return copy if is_quoted and is_beside else None


def _is_installed(copy: LibraryCopy, toolchain: Toolchain) -> bool:
    if toolchain.version_of(copy.library) is None:
        return False
    folders = header_folders(toolchain, copy.library)
    # The patches for OpenCV replace the headers that it has dropped.
    return copy.library == "opencv" or not folders or any((f / copy.spelling).exists() for f in folders)


def _switch_test(copy: LibraryCopy, context: PatchContext) -> str | None:
    """Returns the `#if` test that holds only in a build with the library, if it has a switch."""
    if not context.builds:
        return None
    on, off = context.builds[0].defined, context.builds[-1].defined
    macros = (name for name in _SWITCH_MACROS[copy.library] if name in on and name not in off)
    return next((f"defined({name})" for name in macros), None)


def _compiled_with_switches_off(sources: Sources, context: PatchContext) -> set[tuple[str, Directive]]:
    """Returns the includes that a build with every switch off may compile, each with its file's name."""
    if not context.builds:
        return set()
    build = context.builds[-1]
    macros = sources.macros(build.defined, complete=True)
    files = sources.reachable(build.units, macros, certain=False)
    return {(f.name, directive) for f in files for directive, _ in f.live_includes(macros, certain=False)}
