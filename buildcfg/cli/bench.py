"""`buildcfg bench`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from buildcfg.cli.options import add_tree, positive
from buildcfg.cli.output import Report, table, write
from buildcfg.commands.bench.run import Benchmark, Timing, differences, read_saved, run_benchmark
from buildcfg.configuration.state import require_record
from buildcfg.core.files import expanded
from buildcfg.core.text import count
from buildcfg.project.benchmark import Workload
from buildcfg.project.discovery import locate_tree, read_tree
from buildcfg.toolchain.host import Host

_BAR_WIDTH = 24


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument("--model", metavar="FILE", help="a .cfg or .prototxt; no weights are needed")
    parser.add_argument("--train", action="store_true", help="time a training step, not a forward pass")
    parser.add_argument("--size", type=positive, metavar="N", help="the input's width and height")
    parser.add_argument("--batch", type=positive, metavar="N", help="images in a pass")
    parser.add_argument("--rounds", type=positive, default=3, metavar="N", help="runs of each (default: 3)")
    parser.add_argument(
        "--baselines",
        action="store_true",
        help="also time this tree with SPEEDUPS=0, and OpenCV's DNN module",
    )
    parser.add_argument(
        "--compare", action="append", default=[], metavar="FILE", help="add a saved bench --json; repeatable"
    )


def run(arguments: argparse.Namespace, host: Host) -> Report:
    root = locate_tree(Path(arguments.path))
    saved = [read_saved(expanded(name)) for name in arguments.compare]
    record = require_record(root)
    model = expanded(arguments.model) if arguments.model else None
    if model and not model.exists() and (root / model).exists():
        model = root / model
    benchmark = run_benchmark(
        read_tree(root),
        record.expected.generator,
        Workload(model, arguments.train, arguments.size, arguments.batch),
        host,
        baselines=arguments.baselines,
        rounds=arguments.rounds,
        announce=lambda step: write(sys.stderr, "" if arguments.json else step),
    )
    timings = [*benchmark.timings, *(each.timing for each in saved)]
    data: dict[str, object] = {
        "seconds": timings[0].seconds,
        "timings": [asdict(timing) | {"ratio": timing.seconds / timings[0].seconds} for timing in timings],
        "work": asdict(benchmark.work),
        "machine": asdict(benchmark.machine),
        "features": benchmark.features,
    }
    findings = [*benchmark.findings, *(differences(each, benchmark) for each in saved)]
    return Report(findings, [*_heading(benchmark), "", *_bars(timings)], data)


def _heading(benchmark: Benchmark) -> list[str]:
    work, machine = benchmark.work, benchmark.machine
    shape = f", input {'x'.join(map(str, work.input_shape))}" if work.input_shape else ""
    features = ", ".join(name for name, is_on in benchmark.features.items() if is_on) or "none"
    device = machine.device or f"{machine.cpu}, {count(machine.cores, 'core')}"
    return [
        f"{work.model}{shape}: {'training step' if work.train else 'forward pass'}",
        f"{device}; {machine.system}; features: {features}",
    ]


def _bars(timings: Sequence[Timing]) -> list[str]:
    longest = max(timing.seconds for timing in timings)
    block = "\u2588" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    rows = [
        (
            timing.name,
            f"{timing.seconds * 1000:.1f} ms".rjust(len(f"{longest * 1000:.1f} ms")),
            block * max(1, round(_BAR_WIDTH * timing.seconds / longest)),
            f"{timing.seconds / timings[0].seconds:.2f}x",
            f"{min(timing.rounds) * 1000:.1f}-{max(timing.rounds) * 1000:.1f}",
            f"{timing.peak_memory / 1e6:.0f} MB" if timing.peak_memory else "",
        )
        for timing in timings
    ]
    return table([("", "median", "", "ratio", "range", "memory" * any(row[-1] for row in rows)), *rows])
