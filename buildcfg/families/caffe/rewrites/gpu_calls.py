"""Rewrite for calls of Caffe's GPU functions that a CPU_ONLY build compiles but does not declare."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.c_edits import insert_before_uses
from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.diagnostics import note
from buildcfg.core.edits import apply_edits
from buildcfg.families.caffe.layer_code import CPU_ONLY
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext

_CALL = re.compile(r"[;{})]\s*(caffe_gpu_\w+)\s*(<[\w\s:]+>\s*)?\(")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    if not sources.definitions("NO_GPU"):
        return outcome
    macros = sources.macros(CPU_ONLY)
    for file in sources.mentioning("caffe_gpu_"):
        if not file.name.endswith((".cpp", ".cc")) or "/test_" in file.name:
            continue
        uses: dict[str, list[re.Match[str]]] = {}
        for call in _CALL.finditer(file.live_statements(macros, certain=False)):
            uses.setdefault(call[1], []).append(call)
        reached = sources.reachable([file.name], macros, certain=False) if uses else []
        edits = []
        for name, calls in uses.items():
            declaration = re.compile(rf"\bvoid\s+{name}\b")
            texts = (part.live_statements(macros, certain=False) for part in reached if name in part.text)
            if not (any(name in part.definitions for part in reached) or any(map(declaration.search, texts))):
                offsets = [call.start(1) for call in calls]
                stand_in = _stand_in(name, any(call[2] for call in calls))
                edits += insert_before_uses(file, offsets, f"#ifdef CPU_ONLY\n{stand_in}\n#endif")
                message = f"{name} needs a GPU, so a CPU build aborts if it gets here."
                fix = "Run nets that use this code on a GPU."
                outcome.findings.append(
                    note("patch-caution", message, fix, file.name, file.line_of(offsets[0]))
                )
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _stand_in(name: str, is_given_a_type: bool) -> str:
    """A macro cannot take `<Dtype>`, so such a call needs a function."""
    if not is_given_a_type:
        return f"#define {name}(...) NO_GPU"
    function = f"static inline void {name}(...) {{ NO_GPU; }}"
    return f"template <typename> {function}\n{function}"
