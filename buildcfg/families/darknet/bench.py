"""`bench` for darknet. Its own timers count whole seconds, or all threads' time, so ours is built in."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path

from buildcfg.commands.bench.opencv import opencv_contender
from buildcfg.commands.bench.workload import generated_network, run_timer
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import BuildcfgError, InputError, note
from buildcfg.core.files import encode, read_clean
from buildcfg.families.darknet.speedups.settings import SPEEDUPS
from buildcfg.families.darknet.timer import build_timer
from buildcfg.project.benchmark import THIS_BUILD, Contender, Contest, Network, Session, Workload

_STOCK = f"{SPEEDUPS}=0"
_FIRST_SECTION = re.compile(r"\A((?:\s*[#;].*\n)*\s*\[net(?:work)?\].*\n)((?:(?![ \t]*\[).*\n)*)")
# Random data must not make the weights diverge, and some forks keep half precision off during the burn-in.
_STEADY = {"learning_rate": "0.000001", "burn_in": "0"}


def prepare(session: Session) -> Contest:
    workload, record = session.workload, read_record(session.tree.root)
    network = adjusted(_network_text(workload), workload)
    on_gpu = bool(record and record.expected.features.get("GPU"))
    if on_gpu and not session.has_gpu:
        message = "This is a GPU build, and there is no GPU here to time it on."
        raise BuildcfgError("cannot-bench", message, "Run it where there is one, or run buildcfg init GPU=0")
    cfg, weights = session.scratch / "network.cfg", session.scratch / "network.weights"
    cfg.write_bytes(encode(network.text))
    batch = network.input_shape[0] if network.input_shape else workload.batch or 1

    def contender(name: str, program: Path) -> Contender:
        command: list[str | Path] = [program, "train" if workload.train else "forward", cfg]
        return Contender(name, partial(run_timer, session, name, command))

    def make_weights() -> Path:
        run_timer(session, THIS_BUILD, [program, "save", cfg, weights])
        return weights

    program = build_timer(session, batch, stock=False)
    contenders, findings = [contender(THIS_BUILD, program)], []
    if session.baselines:
        if session.tree.configured(SPEEDUPS) == "1":
            contenders.append(contender(_STOCK, build_timer(session, batch, stock=True)))
        else:
            message = f"This build has no speed-ups, so it is the same as one with {_STOCK}."
            findings.append(
                note("no-baseline", message, f"buildcfg init {SPEEDUPS}=auto says whether they apply.")
            )
        opencv, notes = opencv_contender(session, network, cfg, make_weights)
        contenders, findings = contenders + opencv, findings + notes
    return Contest(network, program, on_gpu, contenders, findings)


def _network_text(workload: Workload) -> str:
    return (
        read_clean(workload.model)
        if workload.model
        else generated_network("darknet/bench.cfg.j2", workload).text
    )


def adjusted(text: str, workload: Workload) -> Network:
    """A forward pass takes one image, and a training step the model's own batch, unless told otherwise."""
    section = _FIRST_SECTION.match(f"{text}\n")
    if section is None or not text[section.end() :].strip():
        message = f"{workload.model} is not a darknet model: it must have [net] first, and then layers."
        raise InputError("unreadable-input", message, "Give the network's .cfg file.")
    pairs = (re.sub(r"[ \t]", "", line).partition("=") for line in section[2].splitlines())
    # darknet takes the first of two lines with the same key.
    options = {
        key: value for key, _, value in reversed(list(pairs)) if value and key[:1] not in "#;"
    } | _STEADY
    if workload.batch or not workload.train:
        options |= {"batch": str(workload.batch or 1), "subdivisions": "1"}
    if workload.size:
        options |= dict.fromkeys(("width", "height"), str(workload.size))
    sides = [re.match(r"\d+", options.get(key, "")) for key in ("batch", "channels", "height", "width")]
    shape = tuple(int(side[0]) for side in sides if side)
    head = "".join(f"{key}={value}\n" for key, value in sorted(options.items()))
    return Network(f"[net]\n{head}\n{text[section.end() :]}\n", shape if all(sides) else None)
