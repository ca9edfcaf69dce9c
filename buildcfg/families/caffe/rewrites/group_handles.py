"""Makes a layer that creates cuDNN handles and streams for each group share a few among its groups."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from buildcfg.configuration.patching.c_edits import include_before_uses, indentation, insert_before_uses
from buildcfg.configuration.patching.cudnn import files_using_cudnn
from buildcfg.configuration.patching.patch import Outcome, Patch, Unclear, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.caffe.rewrites.workspace_slices import SLICE
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.lexer import calls, statement_start, whole_statement_start
from buildcfg.parsers.c.scopes import Block, blocks, enclosing
from buildcfg.project.tree import PatchContext

_MOST = "BUILDCFG_CUDNN_HANDLES"
_DEFINITION = (
    f"// Added by buildcfg: a layer's groups take turns on this many handles and streams.\n#define {_MOST} 6"
)
# Example: for (int g = 0; g < this->group_ * CUDNN_STREAMS_PER_GROUP; g++) {
_LOOP = re.compile(
    r"\s*for\s*\(\s*\w+\s+(?P<index>\w+)\s*=\s*0\s*;\s*(?P=index)\s*<\s*(?P<bound>[\w\s*()>-]+?)\s*;"
    r"\s*(?:\+\+\s*(?P=index)|(?P=index)\s*\+\+)\s*\)\s*\{"
)
# Example: for (int g = 0; g < this->group_ * 3; g++)
_OVER_GROUPS = re.compile(r"\bfor\s*\([^;]*;[^;]*\bgroup_\b")
# Three calls, each with or without a checking macro.
# Example: CUDA_CHECK(cudaStreamCreate(&stream_[g]));CUDNN_CHECK(cudnnCreate(&handle_[g]));...
_CREATION = re.compile(
    r"\s*(?:\w+\(\s*)?cudaStreamCreate\(\s*&(?P<streams>\w+)\[(?P<index>\w+)\][\s)]*;"
    r"\s*(?:\w+\(\s*)?cudnnCreate\(\s*&(?P<handles>\w+)\[(?P=index)\][\s)]*;"
    r"\s*(?:\w+\(\s*)?cudnnSetStream\(\s*(?P=handles)\[(?P=index)\],\s*(?P=streams)\[(?P=index)\][\s)]*;"
)
# Example: cudaStreamDestroy(stream_[g]); cudnnDestroy(handle_[g]);
_DESTRUCTION = re.compile(r"(?:\s*(?:\w+\(\s*)?(?:cudaStreamDestroy|cudnnDestroy)\(\s*\w+\[\w+\][\s)]*;)+\s*")
_OWNING_CALLS = ("cudnnCreate", "cudnnSetStream", "cudnnDestroy", "cudaStreamDestroy")


@dataclass(frozen=True)
class _Layer:
    """The methods of one class, in its .cpp and its .cu."""

    methods: list[tuple[SourceFile, Block]]

    def find(self, pattern: re.Pattern[str]) -> Iterator[tuple[SourceFile, re.Match[str]]]:
        for file, body in self.methods:
            yield from ((file, match) for match in pattern.finditer(file.statements, body.start, body.end))


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    for file in files_using_cudnn(sources):
        edits: list[Edit] = []
        for offset in handles_for_each_group(file):
            try:
                edits += _sharing(sources, file, offset)
            except Unclear as reason:
                fix = "Give convolutions with many groups engine: CAFFE. buildcfg check --model names them."
                outcome.findings.append(declined(patch, file, offset, str(reason), fix))
        if edits:
            edits += insert_before_uses(file, [edit.start for edit in edits], _DEFINITION)
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


@lru_cache(maxsize=32)
def handles_for_each_group(file: SourceFile) -> list[int]:
    """Returns the offset of each cudnnCreate that stands directly in a loop over a layer's groups."""
    if "cudnnCreate" not in file.text or "group_" not in file.text_words:
        return []
    code, found = file.statements, []
    for call in calls(code, "cudnnCreate"):
        # The loop may have no braces.
        spans = _header_span(file, call.start), (whole_statement_start(code, call.start), call.start)
        if any(_OVER_GROUPS.search(code, *span) for span in spans):
            found.append(call.start)
    return found


def _header_span(file: SourceFile, offset: int) -> tuple[int, int]:
    """Returns the span from the start of the statement that opens the innermost block, to after its brace."""
    around = enclosing(file, offset)
    if not around:
        return 0, 0
    return whole_statement_start(file.statements, around[-1].start), around[-1].start + 1


def _loop_around(file: SourceFile, offset: int) -> re.Match[str] | None:
    return _LOOP.fullmatch(file.statements, *_header_span(file, offset))


def _factors(bound: str) -> list[str]:
    return sorted(re.sub(r"[\s()]|this->", "", bound).split("*"))


def _sharing(sources: Sources, file: SourceFile, offset: int) -> list[Edit]:
    """Returns the edits for the layer that creates its handles at the offset."""
    loop = _loop_around(file, offset)
    creation = loop and _CREATION.match(file.statements, loop.end())
    if not loop or not creation or creation["index"] != loop["index"]:
        raise Unclear("its loop does not begin by giving a new stream to a new handle")
    layer = _layer_at(sources, file, offset)
    return [
        _reuse(file, creation),
        _destroy_once(layer, file, loop, creation),
        *_share_workspace(layer, file, loop, creation["handles"]),
    ]


