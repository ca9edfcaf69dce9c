"""Tells whether a fork reads a convolution's weights as darknet does. Pruned and quantised ones may not."""

from __future__ import annotations

import re

from buildcfg.families.darknet.functions import functions_in
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.lexer import IDENTIFIER, calls

_LOADER = "load_convolutional_weights"
# The names in the usual reads, and in the usual count of weights.
# Example: fread(l.weights, sizeof(float), num, fp)
_USUAL_NAMES = frozenset(
    {"l", "layer", "sizeof", "float", "num", "n", "c", "size", "groups", "nweights", "weights", "filters"}
    | {
        "biases",
        "scales",
        "rolling_mean",
        "rolling_variance",
        "numload",
        "weight_updates",
        "bias_updates",
        "m",
        "v",
    }
)
# Example: int num = l.n*l.c*l.size*l.size;
_COUNT = re.compile(r"\bnum\s*=(?!=)([^;]*);")


def has_own_weights_format(sources: Sources) -> bool:
    for file in sources.mentioning(_LOADER):
        for body in (function.body for function in functions_in(file) if function.name == _LOADER):
            reads = [body[slice(*span)] for call in calls(body, "fread") for span in call.arguments[:3]]
            if not _USUAL_NAMES.issuperset(IDENTIFIER.findall(" ".join(reads + _COUNT.findall(body)))):
                return True
    return False
