"""Turns a darknet cfg or a Caffe prototxt into an ONNX model that does the same work, with random weights.

Batch normalisation is left out, since every runtime would fold it into the convolution. So are the heads
(yolo, softmax), which favours the other runtimes slightly.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper, shape_inference

from buildcfg.families.caffe.models.prototxt import Field, read_prototxt
from buildcfg.families.darknet.models.cfg import Section, read_cfg

INPUT = "input"


class Graph:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.shape = shape
        self.channels = {INPUT: shape[1]}
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._random = np.random.default_rng(0)

    def constant(self, values: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(values, name))
        return name

    def node(self, kind: str, *inputs: str, channels: int = 0, **attributes: object) -> str:
        name = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        self.channels[name] = channels or self.channels[inputs[0]]
        return name

    def convolution(self, source: str, filters: int, size: int, stride: int, pad: int, groups: int) -> str:
        depth = self.channels[source] // groups
        weights = self._random.normal(0, 1 / (size * depth**0.5), (filters, depth, size, size))
        parameters = self.constant(weights.astype(np.float32)), self.constant(np.ones(filters, np.float32))
        window = {"kernel_shape": [size] * 2, "strides": [stride] * 2, "pads": [pad] * 4}
        return self.node("Conv", source, *parameters, channels=filters, group=groups, **window)

    def joined(self, sources: list[str]) -> str:
        if len(sources) == 1:
            return sources[0]
        return self.node("Concat", *sources, channels=sum(self.channels[name] for name in sources), axis=1)

    def serialised(self, outputs: list[str]) -> bytes:
        source = helper.make_tensor_value_info(INPUT, TensorProto.FLOAT, self.shape)
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "network", [source], results, self._constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=8)
        return bytes(shape_inference.infer_shapes(model).SerializeToString())


def onnx_model(path: Path, shape: tuple[int, ...]) -> bytes:
    graph = Graph(shape)
    return graph.serialised(_from_cfg(graph, path) if path.suffix == ".cfg" else _from_prototxt(graph, path))


def _from_cfg(graph: Graph, path: Path) -> list[str]:
    layers: list[str] = []
    heads = []
    for section in read_cfg(path).layers:
        source = layers[-1] if layers else INPUT
        if section.name == "[yolo]":
            heads.append(source)
            layers.append(source)
        else:
            layers.append(_darknet_layer(graph, section, source, layers))
    return heads or layers[-1:]


def _darknet_layer(graph: Graph, section: Section, source: str, layers: list[str]) -> str:
    size, stride, groups = (section.integer(key, 1) for key in ("size", "stride", "groups"))
    if section.name == "[convolutional]":
        pad = size // 2 if section.integer("pad", 0) else 0
        result = graph.convolution(source, section.integer("filters", 1), size, stride, pad, groups)
        return _activated(graph, result, section.text("activation"))
    if section.name == "[shortcut]":
        result = graph.node("Add", source, layers[section.integer("from", 0)])
        return _activated(graph, result, section.text("activation"))
    if section.name == "[maxpool]":
        pads = [(size - 1) // 2] * 2 + [size // 2] * 2 if stride < size else [0] * 4
        return graph.node("MaxPool", source, kernel_shape=[size] * 2, strides=[stride] * 2, pads=pads)
    if section.name == "[upsample]":
        scales = graph.constant(np.array([1, 1, stride, stride], np.float32))
        return graph.node("Resize", source, "", scales, mode="nearest")
    if section.name == "[route]":
        result = graph.joined([layers[int(index)] for index in section.items("layers")])
        if groups == 1:
            return result
        count, group = graph.channels[result] // groups, section.integer("group_id", 0)
        start_end_axis = (graph.constant(np.array([n])) for n in (group * count, (group + 1) * count, 1))
        return graph.node("Slice", result, *start_end_axis, channels=count)
    raise SystemExit(f"{section.name} cannot be converted.")


def _activated(graph: Graph, source: str, activation: str) -> str:
    if activation == "linear":
        return source
    if activation == "leaky":
        return graph.node("LeakyRelu", source, alpha=0.1)
    if activation == "mish":
        return graph.node("Mish", source)
    raise SystemExit(f"activation={activation} cannot be converted.")


def _from_prototxt(graph: Graph, path: Path) -> list[str]:
    blobs: dict[str, str] = {}
    result = INPUT
    for layer in read_prototxt(path).all("layer"):
        result = _caffe_layer(graph, layer, [blobs.get(name, INPUT) for name in layer.values("bottom")])
        blobs[layer.values("top")[0]] = result
    return [result]


def _caffe_layer(graph: Graph, layer: Field, sources: list[str]) -> str:
    kind = layer.get("type")
    if kind == "Input":
        return INPUT
    if kind in ("BatchNorm", "Scale", "Dropout", "Softmax"):
        return sources[0]
    if kind == "ReLU":
        return graph.node("Relu", *sources)
    if kind == "Eltwise":
        return graph.node("Add", *sources)
    if kind == "Concat":
        return graph.joined(sources)
    if kind == "LRN":
        return graph.node("LRN", *sources, size=int(layer.child("lrn_param").get("local_size") or 5))
    if kind == "InnerProduct":  # Only after pooling down to one pixel.
        filters = int(layer.child("inner_product_param").get("num_output") or 1)
        return graph.convolution(sources[0], filters, 1, 1, 0, 1)
    settings = layer.child("pooling_param" if kind == "Pooling" else "convolution_param")
    size, stride, groups, filters = (
        int(settings.get(key) or 1) for key in ("kernel_size", "stride", "group", "num_output")
    )
    pad = int(settings.get("pad") or 0)
    if kind == "Convolution":
        return graph.convolution(sources[0], filters, size, stride, pad, groups)
    if kind == "Pooling":
        method = "AveragePool" if settings.get("pool") == "AVE" else "MaxPool"
        window = {"kernel_shape": [size] * 2, "strides": [stride] * 2, "pads": [pad] * 4}
        return graph.node(method, *sources, ceil_mode=1, **window)
    raise SystemExit(f"A layer of type {kind} cannot be converted.")
