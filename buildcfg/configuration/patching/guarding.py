"""Writes changed lines twice: in the new form under a version test, and as they were under its `#else`.

A guard around the change alone would be shorter, but calls sit inside checking macros, and a directive
among a macro's arguments is undefined behaviour that MSVC rejects.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from buildcfg.configuration.patching.patch import Unclear
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.file import SourceFile


def whole_lines(file: SourceFile, start: int, end: int) -> tuple[int, int]:
    """The fewest lines around the text that start and end outside all round brackets."""
    code = file.statements
    if code[start] == " ":
        raise Unclear("it is inside a #define, where no #if can go")
    while True:
        start = code.rfind("\n", 0, start) + 1
        line_end = code.find("\n", end)
        end = len(code) if line_end < 0 else line_end
        statement = max(code.rfind(mark, 0, start) for mark in ";{}") + 1
        if _open_brackets(code[statement:start]) > 0:
            start -= 1
        elif _open_brackets(code[start:end]) > 0 and end < len(code):
            end += 1
        else:
            break
    if _open_brackets(code[start:end]):
        raise Unclear("its brackets do not pair up")
    if any(start <= directive.start < end for directive in file.directives):
        raise Unclear("a directive stands among its arguments")
    return file.line_start(start), end


def _open_brackets(code: str) -> int:
    return code.count("(") - code.count(")")


def guarded(file: SourceFile, guard: str, edits: Iterable[Edit]) -> list[Edit]:
    """`whole_lines` must have accepted the place of each edit."""
    by_lines: dict[tuple[int, int], list[Edit]] = {}
    for edit in edits:
        by_lines.setdefault(whole_lines(file, edit.start, edit.end), []).append(edit)
    return [_twice(file, guard, lines, within) for lines, within in by_lines.items()]


def _twice(file: SourceFile, guard: str, lines: tuple[int, int], edits: Sequence[Edit]) -> Edit:
    start, end = lines
    old = file.text[start:end].removesuffix("\r")
    new = apply_edits(old, (Edit(e.start - start, e.end - start, e.replacement) for e in edits))
    return Edit(start, start + len(old), file.line_end.join([f"#if {guard}", new, "#else", old, "#endif"]))


def is_kept_for_old(file: SourceFile, offset: int, guard: str) -> bool:
    """Whether the place is under the `#else` of that very guard."""
    return any(
        test.operand.split() == guard.split() and len(rest) > 0 for test, *rest in file.branches(offset)
    )
