"""Turns Python 2's print statements into calls."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.core.edits import Edit
from buildcfg.parsers.c.file import SourceFile

_PRINT = re.compile(r"(?:^|[:;])[ \t]*(print)\b(?![ \t]*[(=.,)])", re.MULTILINE)


def print_calls(file: SourceFile) -> Iterator[Edit]:
    for start, pieces in _statements(file):
        arguments = [file.text[a:b] for a, b in pieces if a < b]
        if len(pieces) > 1 and not file.code[slice(*pieces[-1])]:
            arguments.append("end=' '")
        if arguments and arguments[0].startswith(">>"):
            arguments = [*arguments[1:], f"file={arguments[0][2:].strip()}"]
        yield Edit(start, pieces[-1][1], f"print({', '.join(arguments) or repr('')})")


def needs_print_function(file: SourceFile) -> bool:
    """Whether, without that import, Python 2 would misread one of the calls."""
    return any(len(pieces) > 1 or file.code.startswith(">>", pieces[0][0]) for _, pieces in _statements(file))


def _statements(file: SourceFile) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Where each begins, and its arguments. Inside brackets or a lambda, print is Python 3's function."""
    code, depth, counted = file.code, 0, 0
    for match in () if "print_function" in code else _PRINT.finditer(code):
        start = match.start(1)
        passed, counted = code[counted:start], start
        depth += sum(map(passed.count, "([{")) - sum(map(passed.count, ")]}"))
        if depth == 0 and not re.search(r"\blambda\b[^:]*:\s*$", code[file.line_start(start) : start]):
            yield start, _arguments(file, match.end())


def _arguments(file: SourceFile, start: int) -> list[tuple[int, int]]:
    """The pieces between commas, up to the end of the statement."""
    pieces, depth = [], 0
    for mark in re.compile(r"[][(){},;\n]|\Z").finditer(file.code, start):
        depth += (mark[0] in ("(", "[", "{")) - (mark[0] in (")", "]", "}"))
        if not mark[0] or (depth == 0 and mark[0] in ",;\n"):
            piece = file.code[start : mark.start()]
            end = start + len(piece.rstrip())
            pieces.append((end - len(piece.strip()), end))
            start = mark.end()
            if mark[0] != ",":
                break
    return pieces
