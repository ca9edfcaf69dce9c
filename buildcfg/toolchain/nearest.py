"""Finds the working combination that is the least trouble to get to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from packaging.version import Version

from buildcfg.toolchain import releases
from buildcfg.toolchain.compatibility import Stack, clashes, gpu_names
from buildcfg.toolchain.releases import archs_of_release, releases_for
from buildcfg.wording import listing

# The trouble of replacing each part. A driver takes root and a reboot.
_TROUBLE = {"cudnn": 1, "gcc": 1, "cuda": 3, "driver": 6}


def works(stack: Stack) -> bool:
    """Nothing clashes, and every GPU gets machine code of its own."""
    if clashes(stack):
        return False
    listed = {gpu.arch for gpu in stack.gpus if gpu.arch and releases_for(gpu.arch)}
    return stack.cuda is None or listed <= set(archs_of_release(stack.cuda))


def nearest_working(stack: Stack) -> Stack | None:
    """The GPUs stay, and so does whatever is unknown."""

    def trouble(other: Stack) -> int:
        return sum(cost for part, cost in _TROUBLE.items() if getattr(other, part) != getattr(stack, part))

    toolkits = _closest_first(stack.cuda, list(releases.cuda_releases()))
    options = (
        replace(base, cudnn=cudnn)
        for cuda in toolkits
        for base in _made_to_fit(replace(stack, cuda=cuda))
        for cudnn in _closest_first(stack.cudnn, list(releases.suggested_cudnns()))
    )
    return next(filter(works, sorted(options, key=trouble)), None)


def suggestion(stack: Stack) -> str:
    """A sentence, without its full stop, that names the nearest combination that works."""
    other = nearest_working(stack)
    if other is None:
        return f"No one CUDA release serves {gpu_names(stack.gpus)}: build for each apart, with --arch"
    names = {"cuda": "CUDA {}", "cudnn": "cuDNN {}", "gcc": "gcc {}", "driver": "driver {}"}
    parts = [
        name.format(version) + " or newer" * (part == "driver" and version != stack.driver)
        for part, name in names.items()
        if (version := getattr(other, part))
    ]
    return f"The nearest combination that works is {listing(parts)}"


def with_fitting_gcc(stack: Stack) -> Stack:
    """Steps down to the newest gcc that the toolkit gets on with."""
    while stack.gcc and clashes(Stack(cuda=stack.cuda, gcc=stack.gcc)):
        stack = replace(stack, gcc=Version(str(stack.gcc.major - 1)))
    return stack


def _closest_first(own: Version | None, known: list[Version]) -> list[Version | None]:
    if own is None:
        return [None]
    position = sum(version <= own for version in known) - 0.5
    return [own, *sorted(known, key=lambda version: abs(known.index(version) - position))]


def _made_to_fit(stack: Stack) -> Iterator[Stack]:
    """The stack with a gcc that its toolkit accepts; then also with that toolkit's driver."""
    stack = with_fitting_gcc(stack)
    yield stack
    if (
        stack.cuda
        and (stack.driver or stack.driver_ceiling)
        and (driver := releases.paired_driver(stack.cuda))
    ):
        yield replace(stack, driver=Version(driver), driver_ceiling=None)
