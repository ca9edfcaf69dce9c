"""Adds the gradient of the biases to a CPU batch norm that adds them in its forward pass."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.c_edits import lines_before
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import Function, callers, definitions
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext

_FORWARD, _BACKWARD = "forward_batchnorm_layer", "backward_batchnorm_layer"
_UPDATES = "bias_updates"
# The caller has the gradient only for a layer without batch norm.
# backward_batchnorm_layer(l, state); } else { backward_bias(l.bias_updates, l.delta, l.batch, l.n, k); }
_ONLY_WITHOUT = re.compile(rf"\b{_BACKWARD}\s*\([^;]*;\s*\}}?\s*else\s*(?:\{{[^{{}}]*\}}|[^;{{}}]*;)")
# backward_scale_cpu(l.x_norm, l.delta, l.batch, l.out_c, l.out_w*l.out_h, l.scale_updates);
_SCALE_GRADIENT = re.compile(r"(?<=[;{}])\s*(backward_scale_cpu\s*\(\s*(\w+(?:\.|->))x_norm\b)")
# The fork's backward_bias need not be declared in this file.
_LINES = (
    "{{ /* The gradient of the biases. */",
    "    int plane, place, places = {l}out_w*{l}out_h;",
    "    for (plane = 0; plane < {l}batch*{l}out_c; ++plane) {{",
    "        float total = 0;",
    "        for (place = 0; place < places; ++place) total += {l}delta[plane*places + place];",
    "        {l}bias_updates[plane % {l}out_c] += total;",
    "    }}",
    "}}",
)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    lacking = [function for function in definitions(sources, _BACKWARD) if _UPDATES not in function.body]
    if not lacking or not any("biases" in function.body for function in definitions(sources, _FORWARD)):
        return outcome
    layers = callers(sources, _BACKWARD)
    if not any(_ONLY_WITHOUT.search(caller.body) for caller in layers):
        return outcome
    doubled = [caller.name for caller in layers if _UPDATES in _ONLY_WITHOUT.sub("", caller.body)]
    edits: dict[str, list[Edit]] = {}
    for function in lacking:
        edit = _insertion(function)
        if edit and not doubled:
            edits.setdefault(function.file.name, []).append(edit)
            continue
        reason = f"{doubled[0]} would get the gradient twice" if doubled else "the function is not as usual"
        fix = f"Call backward_bias before {_BACKWARD}, in each layer that does not."
        outcome.findings.append(
            declined(
                patch,
                function.file,
                function.block.header_start + function.block.header.rindex(_BACKWARD),
                reason,
                fix,
            )
        )
    outcome.texts = {name: apply_edits(sources.files[name].text, each) for name, each in edits.items()}
    return outcome


def _insertion(function: Function) -> Edit | None:
    """The biases' gradient goes before that of the scales, since `delta` is changed after it."""
    match, file = _SCALE_GRADIENT.search(function.body), function.file
    if match is None:
        return None
    return lines_before(
        file, function.block.start + match.start(1), [line.format(l=match[2]) for line in _LINES]
    )
