"""GPU names, and the architecture numbers that people write in several ways."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from buildcfg.bundled import TABLES
from buildcfg.errors import InputError
from buildcfg.similarity import nearest, suggesting
from buildcfg.toolchain.model import Gpu
from buildcfg.yamlfile import load_table

# Words that say who made a card or how it is fitted, not which chip it has.
_NOISE = re.compile(
    r"\b(nvidia|geforce|tesla|jetson|developer kit|laptop gpu|generation|blackwell"
    r"|(workstation|server) edition|with max-q design|max-q|pcie|sxm\d?|nvl|hbm\de?|\d+ ?gb)\b"
)
_FIRST_WITH_TENSOR_CORES = 70
_NUMBER = re.compile(r"(?:sm_?|compute_?)?(\d{1,2})[._]?(\d)", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Card:
    name: str
    arch: int
    tensor_cores: bool


@cache
def _cards() -> dict[str, Card]:
    cards = {}
    for row in load_table(TABLES / "gpus.yaml"):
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
    """None where only the compute capability is known, and it has cards of both kinds."""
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
    return tuple(sorted({gpu.arch for gpu in parse_gpus(entries) if gpu.arch}))


def _gpu(text: str) -> Gpu:
    if card := card_named(text):
        return Gpu(card.name, card.arch)
    if (match := _NUMBER.fullmatch(text)) and 20 <= (arch := int(match[1] + match[2])) < 200:
        return Gpu(f"sm_{arch}", arch)
    names = [card.name for card in _cards().values()]
    close = [name for name in names if _key(name).endswith(_key(text))] or nearest(text, names)
    raise InputError(
        "unknown-arch",
        f'"{text}" is neither a compute capability nor a GPU that buildcfg knows.' + suggesting(close),
        "Give the compute capability, such as 8.6. To see it: nvidia-smi --query-gpu=compute_cap "
        "--format=csv",
    )
