"""Sets aside the code that only an option of a layer turns on. A hook is for layers that have them off."""

from __future__ import annotations

import re
from collections.abc import Collection

from buildcfg.families.darknet.functions import Function
from buildcfg.parsers.c.lexer import without_brackets
from buildcfg.parsers.c.scopes import blocks


def without_options(
    function: Function, part: range, essential: Collection[str] = ()
) -> tuple[str, list[str]]:
    """Masks such blocks in that part of the body. Returns the body, and the options, such as `l.xnor`.

    The layer is the first parameter. Its `essential` members are no options.
    """
    body, options, offset = function.body, [], function.block.start
    # if (l.antialiasing)  or  if (l.xnor && !state.train)
    pattern = re.compile(rf"if\s*\(\s*({function.parameters[0].name}\.(\w+))\s*(&&.*)?\)", re.DOTALL)
    for block in blocks(function.file, function.file.statements):
        start, end = block.header_start - offset, block.end + 1 - offset
        option = pattern.fullmatch(block.header) if start in part and body[start] != " " else None
        # if (l.xnor && a || b)  or  if (l.xnor && a) if (b)
        if (
            not option
            or option[2] in essential
            or re.search(r"[|?,()]", without_brackets(option[3] or "", "()"))
        ):
            continue
        body = body[:start] + " " * (end - start) + body[end:]
        options.append(option[1])
    return body, list(dict.fromkeys(options))
