"""Has the built darknet predict and train, and judges every layer's outputs and gradients."""

from __future__ import annotations

import math
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from buildcfg.commands.verify.comparison import INPUT, STEPS, Pass, is_gpu_fault, judge
from buildcfg.commands.verify.reference import Array
from buildcfg.families.darknet.speedups.settings import has_own_gemm
from buildcfg.families.darknet.verify.driver import LIBRARY, build_driver
from buildcfg.families.darknet.verify.network import BATCH, IMAGE, LEARNING_RATE, LOSS_SCALE, LayerNetwork
from buildcfg.families.darknet.verify.weights_format import has_own_weights_format
from buildcfg.project.products import Device, LayerTest, Untestable
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host

_TIMEOUT_SECONDS = 120
# The batch size of each prediction. The second is set after loading.
_PREDICTIONS = (BATCH, 1)
# Far targets give steps that stand well clear of the rounding of the saved weights.
_TARGETS = 4
_ROUGHLY = 0.05
_OWN_FORMAT = "this fork has a weights format of its own"


def run_layer_test(tree: Tree, program: Path, host: Host, device: Device) -> LayerTest:
    if host.system != "Linux":
        raise Untestable("the test needs Linux's dynamic loader")
    if has_own_weights_format(tree.sources):
        raise Untestable(_OWN_FORMAT)
    network, host = LayerNetwork(tree.sources), replace(host, timeout=_TIMEOUT_SECONDS)
    shapes = [shape[1:] for shape in network.shapes(*IMAGE)]
    batches = [
        (network.random(BATCH, *IMAGE), network.random(BATCH, *shapes[-1], within=_TARGETS))
        for _ in range(len(_PREDICTIONS) + STEPS)
    ]
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        build_driver(
            tree,
            program,
            host,
            device.is_gpu,
            folder,
            batch=BATCH,
            predictions=_PREDICTIONS,
            steps=STEPS,
            inputs=math.prod(IMAGE),
            outputs=[math.prod(shapes[section.output]) for section in network.sections],
        )
        (folder / "t.cfg").write_text(network.cfg())
        (folder / "t.weights").write_bytes(network.weights_file())
        numbers = np.concatenate([array.ravel() for batch in batches for array in batch])
        numbers.astype(np.float32).tofile(folder / "t.batches")
        # A relative name, because the loader splits the list at spaces and colons.
        preloaded = f"{host.environment.get('LD_PRELOAD', '')} ./{LIBRARY}"
        host = replace(host, environment={**host.environment, "LD_PRELOAD": preloaded})
        problem = host.run([program], cwd=folder).problem
        if not (folder / "loaded").exists() and not is_gpu_fault(problem):
            raise Untestable(f"{program.name} did not load the test's network: it {problem or 'ended early'}")
        passes = list(_read_passes(network, shapes, batches, folder))
    if len(passes) < len(batches):
        problem = problem or "ended early"
    test = judge(network, passes, len(_PREDICTIONS), device, problem)
    is_roughly_right = test.first_difference and not test.predicts_rightly and test.largest_error < _ROUGHLY
    if is_roughly_right and not device.is_gpu and has_own_gemm(tree):
        raise Untestable("this fork has a gemm of its own, which rounds too much to tell a fault from that")
    return test


def _read_passes(
    network: LayerNetwork,
    shapes: Sequence[tuple[int, ...]],
    batches: Sequence[tuple[Array, Array]],
    folder: Path,
) -> Iterator[Pass]:
    """Reads what the driver wrote, as far as it got."""
    weights = network.weights
    for number, (images, targets) in enumerate(batches):
        trains = number >= len(_PREDICTIONS)
        batch = BATCH if trains else _PREDICTIONS[number]
        sizes = [batch * math.prod(shapes[section.output]) for section in network.sections]
        path = folder / f"{number}.layers"
        if not path.exists() or path.stat().st_size != 2 * 4 * sum(sizes):
            return
        parts = np.split(np.fromfile(path, np.float32).astype(np.float64), np.cumsum(np.repeat(sizes, 2)))
        arrays, gradients = {INPUT: images[:batch], **weights}, {}
        for section, output, delta in zip(network.sections, parts[::2], parts[1::2], strict=False):
            # In training, a route's copy takes the place of the original.
            if trains or section.output not in arrays:
                arrays[section.output] = output.reshape(batch, *shapes[section.output])
            if section.shows_gradient:
                # darknet's delta points downhill, and is not yet divided by the batch size.
                gradients[section.output] = -delta.reshape(arrays[section.output].shape) / batch / LOSS_SCALE
        if not trains:
            yield Pass(arrays)
            continue
        updated = network.read_weights((folder / f"{number}.weights").read_bytes())
        if updated is None:
            raise Untestable(_OWN_FORMAT)
        gradients |= {each: (weights[each] - updated[each]) / LEARNING_RATE for each in weights}
        yield Pass(arrays, targets, gradients)
        weights = updated
