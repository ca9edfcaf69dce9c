"""What ELF and PE files have in common."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Binary:
    path: Path
    format: str
    """`ELF` or `PE`."""
    machine: str
    """`x86_64`, `x86`, or the format's own name for another."""
    needed: tuple[str, ...]
    imports: Mapping[str, str | None]
    """Each symbol that must come from elsewhere, with its library where the format records that."""
    exports: frozenset[str]
    sections: Mapping[str, tuple[int, int]]
    """Name -> offset and size in the file."""
    rpath: tuple[str, ...] = ()
    runpath: tuple[str, ...] = ()

    def section(self, *names: str) -> bytes:
        with self.path.open("rb") as stream:
            parts, end = [], self.path.stat().st_size
            for offset, size in (self.sections[name] for name in names if name in self.sections):
                stream.seek(min(offset, end))  # A damaged table may name any place.
                parts.append(stream.read(min(size, end)))
        return b"".join(parts)
