"""Rewrite for calls of Caffe's GPU functions that a CPU_ONLY build compiles but does not declare."""

from __future__ import annotations

import re

from buildcfg.edits import apply_edits
from buildcfg.findings import note
from buildcfg.patching.insertion import insert_before_uses
from buildcfg.patching.patch import Outcome, Patch, Situation
from buildcfg.sources.collection import Sources
from buildcfg.sources.layer_code import CPU_ONLY

_CALL = re.compile(r"[;{})]\s*(caffe_gpu_\w+)\s*\(")


def rewrite(patch: Patch, sources: Sources, situation: Situation) -> Outcome:
    outcome = Outcome()
    if not sources.definitions("NO_GPU"):
        return outcome
    macros = sources.macros(CPU_ONLY)
    for file in sources.mentioning("caffe_gpu_"):
        if not file.name.endswith((".cpp", ".cc")) or "/test_" in file.name:
            continue
        uses: dict[str, list[int]] = {}
        for call in _CALL.finditer(file.live_statements(macros, certain=False)):
            uses.setdefault(call[1], []).append(call.start(1))
        reached = sources.reachable([file.name], macros, certain=False) if uses else []
        edits = []
        for name, offsets in uses.items():
            declaration = re.compile(rf"\bvoid\s+{name}\b")
            texts = (part.live_statements(macros, certain=False) for part in reached if name in part.text)
            if not (any(name in part.definitions for part in reached) or any(map(declaration.search, texts))):
                edits += insert_before_uses(
                    file, offsets, f"#ifdef CPU_ONLY\n#define {name}(...) NO_GPU\n#endif"
                )
                message = f"{name} needs a GPU, so a CPU build aborts if it gets here."
                fix = "Run nets that use this code on a GPU."
                outcome.findings.append(
                    note("patch-caution", message, fix, file.name, file.line_of(offsets[0]))
                )
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome
