"""`bench` for Caffe, through its own `caffe time`."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from buildcfg.commands.bench.opencv import opencv_baseline
from buildcfg.commands.bench.timer import bench_failure
from buildcfg.commands.bench.workload import generated_network
from buildcfg.core.diagnostics import BuildcfgError, InputError, note
from buildcfg.core.files import encode, read, read_clean
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.tool import dialect, find_tool, is_gpu_build, run_tool
from buildcfg.project.benchmark import THIS_BUILD, BenchCase, BenchContext, BenchSuite, Network, Round

_log = logging.getLogger(__name__)

_PASSES_ON_CPU = 3
_PASSES_ON_GPU = 50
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
    """Sets up the cases to time: the tree's `caffe` tool, and OpenCV if baselines were requested."""
    network = _network(context)
    library = context.tree.family.program(context.tree, context.generator)
    tool = find_tool(library) if library else None
    if library is None or tool is None:
        raise BuildcfgError("not-built", "This tree's caffe tool has not been built.", "Run buildcfg build.")
    on_gpu = context.has_gpu and is_gpu_build(library)
    _log.debug("timing %s on the %s", tool, "GPU" if on_gpu else "CPU")
    model = context.scratch / "network.prototxt"
    model.write_bytes(encode(network.text))

    cases = [BenchCase(THIS_BUILD, partial(_time, context, tool, model, on_gpu))]
    findings = []
    if context.baselines:
        message = "buildcfg does not change the code that Caffe runs, so there is no slower build to add."
        findings.append(note("no-baseline", message, "To compare two configurations, use --compare."))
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


def _time(context: BenchContext, tool: Path, model: Path, on_gpu: bool) -> Round:
    train = context.workload.train
    flags = [f"--model={model}", f"--iterations={_PASSES_ON_GPU if on_gpu else _PASSES_ON_CPU}"]
    if on_gpu:
        flags.append("--gpu=0")
    has_phase_flag = "DEFINE_string(phase" in read(context.tree.root / "tools/caffe.cpp")
    if has_phase_flag and not train:
        flags.append("--phase=TEST")
    log = _run(context, tool, ["time", *flags])
    pattern = _TRAINING_TIME if train else _FORWARD_TIME
    average = pattern.search(log)
    if average is None:
        raise bench_failure(context, THIS_BUILD, "printed no average time")
    return Round([float(average[1]) / 1000])


def _make_weights(context: BenchContext, tool: Path, model: Path) -> Path:
    """Writes random weights for the model. A solver that takes no step still saves what the fillers made."""
    solver = context.scratch / "solver.prototxt"
    prefix = (context.scratch / "network").as_posix()
    solver.write_text(
        f'net: "{model.as_posix()}"\nbase_lr: 0\nlr_policy: "fixed"\nmax_iter: 0\n'
        f'snapshot_prefix: "{prefix}"\nsolver_mode: CPU\n'
    )
    _run(context, tool, ["train", f"--solver={solver}"])
    return Path(f"{prefix}_iter_0.caffemodel")


def _run(context: BenchContext, tool: Path, arguments: Sequence[str]) -> str:
    log, problem = run_tool(tool, arguments, context.host, context.tree.root)
    if problem:
        raise bench_failure(context, THIS_BUILD, problem)
    return log
