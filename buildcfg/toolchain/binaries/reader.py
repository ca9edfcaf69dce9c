"""Reads an ELF or PE file into what both formats have in common."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from buildcfg.core.diagnostics import InputError
from buildcfg.core.files import refuse_endless

_LOCAL, _WEAK = 0, 2
_ELF_EXECUTABLE = 4
_MACHINES = {"EM_X86_64": "x86_64", "EM_386": "x86", "EM_AARCH64": "aarch64", 0x8664: "x86_64", 0x14C: "x86"}


@dataclass(frozen=True)
class Binary:
    """A program or a shared library."""

    path: Path
    format: str
    """`ELF` or `PE`."""
    machine: str
    """`x86_64`, `x86`, or the format's own name for another."""
    needed: tuple[str, ...]
    imports: Mapping[str, str | None]
    """Each symbol that another file must define, with its library where the format records that."""
    exports: frozenset[str]
    sections: Mapping[str, tuple[int, int]]
    """Name -> offset and size in the file."""
    rpath: tuple[str, ...] = ()
    runpath: tuple[str, ...] = ()
    code_sections: tuple[str, ...] = ()

    def section(self, *names: str) -> bytes:
        """Returns the contents of those of the named sections that exist, joined."""
        with self.path.open("rb") as stream:
            parts, end = [], self.path.stat().st_size
            for offset, size in (self.sections[name] for name in names if name in self.sections):
                stream.seek(min(offset, end))  # A damaged table may name any place.
                parts.append(stream.read(min(size, end)))
        return b"".join(parts)


def read_binary(path: Path) -> Binary:
    """Reads a program or a library. Any other file, or a damaged one, is an input error."""
    refuse_endless(path)
    with path.open("rb") as stream:
        magic = stream.read(4)
    if magic == b"\x7fELF":
        reader = _read_elf
    elif magic.startswith(b"MZ"):
        reader = _read_pe
    else:
        raise InputError(
            "unreadable-input", f"{path} is neither an ELF nor a PE file.", "Give a program or a library."
        )
    try:
        return reader(path)
    except Exception as cause:  # The parsers raise all manner of things on a damaged file.
        raise InputError(
            "unreadable-input",
            f"{path} is damaged or cut short ({type(cause).__name__}).",
            "Build or copy it again.",
        ) from cause


def symbol_addresses(path: Path, names: Sequence[str]) -> dict[str, int]:
    """Finds those of these global functions and variables that an ELF file defines, exported or not."""
    from elftools.elf.elffile import ELFFile

    # A C name, or the start of a C++ one: _Z12load_weightsP7networkPc
    pattern = re.compile("|".join(rf"({name}$|_Z{len(name)}{name})" for name in names))
    addresses = {}
    with path.open("rb") as stream:
        elf: Any = ELFFile(stream)
        for symbol in _elf_symbols(elf, elf.get_section_by_name(".symtab")):
            match = pattern.match(symbol.name)
            if match and match.lastindex and symbol.is_defined and symbol.binding != _LOCAL:
                addresses[names[match.lastindex - 1]] = symbol.address
    return addresses


def _read_elf(path: Path) -> Binary:
    from elftools.elf.elffile import ELFFile

    with path.open("rb") as stream:
        elf: Any = ELFFile(stream)
        sections = {section.name: section for section in elf.iter_sections()}
        tags = list(sections[".dynamic"].iter_tags()) if ".dynamic" in sections else []
        symbols = list(_elf_symbols(elf, sections.get(".dynsym") or sections.get(".symtab")))

        def values(kind: str) -> tuple[str, ...]:
            texts = (getattr(tag, kind) for tag in tags if tag.entry.d_tag == f"DT_{kind.upper()}")
            return tuple(part for text in texts for part in text.split(":"))

        return Binary(
            path,
            "ELF",
            _MACHINES.get(elf["e_machine"], str(elf["e_machine"])),
            values("needed"),
            {each.name: None for each in symbols if not each.is_defined and each.binding != _WEAK},
            frozenset(each.name for each in symbols if each.is_defined),
            {
                name: (s["sh_offset"], s["sh_size"])
                for name, s in sections.items()
                if s["sh_type"] != "SHT_NOBITS"
            },
            values("rpath"),
            values("runpath"),
            tuple(name for name, s in sections.items() if s["sh_flags"] & _ELF_EXECUTABLE),
        )


class _Symbol(NamedTuple):
    name: str
    is_defined: bool
    binding: int
    address: int


def _elf_symbols(elf: Any, table: Any) -> Iterator[_Symbol]:
    """pyelftools' own iterator takes seconds on OpenCV's tables."""
    if table is None:
        return
    names = elf.get_section(table["sh_link"]).data()
    byte_order = "<" if elf.little_endian else ">"
    is_wide = elf.elfclass == 64
    for offset, *rest in struct.iter_unpack(byte_order + ("IBxHQ8x" if is_wide else "II4xBxH"), table.data()):
        if is_wide:
            info, section, address = rest
        else:
            address, info, section = rest
        if offset:
            name = names[offset : names.index(b"\0", offset)].decode("latin-1")
            yield _Symbol(name, section != 0, info >> 4, address)


def _read_pe(path: Path) -> Binary:
    import pefile

    with pefile.PE(str(path), fast_load=True, max_symbol_exports=1 << 20) as pe:
        kinds = ("IMPORT", "DELAY_IMPORT", "EXPORT")
        pe.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{kind}"] for kind in kinds])
        libraries = [entry for kind in kinds[:2] for entry in getattr(pe, f"DIRECTORY_ENTRY_{kind}", ())]
        exported = pe.DIRECTORY_ENTRY_EXPORT.symbols if hasattr(pe, "DIRECTORY_ENTRY_EXPORT") else ()
        sections = {s.Name.rstrip(b"\0").decode("latin-1"): s for s in pe.sections}
        return Binary(
            path,
            "PE",
            _MACHINES.get(pe.FILE_HEADER.Machine, hex(pe.FILE_HEADER.Machine)),
            tuple(library.dll.decode("latin-1") for library in libraries),
            {
                symbol.name.decode("latin-1"): library.dll.decode("latin-1")
                for library in libraries
                for symbol in library.imports
                if symbol.name
            },
            frozenset(symbol.name.decode("latin-1") for symbol in exported if symbol.name),
            {name: (s.PointerToRawData, s.SizeOfRawData) for name, s in sections.items()},
            code_sections=tuple(name for name, s in sections.items() if s.IMAGE_SCN_MEM_EXECUTE),
        )
