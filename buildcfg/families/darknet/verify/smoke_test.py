"""Runs a generated tiny network through the built program, and compares with arithmetic done here.

One 1x1 convolution doubles each channel of a solid orange image. That covers parsing, weight loading,
image decoding, channel order and the convolution.
"""

from __future__ import annotations

import logging
import math
import re
import struct
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from buildcfg.families.darknet.verify.preprocessing import read_preprocessing
from buildcfg.families.darknet.verify.weights_format import has_own_weights_format
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.products import SmokeTest
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 120
_TOLERANCE = 2e-4
_HALF_PRECISION_TOLERANCE = 5e-3

# The image's channels are also the network's classes.
_COLOUR = {"red": 255, "green": 102, "blue": 0}
_LOGITS = {name: 2 * level / 255 for name, level in _COLOUR.items()}
_DOUBLING_FILTERS = [2.0, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 2.0]
# A logit whose sigmoid is 1 to eight places.
_CERTAIN = 20.0

_NETWORK_SIZE = (32, 32)
# Not the network's size: some forks free the image twice when the two are equal.
_IMAGE_SIDE = 48
_MAX_SIZES = 4

_NET = "[net]\nbatch=1\nsubdivisions=1\nwidth={}\nheight={}\nchannels=3\n\n"
_CONVOLUTION = "[convolutional]\nfilters={}\nsize=1\nstride=1\npad=0\nactivation=linear\n\n"
_INPUT_FILES = ("t.data", "t.cfg", "t.weights", "t.ppm")
_WRITTEN_FILES = (*_INPUT_FILES, "t.names")
# Example: Couldn't open file: data/mean.bin
_CANNOT_OPEN = re.compile(r"(?:Couldn't open file:|Cannot load image) +\"?([\w./+-]+)")
_RESULTS_FILE = "t.json"
# Example: argv = parameters;  or  argv[1] = "detector";
_OWN_ARGUMENTS = re.compile(r"^\s*argv\s*(?:=\s*\w+\s*;|\[1\]\s*=\s*\")", re.MULTILINE)


@dataclass(frozen=True)
class _TestNetwork:
    """A network, the arguments that run it, and the scores that it must give."""

    cfg: str
    weights: list[float]
    """Each convolution's biases, then its filters."""
    arguments: list[str]
    expected: dict[str, float]


def run_smoke_test(sources: Sources, program: Path, host: Host, half: bool) -> SmokeTest | None:
    """Runs the network, and checks its scores. Returns None if the program has no command for it.

    `half` widens the tolerance, for a build that may compute in half precision.
    """
    tolerance = _HALF_PRECISION_TOLERANCE if half else _TOLERANCE
    run = partial(_run, program, replace(host, timeout=_TIMEOUT_SECONDS), tolerance)
    test = _test_any_command(sources, run)
    if test and not test.actual and _ignores_its_arguments(sources):
        _log.debug("no smoke test: main replaces its arguments")
        return None
    return test


def _test_any_command(sources: Sources, run: Callable[[_TestNetwork], SmokeTest]) -> SmokeTest | None:
    mentions = sources.mentioning
    if mentions('"classifier"') and mentions('"predict"'):
        return _test_classifier(sources, run)
    # In the original, `-out` names a picture, and the command opens a window.
    writes_json = mentions("dont_show", "dontshow")
    if mentions('"detector"') and mentions('"-out"') and mentions("[yolo]", '"yolo"') and writes_json:
        return run(_detector())
    _log.debug("no smoke test: the sources have neither classifier predict nor detector test -out")
    return None


def _ignores_its_arguments(sources: Sources) -> bool:
    """Tells whether the author has left a command of their own in `main`, as for a debugger."""
    mains = [file for file in sources.mentioning('"classifier"', '"detector"') if "main" in file.words]
    return bool(mains) and all(_OWN_ARGUMENTS.search(file.code) for file in mains)


def _test_classifier(sources: Sources, run: Callable[[_TestNetwork], SmokeTest]) -> SmokeTest:
    """Runs the classifier, and if it fails, allows for what this fork's code does to an image."""
    outcomes = [run(_classifier(_NETWORK_SIZE))]
    if outcomes[0].passed or outcomes[0].unchecked:
        return outcomes[0]
    preprocessing = read_preprocessing(sources)
    _log.debug("the first smoke test failed; the classifier has %s", preprocessing)
    # The image's own size is for a fork that does not resize at all.
    for size in [*preprocessing.sizes[:_MAX_SIZES], (_IMAGE_SIDE, _IMAGE_SIDE)]:
        outcomes.append(run(_classifier(size)))
        if outcomes[-1].passed:
            return outcomes[-1]
    if has_own_weights_format(sources):
        unchecked = "this fork has a weights format of its own, so no convolution was run"
        return replace(run(_weightless_classifier()), unchecked=unchecked)
    if not preprocessing.changes_colours:
        return outcomes[0]
    # No usual mean or scale changes the order of channels that are so far apart.
    if not (preprocessing.changes_channels or any(_keeps_order(outcome.actual) for outcome in outcomes)):
        return outcomes[0]
    unchecked = "this fork adjusts an image's colours, so the values that it reads from one were not checked"
    return replace(run(_blind_classifier()), unchecked=unchecked)


