"""Works out how the code around a place names its cuDNN data type."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.patch import Unclear
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import calls
from buildcfg.parsers.c.scopes import Block, blocks, enclosing

_TEMPLATE = re.compile(r"\btemplate\s*<([^<>]*)>")
_TYPE_PARAMETER = re.compile(r"\b(?:typename|class)\s+(\w+)")
_TRAIT = re.compile(r"\b(?:class|struct)\s+(\w+)\s*<\s*float\s*>\s*$")
_TRAIT_MEMBER = re.compile(r"\bcudnnDataType_t\s+(\w+)\s*=\s*CUDNN_DATA_FLOAT\b")
# Half tensors are left out: they are computed in float unless a fork asks otherwise.
_NOT_FLOAT = re.compile(r"\bCUDNN_DATA_(?:DOUBLE|U?INT\w*)\b")


def cudnn_data_type(sources: Sources, file: SourceFile, offset: int) -> str:
    around = enclosing(file, offset)
    if own := _type_of_the_filters(file, around):
        return own
    templates = [match[1] for block in around for match in _TEMPLATE.finditer(block.header)]
    if templates:
        return _through_trait(sources, around, _TYPE_PARAMETER.findall(",".join(templates)))
    function = next((block for block in around if block.function), None)
    nearby = file.code[function.start : function.end] if function else ""
    if "CUDNN_DATA_" not in nearby:
        nearby = file.code
    if _NOT_FLOAT.search(nearby) or ("CUDNN_DATA_" not in nearby and _names_other_types(sources)):
        raise Unclear("the code around it does not only use float, so the right compute type is not clear")
    return "CUDNN_DATA_FLOAT"


def _type_of_the_filters(file: SourceFile, around: list[Block]) -> str | None:
    """What the same function gives its filter descriptor, if that is float or a trait's member."""
    code = next((file.code[block.start : block.end] for block in around if block.function), "")
    given = {
        code[slice(*call.arguments[1])].strip()
        for call in calls(code, "cudnnSetFilter4dDescriptor")
        if len(call.arguments) > 1
    }
    is_clear = len(given) == 1 and re.fullmatch(r"CUDNN_DATA_FLOAT|[\w:]+<[\w:]+>::\w+", min(given))
    return min(given) if is_clear else None


def _names_other_types(sources: Sources) -> bool:
    files = [file for file in sources.mentioning("CUDNN_DATA_") if not re.search(r"cudnn\w*\.h$", file.name)]
    return any(_NOT_FLOAT.search(file.code) for file in files)


def _through_trait(sources: Sources, around: list[Block], parameters: list[str]) -> str:
    """A trait is a class template whose float specialisation holds CUDNN_DATA_FLOAT."""
    if "Dtype" in parameters:
        parameters = ["Dtype"]
    if len(set(parameters)) != 1:
        raise Unclear("it is in a template whose element type is not clear")
    here = [block.namespace for block in around if block.namespace]
    spellings = set()
    for file in sources.mentioning("CUDNN_DATA_FLOAT"):
        for block in blocks(file, file.statements):
            trait = _TRAIT.search(block.header)
            if trait and (member := _TRAIT_MEMBER.search(file.statements, block.start, block.end)):
                there = [outer.namespace for outer in enclosing(file, block.start) if outer.namespace]
                shared = max(n for n in range(len(there) + 1) if here[:n] == there[:n])
                spellings.add("::".join([*there[shared:], f"{trait[1]}<{parameters[0]}>", member[1]]))
    if len(spellings) != 1:
        raise Unclear(f"the tree has no single trait that maps {parameters[0]} to a cuDNN data type")
    return spellings.pop()
