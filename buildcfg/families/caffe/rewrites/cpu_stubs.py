"""Gives Caffe layers the stubs that their GPU methods need in a CPU_ONLY build."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from buildcfg.configuration.patching.patch import Outcome, Patch
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.families.caffe.layer_code import CPU_ONLY
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.c.scopes import Declaration, declared_methods, methods_of
from buildcfg.project.tree import PatchContext

# INSTANTIATE_CLASS(ReLULayer);
_INSTANTIATION = re.compile(r"INSTANTIATE_CLASS\s*\(\s*(\w+)\s*\)")
# STUB_GPU(ReLULayer);  or  STUB_GPU_FORWARD(ThresholdLayer, Forward);
_STUB = re.compile(r"(STUB_\w+)\s*\(\s*(\w+)\s*(?:,\s*(\w+)\s*)?\)[ \t]*;?")
# (int count, bool skip = false)
_DEFAULT_ARGUMENT = re.compile(r"\s*=[^,)]*")
_USUAL_MACROS = ("STUB_GPU", "STUB_GPU_FORWARD", "STUB_GPU_BACKWARD")
_USUAL_METHODS = ("Forward_gpu", "Backward_gpu")


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    outcome = Outcome()
    # Where Forward returns the loss, or layers have further template parameters, the macro differs.
    if not any("void classname<Dtype>::Forward_gpu" in d.body for d in sources.definitions("STUB_GPU")):
        return outcome
    macros = sources.macros(CPU_ONLY)
    for file in sources.mentioning("INSTANTIATE_CLASS"):
        if file.name.endswith((".cpp", ".cc")):
            code = file.live_statements(macros, certain=False)
            stubs: dict[str, list[re.Match[str]]] = {}
            for stub in _STUB.finditer(code):
                stubs.setdefault(stub[2], []).append(stub)
            edits: list[Edit] = []
            for match in _INSTANTIATION.finditer(code):
                edits += _edits(sources, macros, file, stubs.get(match[1], []), match)
            if edits:
                outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _edits(
    sources: Sources,
    macros: Macros,
    file: SourceFile,
    stubs: list[re.Match[str]],
    instantiation: re.Match[str],
) -> Iterator[Edit]:
    """Fixes one layer's STUB_ macros, and adds a stub for each GPU method that is still undefined."""
    layer = instantiation[1]
    declared = _gpu_methods(sources, macros, file, layer)
    if declared is None:
        return
    missing = {method.name: method for method in declared}
    for name, _ in methods_of(file, file.live_statements(macros, certain=False), layer):
        missing.pop(name, None)
    for stub in stubs:
        macro, _, direction = stub.groups()
        if macro not in _USUAL_MACROS and sources.definitions(macro):
            return  # The fork's own macro could define anything.
        names = {f"{direction}_gpu"} if direction else set(_USUAL_METHODS)
        if not names <= missing.keys():
            yield Edit(stub.start(), stub.end(), f"/* {stub[0]} does not fit this class. */")
            continue
        if not sources.definitions(macro):
            if direction:
                return
            yield Edit(*stub.span(1), "STUB_GPU")
        missing = {name: method for name, method in missing.items() if name not in names}
    undefined = [m for m in missing.values() if m.name not in _cpu_methods(sources, macros, layer)]
    needed = [method for method in undefined if method.is_virtual or method.name in _USUAL_METHODS]
    if needed:
        start = file.line_start(instantiation.start())
        yield Edit(start, start, file.line_end.join(_stubs(layer, needed)))


def _gpu_methods(sources: Sources, macros: Macros, file: SourceFile, layer: str) -> list[Declaration] | None:
    """Lists the GPU methods that the layer's class declares. Returns None if that is not clear.

    A tree may hold stale headers too, so only the included ones count.
    """
    for header in sources.reachable([file.name], macros, certain=False):
        if layer in header.words:
            methods = declared_methods(header, header.live_statements(macros, certain=False), layer)
            if methods is not None:
                found = [method for method in methods if "gpu" in method.name.lower()]
                overloaded = len({method.name for method in found}) < len(found)
                return None if overloaded else found
    return None


@lru_cache(maxsize=64)
def _cpu_methods(sources: Sources, macros: Macros, layer: str) -> frozenset[str]:
    """Returns the layer's methods that any file of a CPU build defines."""
    files = (file for file in sources.naming(layer) if not file.name.endswith(".cu"))
    found = (
        m for file in files for m in methods_of(file, file.live_statements(macros, certain=False), layer)
    )
    return frozenset(name for name, _ in found)


def _stubs(layer: str, methods: Sequence[Declaration]) -> Iterator[str]:
    yield "#ifdef CPU_ONLY"
    for method in methods:
        parameters = _DEFAULT_ARGUMENT.sub("", method.parameters)
        yield "template <typename Dtype>"
        yield f"void {layer}<Dtype>::{method.name}{parameters} {{ NO_GPU; }}"
    yield from ("#endif", "")
