"""GPU architectures: which one a card has, how people write them, and which to compile for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from buildcfg.core.diagnostics import InputError
from buildcfg.core.documents import load_table
from buildcfg.core.text import nearest, suggesting
from buildcfg.toolchain.cuda.releases import cuda_table
from buildcfg.toolchain.model import Gpu

# Words that say who made a card or how it is fitted, not which chip it has.
# Sample: tesla v100-sxm2-16gb
_NOISE = re.compile(
    r"\b(nvidia|geforce|tesla|jetson|developer kit|laptop gpu|generation|blackwell"
    r"|(workstation|server) edition|with max-q design|max-q|pcie|sxm\d?|nvl|hbm\de?|\d+ ?gb)\b"
)
_FIRST_WITH_TENSOR_CORES = 70
ANY_JETSON = Gpu("Jetson", None)
"""What `--arch jetson` names: whichever board the build runs on."""
# Sample: sm_86
# Sample: 8.6
_NUMBER = re.compile(r"(?:sm_?|compute_?)?(\d{1,2})[._]?(\d)", re.IGNORECASE | re.ASCII)
# Sample: -gencode arch=compute_61,code=sm_61
_ARCH_IN_FLAGS = re.compile(r"\b(?:sm|compute)_(\d{2,3})")
# Sample: -gencode arch=compute_61,code=[sm_61,compute_61]
_CODE_OPTION = re.compile(r"\bcode[= ](\S+)")
# Sample: [sm_61,compute_61]
_CODE = re.compile(r"(sm|compute)_(\d+)")
# Sample: -arch=sm_75
_ARCH_OPTION = re.compile(r"(?<!\S)(?:-arch|--gpu-architecture)[= ](sm|compute)_(\d+)")


@dataclass(frozen=True)
class Card:
    """A model of GPU, from gpus.yaml."""

    name: str
    arch: int
    tensor_cores: bool


@cache
def _cards() -> dict[str, Card]:
    cards = {}
    for row in load_table(Path(__file__).with_name("gpus.yaml")):
        arch = int(row["capability"])
        for name in row["names"]:
            cards[_key(name)] = Card(
                name, arch, arch >= _FIRST_WITH_TENSOR_CORES and "tensor_cores" not in row
            )
    return cards


def _key(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", _NOISE.sub("", name.lower()))


def card_named(name: str) -> Card | None:
    return _cards().get(_key(name))


def has_tensor_cores(gpu: Gpu) -> bool | None:
    """Returns whether the GPU has tensor cores.

    None where only the compute capability is known, and it has cards of both kinds.
    """
    card = card_named(gpu.name)
    if card and card.arch == gpu.arch:
        return card.tensor_cores
    if gpu.arch is None or len({c.tensor_cores for c in _cards().values() if c.arch == gpu.arch}) > 1:
        return None
    return gpu.arch >= _FIRST_WITH_TENSOR_CORES


def parse_gpus(entries: Iterable[str]) -> tuple[Gpu, ...]:
    """Reads `86`, `8.6`, `sm_86` and `RTX 3080`, alone or in comma-separated lists."""
    parts = [part.strip() for entry in entries for part in re.split(r"[,;]", entry)]
    return tuple(dict.fromkeys(_gpu(part) for part in parts if part))


def parse_archs(entries: Iterable[str]) -> tuple[int, ...]:
    """Reads the same as `parse_gpus`, and returns the distinct architectures in order."""
    return tuple(sorted({gpu.arch for gpu in parse_gpus(entries) if gpu.arch}))


def _gpu(text: str) -> Gpu:
    if text.lower() == ANY_JETSON.name.lower():
        return ANY_JETSON
    if card := card_named(text):
        return Gpu(card.name, card.arch)
    if match := _NUMBER.fullmatch(text):
        arch = int(match[1] + match[2])
        if 20 <= arch < 200:
            return Gpu(f"sm_{arch}", arch)
    names = [card.name for card in _cards().values()]
    close = [name for name in names if _key(name).endswith(_key(text))] or nearest(text, names)
    raise InputError(
        "unknown-arch",
        f'"{text}" is neither a compute capability nor a GPU that buildcfg knows.' + suggesting(close),
        "Give the compute capability, such as 8.6. To see it: nvidia-smi --query-gpu=compute_cap "
        "--format=csv",
    )


@dataclass(frozen=True)
class Targets:
    """The GPU architectures that a build compiles for."""

    native: tuple[int, ...] = ()
    """Machine code."""
    ptx: tuple[int, ...] = ()
    """Portable code, which the driver compiles for any newer GPU on first use."""
    too_old: tuple[int, ...] = ()
    too_new: tuple[int, ...] = ()
    """Wanted, but served by `ptx` only."""

    def runs_on(self, arch: int) -> bool:
        """Returns whether the code runs on a GPU of this architecture.

        Machine code runs on later GPUs of the same major generation, and PTX on all later ones.
        """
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
    """Returns enough architectures to cover every desktop and server GPU that this nvcc supports."""
    rows = cuda_table()["architectures"]
    common = tuple(int(row["arch"]) for row in rows if "portable" in row and int(row["arch"]) in accepted)
    return common or tuple(accepted[:1])


def plan_targets(wanted: Sequence[int], accepted: Sequence[int]) -> Targets:
    """Returns the targets that best serve the wanted architectures, from those that nvcc accepts."""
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
            if below // 10 == arch // 10:
                native.add(below)
    if native:  # For GPUs newer than any of these.
        ptx.add(max(native))
    return Targets(tuple(sorted(native)), tuple(sorted(ptx)), tuple(too_old), tuple(too_new))


def archs_in_flags(flags: str) -> tuple[int, ...]:
    """Returns the architectures that nvcc options name."""
    return tuple(sorted({int(number) for number in _ARCH_IN_FLAGS.findall(flags)}))


def targets_in_flags(flags: str) -> Targets:
    """Returns what nvcc options produce. `-arch=sm_75` alone gives machine code and PTX."""
    codes = _CODE.findall(" ".join(_CODE_OPTION.findall(flags)))
    for kind, arch in _ARCH_OPTION.findall(flags):
        codes += [(kind, arch), ("compute", arch)]
    native = {int(arch) for kind, arch in codes if kind == "sm"}
    ptx = {int(arch) for kind, arch in codes if kind == "compute"}
    return Targets(tuple(sorted(native)), tuple(sorted(ptx)))
