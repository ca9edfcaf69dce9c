"""The generated network: a classifier of 3x3 and 1x1 convolutions, the same in every family and release."""

from __future__ import annotations

from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import InputError
from buildcfg.project.benchmark import Network, Workload

# The filters and size of each convolution. Between two stages the image is halved.
_STAGES = (
    ((32, 3),),
    ((64, 3),),
    ((128, 3), (64, 1), (128, 3)),
    ((256, 3), (128, 1), (256, 3)),
    ((512, 3), (256, 1), (512, 3)),
)
_CLASSES = 128
_DEFAULT_SIZE = 256
_SMALLEST_SIZE = 2 ** len(_STAGES)
_TRAINING_BATCH = 4


def generated_network(template: str, workload: Workload, **dialect: object) -> Network:
    """Renders the network with a family's template, which also gets the variables in `dialect`."""
    size = workload.size or _DEFAULT_SIZE
    if size < _SMALLEST_SIZE:
        message = f"--size {size} is too small for the generated network."
        raise InputError("usage", message, f"Give {_SMALLEST_SIZE} or more.")
    default_batch = _TRAINING_BATCH if workload.train else 1
    batch = workload.batch or default_batch
    text = render(template, stages=_STAGES, size=size, batch=batch, classes=_CLASSES, **dialect)
    return Network(text, (batch, 3, size, size))
