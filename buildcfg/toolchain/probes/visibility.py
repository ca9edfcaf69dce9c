"""Works out which GPUs CUDA_VISIBLE_DEVICES leaves to a program. nvidia-smi lists them all regardless."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence

from buildcfg.toolchain.model import Gpu

# Sample: GPU 0: NVIDIA A100-SXM4-40GB (UUID: GPU-5d5ba0d6-d33d-2b2c-524d-9e3d8d2b8a77)
_GPU_LINE = re.compile(r"^GPU \d+:", re.MULTILINE)
# Sample:   MIG 3g.20gb     Device  0: (UUID: MIG-c7384736-a75d-5afc-978f-d2f1294409fd)
_UUID = re.compile(r"\(UUID: ([^)]+)\)")
# CUDA reads as much of a number as there is.
# Sample: 1
_INDEX = re.compile(r"\+?(\d{1,9})", re.ASCII)


def visible_gpus(
    gpus: Sequence[Gpu], variables: Mapping[str, str], list_uuids: Callable[[], str]
) -> list[int] | None:
    """Returns their places in `gpus`, which is in the order of the bus, or None if that cannot be told.

    `list_uuids` gives the output of `nvidia-smi -L`.
    """
    value = variables.get("CUDA_VISIBLE_DEVICES")
    if value is None:
        return list(range(len(gpus)))
    entries = [entry.strip() for entry in value.split(",")]
    if entries[0].startswith(("GPU-", "MIG-")):
        return _by_uuid(entries, list_uuids(), len(gpus))
    places = []
    for entry in entries:
        index = _INDEX.match(entry)
        if index is None or int(index[1]) >= len(gpus):
            break  # CUDA ignores all from the first entry that names no GPU.
        places.append(int(index[1]))
    places = list(dict.fromkeys(places))
    # Unless told to go by the bus, CUDA counts from the GPU that it guesses to be the fastest.
    has_known_order = variables.get("CUDA_DEVICE_ORDER") == "PCI_BUS_ID" or len(set(gpus)) == 1
    return places if has_known_order or len(places) in (0, len(gpus)) else None


def _by_uuid(entries: Sequence[str], listing: str, count: int) -> list[int] | None:
    """The start of a UUID will do, if it is that of one GPU only."""
    uuids = [_UUID.findall(part) for part in _GPU_LINE.split(listing)[1:]]
    if len(uuids) != count:
        return None
    places = []
    for entry in entries:
        # Drivers before 470 name a part of a GPU as MIG-GPU-5d5ba0d6/1/0.
        start = entry.replace("MIG-GPU-", "GPU-").partition("/")[0]
        matches = [place for place, own in enumerate(uuids) if any(uuid.startswith(start) for uuid in own)]
        if not start or len(matches) != 1:
            break
        places += matches
    return list(dict.fromkeys(places))
