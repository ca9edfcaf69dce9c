"""Opens an ELF or PE file."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from buildcfg.core.diagnostics import InputError
from buildcfg.toolchain.binaries.model import Binary

_WEAK = 2
_MACHINES = {"EM_X86_64": "x86_64", "EM_386": "x86", "EM_AARCH64": "aarch64", 0x8664: "x86_64", 0x14C: "x86"}


def read_binary(path: Path) -> Binary:
    with path.open("rb") as stream:
        magic = stream.read(4)
    reader = _read_elf if magic == b"\x7fELF" else _read_pe if magic[:2] == b"MZ" else None
    if reader is None:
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
            {name: None for name, defined, weak in symbols if not defined and not weak},
            frozenset(name for name, defined, _ in symbols if defined),
            {
                name: (s["sh_offset"], s["sh_size"])
                for name, s in sections.items()
                if s["sh_type"] != "SHT_NOBITS"
            },
            values("rpath"),
            values("runpath"),
        )


def _elf_symbols(elf: Any, table: Any) -> Iterator[tuple[str, bool, bool]]:
    """Name, whether defined, whether weak. pyelftools' own iterator takes seconds on OpenCV's tables."""
    if table is None:
        return
    names = elf.get_section(table["sh_link"]).data()
    layout = ("<" if elf.little_endian else ">") + ("IBxH16x" if elf.elfclass == 64 else "I8xBxH")
    for offset, info, section in struct.iter_unpack(layout, table.data()):
        if offset:
            yield (
                names[offset : names.index(b"\0", offset)].decode("latin-1"),
                section != 0,
                info >> 4 == _WEAK,
            )


def _read_pe(path: Path) -> Binary:
    import pefile

    with pefile.PE(str(path), fast_load=True, max_symbol_exports=1 << 20) as pe:
        kinds = ("IMPORT", "DELAY_IMPORT", "EXPORT")
        pe.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{kind}"] for kind in kinds])
        libraries = [entry for kind in kinds[:2] for entry in getattr(pe, f"DIRECTORY_ENTRY_{kind}", ())]
        exported = pe.DIRECTORY_ENTRY_EXPORT.symbols if hasattr(pe, "DIRECTORY_ENTRY_EXPORT") else ()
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
            {
                s.Name.rstrip(b"\0").decode("latin-1"): (s.PointerToRawData, s.SizeOfRawData)
                for s in pe.sections
            },
        )
