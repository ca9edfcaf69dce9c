"""Layers that their author wrote for the GPU alone, leaving a stub for the CPU."""

from __future__ import annotations

from dataclasses import dataclass

from buildcfg.families.caffe.layer_code import aborts, computes, is_idle
from buildcfg.families.caffe.models.registry import LayerType, Registry
from buildcfg.project.variant import Place, Variant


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
    stops = aborts(code, has_gpu=variant.has("GPU"))
    if not (stops or is_idle(code)):
        return None
    twins = registry.methods(layer_type.class_name, f"{direction}_gpu")
    works_on_gpu = any(computes(twin.file.statements[twin.start : twin.end]) for twin in twins)
    return Stub(method.place, stops) if works_on_gpu else None
