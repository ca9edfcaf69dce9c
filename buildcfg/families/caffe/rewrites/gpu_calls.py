"""Adds stubs for the GPU functions of Caffe that a CPU_ONLY build calls but does not declare."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.c_edits import insert_before_uses
from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.diagnostics import note
from buildcfg.core.edits import apply_edits
from buildcfg.families.caffe.layer_code import CPU_ONLY
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.project.tree import PatchContext

# { caffe_gpu_set<Dtype>(count, 0, data); }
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
        if not uses:
            continue
        reached = sources.reachable([file.name], macros, certain=False)
        edits = []
        for name, calls in uses.items():
            if _is_declared(name, reached, macros):
                continue
            offsets = [call.start(1) for call in calls]
            stub = _stub(name, is_template=any(call[2] for call in calls))
            edits += insert_before_uses(file, offsets, f"#ifdef CPU_ONLY\n{stub}\n#endif")
            message = f"{name} needs a GPU, so a CPU build aborts if it gets here."
            fix = "Run nets that use this code on a GPU."
            outcome.findings.append(note("patch-caution", message, fix, file.name, file.line_of(offsets[0])))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _is_declared(name: str, files: list[SourceFile], macros: Macros) -> bool:
    """Tells whether one of the files declares the name, as a macro or as a function."""
    if any(name in file.definitions for file in files):
        return True
    declaration = re.compile(rf"\bvoid\s+{name}\b")
    texts = (file.live_statements(macros, certain=False) for file in files if name in file.text)
    return any(map(declaration.search, texts))


def _stub(name: str, *, is_template: bool) -> str:
    """Returns code that aborts in the function's place. A macro cannot take `<Dtype>`; a function can."""
    if not is_template:
        return f"#define {name}(...) NO_GPU"
    function = f"static inline void {name}(...) {{ NO_GPU; }}"
    return f"template <typename> {function}\n{function}"
