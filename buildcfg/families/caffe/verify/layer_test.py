"""Has the built Caffe predict and train, and judges every layer's outputs and gradients.

The outputs come from the solver's log, and the gradients from the difference between its snapshots.
"""

from __future__ import annotations

import math
import re
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from buildcfg.commands.verify.comparison import INPUT, STEPS, Pass, is_gpu_fault, judge
from buildcfg.commands.verify.reference import Array
from buildcfg.families.caffe.tool import find_tool, run_tool
from buildcfg.families.caffe.verify.network import IMAGE, TARGET, LayerNetwork
from buildcfg.families.caffe.verify.pycaffe import solve_in_binding
from buildcfg.families.caffe.verify.smoke_test import TIMEOUT_SECONDS
from buildcfg.project.products import Device, LayerTest, Untestable
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host

_LEARNING_RATE = 0.25
_SOLVER = (
    f'net: "net.prototxt"\nbase_lr: {_LEARNING_RATE}\nlr_policy: "fixed"\nmax_iter: {STEPS}\nrandom_seed: 1\n'
    'display: 1\nsnapshot: 1\nsnapshot_prefix: "t"\ntest_iter: 1\ntest_interval: 1000\n'
)
#     Train net output #12: shown_4 = -0.251
_VALUE = re.compile(r"(Train|Test) net output #(\d+): (?:shown_)?(\w+) = (\S+)")
# The numbers of NetParameter.layer, LayerParameter.name, LayerParameter.blobs and BlobProto.data.
_LAYER, _NAME, _BLOBS, _DATA = 100, 1, 7, 5


def run_layer_test(tree: Tree, library: Path, host: Host, device: Device) -> LayerTest:
    network, tool = LayerNetwork(tree.sources), find_tool(library)
    host = replace(host, timeout=TIMEOUT_SECONDS)
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        (folder / "net.prototxt").write_text(network.prototxt())
        (folder / "solver.prototxt").write_text(f"{_SOLVER}solver_mode: {device.name}\n")
        if tool:
            log, problem = run_tool(tool, ["train", "--solver=solver.prototxt"], host, folder)
        else:
            log, problem = solve_in_binding(tree, host, folder, device.is_gpu)
        if "Solver scaffolding done" not in log and not is_gpu_fault(problem):
            raise Untestable(f"Caffe did not set the test's network up: it {problem or 'logged nothing'}")
        passes = list(_read_passes(network, log, folder))
    if not problem and len(passes) <= STEPS:
        raise Untestable("this fork does not log or save a network's values in the usual form")
    return judge(network, passes, 1, device, problem)


def _read_passes(network: LayerNetwork, log: str, folder: Path) -> Iterator[Pass]:
    """Reads the test of the first weights and then the training steps, as far as they are whole."""
    shapes = [shape[1:] for shape in network.shapes(*IMAGE)]
    weights, step = network.weights, 0
    for trains, values in _logged_values(log):
        batch = len(values.get(str(INPUT), ())) // math.prod(IMAGE)
        wanted = {str(each): shapes[each] for each in network.shown} | {TARGET: shapes[-1]}
        if not batch or any(
            len(values.get(name, ())) != batch * math.prod(shape) for name, shape in wanted.items()
        ):
            return
        shown = {name: np.array(values[name]).reshape(batch, *shape) for name, shape in wanted.items()}
        arrays = {**weights, **{each: shown[str(each)] for each in network.shown}}
        if trains:
            step += 1
            updated = _read_snapshot(network, folder / f"t_iter_{step}.caffemodel")
            if updated is None:
                return
            gradients = {each: (weights[each] - updated[each]) / _LEARNING_RATE for each in weights}
            yield Pass(arrays, shown[TARGET], gradients)
            weights = updated
        elif step == 0:
            yield Pass(arrays)


def _logged_values(log: str) -> list[tuple[bool, dict[str, list[float]]]]:
    """Lists, for each pass, whether it trained and the values of each blob."""
    passes: list[tuple[bool, dict[str, list[float]]]] = []
    for phase, index, name, text in _VALUE.findall(log):
        if index == "0" or not passes:
            passes.append((phase == "Train", {}))
        try:
            value = float(text)
        except ValueError:  # Some C libraries have their own words for NaN.
            value = math.nan
        passes[-1][1].setdefault(name, []).append(value)
    return passes


def _read_snapshot(network: LayerNetwork, path: Path) -> dict[int, Array] | None:
    """Returns None unless the file has all the weights, in the usual fields."""
    if not path.exists():
        return None
    weights = {}
    for layer in map(_fields, _fields(path.read_bytes()).get(_LAYER, ())):
        name = b"".join(layer.get(_NAME, ())).decode(errors="replace")
        for number, blob in zip(network.blobs.get(name, ()), layer.get(_BLOBS, ()), strict=False):
            data, like = b"".join(_fields(blob).get(_DATA, ())), network.weights[number]
            if len(data) == 4 * like.size:
                weights[number] = np.frombuffer(data, "<f4").astype(np.float64).reshape(like.shape)
    return weights if weights.keys() == network.weights.keys() else None


def _fields(message: bytes) -> Mapping[int, list[bytes]]:
    """Splits a protobuf message into the bytes of each field, other than its integers."""
    fields: dict[int, list[bytes]] = {}
    offset = 0
    while offset < len(message):
        key, offset = _varint(message, offset)
        size = {1: 8, 5: 4}.get(key & 7)  # These wire types have a fixed size.
        if size is None:
            size, offset = _varint(message, offset)
        if key & 7:
            fields.setdefault(key >> 3, []).append(message[offset : offset + size])
            offset += size
    return fields


def _varint(data: bytes, offset: int) -> tuple[int, int]:
    """Returns the integer at the offset, and the offset after it."""
    value = 0
    for index, byte in enumerate(data[offset : offset + 10]):
        value |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return value, offset + index + 1
    return 0, len(data)  # The file was cut short.
