"""Runs a generated tiny network through the built program, and compares with arithmetic done here.

One 1x1 convolution doubles each channel of a solid orange image. That covers parsing, weight loading,
image decoding, channel order and the convolution.
"""

from __future__ import annotations

import math
import re
import struct
import tempfile
from dataclasses import replace
from pathlib import Path

from buildcfg.parsers.c.collection import Sources
from buildcfg.project.products import SmokeTest
from buildcfg.toolchain.host import Host

_COLOUR = {"red": 255, "green": 102, "blue": 0}
_LOGITS = {name: 2 * level / 255 for name, level in _COLOUR.items()}
_NET = "[net]\nbatch=1\nsubdivisions=1\nwidth=32\nheight=32\nchannels=3\n\n"
_CONVOLUTION = "[convolutional]\nfilters={}\nsize=1\nstride=1\npad=0\nactivation=linear\n\n"
_CLASSIFIER = _NET + _CONVOLUTION.format(3) + "[avgpool]\n\n[softmax]\ngroups=1\n"
_DETECTOR = _NET + "[maxpool]\nsize=32\nstride=32\n\n" + _CONVOLUTION.format(8)
_DETECTOR += "[yolo]\nmask=0\nanchors=16,16\nclasses=3\nnum=1\n"
_DOUBLING = [2.0 * (row == column) for row in range(3) for column in range(3)]
_CERTAIN = 20.0
"""A logit whose sigmoid is 1 to eight places."""
_TOLERANCE, _HALF_PRECISION_TOLERANCE = 2e-4, 5e-3


def run_smoke_test(sources: Sources, program: Path, host: Host, half: bool) -> SmokeTest | None:
    """None if the program has no command for it."""
    if sources.mentioning('"classifier"') and sources.mentioning('"predict"'):
        total = sum(map(math.exp, _LOGITS.values()))
        expected = {name: math.exp(logit) / total for name, logit in _LOGITS.items()}
        network, weights, command = _CLASSIFIER, [0.0] * 3 + _DOUBLING, ["classifier", "predict"]
    elif (
        sources.mentioning('"detector"')
        and sources.mentioning('"-out"')
        and sources.mentioning("[yolo]", '"yolo"')
    ):
        expected = {name: 1 / (1 + math.exp(-logit)) for name, logit in _LOGITS.items()}
        # Four box outputs, an objectness that is always 1, and the three classes.
        weights = [0.0] * 4 + [_CERTAIN] + [0.0] * 3 + [0.0] * 15 + _DOUBLING
        network, command = _DETECTOR, ["detector", "test"]
    else:
        return None
    with tempfile.TemporaryDirectory(prefix="buildcfg-") as scratch:
        folder = Path(scratch)
        files = {
            "t.data": b"classes=3\nnames=t.names\nlabels=t.names\ntop=3\n",
            "t.names": "".join(f"{name}\n" for name in _COLOUR).encode(),
            "t.cfg": network.encode(),
            "t.weights": struct.pack(f"<4i{len(weights)}f", 0, 1, 0, 0, *weights),
            # Not the network's size: some forks free the image twice when the two are equal.
            "t.ppm": b"P6\n48 48\n255\n" + bytes(_COLOUR.values()) * 48 * 48,
        }
        for name, data in files.items():
            (folder / name).write_bytes(data)
        options = ["-dont_show", "-out", "t.json"] * (command[0] == "detector")
        result = replace(host, timeout=120).run(
            [program, *command, "t.data", "t.cfg", "t.weights", "t.ppm", *options], cwd=folder
        )
        results = folder / "t.json"
        text = result.output + (results.read_text(errors="replace") if results.exists() else "")
    actual = {name: score for name in _COLOUR if (score := _score(name, text)) is not None}
    tolerance = _HALF_PRECISION_TOLERANCE if half else _TOLERANCE
    return SmokeTest.judged(expected, actual, tolerance, result.problem)


def _score(name: str, text: str) -> float | None:
    """Forks print `red: 0.696122`, `69.61%: red`, or JSON."""
    if match := re.search(rf'"name": ?"{name}".*?"confidence": ?(\d\.\d+)', text) or re.search(
        rf"\b{name}: +(\d\.\d+)\s", text
    ):
        return float(match[1])
    match = re.search(rf"(\d+\.\d\d+)%: {name}\b", text)
    return float(match[1]) / 100 if match else None
