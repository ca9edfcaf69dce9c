"""Reads the GPU architectures that nvcc embedded in a binary."""

from __future__ import annotations

import struct

from buildcfg.toolchain.binaries.reader import Binary
from buildcfg.toolchain.cuda.archs import Targets

# NVIDIA does not publish this layout. The tests compare the result with cuobjdump's.
_MAGIC = struct.pack("<I", 0xBA55ED50)
_CONTAINER = struct.Struct("<4xHHQ")  # Version, header size, size of the entries.
_ENTRY = struct.Struct("<H2xIQ12xI")  # Kind, header size, payload size, architecture.
_PTX, _MACHINE_CODE = 1, 2


def embedded_targets(binary: Binary) -> Targets:
    """Returns the architectures for which the binary holds machine code or PTX."""
    # PE section names end after eight characters.
    data = binary.section(".nv_fatbin", ".nv_fatb")
    found: dict[int, set[int]] = {_PTX: set(), _MACHINE_CODE: set()}
    position = data.find(_MAGIC)
    while 0 <= position <= len(data) - _CONTAINER.size:
        _, header_size, size = _CONTAINER.unpack_from(data, position)
        position += max(header_size, _CONTAINER.size)
        end = min(position + size, len(data))
        while position <= end - _ENTRY.size:
            kind, header_size, payload_size, arch = _ENTRY.unpack_from(data, position)
            found.get(kind, set()).add(arch)
            position += max(header_size + payload_size, _ENTRY.size)
        position = data.find(_MAGIC, end)
    return Targets(tuple(sorted(found[_MACHINE_CODE])), tuple(sorted(found[_PTX])))
