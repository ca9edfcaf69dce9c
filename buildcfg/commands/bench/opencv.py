"""OpenCV's DNN module as a contender: the C++ library, or else Python's cv2."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from buildcfg.commands.bench.workload import run_timer
from buildcfg.configuration.generators.flags import library_paths, opencv_link_flags
from buildcfg.configuration.options import OptionRequest, load_options
from buildcfg.core.diagnostics import BuildcfgError, Finding, note
from buildcfg.core.paths import bundled_folder
from buildcfg.project.benchmark import Contender, Network, Session
from buildcfg.toolchain.detect import detect

_TEMPLATES = bundled_folder("templates") / "bench"


def opencv_contender(
    session: Session, network: Network, model: Path, make_weights: Callable[[], Path]
) -> tuple[list[Contender], list[Finding]]:
    """It is only a baseline, so whatever keeps it from running is a note."""
    if session.workload.train:
        return _left_out("it cannot train")
    if network.input_shape is None:
        return _left_out("the model does not state the shape of its input")
    found = _compiled(session) or _scripted(session)
    if found is None:
        return _left_out("it was not found, either as a C++ library or as Python's cv2")
    version, command = found
    name = f"OpenCV {version} DNN"
    try:
        arguments: list[str | Path] = [model, make_weights(), *map(str, network.input_shape)]
        contender = Contender(name, partial(run_timer, session, name, [*command, *arguments]))
        contender.run()
    except BuildcfgError as failure:
        return _left_out(failure.finding.message.rstrip("."))
    return [contender], []


def _left_out(reason: str) -> tuple[list[Contender], list[Finding]]:
    message = f"OpenCV's DNN module is not among the baselines: {reason}."
    return [], [note("no-baseline", message, "The other timings are not affected.")]


def _compiled(session: Session) -> tuple[str, list[str | Path]] | None:
    toolchain = detect(session.host, load_options(session.tree, OptionRequest(), session.host).search)
    opencv, cxx, program = toolchain.opencv, toolchain.cxx, session.scratch / "opencv"
    wanted = ("opencv_dnn", "opencv_core", "opencv_world")
    if not (opencv and cxx and {wanted[0], wanted[2]} & set(opencv.libraries)):
        return None
    session.announce("Building a timer for OpenCV")
    paths = library_paths(toolchain, [opencv])
    libraries = [f"-l{name}" for name in wanted if name in opencv.libraries]
    flags = [*paths.compile_flags, *paths.link_flags, *opencv_link_flags(toolchain), *libraries]
    result = session.host.run([*cxx.command, "-std=c++17", _TEMPLATES / "opencv.cpp", "-o", program, *flags])
    return None if result.problem else (str(opencv.version), [program])


def _scripted(session: Session) -> tuple[str, list[str | Path]] | None:
    for python in filter(None, (session.host.which("python3"), Path(sys.executable))):
        result = session.host.run(
            [python, "-c", "import cv2.dnn; print(cv2.__version__)"], cwd=session.scratch
        )
        if not result.problem:
            return result.output.strip(), [python, _TEMPLATES / "opencv.py"]
    return None