def _keeps_order(scores: Mapping[str, float]) -> bool:
    if scores.keys() != _COLOUR.keys():
        return False
    return scores["red"] > scores["green"] >= scores["blue"]


def _run(program: Path, host: Host, tolerance: float, network: _TestNetwork) -> SmokeTest:
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        _write_inputs(network, folder)
        result = host.run([program, *network.arguments], cwd=folder)
        output = result.output
        if (folder / _RESULTS_FILE).exists():
            output += (folder / _RESULTS_FILE).read_text(errors="replace")
    scores = {name: _find_score(name, output) for name in _COLOUR}
    actual = {name: score for name, score in scores.items() if score is not None}
    missing = [name for name in _CANNOT_OPEN.findall(output) if name not in _WRITTEN_FILES]
    if missing and not actual:
        reason = f"the program needs {missing[0]}, a file of this fork's own"
        return replace(SmokeTest.compare(network.expected, {}, tolerance, None), unchecked=reason)
    return SmokeTest.compare(network.expected, actual, tolerance, result.problem)


def _classifier(size: tuple[int, int], convolutions: int = 1) -> _TestNetwork:
    total = sum(map(math.exp, _LOGITS.values()))
    return _TestNetwork(
        cfg=_NET.format(*size) + _CONVOLUTION.format(3) * convolutions + "[avgpool]\n\n[softmax]\ngroups=1\n",
        weights=[0.0] * 3 + _DOUBLING_FILTERS,
        arguments=["classifier", "predict", *_INPUT_FILES],
        expected={name: math.exp(logit) / total for name, logit in _LOGITS.items()},
    )


def _blind_classifier() -> _TestNetwork:
    """The classifier behind a layer that ignores the image, and gives the colour from its biases."""
    network = _classifier(_NETWORK_SIZE, convolutions=2)
    colour = [level / 255 for level in _COLOUR.values()]
    return replace(network, weights=colour + [0.0] * len(_DOUBLING_FILTERS) + network.weights)


def _weightless_classifier() -> _TestNetwork:
    """The classifier without its convolution, so the logits are the colour itself."""
    powers = {name: math.exp(level / 255) for name, level in _COLOUR.items()}
    expected = {name: power / sum(powers.values()) for name, power in powers.items()}
    return replace(_classifier(_NETWORK_SIZE, convolutions=0), weights=[], expected=expected)


def _detector() -> _TestNetwork:
    pooling = "[maxpool]\nsize=32\nstride=32\n\n"
    yolo = "[yolo]\nmask=0\nanchors=16,16\nclasses=3\nnum=1\n"
    # Four box outputs, an objectness that is always 1, and the three classes.
    biases = [0.0] * 4 + [_CERTAIN] + [0.0] * 3
    filters = [0.0] * 15 + _DOUBLING_FILTERS
    return _TestNetwork(
        cfg=_NET.format(*_NETWORK_SIZE) + pooling + _CONVOLUTION.format(8) + yolo,
        weights=biases + filters,
        arguments=["detector", "test", *_INPUT_FILES, "-dont_show", "-out", _RESULTS_FILE],
        expected={name: 1 / (1 + math.exp(-logit)) for name, logit in _LOGITS.items()},
    )


def _write_inputs(network: _TestNetwork, folder: Path) -> None:
    files = {
        "t.data": b"classes=3\nnames=t.names\nlabels=t.names\ntop=3\n",
        "t.names": "".join(f"{name}\n" for name in _COLOUR).encode(),
        "t.cfg": network.cfg.encode(),
        # The header is the format's version, 0.1.0, and the number of images seen.
        "t.weights": struct.pack(f"<4i{len(network.weights)}f", 0, 1, 0, 0, *network.weights),
        "t.ppm": f"P6\n{_IMAGE_SIDE} {_IMAGE_SIDE}\n255\n".encode()
        + bytes(_COLOUR.values()) * _IMAGE_SIDE**2,
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _find_score(name: str, output: str) -> float | None:
    """Reads one class's score, in any of the three forms that forks print."""
    # {"class_id":0, "name":"red", "confidence":0.880797}
    if match := re.search(rf'"name": ?"{name}".*?"confidence": ?(\d\.\d+)', output):
        return float(match[1])
    # red: 0.696122
    if match := re.search(rf"\b{name}: +(\d\.\d+)\s", output):
        return float(match[1])
    # 69.61%: red
    if match := re.search(rf"(\d+\.\d\d+)%: {name}\b", output):
        return float(match[1]) / 100
    return None
