"""Rewrite for a function that a tree defines itself and that the library has since gained."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import Block, blocks, enclosing
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Puts the tree's definition under a guard, so that it is compiled only where the library has none."""
    outcome, function, guard = Outcome(), patch.rule["function"], patch.rule["guard"]
    # Example: __device__ double atomicAdd(double *address, double value)
    signature = re.compile(rf"{function}\s*\({patch.rule['parameters']}")
    macros = sources.macros(version_macros(context.toolchain))
    for file in sources.mentioning(function):
        if not signature.search(file.text):
            continue
        edits = []
        for block in blocks(file, file.live_statements(macros, certain=False)):
            if (
                block.function == function
                and signature.search(block.header)
                and _conflicts(patch, file, block)
            ):
                start, end = file.line_start(block.header_start), file.line_stop(block.end)
                if (file.code[start : block.header_start] + file.code[block.end + 1 : end]).strip(" \t;"):
                    fix = f"Put the definition under #if {guard}."
                    outcome.findings.append(declined(patch, file, start, "other code shares its lines", fix))
                else:
                    edits.append(Edit(start, start, f"#if {guard}{file.line_end}"))
                    edits.append(Edit(end, end, f"{file.line_end}#endif"))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _conflicts(patch: Patch, file: SourceFile, block: Block) -> bool:
    """Whether the definition conflicts with the library's.

    One in a namespace only hides the library's, and one under a version test is the fork's own fix.
    """
    tests = " ".join(directive.operand for lines in file.branches(block.start) for directive in lines)
    in_namespace = any("namespace" in outer.header for outer in enclosing(file, block.start))
    return not in_namespace and not any(name in tests for name in patch.rule["own_tests"])
