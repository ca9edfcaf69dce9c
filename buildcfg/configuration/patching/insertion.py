"""Where a declaration or an `#include` can go so that given places see it."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable

from buildcfg.core.edits import Edit
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import blocks


def include_line(file: SourceFile, header: str) -> str:
    return f'#include "{posixpath.relpath(header, posixpath.dirname(file.name) or ".")}"'


def include_before_uses(file: SourceFile, uses: Iterable[int], header: str) -> list[Edit]:
    """`header` is `<name>`, or a file of the tree. A file that includes it already is left as it is."""
    if any(f"/{name}".endswith(f"/{header.strip('<>')}") for _, name in file.includes):
        return []
    line = f"#include {header}" if header.startswith("<") else include_line(file, header)
    return insert_before_uses(file, uses, line)


def insert_before_uses(file: SourceFile, uses: Iterable[int], text: str) -> list[Edit]:
    """As few insertions as serve all uses, each at file scope and below the includes above its use."""
    chosen: list[int] = []
    for use in sorted(uses):
        if not any(serves(file, offset, use) for offset in chosen):
            chosen.append(_place(file, use))
    return [Edit(offset, offset, text.replace("\n", file.line_end) + file.line_end) for offset in chosen]


def _place(file: SourceFile, use: int) -> int:
    every = list(blocks(file, file.statements))
    around = [block for block in every if block.header_start <= use < block.end]
    limit = min([block.header_start for block in around] + [use])
    last_include = max((d.end for d, _ in file.includes if d.start < use), default=0)
    if last_include > limit:  # The includes are inside `extern "C"` or a namespace, so this must be too.
        inner = [block.header_start for block in around if block.header_start > last_include]
        limit, every = min([*inner, use]), [block for block in every if block.start > last_include]
    start = file.line_start(limit)
    offset = file.code.find("\n", last_include) + 1 if last_include else start
    while 0 < offset < start:
        in_block = any(block.header_start < offset <= block.end for block in every)
        if not in_block and file.statements[:offset].rstrip()[-1:] in ";{}" and serves(file, offset, use):
            return offset
        offset = file.code.find("\n", offset) + 1
    return start


def declaration_start(file: SourceFile, use: int) -> int:
    """The start of the line at which the function around the place begins."""
    around = [b for b in blocks(file, file.statements) if b.function and b.start < use < b.end]
    return file.line_start(around[0].header_start if around else use)


def serves(file: SourceFile, offset: int, use: int) -> bool:
    """Whether the text at `offset` is compiled whenever that at `use` is."""
    return offset <= use <= file.branch_end(offset)
