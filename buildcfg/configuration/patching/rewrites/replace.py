"""Rewrite that a patch.yaml describes in full: code to find, and what to write or include for it."""

from __future__ import annotations

from collections.abc import Iterable

from buildcfg.configuration.patching.patch import Outcome, Patch, listed
from buildcfg.configuration.patching.replacement import Replacement
from buildcfg.core.paths import COMPATIBILITY, CONFIG, LOCAL, PRESETS, SAVED, WRAPPER
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

_WRITTEN_BY_INIT = (SAVED, LOCAL, CONFIG, WRAPPER, PRESETS)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Applies the patch's `replace:` list to the files that it is for."""
    return replace_in(chosen_files(patch, sources), patch, sources, context)


def chosen_files(patch: Patch, sources: Sources) -> list[SourceFile]:
    """Returns the files that `files:` names, or else all C sources, but no binary or generated one."""
    globs = listed(patch.rule.get("files"))
    files = sources.matching(*globs) if globs else sources.files.values()
    own = (
        file
        for file in files
        if not file.name.startswith(COMPATIBILITY) and file.name not in _WRITTEN_BY_INIT
    )
    return [file for file in own if "\0" not in file.text]


def replace_in(files: Iterable[SourceFile], patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Applies the patch's `replace:` list to those files, and adds the headers that it includes."""
    outcome, replacements = Outcome(), list(Replacement.all_of(patch))
    macros = sources.macros(version_macros(context.toolchain))
    for original in files:
        file = original
        for replacement in replacements:
            file, findings = replacement.applied(file, macros)
            outcome.findings += findings
        if file != original:
            outcome.texts[file.name] = file.text
    for header in {r.include for r in replacements if r.include and not r.include.startswith("<")}:
        present, text = sources.files.get(header), patch.added_text(header)
        # A maintainer edits the header beside their patch.yaml. Edits to the copy of a bundled one are kept.
        is_stale = present and patch.is_local and present.text != text
        if is_stale or (not present and any(header in new for new in outcome.texts.values())):
            outcome.texts[header] = text
    return outcome
