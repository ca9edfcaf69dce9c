"""Rewrite for CUDNN_BN_MIN_EPSILON as the value of epsilon, rather than as its limit."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.cudnn import compiled_calls, is_cudnn_header
from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.diagnostics import note
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros

_NAME = "CUDNN_BN_MIN_EPSILON"
_OLD_VALUE = "1e-5"
# Example: cudnnBatchNormalizationForwardTraining
_BATCH_NORM = re.compile(r"\bcudnnBatchNormalization(?:Forward|Backward)\w*")
# Example: const double epsilon = CUDNN_BN_MIN_EPSILON;
_DECLARED = re.compile(rf"\bdouble\s+\w+\s*=\s*({_NAME})\s*;")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Writes the constant's old value in each file that has no other use for it than as epsilon."""
    outcome = Outcome()
    for file in sources.mentioning(_NAME):
        if is_cudnn_header(file) or not _BATCH_NORM.search(file.code):
            continue
        macros = sources.macros(version_macros(context.toolchain))
        found = (match.start() for match in re.finditer(rf"\b{_NAME}\b", file.code))
        uses = [offset for offset in found if file.is_live(offset, macros, certain=False)]
        # MatConvNet, for one, subtracts the constant before cuDNN adds it, which is right for any value.
        if not uses or not _uses_as_epsilon(file, macros).issuperset(uses):
            continue
        edits = [Edit(offset, offset + len(_NAME), _OLD_VALUE) for offset in uses]
        outcome.texts[file.name] = apply_edits(file.text, edits)
        message = f"{patch.id} makes epsilon {_OLD_VALUE} here, as it was before cuDNN 7.5 made {_NAME} 0."
        fix = "If your weights were trained with cuDNN 7.5 or later, write 0.0 to keep their exact results."
        outcome.findings.append(note("patch-caution", message, fix, file.name, file.line_of(uses[0])))
    return outcome


def _uses_as_epsilon(file: SourceFile, macros: Macros) -> set[int]:
    """Returns where the constant is a whole argument of a batch norm call, or a variable's first value."""
    offsets = {match.start(1) for match in _DECLARED.finditer(file.code)}
    for function in set(_BATCH_NORM.findall(file.code)):
        for call in compiled_calls(file, function, macros):
            for start, end in call.arguments:
                if file.code[start:end].strip() == _NAME:
                    offsets.add(file.code.index(_NAME, start))
    return offsets
