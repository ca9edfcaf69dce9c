"""Sizes the workspace for cuDNN algorithms that a tree chooses and does not size it for.

The *chooser* is the function that picks a layer's algorithms, and the *sizer* the one that asks cuDNN how
much workspace they need. Both are found by the calls that they make.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from buildcfg.configuration.patching.c_edits import declaration_start, indentation, is_visible_at
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import Function, functions_in
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import Call, calls, statement_start
from buildcfg.parsers.c.scopes import Block, enclosing
from buildcfg.project.tree import PatchContext

_PASSES = ("Forward", "BackwardData", "BackwardFilter")
_FIT = "buildcfg_fit_workspace"
_BY_HAND = "After this call, set the layer's workspace_size and enlarge the network's workspace."
_PROTOTYPE = f"void {_FIT}(network *net, layer *l, const layer *before)"
_DEFINITION = """
/* Added by buildcfg: sizes the workspace for newly chosen algorithms. If the network's buffer is too small
   for them, the earlier ones come first, since a copy of the network may still point at that buffer. */
{prototype}
{{
    size_t room = 0, needed;
    int i;
    for(i = 0; i < net->n; ++i){{
        if(net->layers[i].workspace_size > room) room = net->layers[i].workspace_size;
    }}
    if({sizer}(*l) > room){{
{restore}    }}
    needed = {sizer}(*l);
    if(needed > room){{
{set_device}        if(room) cuda_free(net->workspace);
        net->workspace = cuda_make_array(0, needed/sizeof(float) + 1);
    }}
    if(needed > l->workspace_size) l->workspace_size = needed;
}}
"""
# Example: cudnnGetConvolutionForwardAlgorithm_v7(
_CHOOSES = re.compile(r"\bcudnn(?:Get|Find)ConvolutionForwardAlgorithm(?:_v7|Ex)?\s*\(")
# Example: net->layers + i
# Example: &net->layers[i]
_LAYER_OF_NETWORK = re.compile(r"\s*&?\s*(\w+)\s*->\s*layers\s*(?:\+\s*\w+|\[\s*\w+\s*\])\s*")
# Example: l->workspace_size = get_workspace_size(*l);
_SIZES_A_LAYER = re.compile(r"\bworkspace_size\s*=[^=]")
# Example: net->workspace = cuda_make_array(0, size);
_ALLOCATES = re.compile(r"->\s*workspace\s*=[^=]")
# Example: static size_t get_workspace_size(layer l)
_TAKES_A_LAYER = re.compile(r"\(\s*(?:const\s+)?\w*layer[\s&]+\w+\s*\)")
# Example: cudnnGetConvolutionForwardWorkspaceSize(cudnn_handle(), l.srcTensorDesc, ...); return most;
_ASKS_AND_RETURNS = re.compile(
    r"WorkspaceSize\s*\((?P<handle>[^,]+),\s*(?P<layer>\w+)\s*\.[^{}]*?\b(?P<end>return\s+(?P<most>\w+)\s*;)"
)
# Example: l.fw_algo
_MEMBER = re.compile(r"\s*(\w+)\s*\.\s*(\w+)\s*")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    own = sources.without_added
    files = own.mentioning("cudnnGetConvolution", "cudnnFindConvolution", "cudnnConvolution")
    files = [file for file in files if "workspace_size" in file.text]
    functions = [function for file in files for function in functions_in(file)]
    sizers = [each for each in functions if _sized_algorithms(each)]
    edits: dict[str, list[Edit]] = {}
    choosers = {each.name: each for each in functions if sizers and _is_chooser(each)}
    for name, chooser in choosers.items():
        for file in own.naming(name):
            fits: list[Edit] = []
            for call, caller in _unsized_choices(own, file, name):
                try:
                    fits += _fitted(file, call, caller)
                except Unclear as reason:
                    outcome.findings.append(declined(patch, file, call.start, str(reason), _BY_HAND))
            if not fits:
                continue
            try:
                edits.setdefault(chooser.file.name, []).extend(_definition(own, chooser, sizers, file))
                edits.setdefault(file.name, []).extend(fits)
            except Unclear as reason:
                outcome.findings.append(declined(patch, file, fits[0].start, str(reason), _BY_HAND))
    if len(sizers) == 1:
        edits.setdefault(sizers[0].file.name, []).extend(_further_questions(files, sizers[0]))
    outcome.texts = {name: apply_edits(own.files[name].text, each) for name, each in edits.items() if each}
    return outcome


def _is_chooser(function: Function) -> bool:
    """Whether it picks algorithms for the layer that it is pointed at."""
    # Example: void cudnn_convolutional_setup(layer *l, int preference)
    takes_a_layer = re.search(r"\(\s*[\w:]*[lL]ayer\s*\*", function.block.header)
    return bool(takes_a_layer and _CHOOSES.search(function.body))


def _arguments(code: str, call: Call) -> list[str]:
    return [" ".join(code[start:end].split()) for start, end in call.arguments]


@lru_cache(maxsize=64)
def _sized_algorithms(function: Function) -> list[str]:
    """Returns the layer's members that hold the algorithms about which a sizer asks. Others give none."""
    if "size_t" not in function.block.header.partition("(")[0]:
        return []
    code = function.body
    found = (call for name in _PASSES for call in calls(code, f"cudnnGetConvolution{name}WorkspaceSize"))
    members = (_MEMBER.fullmatch(_arguments(code, call)[5]) for call in found if len(call.arguments) == 7)
    return [member[2] for member in members if member]


