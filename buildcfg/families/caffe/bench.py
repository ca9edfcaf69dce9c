"""`bench` for Caffe, through its own `caffe time`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from buildcfg.commands.bench.opencv import opencv_contender
from buildcfg.commands.bench.workload import could_not_time, generated_network
from buildcfg.core.diagnostics import BuildcfgError, InputError, note
from buildcfg.core.files import encode, read, read_clean
from buildcfg.families.caffe.layout import PROTO
from buildcfg.families.caffe.tool import dialect, find_tool, is_gpu_build, run_tool
from buildcfg.project.benchmark import THIS_BUILD, Contender, Contest, Network, Round, Session

_PASSES_ON_CPU, _PASSES_ON_GPU = 3, 50


def prepare(session: Session) -> Contest:
    tree, network = session.tree, _network(session)
    library = tree.family.program(tree, session.generator)
    tool = library and find_tool(library)
    if not (library and tool):
        raise BuildcfgError("not-built", "This tree's caffe tool has not been built.", "Run buildcfg build.")
    on_gpu = session.has_gpu and is_gpu_build(library)
    model = session.scratch / "network.prototxt"
    model.write_bytes(encode(network.text))
    contenders, findings = [Contender(THIS_BUILD, partial(_time, session, tool, model, on_gpu))], []
    if session.baselines:
        message = "buildcfg does not change the code that Caffe runs, so there is no slower build to add."
        findings.append(note("no-baseline", message, "To compare two configurations, use --compare."))
        opencv, notes = opencv_contender(
            session, network, model, partial(_make_weights, session, tool, model)
        )
        contenders, findings = contenders + opencv, findings + notes
    return Contest(network, library, on_gpu, contenders, findings)


def _network(session: Session) -> Network:
    workload = session.workload
    if workload.model is None:
        proto = read(session.tree.root / PROTO)
        return generated_network("caffe/bench.prototxt.j2", workload, **dialect(proto))
    if workload.size or workload.batch:
        message = "--size and --batch cannot change a Caffe model."
        raise InputError("usage", message, f"Edit the shape of the input in {workload.model}.")
    text = read_clean(workload.model)
    code = re.sub("#.*", "", text)
    if not re.search(r"\blayers?\s*:?\s*[{<]", code):
        message = f"{workload.model} is not a Caffe network: it has no layers."
        raise InputError("unreadable-input", message, "Give the network's .prototxt, not the solver's.")
    sides = re.findall(r"\b(?:input_)?dim\s*:\s*(\d+)", code)[:4]
    return Network(text, tuple(map(int, sides)) if len(sides) == 4 else None)


def _time(session: Session, tool: Path, model: Path, on_gpu: bool) -> Round:
    train = session.workload.train
    options = [f"--model={model}", f"--iterations={_PASSES_ON_GPU if on_gpu else _PASSES_ON_CPU}"]
    has_phase = "DEFINE_string(phase" in read(session.tree.root / "tools/caffe.cpp")
    options += ["--gpu=0"] * on_gpu + ["--phase=TEST"] * (has_phase and not train)
    log = _run(session, tool, ["time", *options])
    average = re.search(rf"Average Forward{'-Backward' if train else ' pass'}: (\S+) ms", log)
    if average is None:
        raise could_not_time(session, THIS_BUILD, "printed no average time")
    return Round([float(average[1]) / 1000])


def _make_weights(session: Session, tool: Path, model: Path) -> Path:
    """A solver that takes no step still saves the weights that the fillers made."""
    solver, prefix = session.scratch / "solver.prototxt", (session.scratch / "network").as_posix()
    solver.write_text(
        f'net: "{model.as_posix()}"\nbase_lr: 0\nlr_policy: "fixed"\nmax_iter: 0\n'
        f'snapshot_prefix: "{prefix}"\nsolver_mode: CPU\n'
    )
    _run(session, tool, ["train", f"--solver={solver}"])
    return Path(f"{prefix}_iter_0.caffemodel")


def _run(session: Session, tool: Path, arguments: Sequence[str]) -> str:
    log, problem = run_tool(tool, arguments, session.host, session.tree.root)
    if problem:
        raise could_not_time(session, THIS_BUILD, problem)
    return log
