"""Looks for code of the fork that relies on a layer's buffers, which the hooks leave unfilled."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from buildcfg.families.caffe.speedups.fingerprints import Library
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import calls, words
from buildcfg.parsers.c.scopes import DERIVED_CLASS, defined_functions

# Methods that only size the buffers, or that fill them themselves.
_HARMLESS = re.compile(r"LayerSetUp|Reshape|\w+_gpu\w*")
_REUSES_COLUMNS, _MAKES_COLUMNS = "forward_cpu_gemm", "weight_cpu_gemm"


class LeftAlone(Exception):
    """Why some code gets no hook, as a clause that can follow "since"."""


def check_readers(
    library: Library, layer: str, members: Collection[str], hooked: Collection[str]
) -> set[str]:
    """Raises LeftAlone if the class or a subclass uses a member outside the `hooked` methods.

    Returns the files on which that verdict rests.
    """
    classes = _with_subclasses(library, layer)
    wanted = {*members, _REUSES_COLUMNS}
    files = [
        file
        for file in library.files
        if any(name in file.text for name in classes) and not wanted.isdisjoint(file.text_words)
    ]
    for file in files:
        for owner, method, body in defined_functions(file, file.statements):
            if owner not in classes or f"{owner}::{method}" in hooked or _HARMLESS.fullmatch(method):
                continue
            code = file.statements[body.start : body.end]
            if used := sorted(words(code).intersection(members)):
                raise LeftAlone(f"{owner}::{method} uses {used[0]}")
            if _reuses_other_columns(code):
                raise LeftAlone(f"{owner}::{method} reuses the columns of another call")
    return {file.name for file in files if not file.name.endswith(".cu")}


def _with_subclasses(library: Library, layer: str) -> list[str]:
    classes = [layer]
    for base in classes:
        classes += [name for name in _subclasses(library.files, base) if name not in classes]
    return classes


def _subclasses(files: Collection[SourceFile], base: str) -> Iterator[str]:
    for file in files:
        if base in file.text and "class" in file.text:
            yield from (name for name, its_base in DERIVED_CLASS.findall(file.code) if its_base == base)


def _reuses_other_columns(code: str) -> bool:
    """Tells whether a call that may skip im2col has another input than the call before it.

    The hook always reads the input. That is the same where the columns were just made of it, as in Deconvolution.
    """
    found = [
        (call.start, name, call) for name in (_REUSES_COLUMNS, _MAKES_COLUMNS) for call in calls(code, name)
    ]
    previous_input = None
    for _, name, call in sorted(found, key=lambda each: each[0]):
        arguments = ["".join(code[start:end].split()) for start, end in call.arguments]
        may_skip = name == _REUSES_COLUMNS and arguments[3:] not in ([], ["false"])
        if may_skip and arguments[:1] != previous_input:
            return True
        previous_input = arguments[:1]
    return False
