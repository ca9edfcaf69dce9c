"""The network of the layer test, as a .cfg file, as a weights file and as the reference's operations."""

from __future__ import annotations

import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from buildcfg.commands.verify import reference
from buildcfg.commands.verify.comparison import INPUT, Network
from buildcfg.commands.verify.reference import Array
from buildcfg.families.darknet.functions import definitions
from buildcfg.parsers.c.collection import Sources

# Batch norm needs this many values. cuDNN divides by their count, and darknet by one less.
BATCH = 8
IMAGE = (3, 32, 48)
LEARNING_RATE = 0.01
# On a GPU, forks clip a connected layer's delta at 1. The loss is scaled down, and the rate up to match.
LOSS_SCALE = 1 / 16

_NET = (
    f"[net]\nbatch={BATCH}\nsubdivisions=1\nchannels={IMAGE[0]}\nheight={IMAGE[1]}\nwidth={IMAGE[2]}\n"
    f"learning_rate={LEARNING_RATE / LOSS_SCALE}\nmomentum=0\ndecay=0\npolicy=constant\nmax_batches=1000\n"
)
# float leaky_activate(float x){return (x>0) ? x : .1f*x;}
_LEAKY_SLOPE = re.compile(r"\bleaky_activate\s*\([^)]*\)\s*\{[^}]*:\s*(\d*\.\d+)f?\s*\*\s*x\s*;")


@dataclass(frozen=True)
class Section:
    """A layer of the .cfg file."""

    kind: str
    options: Mapping[str, object]
    output: int
    """The number of the array that it must hold."""
    shows_gradient: bool = False
    """Whether every fork leaves the gradient of that array in the layer's `delta`."""


