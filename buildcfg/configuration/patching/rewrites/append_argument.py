"""Rewrite for a function that gained a last argument, such as cuDNN's compute type."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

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
            end = call.start + len(file.code[call.start : call.close].rstrip())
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
    yield from (found[start] for start in sorted(found))


def _check_unambiguous(sources: Sources, file: SourceFile, function: str, call: Call, macros: Macros) -> None:
    """Raises Unclear if the tree may already deal with the new argument in its own way."""
    if sources.defines(function):
        raise Unclear(f"the tree has a {function} of its own")
    last = file.code[slice(*call.arguments[-1])]
    if _ADJACENT_WORDS.search(last) or "__VA_ARGS__" in last:
        raise Unclear("a macro in its last argument may already supply the missing one")
    # An #if that buildcfg cannot evaluate may be the fork's own version test.
    neighbours = _calls_by_run_of_branches(file, function, macros)
    run, branch = _branch_numbers(file)[file.directives_before(call.start)]
    if any(other != branch and count > len(call.arguments) for other, count in neighbours[run]):
        raise Unclear(
            "another branch of its #if already has the new form, and which one applies is not clear"
        )


@lru_cache(maxsize=16)
def _calls_by_run_of_branches(
    file: SourceFile, function: str, macros: Macros
) -> dict[int, set[tuple[int, int]]]:
    """Returns the branch and the number of arguments of the calls in each run of `_branch_numbers`."""
    found: dict[int, set[tuple[int, int]]] = {}
    for call in compiled_calls(file, function, macros):
        run, branch = _branch_numbers(file)[file.directives_before(call.start)]
        found.setdefault(run, set()).add((branch, len(call.arguments)))
    return found


@lru_cache(maxsize=16)
def _branch_numbers(file: SourceFile) -> list[tuple[int, int]]:
    """Numbers the text around each directive. A run is the branches that only `#elif` and `#else` divide."""
    numbers = [(0, 0)]
    for directive in file.directives:
        run, branch = numbers[-1]
        if directive.keyword.startswith("el"):
            branch += 1
        elif directive.keyword != "define":
            run += 1
        numbers.append((run, branch))
    return numbers


def _cudnn_data_type(sources: Sources, file: SourceFile, offset: int) -> str:
    """Returns the cuDNN data type as the code around the offset names it, or raises Unclear."""
    around = enclosing(file, offset)
    function = next((block for block in around if block.function), None)
    if function and (own := _type_of_the_filters(file, function)):
        return own
    templates = [match[1] for block in around for match in _TEMPLATE.finditer(block.header)]
    if templates:
        return _through_trait(sources, around, _TYPE_PARAMETER.findall(",".join(templates)))
    if not _only_uses_float(sources, file, function):
        raise Unclear("the code around it does not only use float, so the right compute type is not clear")
    return "CUDNN_DATA_FLOAT"


@lru_cache(maxsize=16)
def _only_uses_float(sources: Sources, file: SourceFile, function: Block | None) -> bool:
    """Judges by the nearest code that names a data type: the function, or else the file, or else the tree."""
    code = file.code[function.start : function.end] if function else file.code
    if "CUDNN_DATA_" in code:
        return not _NOT_FLOAT.search(code)
    return _only_uses_float(sources, file, None) if function else not _names_other_types(sources)


@lru_cache(maxsize=16)
def _type_of_the_filters(file: SourceFile, body: Block) -> str | None:
    """Returns the type that a function gives its filter descriptor, if float or a trait's."""
    code = file.code[body.start : body.end]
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


@lru_cache(maxsize=1)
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
    for there, trait, member in _traits(sources):
        # Qualify it by the namespaces that the call is not in.
        shared = max(n for n in range(len(there) + 1) if tuple(here[:n]) == there[:n])
        spellings.add("::".join([*there[shared:], f"{trait}<{parameters[0]}>", member]))
    if len(spellings) != 1:
        raise Unclear(f"the tree has no single trait that maps {parameters[0]} to a cuDNN data type")
    return spellings.pop()


@lru_cache(maxsize=1)
def _traits(sources: Sources) -> set[tuple[tuple[str, ...], str, str]]:
    """Finds the namespaces, the name and the member of each trait."""
    found = set()
    for file in sources.mentioning("CUDNN_DATA_FLOAT"):
        for block in blocks(file, file.statements):
            trait = _TRAIT.search(block.header)
            if trait and (member := _TRAIT_MEMBER.search(file.statements, block.start, block.end)):
                namespaces = tuple(
                    outer.namespace for outer in enclosing(file, block.start) if outer.namespace
                )
                found.add((namespaces, trait[1], member[1]))
    return found
