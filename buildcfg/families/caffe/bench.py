"""`bench` for Caffe, through its own `caffe time`."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from buildcfg.commands.bench.opencv import opencv_baseline
from buildcfg.commands.bench.timer import bench_failure
from buildcfg.commands.bench.workload import generated_network
from buildcfg.core.diagnostics import BuildcfgError, InputError, note
from buildcfg.core.files import encode, read, read_clean
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.tool import dialect, find_tool, is_gpu_build, run_tool
from buildcfg.project.benchmark import (
    THIS_BUILD,
    WITHOUT_SPEEDUPS,
    BenchCase,
    BenchContext,
    BenchSuite,
    Network,
    Round,
    no_stock_baseline,
)
from buildcfg.toolchain.binaries.reader import read_binary

_log = logging.getLogger(__name__)

# A Caffe with the speed-ups reads this variable, and runs its own code if it is "none".
_KERNELS = "BUILDCFG_KERNELS"
_FEWEST_PASSES_ON_CPU = 3
_FEWEST_PASSES_ON_GPU = 50
_MOST_PASSES = 1000
_ROUND_SECONDS = 1
# layer {
_LAYER = re.compile(r"\blayers?\s*:?\s*[{<]")
# input_dim: 224
# shape { dim: 1 dim: 3 dim: 224 dim: 224 }
_DIMENSION = re.compile(r"\b(?:input_)?dim\s*:\s*(\d+)")
# Average Forward pass: 12.5 ms.
_FORWARD_TIME = re.compile(r"Average Forward pass: (\S+) ms")
# Average Forward-Backward: 40 ms.
_TRAINING_TIME = re.compile(r"Average Forward-Backward: (\S+) ms")


def prepare(context: BenchContext) -> BenchSuite:
    """Sets up the cases to time: the tree's `caffe` tool, and the baselines if they were requested."""
    network = _network(context)
    library = context.tree.family.program(context.tree, context.generator)
    tool = find_tool(library) if library else None
    if library is None or tool is None:
        raise BuildcfgError("not-built", "This tree's caffe tool has not been built.", "Run buildcfg build.")
    on_gpu = context.has_gpu and is_gpu_build(library)
    _log.debug("timing %s on the %s", tool, "GPU" if on_gpu else "CPU")
    model = context.scratch / "network.prototxt"
    model.write_bytes(encode(network.text))

    findings = []
    has_speedups = _KERNELS.encode() in read_binary(library).section(".rodata")
    if has_speedups and context.baselines and context.host.environment.get(_KERNELS) == "none":
        context = _with_kernels(context, "")
        message = f"{_KERNELS}=none was ignored, since it would make this build the same as its baseline."
        findings.append(note("variable-ignored", message, "Unset it to run Caffe with the speed-ups."))
    cases = [BenchCase(THIS_BUILD, _Timer(context, THIS_BUILD, tool, model, on_gpu).run)]
    if context.baselines:
        if has_speedups:
            stock = _Timer(_with_kernels(context, "none"), WITHOUT_SPEEDUPS, tool, model, on_gpu)
            cases.append(BenchCase(WITHOUT_SPEEDUPS, stock.run))
        else:
            findings.append(no_stock_baseline())
        make_weights = partial(_make_weights, context, tool, model)
        opencv_cases, opencv_findings = opencv_baseline(context, network, model, make_weights)
        cases += opencv_cases
        findings += opencv_findings
    return BenchSuite(network, library, on_gpu, cases, findings)


def _network(context: BenchContext) -> Network:
    workload = context.workload
    if workload.model is None:
        proto = read(context.tree.root / PROTO)
        return generated_network("caffe/bench.prototxt.j2", workload, **dialect(proto))
    if workload.size or workload.batch:
        message = "--size and --batch cannot change a Caffe model."
        raise InputError("usage", message, f"Edit the shape of the input in {workload.model}.")
    text = read_clean(workload.model)
    without_comments = re.sub("#.*", "", text)
    if not _LAYER.search(without_comments):
        message = f"{workload.model} is not a Caffe network: it has no layers."
        raise InputError("unreadable-input", message, "Give the network's .prototxt, not the solver's.")
    shape = tuple(map(int, _DIMENSION.findall(without_comments)[:4]))
    return Network(text, shape if len(shape) == 4 else None)


def _with_kernels(context: BenchContext, value: str) -> BenchContext:
    """Sets the variable for the programs that are timed. An empty value unsets it."""
    environment = {name: text for name, text in context.host.environment.items() if name != _KERNELS}
    if value:
        environment[_KERNELS] = value
    return replace(context, host=replace(context.host, environment=environment))


@dataclass
class _Timer:
    """Runs `caffe time` for one case."""

    context: BenchContext
    name: str
    tool: Path
    model: Path
    on_gpu: bool
    passes: int | None = None
    """Enough to fill a round. The first run finds that out."""

    def run(self) -> Round:
        if self.passes is None:
            fewest = _FEWEST_PASSES_ON_GPU if self.on_gpu else _FEWEST_PASSES_ON_CPU
            timed, whole = self._time(fewest)
            self.passes = max(fewest, int(_ROUND_SECONDS / max(whole, _ROUND_SECONDS / _MOST_PASSES)))
            if self.passes == fewest:
                return Round([timed])
        return Round([self._time(self.passes)[0]])

    def _time(self, passes: int) -> tuple[float, float]:
        """Returns the average seconds of the work that was asked for, and of a pass in both directions."""
        context, train = self.context, self.context.workload.train
        flags = [f"--model={self.model}", f"--iterations={passes}"]
        if self.on_gpu:
            flags.append("--gpu=0")
        has_phase_flag = "DEFINE_string(phase" in read(context.tree.root / "tools/caffe.cpp")
        if has_phase_flag and not train:
            flags.append("--phase=TEST")
        log = _run(context, self.name, self.tool, ["time", *flags])
        both = _TRAINING_TIME.search(log)
        average = both if train else _FORWARD_TIME.search(log)
        if average is None:
            raise bench_failure(context, self.name, "printed no average time")
        return float(average[1]) / 1000, float((both or average)[1]) / 1000


def _make_weights(context: BenchContext, tool: Path, model: Path) -> Path:
    """Writes random weights for the model. A solver that takes no step still saves what the fillers made."""
    solver = context.scratch / "solver.prototxt"
    prefix = (context.scratch / "network").as_posix()
    solver.write_text(
        f'net: "{model.as_posix()}"\nbase_lr: 0\nlr_policy: "fixed"\nmax_iter: 0\n'
        f'snapshot_prefix: "{prefix}"\nsolver_mode: CPU\n'
    )
    _run(context, THIS_BUILD, tool, ["train", f"--solver={solver}"])
    return Path(f"{prefix}_iter_0.caffemodel")


def _run(context: BenchContext, name: str, tool: Path, arguments: Sequence[str]) -> str:
    log, problem = run_tool(tool, arguments, context.host, context.tree.root)
    if problem:
        raise bench_failure(context, name, problem)
    return log
