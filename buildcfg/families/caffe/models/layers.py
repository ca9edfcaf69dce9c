"""What would go wrong when this build makes and runs the layers of a net."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from buildcfg.core.diagnostics import Finding, error
from buildcfg.core.text import did_you_mean
from buildcfg.families.caffe.models.cpu_code import cpu_stub
from buildcfg.families.caffe.models.engines import Engines
from buildcfg.families.caffe.models.faults import LAYERS, Fault
from buildcfg.families.caffe.models.nets import Layer, State, backward_layers, layers_of
from buildcfg.families.caffe.models.prototxt import Field
from buildcfg.families.caffe.models.registry import LayerType, Registry
from buildcfg.families.caffe.models.schema import Schema
from buildcfg.project.variant import Variant


@dataclass(frozen=True)
class LayerCheck:
    variant: Variant
    registry: Registry
    schema: Schema
    on_cpu: bool
    _stubs: dict[str, list[Finding | None]] = field(default_factory=dict)

    def faults(self, net: Field, state: State, file: str) -> Iterator[Fault]:
        layers = layers_of(net, state)
        trained = backward_layers(net, layers, self._has_weights) if state.phase == "TRAIN" else []
        backward = {id(layer) for layer in trained}
        for layer in layers:
            for finding in filter(None, self._findings(layer, id(layer) in backward)):
                yield replace(finding, file=file, line=layer.block.line), layer.name

    def _findings(self, layer: Layer, runs_backward: bool) -> Iterator[Finding | None]:
        layer_type = self._built_type(layer)
        if layer_type is None:
            yield self._missing(layer)
            return
        engines = Engines(self.variant, self.registry, self.schema)
        yield engines.unknown_engine(layer_type, layer.block)
        yield engines.unknown_backend(layer_type, layer.block)
        if self.on_cpu:
            if layer_type.name not in self._stubs:
                self._stubs[layer_type.name] = [
                    self._stub(layer_type, way) for way in ("Forward", "Backward")
                ]
            forward, backward = self._stubs[layer_type.name]
            yield forward or (backward if runs_backward else None)

    def _type_name(self, layer: Layer) -> str:
        return self.registry.modern_name(layer.type) if layer.is_old else layer.type

    def _built_type(self, layer: Layer) -> LayerType | None:
        candidates = self.registry.types.get(self._type_name(layer), ())
        return next((candidate for candidate in candidates if self.variant.compiles(candidate.place)), None)

    def _has_weights(self, layer: Layer) -> bool:
        layer_type = self._built_type(layer)
        methods = self.registry.all_methods(layer_type.class_name) if layer_type else ()
        return any(method.search(r"\bblobs_\s*\.\s*(resize|push_back)") for method in methods)

    def _missing(self, layer: Layer) -> Finding | None:
        name, types = self._type_name(layer), self.registry.types
        if not types or name.isdigit():
            return None
        message = f'Caffe will abort with "Unknown layer type: {name}" at {LAYERS}: '
        if settings := self.variant.settings_to_compile(known.place for known in types.get(name, ())):
            message += f"this fork compiles {name} layers only with {settings}."
            return error("layer-not-built", message, f"Run buildcfg init {settings} and rebuild.")
        if name in types:
            message += f"this build leaves out {types[name][0].place}, which registers it."
            return error(
                "layer-not-built", message, "See the #if around that line, and the Makefile's sources."
            )
        if not name:
            return error("unknown-layer", f"{message}no type is given.", "Add its type.")
        modern = self.registry.modern_name(name)
        message += "this fork has no such layer." + did_you_mean(modern if modern in types else name, types)
        fix = "Build the fork that the model was written for, or copy the layer's sources and fields from it."
        return error("unknown-layer", message, fix)

    def _stub(self, layer_type: LayerType, direction: str) -> Finding | None:
        stub = cpu_stub(self.variant, self.registry, layer_type, direction)
        if stub is None:
            return None
        if stub.aborts:
            state, outcome = "is not implemented", "Caffe will abort at"
        else:
            state = "is empty"
            outcome = (
                f"Caffe will silently compute no {'output' if direction == 'Forward' else 'gradient'} for"
            )
        when = "Training on the CPU" if direction == "Backward" else "On the CPU"
        message = f"{when}, {outcome} {LAYERS}: {layer_type.name}'s {direction}_cpu {state} ({stub.place})."
        how = "solver_mode: GPU" if self.variant.has("GPU") else "a GPU build (buildcfg init GPU=1)"
        return error("no-cpu-code", message, f"Use {how}, or write that method.")
