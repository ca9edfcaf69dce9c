"""Rewrite for C functions that are called where no declaration of them is in sight."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from buildcfg.configuration.patching.c_edits import declaration_start, insert_before_uses
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import IDENTIFIER, WORDS_BEFORE_A_CALL, first_mentions, statement_start
from buildcfg.parsers.c.linkage import CALLED, in_c_library
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.c.scopes import Block, blocks, enclosing
from buildcfg.project.tree import PatchContext

# Words of a prototype that need no declaration of the tree's.
# Example: uint8_t
_BUILT_IN = re.compile(
    r"void|char|short|int|long|float|double|(un)?signed|const|struct|size_t|FILE|u?int\d+_t"
)
# Strings are masked, so this is `extern "C"`.
# Example: extern " " void forward_gpu(layer l)
_EXTERN_C = re.compile(r'extern\s*"\s*"')
# The start of a statement, up to a function's name, if it holds only words and stars.
# Example: static float *
_RETURN_TYPE = re.compile(r"\s*(\w+)[\w\s*]*")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Inserts a prototype, or the include of a system header, before each undeclared call."""
    outcome = Outcome()

    @cache
    def functions(name: str) -> dict[str, Block]:
        file = sources.files[name]
        return {block.function: block for block in blocks(file, file.statements) if block.function}

    # A Windows port may define these too, but here some are macros, which a prototype would expand.
    from_system = frozenset().union(*patch.rule["system_headers"].values())
    edits: dict[str, set[Edit]] = {}
    for build in context.builds:
        if not any(name.endswith(".c") for name in build.units):
            continue
        macros = sources.macros({**build.defined, "__cplusplus": None}, complete=True)
        units = [name for name in build.units if name in sources.files]
        exported = {f: block for name in units for f, block in functions(name).items() if not block.is_static}
        declarable = from_system.union(exported)
        for file in (sources.files[name] for name in units if name.endswith(".c")):
            visible = sources.reachable([file.name], macros, certain=False)
            for name, offset in _undeclared(file, visible, macros, sources, declarable):
                found = edits.setdefault(file.name, set())
                if header := _system_header(patch, name, visible, macros):
                    found.update(
                        insert_before_uses(file, [offset], f"#ifndef _WIN32\n#include <{header}>\n#endif")
                    )
                elif name not in from_system and not in_c_library(name):
                    prototype = " ".join(_EXTERN_C.sub("", exported[name].header).split())
                    if unknown := _unknown_type(prototype, name, visible):
                        reason = f"{name} is undeclared, and its prototype needs the type {unknown}"
                        outcome.findings.append(declined(patch, file, offset, reason, "Include its header."))
                    else:
                        start = declaration_start(file, offset)
                        found.add(Edit(start, start, f"{prototype};{file.line_end}"))
    outcome.texts = {
        name: apply_edits(sources.files[name].text, found) for name, found in edits.items() if found
    }
    return outcome


def _undeclared(
    file: SourceFile, visible: list[SourceFile], macros: Macros, sources: Sources, declarable: frozenset[str]
) -> Iterator[tuple[str, int]]:
    """Yields each name whose first mention anywhere is a call that is sure to be compiled."""
    sure, maybe = (file.live_statements(macros, certain=certain) for certain in (True, False))
    candidates = file.words & declarable
    for header in visible:
        if header is not file:
            candidates -= header.words
    for name, offset in first_mentions(maybe, candidates).items():
        if not CALLED.match(sure, offset) or sources.definitions(name):
            continue
        line = sure[statement_start(sure, offset) : offset]
        declares = _RETURN_TYPE.fullmatch(line)
        if declares and declares[1] not in WORDS_BEFORE_A_CALL:
            continue
        if any(block.function for block in enclosing(file, offset, maybe)):
            yield name, offset


def _system_header(patch: Patch, name: str, visible: list[SourceFile], macros: Macros) -> str | None:
    """Returns the system header that declares the name, unless it is included already."""
    header = next((h for h, names in patch.rule["system_headers"].items() if name in names), None)
    included = (included for file in visible for _, included in file.live_includes(macros, certain=False))
    return None if header is None or header in included else header


def _unknown_type(prototype: str, name: str, visible: list[SourceFile]) -> str | None:
    """Returns a type in the prototype that none of the visible files mentions."""
    result, _, parameters = prototype.partition(name)
    types = IDENTIFIER.findall(result)
    for parameter in parameters.split(","):
        words = IDENTIFIER.findall(parameter)
        types += words[:-1] or words
    return next(
        (
            word
            for word in types
            if not _BUILT_IN.fullmatch(word) and not any(word in f.words for f in visible)
        ),
        None,
    )
