"""Rewrite for `return EXIT_FAILURE;` in a C function that returns `void *`."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.scopes import blocks
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.compiler_flags import refuses_old_c

_RETURNS_POINTER = re.compile(r"(?:static\s+|extern\s+)?void\s*\*\s*\w+\s*\(")
_STATUS = re.compile(r"\breturn\b[\s(]*(EXIT_FAILURE|-?[1-9]\d*)[\s)]*;")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    if not refuses_old_c(context.toolchain.cc):
        return outcome
    for file in sources.files.values():
        if file.name.endswith(".c") and _STATUS.search(file.text):
            bodies = [
                b for b in blocks(file, file.statements) if b.function and _RETURNS_POINTER.match(b.header)
            ]
            places = [
                m.start(1) for body in bodies for m in _STATUS.finditer(file.statements, body.start, body.end)
            ]
            if places:
                outcome.texts[file.name] = apply_edits(file.text, (Edit(p, p, "(void *)") for p in places))
    return outcome