class LayerNetwork(Network):
    """A small YOLO-like network, with those of the usual layers that the fork has."""

    def __init__(self, sources: Sources) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self._stored: list[int | Array] = []
        self._channels = {INPUT: IMAGE[0]}
        self._slope = _leaky_slope(sources)
        has_upsample = bool(sources.mentioning("forward_upsample_layer"))

        # Pooling follows the first layer, which forks keep in single precision. Half would leave ties.
        first = self._convolution(8, normalize=True)
        pooled = self._weightless("maxpool", reference.MaxPool(), [-1], size=2, stride=2)
        # Wide enough for Winograd's method and for Tensor Cores.
        wide = self._convolution(32, normalize=True)
        self._convolution(16, size=1)
        self._convolution(32, groups=4 if _has_groups(sources) else 1)
        self._weightless("shortcut", reference.Sum(), [-1, wide], **{"from": wide}, activation="linear")
        activation = "mish" if sources.mentioning("activate_array_mish") else "leaky"
        joined = self._convolution(8, stride=2 if has_upsample else 1, activation=activation)
        if has_upsample:
            joined = self._weightless("upsample", reference.Upsample(), [-1], stride=2)
        self._weightless("route", reference.Concatenation(), [joined, pooled], layers=f"{joined},{pooled}")
        last = self._convolution(4, stride=2, activation="logistic")
        # On a GPU, batch norm's backward pass may overwrite the layer's output, so routes keep copies.
        for copied in (first, wide, last):
            self.title("route")
            self.sections.append(Section("route", {"layers": copied}, self.sections[copied].output))
        # Before that function came, the matrix was stored the other way round.
        if sources.mentioning("transpose_matrix"):
            self._connected(4)

    def cfg(self) -> str:
        layers = [
            f"[{section.kind}]\n" + "".join(f"{key}={value}\n" for key, value in section.options.items())
            for section in self.sections
        ]
        return "\n".join([_NET, *layers, f"[cost]\ntype=sse\nscale={LOSS_SCALE}\n"])

    def weights_file(self) -> bytes:
        # The header is the format's version, 0.1.0, and the number of images seen.
        return struct.pack("=4i", 0, 1, 0, 0) + self._flat_weights().astype(np.float32).tobytes()

    def read_weights(self, data: bytes) -> dict[int, Array] | None:
        """Reads a file that the fork saved. Returns None if it is not laid out like ours."""
        size = 4 * self._flat_weights().size
        if len(data) - size not in (16, 20):  # The number of images seen has 32 or 64 bits.
            return None
        values, weights = np.frombuffer(data[-size:], np.float32).astype(np.float64), {}
        for each in self._stored:
            like = self.weights[each] if isinstance(each, int) else each
            if isinstance(each, int):
                weights[each] = values[: like.size].reshape(like.shape)
            values = values[like.size :]
        return weights

    def _flat_weights(self) -> Array:
        return np.concatenate(
            [(self.weights[each] if isinstance(each, int) else each).ravel() for each in self._stored]
        )

    def _append(self, section: Section, channels: int) -> int:
        self._channels[section.output] = channels
        self.sections.append(section)
        return len(self.sections) - 1

    def _convolution(
        self,
        filters: int,
        size: int = 3,
        stride: int = 1,
        groups: int = 1,
        normalize: bool = False,
        activation: str = "leaky",
    ) -> int:
        options: dict[str, object] = {"filters": filters, "size": size, "stride": stride, "pad": size // 2}
        options["activation"] = activation
        kind = f"{size}x{size} convolution"
        if stride > 1:
            kind = f"strided {kind}"
        if groups > 1:
            kind, options["groups"] = f"grouped {kind}", groups
        if normalize:
            kind, options["batch_normalize"] = f"{kind} with batch norm", 1
        title = self.title(kind)
        source = self.sections[-1].output if self.sections else INPUT

        weights = self.add_weights(title, filters, self._channels[source] // groups, size, size)
        output = self.add(title, reference.Convolution(stride, groups), source, weights)
        for_batch_norm: list[int | Array] = []
        if normalize:
            scales = self.add_scales(title, filters)
            mean, variance = self.random(filters, within=0.3), self.random(filters, around=1, within=0.3)
            output = self.add(title, reference.BatchNorm(mean, variance, ddof=1), output)
            output = self.add(title, reference.Scale(), output, scales)
            for_batch_norm = [scales, mean, variance]
        biases = self.add_biases(title, filters)
        output = self.add(title, reference.Bias(), output, biases)
        activations = {
            "leaky": reference.Rectifier(self._slope),
            "logistic": reference.Logistic(),
            "mish": reference.Mish(),
        }
        output = self.add(title, activations[activation], output)
        self._stored += [biases, *for_batch_norm, weights]
        return self._append(Section("convolutional", options, output), filters)

    def _connected(self, outputs: int) -> None:
        title, source = self.title("connected"), self.sections[-1].output
        weights = self.add_weights(title, outputs, int(np.prod(self.shapes(*IMAGE)[source])))
        biases = self.add_biases(title, outputs)
        product = self.add(title, reference.FullyConnected(), source, weights)
        self._stored += [biases, weights]
        output = self.add(title, reference.Bias(), product, biases)
        self._append(Section("connected", {"output": outputs, "activation": "linear"}, output), outputs)

    def _weightless(self, kind: str, operation: reference.Operation, of: list[int], **options: object) -> int:
        inputs = [self.sections[index].output for index in of]
        output = self.add(self.title(kind), operation, *inputs)
        channels = [self._channels[each] for each in inputs]
        section = Section(kind, options, output, shows_gradient=True)
        return self._append(section, sum(channels) if kind == "route" else channels[0])


def _has_groups(sources: Sources) -> bool:
    return any("groups" in function.body for function in definitions(sources, "forward_convolutional_layer"))


def _leaky_slope(sources: Sources) -> float:
    """Forks for fixed-point hardware use a power of two."""
    matches = (_LEAKY_SLOPE.search(file.code) for file in sources.mentioning("leaky_activate"))
    return next((float(match[1]) for match in matches if match), 0.1)
