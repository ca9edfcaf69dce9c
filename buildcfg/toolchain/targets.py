"""Which GPU architectures to compile for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from buildcfg.toolchain.releases import cuda_table


@dataclass(frozen=True)
class Targets:
    native: tuple[int, ...] = ()
    """Machine code."""
    ptx: tuple[int, ...] = ()
    """Portable code, which the driver compiles for any newer GPU on first use."""
    too_old: tuple[int, ...] = ()
    too_new: tuple[int, ...] = ()
    """Wanted, but served by `ptx` only."""

    def runs_on(self, arch: int) -> bool:
        """Machine code runs on later GPUs of the same major generation, and PTX on all later ones."""
        native = any(own <= arch and own // 10 == arch // 10 for own in self.native)
        return native or any(own <= arch for own in self.ptx)

    @property
    def description(self) -> str:
        return ", ".join([f"sm_{arch}" for arch in self.native] + [f"PTX {arch}" for arch in self.ptx])

    @property
    def flags(self) -> str:
        native = [f"-gencode arch=compute_{arch},code=sm_{arch}" for arch in self.native]
        return " ".join(native + [f"-gencode arch=compute_{arch},code=compute_{arch}" for arch in self.ptx])


def portable_archs(accepted: Sequence[int]) -> tuple[int, ...]:
    """Enough to cover every desktop and server GPU that this nvcc supports."""
    rows = cuda_table()["architectures"]
    common = tuple(int(row["arch"]) for row in rows if "portable" in row and int(row["arch"]) in accepted)
    return common or tuple(accepted[:1])


def plan_targets(wanted: Sequence[int], accepted: Sequence[int]) -> Targets:
    native, ptx, too_old, too_new = set(), set(), [], []
    for arch in wanted:
        below = max((a for a in accepted if a <= arch), default=None)
        if below is None:
            too_old.append(arch)
        elif below == arch:
            native.add(arch)
        else:
            too_new.append(arch)
            ptx.add(below)
            # Machine code also runs on later GPUs of the same major generation.
            native.update([below] if below // 10 == arch // 10 else [])
    ptx.update(sorted(native)[-1:])
    return Targets(tuple(sorted(native)), tuple(sorted(ptx)), tuple(too_old), tuple(too_new))


def archs_in_flags(flags: str) -> tuple[int, ...]:
    """The architectures that nvcc options name."""
    return tuple(sorted({int(number) for number in re.findall(r"\b(?:sm|compute)_(\d{2,3})", flags)}))


def targets_in_flags(flags: str) -> Targets:
    """What nvcc options produce. `-arch=sm_75` alone gives machine code and PTX."""
    codes = " ".join(re.findall(r"\bcode[= ](\S+)", flags))
    short = re.findall(r"(?<!\S)(?:-arch|--gpu-architecture)[= ](sm|compute)_(\d+)", flags)
    pairs = re.findall(r"(sm|compute)_(\d+)", codes) + short + [("compute", arch) for _, arch in short]
    native, ptx = (tuple(sorted({int(a) for kind, a in pairs if kind == k})) for k in ("sm", "compute"))
    return Targets(native, ptx)
