"""The network of the layer test, as a prototxt with its weights in it and as the reference's operations."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from buildcfg.commands.verify import reference
from buildcfg.commands.verify.comparison import INPUT, Network
from buildcfg.commands.verify.reference import Array
from buildcfg.core.text import listing
from buildcfg.families.caffe.models.registry import Registry
from buildcfg.families.caffe.models.schema import read_schema
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.products import Untestable

# Small, because every value goes through the log.
IMAGE = (3, 8, 4)
TARGET = "target"

_LOADED_BATCH = 3
_BATCHES = {"TRAIN": 2, "TEST": 1}
_CHANNELS = 8
_OUTPUTS = 3
_REQUIRED = (
    *("DummyData", "Convolution", "ReLU", "Sigmoid", "Pooling", "LRN", "Eltwise", "Concat"),
    *("InnerProduct", "Flatten", "EuclideanLoss"),
)
_USUAL_BATCH_NORM = {"use_global_stats", "moving_average_fraction", "eps"}
_FROZEN = "param { lr_mult: 0 } "


class LayerNetwork(Network):
    """A small network in the manner of ResNet and MobileNet, with those of the layers that the fork has.

    Each blob is named after the number of its array.
    """

    def __init__(self, sources: Sources) -> None:
        super().__init__()
        schema, types = read_schema(sources), Registry.of(sources).types
        if schema is None or not schema.find("BlobProto", "shape"):
            raise Untestable("this Caffe is older than the format of the test's network")
        if missing := [name for name in _REQUIRED if name not in types]:
            raise Untestable(f"this fork has no {listing(missing, 'or')} layer")
        self.blobs: dict[str, list[int]] = {}
        """The name of each layer that learns -> its weights."""
        self.shown = [INPUT]
        self._layers: list[str] = []
        self._schema = schema

        self._data(resizes="Filter" in types)
        # Forks have several batch norms of their own under the same name.
        has_batch_norm = set(schema.messages.get("BatchNormParameter", ())) == _USUAL_BATCH_NORM
        has_scale = "Scale" in types and schema.find("ScaleParameter", "bias_term") is not None
        top = self._convolution(INPUT, IMAGE[0], _CHANNELS, has_bias=not has_batch_norm)
        if has_batch_norm:
            top = self._batch_norm(top)
        if has_scale:
            top = self._scale(top)
        top = self._plain("ReLU", reference.Rectifier(), [top], self._options("relu_param"))
        pooled = self._pooling("MAX", reference.MaxPool(), top)
        top = self._convolution(pooled, _CHANNELS, _CHANNELS, rectifies=True)
        top = self._convolution(top, _CHANNELS, _CHANNELS, groups=_CHANNELS)
        top = self._plain("Eltwise", reference.Sum(), [top, pooled])
        lrn = reference.LocalResponseNorm()
        options = self._options("lrn_param", f"local_size: {lrn.SIZE} alpha: {lrn.ALPHA} beta: {lrn.BETA}")
        top = self._plain("LRN", lrn, [top], options)
        top = self._convolution(top, _CHANNELS, _CHANNELS, groups=2, stride=2)
        if "Deconvolution" in types:
            top = self._upsample(top)
            top = self._plain("Concat", reference.Concatenation(), [top, pooled])
            top = self._pooling("AVE", reference.AveragePool(), top)
        else:
            others = self._pooling("AVE", reference.AveragePool(), pooled)
            top = self._plain("Concat", reference.Concatenation(), [top, others])
        top = self._convolution(top, 2 * _CHANNELS, _CHANNELS, size=1)
        top = self._plain("Sigmoid", reference.Logistic(), [top], self._options("sigmoid_param"))
        top = self._inner_product(top)
        self._layer("loss", "EuclideanLoss", [top, TARGET], ["loss"])

    def prototxt(self) -> str:
        # Caffe logs every value of a blob that no layer reads.
        copies = [
            _layer_text(f"show_{blob}", "Flatten", [blob], [f"shown_{blob}"], "")
            for blob in (*self.shown, TARGET)
        ]
        return "".join(['name: "layer_test"\n', *self._layers, *copies])

    def _layer(
        self, name: str, kind: str, bottoms: Sequence[object], tops: Sequence[object], rest: str = ""
    ) -> None:
        self._layers.append(_layer_text(name, kind, bottoms, tops, rest))

    def _options(self, message: str, fields: str = "") -> str:
        # A fork may default its engines to one that is not built.
        if self._schema.find("LayerParameter", message, "engine"):
            fields += " engine: DEFAULT"
        return f"{message} {{ {fields} }}" if fields else ""

    def _show(
        self, kind: str, bottoms: Sequence[int], top: int, rest: str, weights: Sequence[int] = ()
    ) -> int:
        name = f"layer_{len(self.kinds) - 1}"
        self._layer(name, kind, bottoms, [top], rest + _blobs_text(*(self.weights[each] for each in weights)))
        self.shown.append(top)
        if weights:
            self.blobs[name] = list(weights)
        return top

    def _data(self, resizes: bool) -> None:
        """Caffe draws the images and targets. Filter then gives the loaded network a smaller batch."""
        for phase, batch in _BATCHES.items():
            only, loaded = f"include {{ phase: {phase} }}", _LOADED_BATCH if resizes else batch
            drawn = 'data_filler { type: "uniform" min: -1 max: 1 }'
            fields = f"{_shape_text(loaded, *IMAGE)} {drawn} {_shape_text(loaded, _OUTPUTS)} {drawn}"
            tops: list[object] = [INPUT, TARGET]
            if resizes:
                tops = ["images", "targets", "ones", "zeros"]
                for count, value in ((batch, 1), (loaded - batch, 0)):
                    fields += f" {_shape_text(count, 1, 1, 1)} data_filler {{ value: {value} }}"
            self._layer("data", "DummyData", [], tops, f"{only} dummy_data_param {{ {fields} }}")
        if resizes:
            self._layer("kept", "Concat", ["ones", "zeros"], ["kept"], "concat_param { axis: 0 }")
            self._layer("filter", "Filter", ["images", "targets", "kept"], [INPUT, TARGET])

    def _plain(self, kind: str, operation: reference.Operation, bottoms: list[int], rest: str = "") -> int:
        return self._show(kind, bottoms, self.add(self.title(kind), operation, *bottoms), rest)

    def _pooling(self, method: str, operation: reference.Operation, bottom: int) -> int:
        top = self.add(self.title(f"{method} Pooling"), operation, bottom)
        options = self._options("pooling_param", f"pool: {method} kernel_size: 2 stride: 2")
        return self._show("Pooling", [bottom], top, options)

    def _convolution(
        self,
        bottom: int,
        channels: int,
        filters: int,
        size: int = 3,
        stride: int = 1,
        groups: int = 1,
        has_bias: bool = True,
        rectifies: bool = False,
    ) -> int:
        kind = f"{size}x{size} Convolution"
        if groups > 1:
            kind = f"{'depthwise' if groups == channels else 'grouped'} {kind}"
        if stride > 1:
            kind = f"strided {kind}"
        if rectifies:
            kind += " with ReLU in place"
        title = self.title(kind)
        weights = [self.add_weights(title, filters, channels // groups, size, size)]
        top = self.add(title, reference.Convolution(stride, groups), bottom, weights[0])
        if has_bias:
            weights.append(self.add_biases(title, filters))
            top = self.add(title, reference.Bias(), top, weights[1])
        if rectifies:
            top = self.add(title, reference.Rectifier(), top)
        fields = (
            f"num_output: {filters} kernel_size: {size} pad: {size // 2} stride: {stride} group: {groups}"
        )
        options = self._options("convolution_param", f"{fields} bias_term: {str(has_bias).lower()}")
        self._show("Convolution", [bottom], top, options, weights)
        if rectifies:
            self._layer("in_place", "ReLU", [top], [top], self._options("relu_param"))
        return top

    def _batch_norm(self, bottom: int) -> int:
        mean, variance = self.random(_CHANNELS, within=0.3), self.random(_CHANNELS, around=1, within=0.3)
        stored = _FROZEN * 3 + _blobs_text(mean, variance, np.ones(1))
        return self._plain("BatchNorm", reference.BatchNorm(mean, variance), [bottom], stored)

    def _scale(self, bottom: int) -> int:
        title = self.title("Scale")
        weights = [self.add_scales(title, _CHANNELS), self.add_biases(title, _CHANNELS)]
        top = self.add(
            title, reference.Bias(), self.add(title, reference.Scale(), bottom, weights[0]), weights[1]
        )
        return self._show("Scale", [bottom], top, "scale_param { bias_term: true }", weights)

    def _upsample(self, bottom: int) -> int:
        fields = f"num_output: {_CHANNELS} group: {_CHANNELS} kernel_size: 2 stride: 2 bias_term: false"
        rest = (
            _FROZEN + self._options("convolution_param", fields) + _blobs_text(np.ones((_CHANNELS, 1, 2, 2)))
        )
        return self._plain("Deconvolution", reference.Upsample(), [bottom], rest)

    def _inner_product(self, bottom: int) -> int:
        title, inputs = self.title("InnerProduct"), int(np.prod(self.shapes(*IMAGE)[bottom]))
        weights = [self.add_weights(title, _OUTPUTS, inputs), self.add_biases(title, _OUTPUTS)]
        product = self.add(title, reference.FullyConnected(), bottom, weights[0])
        top = self.add(title, reference.Bias(), product, weights[1])
        return self._show(
            "InnerProduct", [bottom], top, f"inner_product_param {{ num_output: {_OUTPUTS} }}", weights
        )


def _layer_text(name: str, kind: str, bottoms: Sequence[object], tops: Sequence[object], rest: str) -> str:
    blobs = [*(f'bottom: "{blob}"' for blob in bottoms), *(f'top: "{blob}"' for blob in tops)]
    return f'layer {{ name: "{name}" type: "{kind}" {" ".join(blobs)} {rest} }}\n'


def _shape_text(*shape: int) -> str:
    return "shape { " + "".join(f"dim: {size} " for size in shape) + "}"


def _blobs_text(*arrays: Array) -> str:
    return "".join(
        f" blobs {{ {_shape_text(*array.shape)} "
        + "".join(f"data: {value:.9g} " for value in array.flat)
        + "}"
        for array in arrays
    )