def _unsized_choices(own: Sources, file: SourceFile, chooser: str) -> Iterator[tuple[Call, Block]]:
    """Yields each call of the chooser after which nothing sees to the workspace, and its function."""
    for call in calls(file.statements, chooser):
        caller = next((block for block in enclosing(file, call.start) if block.function), None)
        if caller is None or not file.is_live(call.start, own.macros({}), certain=False):
            continue
        rest = file.statements[call.close : caller.end]
        has_network = re.search(r"->\s*layers\b", file.statements[caller.start : caller.end])
        if not has_network and _SIZES_A_LAYER.search(rest):
            continue  # It makes or resizes one layer, and its own caller allocates.
        # Example: recalculate_workspace_size(net);
        called = re.findall(r"\b(\w+)\s*\(", rest)
        if _FIT not in called and not _ALLOCATES.search(rest) and not any(_allocates(own, n) for n in called):
            yield call, caller


@lru_cache(maxsize=256)
def _allocates(own: Sources, name: str) -> bool:
    """Whether the tree has a function of that name which gives a network a new workspace."""
    files = (file for file in own.mentioning("workspace") if name in file.text_words)
    named = (function for file in files for function in functions_in(file) if function.name == name)
    return any(_ALLOCATES.search(function.body) for function in named)


def _fitted(file: SourceFile, call: Call, caller: Block) -> list[Edit]:
    """Returns the edits that keep the layer as it was, and fit the workspace once the chooser has run."""
    code, layer = file.statements, _arguments(file.statements, call)[0] if call.arguments else ""
    network = _LAYER_OF_NETWORK.fullmatch(layer)
    if network is None or not re.search(rf"\bnetwork\s*\*\s*{network[1]}\b", caller.header):
        raise Unclear("it does not name the network whose layer gets new algorithms")
    if "workspace_size" in code[caller.start : caller.end]:
        raise Unclear("its function sizes the layer in a way of its own, and does not allocate")
    before, end = code[statement_start(code, call.start) : call.start].strip(), call.close + 2
    if code[end - 1] != ";" or (before and not before.endswith((")", "else"))) or before.endswith("(void)"):
        raise Unclear("the call is not a statement of its own")
    lines = [
        f"layer buildcfg_before = *({layer});",
        file.text[call.start : end],
        f"{_FIT}({network[1]}, {layer}, &buildcfg_before);",
    ]
    new_line = file.line_end + indentation(file, call.start)
    block = "{" + "".join(f"{new_line}    {line}" for line in lines) + new_line + "}"
    start = declaration_start(file, call.start)
    return [Edit(call.start, end, block), Edit(start, start, f"{_PROTOTYPE};{file.line_end * 2}")]


