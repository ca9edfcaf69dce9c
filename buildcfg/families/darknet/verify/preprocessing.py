"""Reads what a fork's `classifier predict` does to an image before the network gets it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from buildcfg.families.darknet.functions import functions_in, names_in
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.lexer import IDENTIFIER
from buildcfg.parsers.c.linkage import CALLED

_PREDICT = "predict_classifier"
# Example: image im = load_image_color(input, 256, 256);
_LOAD = re.compile(r"\bload_image\w*\s*\(")
# Example: float *predictions = network_predict(net, X);
_RUN = re.compile(r"\b(?:\w*network_predict|forward_network)\w*\s*\(")
# Example: 224
_SIDE = re.compile(r"(?<![\w.])[1-9]\d{1,3}(?![\w.])")
_LARGEST_SIDE = 1280
# Calls that leave a solid colour as it is, or that have nothing to do with the image.
# Example: center_crop_image
_KEEPS_COLOURS = re.compile(
    r"load_image(_color)?|\w*(resize|crop|letterbox|flip|rotate|free|copy_image|show|save|print|time|clock)\w*"
    r"|if|for|while|sizeof|sec|fflush"
)
# Example: im.data[i] -= mean[c];
_WRITES_A_PIXEL = re.compile(r"\]\s*[-+*/]?=(?!=)")
# Example: rgbgr_image(im);
_OTHER_CHANNELS = re.compile(r"bgr|gr[ae]y|hsv|yuv", re.IGNORECASE)


@dataclass(frozen=True)
class Preprocessing:
    sizes: tuple[tuple[int, int], ...] = ()
    """The widths and heights that the code names. A network of another size would misread such an image."""
    changes_colours: bool = False
    """Whether it subtracts a mean, scales the values, or the like."""
    changes_channels: bool = False


def read_preprocessing(sources: Sources) -> Preprocessing:
    """Reads the code between loading the image and running the network."""
    functions = (function for file in sources.mentioning(_PREDICT) for function in functions_in(file))
    for body in (function.body for function in functions if function.name == _PREDICT):
        load = _LOAD.search(body)
        run = _RUN.search(body, load.end()) if load else None
        if load and run:
            steps = body[load.start() : run.start()]
            other_calls = [name for name in CALLED.findall(steps) if not _KEEPS_COLOURS.fullmatch(name)]
            return Preprocessing(
                _sizes(steps, body, sources),
                bool(other_calls or _WRITES_A_PIXEL.search(steps)),
                bool(_OTHER_CHANNELS.search(steps)),
            )
    return Preprocessing()


def _sizes(steps: str, body: str, sources: Sources) -> tuple[tuple[int, int], ...]:
    """Lists the sizes that the steps may give the image, the last step's first."""

    def value_of(word: re.Match[str]) -> str:
        # Example: int size = 256;
        assigned = re.search(rf"(?<![\w.>]){word[0]}\s*=\s*(\d+)\s*[;,]", body)
        macros = sources.definitions(word[0])
        if word[0] in names and (assigned or macros):
            return assigned[1] if assigned else macros[0].body
        return word[0]

    names = names_in(steps)
    numbers = _SIDE.findall(IDENTIFIER.sub(value_of, steps))
    sides = [side for side in map(int, reversed(numbers)) if side <= _LARGEST_SIDE]
    oblongs = [(width, height) for height, width in pairwise(sides)]
    return tuple(dict.fromkeys([*oblongs[:1], *((side, side) for side in sides), *oblongs]))
