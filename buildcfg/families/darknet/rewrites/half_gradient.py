"""Makes a convolution in half precision add to its input's gradient."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.c_edits import lines_before
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import definitions
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.lexer import calls, statement_start
from buildcfg.project.tree import PatchContext

_TO_HALF = "cuda_convert_f32_to_f16"
_ALPHA, _BETA, _RESULT = 1, 10, 12
# ); cuda_convert_f16_to_f32(input16, input16_size, state.delta);
_COPIED_BACK = re.compile(
    r"[\s)]*(?:,[^;]*)?;\s*cuda_convert_f16_to_f32\s*\(\s*(\w+)\s*,\s*([^,;]+),\s*(\w+(?:\.|->)delta\w*)\s*\)"
)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    edits: dict[str, list[Edit]] = {}
    for function in definitions(sources, "backward_convolutional_layer_gpu"):
        body, base, file = function.body, function.block.start, function.file
        for call in calls(body, "cudnnConvolutionBackwardData"):
            given = [body[start:end].strip() for start, end in call.arguments]
            copy = _COPIED_BACK.match(body, call.arguments[-1][1]) if len(given) == _RESULT + 1 else None
            if not copy or copy[1] != given[_RESULT] or not _is_always(0, given[_BETA], body):
                continue
            start = statement_start(body, call.arguments[0][0])
            start += len(body[start:]) - len(body[start:].lstrip())
            # The whole statement is the call, perhaps inside a checking macro.
            is_plain = re.fullmatch(r"(?!if\b|else\b)(?:\w+\s*\(\s*)+", body[start : call.arguments[0][0]])
            if not (is_plain and _TO_HALF in body and _is_always(1, given[_ALPHA], body)):
                fix = f"Convert {copy[3]} into {copy[1]} before this call, and give it a beta of 1."
                outcome.findings.append(declined(patch, file, base + start, "the call is not as usual", fix))
                continue
            beta = base + body.index(given[_BETA], call.arguments[_BETA][0])
            edits.setdefault(file.name, []).extend(
                [
                    lines_before(file, base + start, [f"{_TO_HALF}({copy[3]}, {copy[2]}, {copy[1]});"]),
                    Edit(beta, beta + len(given[_BETA]), given[_ALPHA]),
                ]
            )
    outcome.texts = {name: apply_edits(sources.files[name].text, each) for name, each in edits.items()}
    return outcome


def _is_always(value: int, argument: str, body: str) -> bool:
    """Whether the argument is the address of a variable to which the function gives only that value."""
    name = re.escape(argument.removeprefix("&").strip())
    # float alpha = 1, beta = 0.0f;
    assigned = re.findall(rf"(?<![\w.>]){name}\s*([-+*/]?=(?!=)[^,;]*)", body)
    return bool(assigned) and all(re.fullmatch(rf"=\s*{value}(?:\.0*)?f?\s*", each) for each in assigned)