def _definition(own: Sources, chooser: Function, sizers: list[Function], user: SourceFile) -> list[Edit]:
    """Returns the edit that defines the added function below the chooser, where the sizer is known."""
    file = chooser.file
    if _FIT in file.words:
        return []
    offset = file.line_stop(chooser.block.end)
    above = [each for each in sizers if each.file is file and is_visible_at(file, each.block.start, offset)]
    if len(above) != 1 or not _TAKES_A_LAYER.search(above[0].block.header):
        raise Unclear(f"{file.name} has no one function, above the choice, that sizes a layer's workspace")
    is_at_file_scope = not enclosing(file, offset) and not file.code[chooser.block.end + 1 : offset].strip()
    if not is_at_file_scope or file.name.rpartition(".")[2] != user.name.rpartition(".")[2]:
        raise Unclear(f"a function that is added to {file.name} might not link with this file")
    known = set().union(*(each.words for each in own.reachable([file.name], own.macros({}), certain=False)))
    if lacking := sorted({"network", "cuda_free", "cuda_make_array"} - known):
        raise Unclear(f"{file.name} does not know {lacking[0]}")
    # Example: cuda_set_device(net->gpu_index);
    has_device = "cuda_set_device" in known and re.search(r"->\s*gpu_index\b", user.statements)
    text = _DEFINITION.format(
        prototype=_PROTOTYPE,
        sizer=above[0].name,
        restore="".join(f"        l->{name} = before->{name};\n" for name in _sized_algorithms(above[0])),
        set_device="        cuda_set_device(net->gpu_index);\n" if has_device else "",
    )
    return [Edit(offset, offset, f"\n{text.rstrip()}".replace("\n", file.line_end))]


def _further_questions(files: list[SourceFile], sizer: Function) -> list[Edit]:
    """Makes the sizer ask about the algorithms that run in the same workspace, such as half precision's."""
    file, asked = sizer.file, set(_sized_algorithms(sizer))
    form = _ASKS_AND_RETURNS.search(file.statements, sizer.block.start, sizer.block.end)
    if form is None:
        return []
    handle, layer, most = " ".join(form["handle"].split()), form["layer"], form["most"]
    offset, indent = file.line_start(form.start("end")), indentation(file, form.start("end"))
    if file.statements[offset : form.start("end")].strip():
        return []
    lines = []
    for name, members, where_run in (each for other in files for each in _runs(other)):
        if members[-1] in asked:
            continue
        asked.add(members[-1])
        # A tree may make a descriptor in every build, and set it in only some.
        switches = sorted({*where_run, *_switches_that_set(file, members[0])})
        arguments = ", ".join(f"{layer}.{member}" for member in members)
        question = [
            f"{indent}if({layer}.{members[0]}){{ /* Added by buildcfg: this runs in the same workspace. */",
            f"{indent}    size_t needed = 0;",
            f"{indent}    if(cudnnGetConvolution{name}WorkspaceSize({handle},",
            f"{indent}            {arguments},",
            f"{indent}            &needed) == CUDNN_STATUS_SUCCESS && needed > {most}) {most} = needed;",
            f"{indent}}}",
        ]
        lines += [*(f"#ifdef {each}" for each in switches), *question, *("#endif" for _ in switches)]
    return [Edit(offset, offset, "".join(line + file.line_end for line in lines))] if lines else []


def _runs(file: SourceFile) -> Iterator[tuple[str, list[str], list[str]]]:
    """Yields each convolution that runs in a layer's workspace, under nothing but `#ifdef`s.

    It has its pass; the members that hold its four descriptors and its algorithm; and those switches.
    """
    for name in _PASSES:
        for call in calls(file.statements, f"cudnnConvolution{name}"):
            arguments, switches = _arguments(file.statements, call), _switches(file, call.start)
            if len(arguments) != 13 or switches is None:
                continue
            found = [_MEMBER.fullmatch(arguments[index]) for index in (2, 4, 6, 11, 7, 9)]
            members = [member[2] for member in found if member]
            if len(members) == len(found) and members[-1] == "workspace_size":
                yield name, members[:-1], switches


def _switches_that_set(file: SourceFile, member: str) -> list[str]:
    # Example: cudnnSetTensor4dDescriptor(l->srcTensorDesc16,
    found = list(re.finditer(rf"\bcudnnSet\w+\s*\(\s*\w+\s*->\s*{member}\s*,", file.statements))
    if len(found) != 1:
        return []
    return _switches(file, found[0].start()) or []


def _switches(file: SourceFile, offset: int) -> list[str] | None:
    """Lists the `#ifdef`s around the offset, beyond those for cuDNN itself. Any other test gives None."""
    branches = file.branches(offset)
    if any(others or test.keyword != "ifdef" for test, *others in branches):
        return None
    names = (test.operand.strip() for test, *_ in branches)
    return [name for name in names if name not in ("GPU", "CUDNN")]
