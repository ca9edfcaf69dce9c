"""Rewrite for a floating-point constant that is given its value inside its class."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext

# Example: static const Dtype epsilon = 0.03;
_CONSTANT = re.compile(r"\b(static\s+const|const\s+static)\s+(\w+)\s+\w+\s*=([^;{}]*);")
# A quick filter for that: a search that starts with plain text can skip ahead.
# Example: static float scale =
_MAYBE_CONSTANT = re.compile(r"static\s+(?:const\s+)?(?:float|double|(?![a-z][a-z\d_]*\s)\w+)\s+\w+\s*=")
# Example: 1e-3f
_FRACTION = re.compile(r"\d\.|\.\d|\d[eE][-+]?\d")
# Example: template <class T> class Filler : public Base<T>
_CLASS = re.compile(r"\b(?:class|struct)\s[^()=]*$")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Makes such constants `constexpr`."""
    outcome = Outcome()
    for file in sources.mentioning("static const", "const static"):
        if edits := list(_as_constexpr(file)):
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _as_constexpr(file: SourceFile) -> Iterator[Edit]:
    if not _MAYBE_CONSTANT.search(file.text):  # Much faster than masking the comments.
        return
    for constant in _CONSTANT.finditer(file.statements):
        _, type_name, value = constant.groups()
        # A template's parameter, such as Dtype, shows what it is by the value.
        is_floating = type_name in ("float", "double") or (
            not type_name.islower() and _FRACTION.search(value)
        )
        if not is_floating:
            continue
        around = enclosing(file, constant.start())
        if around and _CLASS.search(around[-1].header):
            yield Edit(*constant.span(1), "static constexpr")
