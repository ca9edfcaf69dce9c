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
from dataclasses import dataclass, replace
from pathlib import Path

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

_NET = "[net]\nbatch=1\nsubdivisions=1\nwidth=32\nheight=32\nchannels=3\n\n"
_CONVOLUTION = "[convolutional]\nfilters={}\nsize=1\nstride=1\npad=0\nactivation=linear\n\n"
_INPUT_FILES = ("t.data", "t.cfg", "t.weights", "t.ppm")
_RESULTS_FILE = "t.json"


@dataclass(frozen=True)
class _TestNetwork:
    """A network, the arguments that run it, and the scores that it must give."""

    cfg: str
    weights: list[float]
    """The convolution's biases, then its filters."""
    arguments: list[str]
    expected: dict[str, float]


def run_smoke_test(sources: Sources, program: Path, host: Host, half: bool) -> SmokeTest | None:
    """Runs the network, and checks its scores. Returns None if the program has no command for it.

    `half` widens the tolerance, for a build that may compute in half precision.
    """
    network = _choose_network(sources)
    if network is None:
        _log.debug("no smoke test: the sources have neither classifier predict nor detector test -out")
        return None
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        _write_inputs(network, folder)
        result = replace(host, timeout=_TIMEOUT_SECONDS).run([program, *network.arguments], cwd=folder)
        output = result.output
        if (folder / _RESULTS_FILE).exists():
            output += (folder / _RESULTS_FILE).read_text(errors="replace")
    scores = {name: _find_score(name, output) for name in _COLOUR}
    actual = {name: score for name, score in scores.items() if score is not None}
    tolerance = _HALF_PRECISION_TOLERANCE if half else _TOLERANCE
    return SmokeTest.compare(network.expected, actual, tolerance, result.problem)


def _choose_network(sources: Sources) -> _TestNetwork | None:
    """Picks the network by the commands that the fork's sources have."""
    mentions = sources.mentioning
    if mentions('"classifier"') and mentions('"predict"'):
        return _classifier()
    if mentions('"detector"') and mentions('"-out"') and mentions("[yolo]", '"yolo"'):
        return _detector()
    return None


def _classifier() -> _TestNetwork:
    total = sum(map(math.exp, _LOGITS.values()))
    return _TestNetwork(
        cfg=_NET + _CONVOLUTION.format(3) + "[avgpool]\n\n[softmax]\ngroups=1\n",
        weights=[0.0] * 3 + _DOUBLING_FILTERS,
        arguments=["classifier", "predict", *_INPUT_FILES],
        expected={name: math.exp(logit) / total for name, logit in _LOGITS.items()},
    )


def _detector() -> _TestNetwork:
    pooling = "[maxpool]\nsize=32\nstride=32\n\n"
    yolo = "[yolo]\nmask=0\nanchors=16,16\nclasses=3\nnum=1\n"
    # Four box outputs, an objectness that is always 1, and the three classes.
    biases = [0.0] * 4 + [_CERTAIN] + [0.0] * 3
    filters = [0.0] * 15 + _DOUBLING_FILTERS
    return _TestNetwork(
        cfg=_NET + pooling + _CONVOLUTION.format(8) + yolo,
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
        # Not the network's size: some forks free the image twice when the two are equal.
        "t.ppm": b"P6\n48 48\n255\n" + bytes(_COLOUR.values()) * 48 * 48,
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
