"""What a choice of switches does to models in general, said before anything is built."""

from __future__ import annotations

from collections.abc import Iterator

from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.text import listing
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.models.cpu_code import cpu_stub
from buildcfg.families.caffe.models.engines import DEFAULT_ENGINE_PATCH
from buildcfg.families.caffe.models.registry import Registry
from buildcfg.families.caffe.models.schema import read_schema
from buildcfg.project.variant import Place, Variant

_OUTCOMES = {
    ("Forward", False): "silently compute nothing",
    ("Backward", False): "silently pass no gradient in training",
    ("Forward", True): "abort",
    ("Backward", True): "abort in training",
}


def in_check(variant: Variant) -> Iterator[Finding]:
    """Reads caffe.proto alone, so that `check` stays quick."""
    schema = None if variant.has("CUDNN") else read_schema(variant.tree.root)
    engines = (
        [fields["engine"] for fields in schema.messages.values() if "engine" in fields] if schema else []
    )
    if affected := [engine for engine in engines if engine.default == "CUDNN"]:
        kinds = listing(engine.owner.removesuffix("Parameter") for engine in affected)
        message = (
            f"cuDNN is off, but this fork makes it the default engine of {kinds} layers. Every model "
            'with such a layer will abort with "has unknown engine", unless it names another engine.'
        )
        fix = f"Run buildcfg patch --only {DEFAULT_ENGINE_PATCH}; it lets the build choose the engine."
        yield warning("default-engine", message, fix, file=PROTO, line=affected[0].line)


def after_init(variant: Variant) -> Iterator[Finding]:
    yield from in_check(variant)
    if not variant.has("GPU"):
        yield from _gpu_only_layers(variant)


def _gpu_only_layers(variant: Variant) -> Iterator[Finding]:
    registry = Registry(variant.tree.sources)
    groups: dict[str, dict[str, Place]] = {}
    for name, (layer_type, *_) in sorted(registry.types.items()):
        for direction in ("Forward", "Backward") if variant.compiles(layer_type.place) else ():
            if stub := cpu_stub(variant, registry, layer_type, direction):
                groups.setdefault(_OUTCOMES[direction, stub.aborts], {})[name] = stub.place
                break
    for outcome, places in groups.items():
        message = f"In this CPU build, {listing(places)} layers {outcome}: only their GPU code was written."
        fix = "To see whether your model uses them, run buildcfg check --model FILE."
        first = next(iter(places.values()))
        yield warning("no-cpu-code", message, fix, file=first.file.name, line=first.line)
