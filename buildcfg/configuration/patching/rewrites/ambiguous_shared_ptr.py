"""Rewrite for a plain `shared_ptr` that meant Boost's, until C++11 put one into namespace std too."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

# Example: `using namespace caffe;` or `using caffe::shared_ptr;`
_USING = re.compile(r"\busing\s+(?:namespace\s+(?:::)?(\w+)|(?:::)?(\w+)::shared_ptr)\s*;")
# Example: vector<shared_ptr<Layer<float> > > layers;
_PLAIN_USE = re.compile(r"(?<![\w:])shared_ptr\s*<")
_GLOBAL = ""
_WHOLE_FILE = -1


@dataclass(frozen=True)
class _Using:
    """A `using` by which one namespace may offer the shared_ptr of another."""

    into: str
    source: str
    hides_others: bool
    """Whether it names shared_ptr inside a function, which settles the meaning there."""
    start: int = field(compare=False)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Writes `boost::shared_ptr` where both libraries' are visible, which does not compile."""
    outcome = Outcome()
    if not sources.mentioning("using namespace std"):
        return outcome
    macros = sources.macros(version_macros(context.toolchain))
    for file in sources.mentioning("shared_ptr"):
        uses = [use.start() for use in _PLAIN_USE.finditer(file.statements)]
        uses = [use for use in uses if not any(block.namespace for block in enclosing(file, use))]
        if not uses:
            continue
        headers = sources.reachable([file.name], macros)[1:]
        inherited = [using for header in headers for using in _usings(header)[_WHOLE_FILE]]
        edits = []
        for use in uses:
            scopes = [_WHOLE_FILE, *(block.start for block in enclosing(file, use))]
            own = [using for scope in scopes for using in _usings(file).get(scope, ()) if using.start < use]
            if any(using.hides_others for using in own):
                continue
            if {"std", "boost"} <= set(_origins([*inherited, *own], _GLOBAL, set())):
                edits.append(Edit(use, use, "boost::"))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _origins(usings: Sequence[_Using], namespace: str, seen: set[str]) -> Iterator[str]:
    """Yields the namespaces that one can reach from this one by `using`."""
    seen.add(namespace)
    yield namespace
    for using in usings:
        if using.into == namespace and using.source not in seen:
            yield from _origins(usings, using.source, seen)


@lru_cache(maxsize=256)
def _usings(file: SourceFile) -> dict[int, list[_Using]]:
    """Maps the start of each block, or `_WHOLE_FILE`, to the different `using`s that last until its end."""
    found: dict[int, list[_Using]] = {_WHOLE_FILE: []}
    for match in _USING.finditer(file.statements):
        around = enclosing(file, match.start())
        into = next((block.namespace for block in reversed(around) if block.namespace), _GLOBAL)
        is_local = bool(around) and not around[-1].namespace
        using = _Using(into, match[1] or match[2], is_local and not match[1], match.start())
        in_scope = found.setdefault(around[-1].start if is_local else _WHOLE_FILE, [])
        if using not in in_scope:
            in_scope.append(using)
    return found
