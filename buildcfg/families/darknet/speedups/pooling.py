"""Hooks max pooling. It takes structs, so the self-test calls it through a wrapper that fills them in."""

from __future__ import annotations

import re

from buildcfg.configuration.generators.templates import render
from buildcfg.core.edits import Edit
from buildcfg.families.darknet.functions import Function
from buildcfg.families.darknet.speedups.screening import NotReplaceable
from buildcfg.parsers.c.scopes import blocks

# The members that the hook takes, in its order.
_OF_STATE = ("input", "train")
_OF_LAYER = (
    "output", "indexes", "size", "stride", "stride_x", "stride_y", "pad", "w", "h", "out_w", "out_h", "c",
    "batch",
)  # fmt: skip


def hook_pooling(function: Function) -> tuple[list[Edit], str]:
    """Returns the edits, and the part of the body that the hook stands in for. Raises NotReplaceable."""
    layer, state = function.parameters
    given = {name: f"{state.name}.{name}" for name in _OF_STATE}
    given |= {name: f"{layer.name}.{name}" for name in _OF_LAYER}
    body, options = _without_options(function, layer.name)
    # l.out_w  or  net
    used = set(re.findall(rf"(?<![\w.])(?:{layer.name}|{state.name})\b(?:\.\w+)?", body))
    if others := sorted(used - set(given.values())):
        raise NotReplaceable(f"uses {others[0]}")
    # A function that does not ask whether it is training is held to all that training needs.
    defaults = {"train": "1", "stride_x": given["stride"], "stride_y": given["stride"]}
    if given["stride_x"] in used:
        defaults["stride"] = given["stride_x"]
    given |= {name: value for name, value in defaults.items() if given[name] not in used}
    if unused := [value for value in given.values() if value not in {*used, "1"}]:
        raise NotReplaceable(f"does not use {unused[0]}")
    context = {"layer": layer, "state": state, "given": given, "used": used, "options": options}
    lines = render("darknet/pooling-hook.j2", function=function.name, **context).splitlines()
    offsets = function.block.header_start, function.block.start + 1, function.block.end + 1
    return [Edit(offset, offset, line) for offset, line in zip(offsets, lines, strict=True)], body


def _without_options(function: Function, layer: str) -> tuple[str, list[str]]:
    """Masks each block that only an option of the layer turns on, and lists those options.

    The hook is for layers that have all of them off.
    """
    body, options, offset = function.body, [], function.block.start
    for block in blocks(function.file, function.file.statements):
        # if (l.antialiasing)
        option = re.fullmatch(rf"if\s*\(\s*({layer}\.(\w+))\s*\)", block.header)
        if option and option[2] not in _OF_LAYER and offset < block.start < function.block.end:
            start, end = block.header_start - offset, block.end + 1 - offset
            body = body[:start] + " " * (end - start) + body[end:]
            options.append(option[1])
    return body, list(dict.fromkeys(options))
