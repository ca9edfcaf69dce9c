"""`buildcfg bench`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from buildcfg.cli.options import add_tree, positive
from buildcfg.cli.output import Report, table, write
from buildcfg.commands.bench.run import DEFAULT_ROUNDS, BenchRequest, BenchResult, run_bench
from buildcfg.core.files import expanded
from buildcfg.core.text import count
from buildcfg.toolchain.host import Host

_BAR_WIDTH = 24


def add_options(parser: argparse.ArgumentParser) -> None:
    add_tree(parser)
    parser.add_argument("--model", metavar="FILE", help="a .cfg or .prototxt; no weights are needed")
    parser.add_argument("--train", action="store_true", help="time a training step, not a forward pass")
    parser.add_argument("--size", type=positive, metavar="N", help="the input's width and height")
    parser.add_argument("--batch", type=positive, metavar="N", help="images in a pass")
    parser.add_argument(
        "--rounds",
        type=positive,
        default=DEFAULT_ROUNDS,
        metavar="N",
        help=f"runs of each (default: {DEFAULT_ROUNDS})",
    )
    parser.add_argument(
        "--baselines",
        action="store_true",
        help="also time this tree with SPEEDUPS=0, and OpenCV's DNN module",
    )
    parser.add_argument(
        "--compare", action="append", default=[], metavar="FILE", help="add a saved bench --json; repeatable"
    )


def run(arguments: argparse.Namespace, host: Host) -> Report:
    request = BenchRequest(
        path=Path(arguments.path),
        model=expanded(arguments.model) if arguments.model else None,
        train=arguments.train,
        size=arguments.size,
        batch=arguments.batch,
        rounds=arguments.rounds,
        baselines=arguments.baselines,
        compare=tuple(expanded(name) for name in arguments.compare),
    )
    result = run_bench(request, host, None if arguments.json else _print_progress)
    return Report(result, [*_heading(result), "", *_bar_chart(result)])


def _print_progress(text: str) -> None:
    write(sys.stderr, text)


def _heading(result: BenchResult) -> list[str]:
    work, machine = result.work, result.machine
    shape = f", input {'x'.join(map(str, work.input_shape))}" if work.input_shape else ""
    features = ", ".join(name for name, present in result.features.items() if present) or "none"
    device = machine.device or f"{machine.cpu}, {count(machine.cores, 'core')}"
    return [
        f"{work.model}{shape}: {'training step' if work.train else 'forward pass'}",
        f"{device}; {machine.system}; features: {features}",
    ]


def _bar_chart(result: BenchResult) -> list[str]:
    longest = max(timing.seconds for timing in result.timings)
    time_width = len(_milliseconds(longest))
    block = "\u2588" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    has_memory = any(timing.peak_memory for timing in result.timings)
    header = ("", "median", "", "ratio", "range", "memory" if has_memory else "")
    rows = [
        (
            timing.name,
            f"{_milliseconds(timing.seconds):>{time_width}} ms",
            block * max(1, round(_BAR_WIDTH * timing.seconds / longest)),
            f"{result.ratio(timing):.2f}x",
            f"{_milliseconds(min(timing.rounds))}-{_milliseconds(max(timing.rounds))}",
            f"{timing.peak_memory / 1e6:.0f} MB" if timing.peak_memory else "",
        )
        for timing in result.timings
    ]
    return table([header, *rows])


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f}"
