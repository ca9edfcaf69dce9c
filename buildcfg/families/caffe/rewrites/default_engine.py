"""Changes a caffe.proto whose layers default to the CUDNN engine, so that the build chooses the engine."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.diagnostics import warning
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.scopes import enclosing
from buildcfg.project.tree import PatchContext

# optional Engine engine = 15 [default = CUDNN];
_CUDNN_BY_DEFAULT = re.compile(r"\bengine\s*=\s*\d+\s*\[[^\]]*?\bdefault\s*=\s*(CUDNN)\b")
# enum Engine { DEFAULT = 0; CAFFE = 1; CUDNN = 2; }
_HAS_DEFAULT = re.compile(r"\benum\s+Engine\s*\{[^}]*\bDEFAULT\s*=")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    for file in sources.matching("caffe.proto"):
        edits = []
        for match in _CUDNN_BY_DEFAULT.finditer(file.code):
            if any(_HAS_DEFAULT.search(file.code, b.start, b.end) for b in enclosing(file, match.start())):
                edits.append(Edit(*match.span(1), "DEFAULT"))
            else:
                message = f"{patch.id} left this field alone because its message has no engine DEFAULT."
                fix = "Change the default to an engine that your build has."
                line = file.line_of(match.start())
                outcome.findings.append(warning("patch-declined", message, fix, file=file.name, line=line))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome
