"""Rewrite for members that `cudaDeviceProp` lost. Other structures may have members of the same names."""

from __future__ import annotations

import re
from functools import cache

from buildcfg.configuration.patching.c_edits import include_before_uses
from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.lexer import operand_start
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

# Example: const cudaDeviceProp &prop
_VARIABLE = re.compile(r"\bcudaDeviceProp\b(?:\s|const\b|[&*>])*(\w+)")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Replaces each read of a removed member by a macro that asks for the device attribute."""
    outcome, attributes = Outcome(), patch.rule["attributes"]
    header, text = patch.file("header")
    macros = sources.macros(version_macros(context.toolchain))
    # A read of one of the members, not an assignment to it.
    # Example: props[i].clockRate
    access = re.compile(
        rf"\b(\w+)(?:\[[^][]*\]|\([^()]*\))?\s*(\.|->)\s*({'|'.join(attributes)})\b(?!\s*=[^=])"
    )
    declared_in = cache(lambda file: _VARIABLE.findall(file.code))
    for file in sources.mentioning(*attributes):
        if file.name.startswith(COMPATIBILITY):
            continue
        seen = sources.reachable([file.name], macros, certain=False)
        variables = {name for other in seen for name in declared_in(other)}
        edits = []
        for match in access.finditer(file.code):
            if match[1] in variables and file.is_live(match.start(), macros, certain=False):
                start = operand_start(file.code, match.start(2))
                properties = file.text[start : match.start(2)].rstrip()
                if match[2] == "->":
                    properties = f"*{properties}"
                call = f"BUILDCFG_DEVICE_PROPERTY({properties}, {match[3]}, {attributes[match[3]]})"
                edits.append(Edit(start, match.end(), call))
        if edits:
            edits += include_before_uses(file, [edit.start for edit in edits], header)
            outcome.texts[file.name] = apply_edits(file.text, edits)
    if outcome.texts and header not in sources.files:
        outcome.texts[header] = text
    return outcome
