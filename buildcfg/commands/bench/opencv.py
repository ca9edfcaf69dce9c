"""OpenCV's DNN module as a baseline: the C++ library, or else Python's cv2."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from buildcfg.commands.bench.timer import run_timer
from buildcfg.configuration.generators.flags import library_paths, opencv_link_flags
from buildcfg.configuration.options import OptionRequest, load_options
from buildcfg.core.diagnostics import BuildcfgError, Finding, note
from buildcfg.core.paths import bundled_folder
from buildcfg.project.benchmark import BenchCase, BenchContext, Network
from buildcfg.toolchain.detect import detect

_log = logging.getLogger(__name__)

_TEMPLATES = bundled_folder("templates") / "bench"
_LIBRARIES = ("opencv_dnn", "opencv_core", "opencv_world")


@dataclass(frozen=True)
class _Timer:
    opencv_version: str
    command: Sequence[str | Path]


def opencv_baseline(
    context: BenchContext, network: Network, model: Path, make_weights: Callable[[], Path]
) -> tuple[list[BenchCase], list[Finding]]:
    """Sets up the case that times OpenCV. It is only a baseline, so what keeps it from running is a note."""
    if context.workload.train:
        return [], [_skipped("it cannot train")]
    if network.input_shape is None:
        return [], [_skipped("the model does not state the shape of its input")]
    timer = _cxx_timer(context) or _python_timer(context)
    if timer is None:
        return [], [_skipped("it was not found, either as a C++ library or as Python's cv2")]
    name = f"OpenCV {timer.opencv_version} DNN"
    try:
        command: list[str | Path] = [*timer.command, model, make_weights(), *map(str, network.input_shape)]
        case = BenchCase(name, partial(run_timer, context, name, command))
        case.run()  # OpenCV may refuse the model, which must not end the benchmark later.
    except BuildcfgError as failure:
        return [], [_skipped(failure.finding.message.rstrip("."))]
    return [case], []


def _skipped(reason: str) -> Finding:
    message = f"OpenCV's DNN module is not among the baselines: {reason}."
    return note("no-baseline", message, "The other timings are not affected.")


def _cxx_timer(context: BenchContext) -> _Timer | None:
    """Compiles opencv.cpp against the detected OpenCV. Returns None if that is not possible."""
    toolchain = detect(context.host, load_options(context.tree, OptionRequest(), context.host).search)
    opencv, cxx = toolchain.opencv, toolchain.cxx
    if not opencv or not cxx:
        _log.debug("no C++ timer for OpenCV: OpenCV or a C++ compiler is missing")
        return None
    if "opencv_dnn" not in opencv.libraries and "opencv_world" not in opencv.libraries:
        _log.debug("no C++ timer for OpenCV: OpenCV %s has no DNN module", opencv.version)
        return None
    context.on_progress("Building a timer for OpenCV")
    paths = library_paths(toolchain, [opencv])
    libraries = [f"-l{name}" for name in _LIBRARIES if name in opencv.libraries]
    flags = [*paths.compile_flags, *paths.link_flags, *opencv_link_flags(toolchain), *libraries]
    program = context.scratch / "opencv"
    result = context.host.run([*cxx.command, "-std=c++17", _TEMPLATES / "opencv.cpp", "-o", program, *flags])
    if result.problem:
        _log.debug("no C++ timer for OpenCV: the compiler %s", result.problem)
        return None
    return _Timer(str(opencv.version), [program])


def _python_timer(context: BenchContext) -> _Timer | None:
    """Finds a Python that has cv2, to run opencv.py."""
    for python in (context.host.which("python3"), Path(sys.executable)):
        if python is None:
            continue
        probe = "import cv2.dnn; print(cv2.__version__)"
        result = context.host.run([python, "-c", probe], cwd=context.scratch)
        if not result.problem:
            _log.debug("timing OpenCV through the cv2 of %s", python)
            return _Timer(result.output.strip(), [python, _TEMPLATES / "opencv.py"])
    return None
