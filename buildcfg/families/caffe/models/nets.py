"""Works out which layers Caffe would create from a net, or from the nets of a solver."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from buildcfg.families.caffe.models.prototxt import Field

# A solver's fields that name or embed a net, with the phases in which each is made.
NET_FIELDS = {"net": ("TRAIN", "TEST"), "train_net": ("TRAIN",), "test_net": ("TEST",)}


@dataclass(frozen=True)
class Layer:
    """A `layer` block, or one in the old `layers` syntax."""

    name: str
    type: str
    """As written, so in the `layers` syntax it is CONVOLUTION or conv."""
    block: Field
    is_old: bool


@dataclass(frozen=True)
class State:
    """A phase with its stages and level, which decides whether `include` and `exclude` rules are met."""

    phase: str
    settings: tuple[Field, ...] | None
    """The NetState blocks that apply. None if a caller could choose any stage and level."""

    def meets(self, rule: Field) -> bool | None:
        """Tells whether the rule is met. Returns None if that depends on the caller's stage or level."""
        if rule.get("phase") not in (None, self.phase):
            return False
        if self.settings is None:
            return None if any(field.name != "phase" for field in rule.fields) else True
        stages = {stage for block in self.settings for stage in block.values("stage")}
        levels = [value for block in self.settings for value in block.values("level")]
        level = _number(levels[-1]) if levels else 0
        return (
            stages.issuperset(rule.values("stage"))
            and stages.isdisjoint(rule.values("not_stage"))
            and all(_number(value) <= level for value in rule.values("min_level"))
            and all(_number(value) >= level for value in rule.values("max_level"))
        )


def layers_of(net: Field, state: State) -> list[Layer]:
    """Lists the layers that the net may have in that state."""
    layers = []
    for block in net.fields:
        if block.name in ("layer", "layers") and _may_be_included(block, state):
            own = block.child("layer") if block.all("layer") else block  # The oldest syntax has two levels.
            name = own.get("name") or f"at line {block.line}"
            layers.append(Layer(name, own.get("type") or "", block, is_old=block.name == "layers"))
    return layers


def _may_be_included(block: Field, state: State) -> bool:
    if any(state.meets(rule) for rule in block.all("exclude")):
        return False
    rules = block.all("include")
    return not rules or any(state.meets(rule) is not False for rule in rules)


def states_in_solver(solver: Field, net_field: str, net: Field) -> Iterator[State]:
    """Yields the states in which the solver creates the net that one of its fields gives."""
    for phase in NET_FIELDS[net_field.removesuffix("_param")]:
        if phase == "TRAIN" or solver.all("test_iter"):
            for block in solver.all(f"{phase.lower()}_state") or [Field("", 0)]:
                yield State(phase, (net.child("state"), block))


def locate_net(name: str, solver: Path, root: Path) -> Path | None:
    """Finds the net file that a solver names.

    Caffe looks from the folder where it is started, which is usually above the solver.
    """
    above = solver.resolve().parents
    folders = [Path(), *above, root]
    candidates = [*(folder / name for folder in folders), above[0] / Path(name).name]
    found = next(filter(os.path.isfile, candidates), None)
    if found and found.is_relative_to(Path.cwd()):
        return found.relative_to(Path.cwd())
    return found


def backward_layers(net: Field, layers: list[Layer], has_weights: Callable[[Layer], bool]) -> list[Layer]:
    """Lists the layers whose Backward runs in training: above something that learns, and below a loss."""
    if net.get("force_backward") in ("true", "True", "t", "1"):
        return [layer for layer in layers if layer.block.all("bottom")]
    learning_blobs: set[str] = set()
    above_weights = []
    for layer in layers:
        reads_learning_blob = not learning_blobs.isdisjoint(layer.block.values("bottom"))
        if reads_learning_blob or (has_weights(layer) and not _is_frozen(layer)):
            learning_blobs.update(layer.block.values("top"))
            above_weights.append(layer)
    blobs_under_loss: set[str] = set()
    found = []
    for layer in reversed(above_weights):
        if _is_loss(layer) or blobs_under_loss.intersection(layer.block.values("top")):
            blobs_under_loss |= _propagated_bottoms(layer)
            found.append(layer)
    return found[::-1]


def _propagated_bottoms(layer: Layer) -> set[str]:
    """Returns the layer's inputs, except those with `propagate_down: false`."""
    bottoms, flags = layer.block.values("bottom"), layer.block.values("propagate_down")
    blocked = {bottom for bottom, flag in zip(bottoms, flags, strict=False) if flag[:1] in "fF0"}
    return set(bottoms) - blocked


def _is_frozen(layer: Layer) -> bool:
    rates = layer.block.values("blobs_lr")
    if not rates:
        rates = [param.get("lr_mult") or "1" for param in layer.block.all("param")]
    return bool(rates) and not any(map(_number, rates))


def _is_loss(layer: Layer) -> bool:
    weights = layer.block.values("loss_weight")
    return any(map(_number, weights)) if weights else "loss" in layer.type.lower()


def _number(text: str) -> float:
    try:
        return float(text.rstrip("fF"))
    except ValueError:
        return 0  # Reported with the other fields.
