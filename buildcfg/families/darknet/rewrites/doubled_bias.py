"""Leaves the gradient of the biases to batch norm, in GPU layers that also sum it themselves."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.darknet.functions import callers, definitions
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext

_BACKWARD = "backward_batchnorm_layer_gpu"
# backward_bias_gpu(l.bias_updates_gpu, ...);
# for (i = 0; i < l.batch; ++i) { axpy_ongpu(..., l.bias_updates_gpu, 1); }
_SUM = re.compile(
    r"""
    \b(?:backward_bias_gpu\s*\(\s* | for\s*\([^(){}]*\)\s*(?P<braced>\{)?\s*axpy_\w+\s*\([^;]*?\b)
    (?P<layer>\w+(?:\.|->))bias_updates_gpu\b[^;]*;(?(braced)\s*\})
    """,
    re.VERBOSE,
)
# if (l.batch_normalize) { backward_batchnorm_layer_gpu(
_WITH_BATCH_NORM = re.compile(rf"\bif\s*\(\s*\w+(?:\.|->)batch_normalize\s*\)\s*\{{?\s*{_BACKWARD}\b")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    summing = [each for each in definitions(sources, _BACKWARD) if "bias_updates_gpu" in each.body]
    if not summing:
        return outcome
    always_sums = all(_SUM.search(each.body) for each in summing)
    edits: dict[str, list[Edit]] = {}
    for caller in callers(sources, _BACKWARD):
        for match in _SUM.finditer(caller.body):
            if not caller.always_runs(match.start()) or not _WITH_BATCH_NORM.search(caller.body):
                continue
            start = caller.block.start + match.start()
            if always_sums:
                test = f"if (!{match['layer']}batch_normalize) "
                edits.setdefault(caller.file.name, []).append(Edit(start, start, test))
            else:
                reason = f"{_BACKWARD} seems to sum the biases' gradient only when it uses cuDNN"
                fix = "Sum it there in every build, and here only for a layer without batch norm."
                outcome.findings.append(declined(patch, caller.file, start, reason, fix))
    outcome.texts = {name: apply_edits(sources.files[name].text, each) for name, each in edits.items()}
    return outcome
