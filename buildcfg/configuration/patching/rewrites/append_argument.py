"""Rewrite for a function that gained a last argument, such as cuDNN's compute type."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from buildcfg.configuration.patching.c_edits import guarded, whole_lines
from buildcfg.configuration.patching.cudnn import compiled_calls, has_exactly
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import Call, calls
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.c.scopes import Block, blocks, enclosing
from buildcfg.project.tree import PatchContext

# Example: cudnnSetConvolution2dDescriptor_v4
_NUMBERED = re.compile(r"_v\d$")
# Example: mode IF_NEW(COMMA type)
_ADJACENT_WORDS = re.compile(r"\w\s+\w")
# Example: template <typename Dtype>
_TEMPLATE = re.compile(r"\btemplate\s*<([^<>]*)>")
# Example: typename Dtype, int N
_TYPE_PARAMETER = re.compile(r"\b(?:typename|class)\s+(\w+)")
# Example: template<> class dataType<float>
_TRAIT = re.compile(r"\b(?:class|struct)\s+(\w+)\s*<\s*float\s*>\s*$")
# Example: static const cudnnDataType_t type = CUDNN_DATA_FLOAT;
_TRAIT_MEMBER = re.compile(r"\bcudnnDataType_t\s+(\w+)\s*=\s*CUDNN_DATA_FLOAT\b")
# Half tensors are left out: they are computed in float unless a fork asks otherwise.
# Example: CUDNN_DATA_INT8
_NOT_FLOAT = re.compile(r"\bCUDNN_DATA_(?:DOUBLE|U?INT\w*)\b")
# Example: dataType<Dtype>::type
_FLOAT_OR_TRAIT = re.compile(r"CUDNN_DATA_FLOAT|[\w:]+<[\w:]+>::\w+")
# Example: 3rdparty/include/cudnn_ops.h
_CUDNN_HEADER = re.compile(r"cudnn\w*\.h$")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Adds the argument to each call that lacks it, under the patch's version guard."""
    find_argument = {"cudnn-data-type": _cudnn_data_type}[patch.rule["argument"]]
    versions = [sources.macros({k: int(v) for k, v in row.items()}) for row in patch.rule["new_versions"]]
    outcome = Outcome()
    for file in sources.mentioning(*patch.rule["old_counts"]):
        edits = []
        for function, call, macros in _short_calls(patch, sources, file, versions):
            try:
                whole_lines(file, call.start, call.close + 1)
                _check_unambiguous(sources, file, function, call, macros)
                argument = find_argument(sources, file, call.start)
            except Unclear as reason:
                fix = f"Add the last argument of {function} by hand, under #if {patch.rule['guard']}."
                outcome.findings.append(declined(patch, file, call.start, str(reason), fix))
                continue
            end = len(file.code[: call.close].rstrip())
            arguments = file.text[call.start + len(function) : end]
            edits.append(Edit(call.start, end, f"{_NUMBERED.sub('', function)}{arguments}, {argument}"))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, guarded(file, patch.rule["guard"], edits))
    return outcome


def _short_calls(
    patch: Patch, sources: Sources, file: SourceFile, versions: Sequence[Macros]
) -> Iterator[tuple[str, Call, Macros]]:
    """Yields each call that a new version would compile with too few arguments, and that version."""
    found: dict[int, tuple[str, Call, Macros]] = {}
    for function, count in patch.rule["old_counts"].items():
        for macros in versions:
            for call in compiled_calls(file, function, macros):
                if has_exactly(int(count), sources, file, call):
                    found[call.start] = function, call, macros
    yield from found.values()


def _check_unambiguous(sources: Sources, file: SourceFile, function: str, call: Call, macros: Macros) -> None:
    """Raises Unclear if the tree may already deal with the new argument in its own way."""
    if sources.defines(function):
        raise Unclear(f"the tree has a {function} of its own")
    last = file.code[slice(*call.arguments[-1])]
    if _ADJACENT_WORDS.search(last) or "__VA_ARGS__" in last:
        raise Unclear("a macro in its last argument may already supply the missing one")
    # An #if that buildcfg cannot evaluate may be the fork's own version test.
    for other in compiled_calls(file, function, macros):
        if len(other.arguments) > len(call.arguments) and _in_sibling_branches(file, call, other):
            raise Unclear(
                "another branch of its #if already has the new form, and which one applies is not clear"
            )


def _in_sibling_branches(file: SourceFile, one: Call, other: Call) -> bool:
    first, last = sorted((one.start, other.start))
    between = [d.keyword for d in file.directives if first < d.start < last and d.keyword != "define"]
    return bool(between) and all(keyword.startswith("el") for keyword in between)


def _cudnn_data_type(sources: Sources, file: SourceFile, offset: int) -> str:
    """Returns the cuDNN data type as the code around the offset names it, or raises Unclear."""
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
    """Returns the type that the same function gives its filter descriptor, if float or a trait's."""
    code = next((file.code[block.start : block.end] for block in around if block.function), "")
    given = {
        code[slice(*call.arguments[1])].strip()
        for function in ("cudnnSetFilter4dDescriptor", "cudnnSetFilterNdDescriptor")
        for call in calls(code, function)
        if len(call.arguments) > 1
    }
    if len(given) != 1:
        return None
    data_type = given.pop()
    return data_type if _FLOAT_OR_TRAIT.fullmatch(data_type) else None


def _names_other_types(sources: Sources) -> bool:
    files = [file for file in sources.mentioning("CUDNN_DATA_") if not _CUDNN_HEADER.search(file.name)]
    return any(_NOT_FLOAT.search(file.code) for file in files)


def _through_trait(sources: Sources, around: list[Block], parameters: list[str]) -> str:
    """Returns the member of the tree's type trait, such as `dataType<Dtype>::type`.

    A trait is a class template whose float specialisation holds CUDNN_DATA_FLOAT.
    """
    if "Dtype" in parameters:
        parameters = ["Dtype"]
    if len(set(parameters)) != 1:
        raise Unclear("it is in a template whose element type is not clear")
    here = [block.namespace for block in around if block.namespace]
    spellings = set()
    for file in sources.mentioning("CUDNN_DATA_FLOAT"):
        for block in blocks(file, file.statements):
            trait = _TRAIT.search(block.header)
            if trait is None:
                continue
            if member := _TRAIT_MEMBER.search(file.statements, block.start, block.end):
                # Qualify it by the namespaces that the call is not in.
                there = [outer.namespace for outer in enclosing(file, block.start) if outer.namespace]
                shared = max(n for n in range(len(there) + 1) if here[:n] == there[:n])
                spellings.add("::".join([*there[shared:], f"{trait[1]}<{parameters[0]}>", member[1]]))
    if len(spellings) != 1:
        raise Unclear(f"the tree has no single trait that maps {parameters[0]} to a cuDNN data type")
    return spellings.pop()
