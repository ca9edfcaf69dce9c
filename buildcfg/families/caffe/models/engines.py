"""Foresees "has unknown engine", and its twin "Unknown database backend"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from buildcfg.core.diagnostics import Finding, error
from buildcfg.core.text import capitalised
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.models.faults import LAYERS
from buildcfg.families.caffe.models.prototxt import Field
from buildcfg.families.caffe.models.registry import LayerType, Registry
from buildcfg.families.caffe.models.schema import Schema
from buildcfg.project.variant import Place, Variant

DEFAULT_ENGINE_PATCH = "caffe-default-engine"


@dataclass(frozen=True)
class Engines:
    variant: Variant
    registry: Registry
    schema: Schema

    def unknown_engine(self, layer_type: LayerType, block: Field) -> Finding | None:
        for made, settings in self._made_by_factory(layer_type, block, set()):
            if finding := self._refusal(made, settings):
                return finding
        return None

    def unknown_backend(self, layer_type: LayerType, block: Field) -> Finding | None:
        declaration = self.schema.find("LayerParameter", "data_param", "backend")
        methods = self.registry.all_methods(layer_type.class_name) if block.all("data_param") else ()
        if not (declaration and any(m.search(r"\bGetDB\b|\breader_\b") for m in methods)):
            return None
        backend = block.child("data_param").get("backend") or self.schema.default(declaration)
        places = self.registry.places("GetDB", rf"\bcase\s+DataParameter_DB_{re.escape(str(backend))}\b")
        if not places or any(map(self.variant.compiles, places)):
            return None
        message = (
            f'Caffe will abort with "Unknown database backend" at {LAYERS}: this build has no {backend}.'
        )
        return error("layer-not-built", message, _fix(self._rebuilding(places), "name another backend"))

    def _made_by_factory(
        self, layer_type: LayerType, block: Field, seen: set[str]
    ) -> Iterator[tuple[LayerType, Field]]:
        """The layer and those that it makes inside itself, each with the settings that reach it."""
        yield layer_type, block
        seen.add(layer_type.name)
        for method in self.registry.all_methods(layer_type.class_name):
            for match, _ in method.search(r'\b(\w+)\s*(?:\.|->)\s*set_type\(\s*"(\w+)"'):
                copied = method.search(rf"\b{match[1]}\s*[(=]\s*(this\s*->\s*)?layer_param")
                if match[2] in self.registry.types and match[2] not in seen:
                    inner = self.registry.types[match[2]][0]
                    yield from self._made_by_factory(inner, block if copied else Field("", 0), seen)

    def _refusal(self, layer_type: LayerType, block: Field) -> Finding | None:
        creator = layer_type.creator
        if creator is None or not creator.search(r"LOG\s*\(\s*FATAL"):
            return None
        names = (match[1] for match, _ in creator.search(r"\b(\w+_param)\s*\("))
        declared = ((name, self.schema.find("LayerParameter", name, "engine")) for name in names)
        group, declaration = next((pair for pair in declared if pair[1]), ("", None))
        if declaration is None:
            return None
        written = block.child(group).get("engine")
        engine = written or self.schema.default(declaration)
        branches = creator.search(r"(?:==|\bcase)\s*\w+(?:_Engine_|::)([A-Z]\w*)")
        places = [place for match, place in branches if match[1] == engine]
        known = engine in self.schema.enums.get(self.schema.type_of(declaration), ())
        if not (branches and known) or any(map(self.variant.compiles, places)):
            return None
        message = f'Caffe will abort with "has unknown engine" at {LAYERS}: this build has no {engine} engine'
        if written:
            return error(
                "unknown-engine", f"{message}.", _fix(self._rebuilding(places), f"remove engine: {engine}")
            )
        message += f", and this fork's {PROTO} makes that the default where a layer names none."
        cure = f"run buildcfg patch --only {DEFAULT_ENGINE_PATCH} and rebuild" if engine == "CUDNN" else None
        return error(
            "unknown-engine", message, _fix(cure, self._rebuilding(places), "write engine: CAFFE in each")
        )

    def _rebuilding(self, places: list[Place]) -> str | None:
        settings = self.variant.settings_to_compile(places)
        return settings and f"run buildcfg init {settings} and rebuild"


def _fix(*ways: str | None) -> str:
    text = "; or ".join(filter(None, ways))
    return f"{capitalised(text)}."
