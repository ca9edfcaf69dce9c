"""Layers that their author wrote for the GPU alone, leaving a stub for the CPU."""

from __future__ import annotations

import re
from dataclasses import dataclass

from buildcfg.families.caffe.models.registry import Function, LayerType, Registry
from buildcfg.sources.lexer import blank, calls
from buildcfg.trees.variant import Place, Variant

_FATAL = re.compile(r"NOT_IMPLEMENTED|NO_GPU|LOG\s*\(\s*FATAL|(assert|CHECK)\s*\(\s*(0|false)\b")
_TO_THE_GPU = re.compile(r"(this\s*->\s*)?(Forward|Backward)_gpu\s*\(")
_TO_THE_CPU = re.compile(r"(return\s+)?(this\s*->\s*)?(Forward|Backward)_cpu\s*\(")
_IDLE = re.compile(r"$|return(\s+(Dtype\s*)?[(\d.)]+)?$|[DV]?LOG\w*\s*\(|f?printf\s*\(|(std::)?c(out|err)\b")


@dataclass(frozen=True)
class Stub:
    place: Place
    aborts: bool
    """Otherwise it does nothing, in silence."""


def cpu_stub(variant: Variant, registry: Registry, layer_type: LayerType, direction: str) -> Stub | None:
    """`direction` is Forward or Backward. A method that has nothing to do on a GPU either is no stub."""
    methods = registry.methods(layer_type.class_name, f"{direction}_cpu")
    method = next((method for method in methods if variant.compiles(method.place)), None)
    if method is None:
        return None
    code = method.file.live_statements(variant.macros, certain=False)[method.start : method.end]
    work = _work(code)
    stoppers = [_FATAL] if variant.has("GPU") else [_FATAL, _TO_THE_GPU]
    stopping = [statement for statement in work if any(pattern.match(statement) for pattern in stoppers)]
    if work != stopping and not any(map(_FATAL.match, _unconditional(code))):
        return None
    on_gpu = registry.methods(layer_type.class_name, f"{direction}_gpu")
    return Stub(method.place, bool(work)) if any(map(_computes, on_gpu)) else None


def _computes(method: Function) -> bool:
    work = _work(method.file.statements[method.start : method.end])
    return any(not (_FATAL.match(statement) or _TO_THE_CPU.match(statement)) for statement in work)


def _work(code: str) -> list[str]:
    """The statements that do something, without the loops and tests around them."""
    for call in [call for keyword in ("if", "for", "while") for call in calls(code, keyword)]:
        code = code[: call.start] + blank(code[call.start : call.close + 1]) + code[call.close + 1 :]
    statements = (statement.strip() for statement in re.split(r"[;{}]|\belse\b", code))
    return [statement for statement in statements if _FATAL.match(statement) or not _IDLE.match(statement)]


def _unconditional(code: str) -> list[str]:
    """The statements that every call reaches."""
    code, count = re.split(r"\breturn\b", code)[0], 1
    while count:
        code, count = re.subn(r"\{[^{}]*\}", ";", code)
    return [statement.strip() for statement in code.partition("{")[0].split(";")]
