"""Chooses, from what a package manager has, a CUDA and a cuDNN that suit the GPUs and the driver."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from packaging.version import Version

from buildcfg.core.documents import load_table
from buildcfg.core.versions import within
from buildcfg.toolchain.cuda.compatibility import Stack, with_fitting_gcc, works

GPU_PARTS = ("cuda", "cudnn", "host-compiler")


@cache
def _offers() -> Any:
    return load_table(Path(__file__).with_name("gpu_packages.yaml"))


def gpu_packages(format: str, parts: Collection[str], stack: Stack) -> tuple[str, ...]:
    """Returns the packages to install for `parts`, which are among GPU_PARTS. Empty if none suit.

    The first release that needs no other gcc wins, or else the first that works with another.
    """
    offer = _offers().get(format)
    if offer is None:
        return ()
    keeps_toolkit = stack.cuda and "cuda" not in parts
    toolkits = [stack.cuda] if keeps_toolkit else map(Version, offer["releases"])
    with_other_gcc = []
    for cuda in filter(None, toolkits):
        base = with_fitting_gcc(replace(stack, cuda=cuda, cudnn=None))
        if not keeps_toolkit and not works(base):
            continue
        needs_gcc = base.gcc != stack.gcc and (not keeps_toolkit or "host-compiler" in parts)
        if needs_gcc and "gcc" not in offer:
            continue
        names = list(offer["cuda"]) if "cuda" in parts else []
        if "cudnn" in parts:
            rows = (row for row in offer["cudnn"] if within(cuda, row["cuda"]))
            row = next((r for r in rows if works(Stack(stack.gpus, cudnn=Version(r["version"])))), None)
            if row is None:
                continue
            names += row["packages"]
        if needs_gcc:
            names += offer["gcc"]
        packages = tuple(name.format(major=cuda.major, minor=cuda.minor, gcc=base.gcc) for name in names)
        if not needs_gcc:
            return packages
        with_other_gcc.append(packages)
    return with_other_gcc[0] if with_other_gcc else ()
