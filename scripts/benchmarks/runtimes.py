"""Times a built tree's forward pass beside OpenVINO, ONNX Runtime and OpenCV, in float32 on every core.

usage: runtimes.py TREE MODEL [--size N] [--rounds N]
needs: pip install numpy onnx onnxruntime openvino opencv-python-headless

Each round runs every case in turn, in a new process, so that no case meets another's threads.
"""

from __future__ import annotations

import argparse
import multiprocessing
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from onnx_model import INPUT, onnx_model

from buildcfg.configuration.inventory import require_configured
from buildcfg.project.benchmark import BenchContext, BenchSuite, Workload
from buildcfg.project.discovery import read_tree
from buildcfg.toolchain.host import Host

THREADS = len(os.sched_getaffinity(0))
Pass = Callable[[], object]


def with_openvino(model: str, image: Any) -> tuple[str, Pass]:
    import openvino

    settings = {
        "INFERENCE_PRECISION_HINT": "f32",
        "INFERENCE_NUM_THREADS": THREADS,
        "ENABLE_HYPER_THREADING": True,
    }
    request = openvino.Core().compile_model(model, "CPU", settings).create_infer_request()
    return f"OpenVINO {openvino.__version__.split('-')[0]}", lambda: request.infer([image])


def with_onnx_runtime(model: str, image: Any) -> tuple[str, Pass]:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    session = onnxruntime.InferenceSession(model, options)
    return f"ONNX Runtime {onnxruntime.__version__}", lambda: session.run(None, {INPUT: image})


def with_opencv(model: str, image: Any) -> tuple[str, Pass]:
    import cv2

    network = cv2.dnn.readNetFromONNX(model)
    outputs = network.getUnconnectedOutLayersNames()
    return f"OpenCV {cv2.__version__}", lambda: (network.setInput(image), network.forward(outputs))


def time_runtime(load: Callable[[str, Any], tuple[str, Pass]], model: str, shape: tuple[int, ...]) -> Any:
    """Returns the runtime's name and its median pass, over a second of passes after an untimed one."""
    name, run = load(model, np.random.default_rng(0).random(shape, np.float32))
    run()
    seconds: list[float] = []
    while sum(seconds) < 1:
        start = time.perf_counter()
        run()
        seconds.append(time.perf_counter() - start)
    return name, statistics.median(seconds)


def prepare(root: Path, workload: Workload, scratch: Path) -> BenchSuite:
    tree, generator = read_tree(root), require_configured(root).expected.generator
    host = replace(Host(), timeout=3600)
    context = BenchContext(tree, generator, workload, False, host, scratch, False, print)
    return tree.family.prepare_benchmark(context)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tree", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--size", type=int)
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()

    rounds: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        workload = Workload(args.model.resolve(), False, args.size, None)
        suite = prepare(args.tree.resolve(), workload, Path(scratch))
        shape, converted = suite.network.input_shape, Path(scratch, "model.onnx")
        if shape is None:
            raise SystemExit(f"{args.model} does not give the shape of its input.")
        converted.write_bytes(onnx_model(args.model, shape))
        for _ in range(args.rounds):
            case = suite.cases[0]
            rounds.setdefault(case.name, []).append(statistics.median(case.run().seconds))
            for load in (with_openvino, with_onnx_runtime, with_opencv):
                with multiprocessing.get_context("spawn").Pool(1) as process:
                    name, seconds = process.apply(time_runtime, (load, str(converted), shape))
                rounds.setdefault(name, []).append(seconds)

    ours = statistics.median(next(iter(rounds.values())))
    for name, times in rounds.items():
        median, low, high = (1000 * pick(times) for pick in (statistics.median, min, max))
        print(
            f"{name:22}{median:8.1f} ms ({low:.1f}-{high:.1f})   this build takes {1000 * ours / median:.2f}x"
        )


if __name__ == "__main__":
    main()
