"""Has the parser set `train` in every layer, in forks whose training loop skips the layers without it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from buildcfg.configuration.patching.c_edits import lines_before
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import Function, definitions
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.scopes import blocks
from buildcfg.project.tree import PatchContext

_LOOPS = ("forward_network", "update_network", "update_network_gpu")
# layer l = net.layers[i];  or  Layer &l = net.layers[i];
_CURRENT_LAYER = re.compile(r"(\w+)\s*=\s*\w+(?:\.|->)layers\[\w+\]\s*;")
# net.layers[count] = l;
_STORE = re.compile(r"(?<=[;{}])\s*(\w+(?:\.|->)layers\[\w+\]\s*=\s*(\w+)\s*;)")
# if (count < last_stop_backward) params.train = 0;
_SETS_TRAIN = re.compile(r"(?<![\w.>\]])(\w+)\.train\s*=(?!=)")
# state.train = l.train;
_AS_IN_INFERENCE = re.compile(r"\b\w+\.train\s*=\s*\w+\.train\s*;")
# if (l.batch_normalize) { forward_batchnorm_layer(l, state);
_BATCH_NORM = re.compile(
    r"(?<=[;{}])\s*(if\s*\(\s*(?P<layer>\w+)\.batch_normalize\s*\))\s*\{?\s*"
    r"forward_batchnorm_layer\s*\(\s*(?P=layer)\s*,\s*(?P<state>\w+)\s*\)"
)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    tests = [(loop, offset) for loop in definitions(sources, *_LOOPS) if (offset := _test_of_train(loop))]
    if not tests:
        return outcome
    has_parser = False
    edits: dict[str, list[Edit]] = {}
    for file in sources.mentioning("stopbackward"):
        for start, statement in _stores(file):
            has_parser = True
            if not file.statements[:start].rstrip().endswith(statement):
                comment = "/* Only some kinds of layer set it themselves. */"
                edits.setdefault(file.name, []).append(lines_before(file, start, [f"{statement} {comment}"]))
    for file, edit in _frozen_batch_norms(sources):
        edits.setdefault(file.name, []).append(edit)
    outcome.texts = {name: apply_edits(sources.files[name].text, each) for name, each in edits.items()}
    if not has_parser:
        loop, offset = tests[0]
        reason = "it did not find where the parser stores each layer and decides which are frozen"
        fix = "Set `train` in every layer that is not frozen. buildcfg verify tells whether that is needed."
        outcome.findings.append(declined(patch, loop.file, offset, reason, fix))
    return outcome


def _stores(file: SourceFile) -> Iterator[tuple[int, str]]:
    """Finds where the loop that decides whether a layer is frozen stores it, and what to put there."""
    code = file.statements
    for store in _STORE.finditer(code):
        start, layer = store.start(1), store[2]
        enclosing = [block for block in blocks(file, code) if block.start < start < block.end]
        if enclosing and not enclosing[-1].outermost:
            settings = set(_SETS_TRAIN.findall(code, enclosing[-1].start, start)) - {layer}
            if len(settings) == 1:
                yield start, f"{layer}.train = {settings.pop()}.train;"


def _frozen_batch_norms(sources: Sources) -> Iterator[tuple[SourceFile, Edit]]:
    """Where the GPU runs a frozen convolution as in inference, has the CPU do so too."""
    on_gpu = definitions(sources, "forward_convolutional_layer_gpu")
    if not any(_AS_IN_INFERENCE.search(function.body) for function in on_gpu):
        return
    for function in definitions(sources, "forward_convolutional_layer"):
        for match in _BATCH_NORM.finditer(function.body):
            layer, state = match["layer"], match["state"]
            is_copy = any(each.name == state and each.type[-1] not in "&*" for each in function.parameters)
            if is_copy and not re.search(rf"\b{layer}\.train\b", function.body):
                line = (
                    f"if (!{layer}.train) {state}.train = 0; /* A frozen layer has no room for statistics. */"
                )
                yield (
                    function.file,
                    lines_before(function.file, function.block.start + match.start(1), [line]),
                )


def _test_of_train(loop: Function) -> int | None:
    """Returns where the loop tests a layer's own `train`, if it does."""
    for name in _CURRENT_LAYER.findall(loop.body):
        if test := re.search(rf"\bif\s*\([^;{{}}]*\b{name}\.train\b", loop.body):
            return loop.block.start + test.start()
    return None
