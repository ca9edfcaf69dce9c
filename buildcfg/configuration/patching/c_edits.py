"""Makes the two kinds of edit that C and C++ patches share: version guards, and inserted lines.

A guarded change is written twice: in the new form under a version test, and as it was under the `#else`.
A guard around the change alone would be shorter, but calls sit inside checking macros, and a directive
among a macro's arguments is undefined behaviour that MSVC rejects.

An `#include` or a declaration is inserted where the code that needs it is sure to see it.
"""

from __future__ import annotations

import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from buildcfg.configuration.patching.patch import Unclear
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import open_parentheses, statement_start
from buildcfg.parsers.c.scopes import covering, enclosing


def guarded(file: SourceFile, guard: str, edits: Iterable[Edit]) -> list[Edit]:
    """Turns edits into ones that apply only under `#if guard`. `whole_lines` must accept each place."""
    by_lines: dict[tuple[int, int], list[Edit]] = {}
    for edit in edits:
        by_lines.setdefault(whole_lines(file, edit.start, edit.end), []).append(edit)
    return [_guarded_edit(file, guard, lines, within) for lines, within in by_lines.items()]


def guarded_line(file: SourceFile, guard: str, edit: Edit) -> Edit:
    """Like `guarded`, for one edit within a directive."""
    return _guarded_edit(file, guard, (file.line_start(edit.start), file.line_stop(edit.end)), [edit])


def _guarded_edit(file: SourceFile, guard: str, lines: tuple[int, int], edits: Sequence[Edit]) -> Edit:
    start, end = lines
    old = file.text[start:end].removesuffix("\r")
    new = apply_edits(old, (Edit(e.start - start, e.end - start, e.replacement) for e in edits))
    return Edit(start, start + len(old), file.line_end.join([f"#if {guard}", new, "#else", old, "#endif"]))


def whole_lines(file: SourceFile, start: int, end: int) -> tuple[int, int]:
    """Returns the span of the fewest lines around the text that start and end outside all parentheses.

    Raises Unclear if no `#if` can go around them.
    """
    code = file.statements
    if code[start] == " ":
        raise Unclear("it is inside a #define, where no #if can go")
    while True:
        start = code.rfind("\n", 0, start) + 1
        line_end = code.find("\n", end)
        end = len(code) if line_end < 0 else line_end
        if open_parentheses(code, statement_start(code, start), start) > 0:
            start -= 1
        elif open_parentheses(code, start, end) > 0 and end < len(code):
            end += 1
        else:
            break
    if open_parentheses(code, start, end):
        raise Unclear("its brackets do not pair up")
    if file.directives_before(end) > file.directives_before(start):
        raise Unclear("there is a preprocessor directive among its arguments")
    return file.line_start(start), end


def indentation(file: SourceFile, offset: int) -> str:
    """Returns the white space with which the offset's line begins."""
    line = file.text[file.line_start(offset) : offset]
    return line[: len(line) - len(line.lstrip())]


def lines_before(file: SourceFile, statement: int, lines: Iterable[str]) -> Edit:
    """Inserts whole lines before the statement at that offset, indented like it."""
    indent = re.sub(r"\S", " ", file.text[file.line_start(statement) : statement])
    return Edit(statement, statement, "".join(line + file.line_end + indent for line in lines))


def is_in_else_branch(file: SourceFile, offset: int, guard: str) -> bool:
    """Whether the offset is under the `#else` of that very guard, where the old form belongs."""
    return any(
        test.operand.split() == guard.split() and len(rest) > 0 for test, *rest in file.branches(offset)
    )


def include_line(file: SourceFile, header: str) -> str:
    """Returns the `#include` by which the file reaches a header of the tree."""
    return f'#include "{posixpath.relpath(header, posixpath.dirname(file.name) or ".")}"'


def include_before_uses(file: SourceFile, uses: Iterable[int], header: str) -> list[Edit]:
    """Returns the edits that include a header before the uses, unless the file includes it already.

    `header` is `<name>`, or a file of the tree.
    """
    if any(f"/{name}".endswith(f"/{header.strip('<>')}") for _, name in file.includes):
        return []
    line = f"#include {header}" if header.startswith("<") else include_line(file, header)
    return insert_before_uses(file, uses, line)


def insert_before_uses(file: SourceFile, uses: Iterable[int], text: str) -> list[Edit]:
    """Returns the fewest insertions of the text that all the uses see.

    Each is at file scope, and below the includes that precede its use.
    """
    chosen: list[int] = []
    seen_until = -1
    for use in sorted(uses):
        if use > seen_until:
            chosen.append(_insertion_point(file, use))
            seen_until = max(seen_until, file.branch_end(chosen[-1]))
    return [Edit(offset, offset, text.replace("\n", file.line_end) + file.line_end) for offset in chosen]


def _insertion_point(file: SourceFile, use: int) -> int:
    """Returns the first line start after the includes that is between statements and that `use` sees."""
    around = [block for block in covering(file, use) if use < block.end]
    limit = min([block.header_start for block in around] + [use])
    earlier = bisect_left(file.includes, use, key=lambda include: include[0].start)
    last_include = file.includes[earlier - 1][0].end if earlier else 0
    scope_start = -1
    if last_include > limit:  # The includes are inside `extern "C"` or a namespace, so this must be too.
        inner = [block.header_start for block in around if block.header_start > last_include]
        limit, scope_start = min([*inner, use]), last_include
    start = file.line_start(limit)
    offset = file.code.find("\n", last_include) + 1 if last_include else start
    while 0 < offset < start:
        in_block = any(b.header_start < offset and b.start > scope_start for b in covering(file, offset))
        if not in_block and is_visible_at(file, offset, use) and _follows_a_statement(file, offset):
            return offset
        offset = file.code.find("\n", offset) + 1
    return start


def _follows_a_statement(file: SourceFile, offset: int) -> bool:
    return not file.statements[statement_start(file.statements, offset) : offset].strip()


def declaration_start(file: SourceFile, use: int) -> int:
    """Returns the start of the line at which the function around `use` begins."""
    around = [block for block in enclosing(file, use) if block.function]
    return file.line_start(around[0].header_start if around else use)


def is_visible_at(file: SourceFile, offset: int, use: int) -> bool:
    """Whether the text at `offset` precedes that at `use`, and is compiled whenever that is."""
    return offset <= use <= file.branch_end(offset)