def _layer_at(sources: Sources, file: SourceFile, offset: int) -> _Layer:
    methods = _methods(file)
    body = enclosing(file, offset)
    name = next((name for name, bodies in methods.items() if set(bodies) & set(body)), None)
    if name is None:
        raise Unclear("it is not in a method that is defined outside its class")
    stem = file.name.rpartition(".")[0]
    files = (sources.files.get(f"{stem}{suffix}") for suffix in (".cpp", ".cc", ".cu"))
    return _Layer([(each, block) for each in files if each for block in _methods(each).get(name, ())])


@lru_cache(maxsize=8)
def _methods(file: SourceFile) -> dict[str, list[Block]]:
    """Maps each class to the bodies of the methods, the destructor included, that the file defines."""
    found: dict[str, list[Block]] = {}
    for block in blocks(file, file.statements):
        # Example: CuDNNConvolutionLayer<Dtype>::~CuDNNConvolutionLayer()
        if block.outermost and (
            match := re.search(r"(\w+)\s*(?:<[^()<>]*>\s*)?::\s*~?\w+\s*\(", block.header)
        ):
            found.setdefault(match[1], []).append(block)
    return found


def _reuse(file: SourceFile, creation: re.Match[str]) -> Edit:
    """Creates the first few, and points the rest at those."""
    start = creation.end() - len(creation[0].lstrip())
    if file.directives_before(start) != file.directives_before(creation.end()):
        raise Unclear("there is a preprocessor directive in its loop")
    index, indent = creation["index"], indentation(file, start)
    lines = [
        f"if ({index} < {_MOST}) {{",
        "  " + file.text[start : creation.end()].replace("\n", "\n  "),
        "} else {",
        *(f"  {name}[{index}] = {name}[{index} % {_MOST}];" for name in creation.group("streams", "handles")),
        "}",
    ]
    return Edit(start, creation.end(), (file.line_end + indent).join(lines))


def _destroy_once(layer: _Layer, file: SourceFile, loop: re.Match[str], creation: re.Match[str]) -> Edit:
    """Ends the destructor's loop early. Nothing else may treat a handle or a stream as one group's own."""
    # Example: cudnnDestroy(handle_[g])
    owning = re.compile(
        rf"\b(?:{'|'.join(_OWNING_CALLS)})\s*\([^;]*\b(?:{creation['handles']}|{creation['streams']})\b"
    )
    edits = set()
    for other, call in layer.find(owning):
        if other is file and creation.start() <= call.start() < creation.end():
            continue
        around = _loop_around(other, call.start())
        # A fork may have a second form, with one handle for each gradient, in another branch of an #if.
        if around and "group_" not in around["bound"] and other.branches(call.start()):
            continue
        body_end = enclosing(other, call.start())[-1].end
        if (
            other is not file
            or not around
            or not _DESTRUCTION.fullmatch(file.statements, around.end(), body_end)
        ):
            raise Unclear(f"{other.place_of(call.start())} treats a handle or a stream as one group's own")
        edits.add(Edit(around.end("bound"), around.end("bound"), f" && {around['index']} < {_MOST}"))
    if len(edits) != 1:
        raise Unclear("the layer does not destroy its handles in one loop of the same file")
    return edits.pop()


def _share_workspace(layer: _Layer, file: SourceFile, loop: re.Match[str], handles: str) -> list[Edit]:
    """Gives each stream one slice, if the layer has one for each handle and always uses them as a pair."""
    factors = _factors(loop["bound"])
    cuts = []
    for other, cut in layer.find(SLICE):
        around = _loop_around(other, cut.start())
        if other is file and around and _factors(around["bound"]) == factors:
            cuts.append(cut)
    if len(cuts) != 1 or not _uses_in_pairs(layer, handles, cuts[0][0].partition("[")[0].strip()):
        return []
    # Example: = max_workspace * (this->group_ * CUDNN_STREAMS_PER_GROUP);
    product = re.compile(rf"=\s*{cuts[0]['length']}\s*\*\s*(?P<count>[^;]*);")
    totals = [m for other, m in layer.find(product) if other is file and _factors(m["count"]) == factors]
    if len(totals) != 1:
        return []
    start, end = totals[0].span("count")
    count = " * ".join(part.strip("() \t\r\n") for part in totals[0]["count"].split("*"))
    return [
        Edit(start, end, f"std::min<size_t>({count}, {_MOST})"),
        *include_before_uses(file, [start], "<algorithm>"),
        Edit(*cuts[0].span("number"), f"({cuts[0]['index']} % {_MOST})"),
    ]


def _uses_in_pairs(layer: _Layer, handles: str, slices: str) -> bool:
    """Whether each statement that reads a slice passes the handle of the same index, and some does."""
    pairs = []
    # Example: workspace[1*this->group_ + g],
    for file, use in layer.find(re.compile(rf"\b{slices}\s*\[([^\]]+)\](?!\s*=[^=])")):
        before = file.statements[statement_start(file.statements, use.start()) : use.start()]
        pairs.append("".join(f"{handles}[{use[1]}]".split()) in "".join(before.split()))
    return bool(pairs) and all(pairs)
