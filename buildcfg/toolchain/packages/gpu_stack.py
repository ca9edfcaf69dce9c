"""Chooses, from what a package manager has, a CUDA and a cuDNN that suit the GPUs and the driver."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from packaging.version import Version

from buildcfg.core.documents import load_table
from buildcfg.core.versions import within
from buildcfg.toolchain.cuda.compatibility import Stack, with_fitting_gcc, works
from buildcfg.toolchain.cuda.releases import compiler_limits, suits_glibc

GPU_PARTS = ("cuda", "cudnn", "host-compiler")


@dataclass(frozen=True)
class GpuOffer:
    """A combination that works, and the packages of its CUDA and cuDNN."""

    stack: Stack
    packages: tuple[str, ...]


@cache
def _table() -> Any:
    return load_table(Path(__file__).with_name("gpu_packages.yaml"))


def gpu_offers(format: str, parts: Collection[str], stack: Stack) -> Iterator[GpuOffer]:
    """Yields each way to install `parts` of GPU_PARTS, the best first. gcc may have to change."""
    table = _table().get(format)
    if table is None:
        return
    keeps_toolkit = stack.cuda and "cuda" not in parts
    toolkits = [stack.cuda] if keeps_toolkit else map(Version, table["releases"])
    for cuda in filter(None, toolkits):
        base = with_fitting_gcc(replace(stack, cuda=cuda, cudnn=None))
        if not keeps_toolkit and not works(base):
            continue
        names = table["cuda"] if "cuda" in parts else []
        if "cudnn" not in parts:
            yield GpuOffer(base, _filled_in(names, base))
            continue
        for row in table["cudnn"]:
            cudnn = Version(row["version"])
            if within(cuda, row["cuda"]) and works(Stack(stack.gpus, cudnn=cudnn)):
                yield GpuOffer(replace(base, cudnn=cudnn), _filled_in([*names, *row["packages"]], base))


def gpu_packages(
    format: str, parts: Collection[str], stack: Stack, machine: str = "x86_64"
) -> tuple[str, ...]:
    """Returns the packages to install for `parts`. Empty if none suit.

    The first release that needs no other gcc wins, or else the first that works with another. Where glibc is
    too new for it, that has to be a gcc with a system root of its own.
    """
    may_change_gcc = not stack.cuda or "cuda" in parts or "host-compiler" in parts
    with_other_gcc = []
    for offer in gpu_offers(format, parts, stack):
        table, cuda, gcc = _table()[format], offer.stack.cuda, offer.stack.gcc
        if may_change_gcc and cuda and not suits_glibc(cuda, stack.glibc):
            if sysroot := table.get("sysroot", {}).get(machine):
                newest = gcc.major if gcc else compiler_limits(cuda).get("gcc")
                compilers = _filled_in(table["gcc"], replace(offer.stack, gcc=Version(str(newest))))
                with_other_gcc.append((*offer.packages, *compilers, sysroot))
        elif gcc == stack.gcc or not may_change_gcc:
            return offer.packages
        elif "gcc" in table:
            with_other_gcc.append(offer.packages + _filled_in(table["gcc"], offer.stack))
    return with_other_gcc[0] if with_other_gcc else ()


def _filled_in(names: list[str], stack: Stack) -> tuple[str, ...]:
    assert stack.cuda is not None
    return tuple(name.format(major=stack.cuda.major, minor=stack.cuda.minor, gcc=stack.gcc) for name in names)
