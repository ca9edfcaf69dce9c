"""The links that a Caffe build needs beyond CUDA's."""

from __future__ import annotations

from pathlib import Path

from buildcfg.configuration.generators.flags import LINKS
from buildcfg.core.files import matching
from buildcfg.toolchain.model import Toolchain

PROTOBUF_LINKS = f"{LINKS}/protobuf"
PROGRAM_LINKS = f"{LINKS}/bin"


def links(toolchain: Toolchain) -> dict[str, Path]:
    """They put one installation's protoc, headers and library first, without the rest of its prefix."""
    found = {f"{PROGRAM_LINKS}/protoc": toolchain.protoc.path} if toolchain.protoc else {}
    if protobuf := toolchain.protobuf:
        parts = matching(protobuf.include_dirs[0], "google", "absl")
        parts += matching(protobuf.library_dirs[0], "libprotobuf.so", "libprotobuf.dylib")
        found |= {f"{PROTOBUF_LINKS}/{part.name}": part for part in parts}
    return found
