"""Rewrite for `return EXIT_FAILURE;` in a C function that returns `void *`."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.scopes import blocks
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.compiler_flags import refuses_old_c

# Example: static void *fetch_in_thread(void *ptr)
_RETURNS_POINTER = re.compile(r"(?:static\s+|extern\s+)?void\s*\*\s*\w+\s*\(")
# Example: return EXIT_FAILURE;
# Example: return (-1);
_STATUS = re.compile(r"\breturn\b[\s(]*(EXIT_FAILURE|-?[1-9]\d*)[\s)]*;")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Casts each such status to `void *`, if the C compiler refuses the implicit conversion."""
    outcome = Outcome()
    if not refuses_old_c(context.toolchain.cc):
        return outcome
    for file in sources.files.values():
        if not file.name.endswith(".c") or not _STATUS.search(file.text):
            continue
        edits = []
        for block in blocks(file, file.statements):
            if block.function and _RETURNS_POINTER.match(block.header):
                for status in _STATUS.finditer(file.statements, block.start, block.end):
                    edits.append(Edit(status.start(1), status.start(1), "(void *)"))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome
