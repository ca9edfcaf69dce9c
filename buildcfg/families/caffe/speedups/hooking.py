"""Decides which of a Caffe tree's functions get a hook, and makes the hooked copies of their files.

No edit adds a line, so that the compiler's messages and the debugger point into the original.
"""

from __future__ import annotations

import logging
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from buildcfg.configuration.generators.templates import is_plain_ascii
from buildcfg.configuration.speedups.build import HookedFile
from buildcfg.core.documents import load_table
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.caffe.speedups import fingerprints
from buildcfg.families.caffe.speedups.fingerprints import Definition, Library
from buildcfg.families.caffe.speedups.private_state import LeftAlone, check_readers
from buildcfg.parsers.c.collection import Sources

_log = logging.getLogger(__name__)

_HOOK = " if (const buildcfg_kernels *kernels = buildcfg::kernels_for<{type}>()) { if (CONDITION) return; }"
# Example: {windows}
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Part:
    """A row of hooks.yaml: functions that are hooked all or none."""

    hooks: Mapping[str, str]
    title: str = ""
    also_replaces: Sequence[str] = ()
    unfilled: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.title or next(iter(self.hooks))


@dataclass(frozen=True)
class Hooks:
    files: Sequence[HookedFile]
    hooked: Sequence[str]
    """The names of the parts that get hooks."""
    rejected: Mapping[str, str]
    """A part that the tree has and that gets none -> why."""
    candidates: Sequence[str]
    """The files that define the parts. An earlier `init` may have hooked any of them."""


@lru_cache(maxsize=1)
def find_hooks(sources: Sources) -> Hooks:
    """Hooks each part whose functions, and all that they call, are versions of BVLC's."""
    library = Library(sources)
    edits: dict[str, list[Edit]] = defaultdict(list)
    depends_on: dict[str, set[str]] = defaultdict(set)
    hooked, rejected, candidates = [], {}, set()
    for part in (Part(**row) for row in _table()["parts"]):
        homes = {each.file.name for name in part.hooks for each in library.definitions(name)}
        if not homes:
            continue
        candidates |= {name for name in homes if name.endswith(".cpp") and is_plain_ascii(name)}
        try:
            its_edits, examined = _hook(library, part)
            # A copy is used or not as a whole, which keeps the part's hooks together.
            if len(homes) > 1 or not homes <= candidates:
                raise LeftAlone("its code is not in a single .cpp file")
        except LeftAlone as reason:
            _log.debug("%s gets no speed-up, since %s", part.name, reason)
            rejected[part.name] = str(reason)
            continue
        (name,) = homes
        _log.debug("%s in %s gets a speed-up", part.name, name)
        hooked.append(part.name)
        edits[name] += its_edits
        depends_on[name] |= examined
    copies = []
    for name in sorted(edits):
        text = apply_edits(sources.files[name].text, edits[name])
        copies.append(HookedFile(name, text, [name, *sorted(depends_on[name] - {name})]))
    return Hooks(copies, hooked, rejected, sorted(candidates))


@cache
def _table() -> Mapping[str, Any]:
    return load_table(Path(__file__).with_name("hooks.yaml"))


def _hook(library: Library, part: Part) -> tuple[list[Edit], set[str]]:
    """Returns a part's edits, and the files examined for them. Raises LeftAlone."""
    replaced = _replaced(library, [*part.hooks, *part.also_replaces])
    examined = {each.file.name for definitions in replaced.values() for each in definitions}
    if part.unfilled:
        layer = next(iter(part.hooks)).partition("::")[0]
        examined |= check_readers(library, layer, part.unfilled, replaced)
    if odd := sorted(name for name in examined if not is_plain_ascii(name)):
        raise LeftAlone(f"make cannot hold the name {odd[0]}")
    edits = []
    for name, condition in part.hooks.items():
        for definition in replaced[name]:
            methods = [
                each for callee in _callees(name, definition) if "::" in callee for each in replaced[callee]
            ]
            tokens = " ".join(token for each in (definition, *methods) for token in each.tokens)
            hook = _spelt_out(_HOOK.replace("CONDITION", condition), f" {tokens} ")
            edits.append(Edit(definition.brace + 1, definition.brace + 1, hook))
    return edits, examined


def _replaced(library: Library, names: list[str]) -> dict[str, list[Definition]]:
    """Finds these functions and those that they call. Raises LeftAlone unless all are known versions."""
    found = {}
    for name in names:
        known, definitions = fingerprints.known_fingerprints()[name], library.definitions(name)
        if library.sources.definitions(name.rpartition("::")[2]):
            raise LeftAlone(f"{name} is a macro")
        # A function without known versions belongs to the BLAS, so the tree should not define it.
        if known and not definitions:
            raise LeftAlone(f"{name} was not found")
        for definition in definitions:
            if definition.fingerprint not in known:
                raise LeftAlone(f"{name} in {definition.file.name} is not BVLC's")
            names += [callee for callee in _callees(name, definition) if callee not in names]
        found[name] = definitions
    return found


def _callees(name: str, definition: Definition) -> list[str]:
    """Lists the functions of the table that a definition names."""
    owner = name.rpartition("::")[0]
    named = (each for token in dict.fromkeys(definition.tokens) for each in (token, f"{owner}::{token}"))
    return [each for each in named if each != name and each in fingerprints.known_fingerprints()]


def _spelt_out(text: str, tokens: str) -> str:
    """Fills in each placeholder as this version of the function needs it."""

    def spelling(placeholder: re.Match[str]) -> str:
        choices = _table()["spellings"][placeholder[1]]
        return _spelt_out(next(choices[key] for key in choices if not key or f" {key} " in tokens), tokens)

    return _PLACEHOLDER.sub(spelling, text)
