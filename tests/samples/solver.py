"""Stands in for Caffe's solver: it reads the prototxt files, and writes Caffe's log and snapshots.

The arithmetic is the reference's, so this tests the network's text and the reading of results. FAULT names a
layer type whose forward or backward pass is to be 1% off.
"""

import os
import struct
import sys
from pathlib import Path

import numpy as np

from buildcfg.commands.verify import reference
from buildcfg.families.caffe.models.prototxt import parse

RANDOM = np.random.RandomState(2)


def read(name):
    return parse(Path(name).read_text(), name)


def shape_of(shape):
    return [int(size) for size in shape.values("dim")]


def stored(layer):
    return [
        np.array(blob.values("data"), np.float32).astype(float).reshape(shape_of(blob.child("shape")))
        for blob in layer.all("blobs")
    ]


def steps_of(layer, blobs):
    """A layer's operations, each with the index of its weights, if any."""
    kind, convolution = layer.get("type"), layer.child("convolution_param")
    with_bias = [(reference.Bias(), 1)] * (len(blobs) == 2)
    if kind == "Convolution":
        assert blobs[0].shape[2] == int(convolution.get("kernel_size")) == 2 * int(convolution.get("pad")) + 1
        assert (convolution.get("bias_term") == "true") == bool(with_bias)
        operation = reference.Convolution(int(convolution.get("stride")), int(convolution.get("group")))
        return [(operation, 0), *with_bias]
    if kind in ("Scale", "InnerProduct"):
        return [(reference.Scale() if kind == "Scale" else reference.FullyConnected(), 0), *with_bias]
    if kind == "BatchNorm":
        return [(reference.BatchNorm(blobs[0] / blobs[2], blobs[1] / blobs[2]), None)]
    operations = {
        **{"ReLU": reference.Rectifier, "Sigmoid": reference.Logistic, "LRN": reference.LocalResponseNorm},
        **{"Eltwise": reference.Sum, "Concat": reference.Concatenation, "Deconvolution": reference.Upsample},
        **{"MAX": reference.MaxPool, "AVE": reference.AveragePool},
    }
    return [(operations[layer.child("pooling_param").get("pool") or kind](), None)]


def factor(layer, direction):
    if os.environ.get("FAULT") == f"{layer.get('type')} crashes {direction}":
        sys.exit("error: a crash")
    return 1.01 if os.environ.get("FAULT") == f"{layer.get('type')} {direction}" else 1


def run(layers, weights, phase, rate, log):
    values, tape, shown = {}, [], []
    for layer in layers:
        kind, tops, blobs = layer.get("type"), layer.values("top"), weights[layer.get("name")]
        if layer.child("include").get("phase") not in (None, phase):
            continue
        bottoms = [values[name] for name in layer.values("bottom")]
        if kind == "DummyData":
            data = layer.child("dummy_data_param")
            for top, shape, filler in zip(tops, data.all("shape"), data.all("data_filler"), strict=True):
                low, high = (float(filler.get(end) or filler.get("value")) for end in ("min", "max"))
                values[top] = RANDOM.uniform(low, high, shape_of(shape))
        elif kind == "Filter":
            values |= {top: each[bottoms[-1].ravel() != 0] for top, each in zip(tops, bottoms, strict=False)}
        elif layer.child("concat_param").get("axis") == "0":
            values[tops[0]] = np.concatenate(bottoms)
        elif kind == "Flatten":
            shown += [(tops[0], value) for value in bottoms[0].flat]
        elif kind == "EuclideanLoss":
            gradients = {id(bottoms[0]): (bottoms[0] - bottoms[1][..., None, None]) / len(bottoms[0])}
        else:
            for operation, index in steps_of(layer, blobs):
                inputs = bottoms if index is None else [*bottoms, blobs[index]]
                output = (operation.forward if phase == "TRAIN" else operation.predict)(*inputs)
                bottoms = [output * factor(layer, "forward")]
                tape.append((layer, operation, bottoms[0], inputs))
            values[tops[0]] = bottoms[0]
    for index, (name, value) in enumerate(shown):
        print(f"I0101 solver.cpp:1]     {phase.title()} net output #{index}: {name} = {value:g}", file=log)
    for layer, operation, output, inputs in reversed(tape if phase == "TRAIN" else []):
        for each, share in zip(
            inputs, operation.backward(gradients[id(output)], output, *inputs), strict=True
        ):
            gradients[id(each)] = gradients.get(id(each), 0) + share * factor(layer, "backward")
    for blob in (blob for blobs in weights.values() for blob in blobs):
        blob -= rate * gradients.get(id(blob), 0)


def field(key, data):
    """A field of bytes, with its length in three bytes as protobuf allows."""
    size = len(data)
    return key + bytes([size & 127 | 128, size >> 7 & 127 | 128, size >> 14]) + data


def solve(log):
    solver = read("solver.prototxt")
    if not solver.get("snapshot"):
        return
    layers = read(solver.get("net")).all("layer")
    weights = {layer.get("name"): stored(layer) for layer in layers}
    print("Solver scaffolding done.", file=log)
    run(layers, weights, "TEST", 0, log)
    for step in range(1, int(solver.get("max_iter")) + 1):
        run(layers, weights, "TRAIN", float(solver.get("base_lr")), log)
        with Path(f"{solver.get('snapshot_prefix')}_iter_{step}.caffemodel").open("wb") as snapshot:
            for name, blobs in weights.items():
                data = [field(b"\x3a", field(b"\x2a", blob.astype("<f4").tobytes())) for blob in blobs]
                # Between the name and the blobs are the phase, an integer, and a loss weight, a float.
                others = b"\x50\x00\x2d" + struct.pack("<f", 1)
                snapshot.write(field(b"\xa2\x06", field(b"\x0a", name.encode()) + others + b"".join(data)))


if __name__ == "__main__":
    with Path(os.environ["GLOG_log_dir"], "caffe.INFO").open("w") as file:  # noqa: SIM112
        solve(file)
