"""All the C, C++ and CUDA sources of a tree."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from buildcfg.core.files import read_bytes
from buildcfg.parsers.c.conditions import Definition, Macros
from buildcfg.parsers.c.file import HEADERS, UNITS, SourceFile
from buildcfg.parsers.c.lexer import calls
from buildcfg.parsers.c.listing import glob_pattern, own_files
from buildcfg.parsers.c.scopes import blocks

_C_FILES = re.compile(rf".*(?:{'|'.join(map(re.escape, UNITS + HEADERS))})", re.DOTALL)
_BODY_FOLLOWS = re.compile(r"\s*[\w{#:-]")
_OTHER_PLATFORMS = ("_WIN32", "_WIN64", "WIN32", "_MSC_VER", "__CYGWIN__", "__MINGW32__", "__APPLE__")
_SET_ELSEWHERE = re.compile(r"_|CV_|CUDA|CUDNN_|CUBLAS|HAVE_|BOOST_|GOOGLE_|PY_|NPY_")


class Sources:
    """Read on first use, since most checks need none of it."""

    def __init__(self, root: Path, files: Mapping[str, SourceFile] | None = None) -> None:
        self.root = root
        self._definitions: dict[str, tuple[Definition, ...]] = {}
        self._mentions: dict[str, set[str]] = {}
        self._macros: dict[object, Macros] = {}
        self._resolved: dict[tuple[str, str], SourceFile | None] = {}
        self._headers: dict[tuple[str, Macros, bool], list[SourceFile]] = {}
        self._changed_others: dict[str, SourceFile] = {}
        if files is not None:
            self.files = dict(files)

    @cached_property
    def files(self) -> dict[str, SourceFile]:
        return {name: self._read(name) for name in sorted(own_files(self.root, _C_FILES))}

    def matching(self, *globs: str) -> list[SourceFile]:
        """Files in any language, as `with_texts` left them. Links that lead out of the tree are not read."""
        wanted, root = glob_pattern(*globs), self.root.resolve()
        known = self.files | self._changed_others
        on_disk = (n for n in own_files(root, wanted) if (root / n).resolve().is_relative_to(root))
        return [known.get(n) or self._read(n) for n in sorted({*on_disk, *filter(wanted.fullmatch, known)})]

    def _read(self, name: str) -> SourceFile:
        return SourceFile(name, read_bytes(self.root / name).decode("latin-1"))

    def with_texts(self, texts: Mapping[str, str]) -> Sources:
        changed = [SourceFile(name, text) for name, text in texts.items()]
        result = Sources(self.root, self.files | {file.name: file for file in changed if file.is_c})
        result._changed_others = self._changed_others | {file.name: file for file in changed if not file.is_c}
        return result

    def with_only(self, files: Iterable[SourceFile]) -> Sources:
        return Sources(self.root, {file.name: file for file in files})

    def mentioning(self, *words: str) -> list[SourceFile]:
        """A quick first cut: the mention may be in a comment, or part of a longer word."""
        for word in words:
            if word not in self._mentions:
                self._mentions[word] = {name for name, file in self.files.items() if word in file.text}
        found = set().union(*(self._mentions[word] for word in words))
        return [file for name, file in self.files.items() if name in found]

    def defining(self, name: str) -> list[SourceFile]:
        """The files that have a macro of that name."""
        return [file for file in self._defining_files.get(name, ()) if name in file.definitions]

    def definitions(self, name: str) -> tuple[Definition, ...]:
        if name not in self._definitions:
            self._definitions[name] = tuple(d for file in self.defining(name) for d in file.definitions[name])
        return self._definitions[name]

    def supplies(self, name: str) -> bool:
        """Whether the tree has a macro or function of that name itself."""
        return bool(self.definitions(name)) or any(
            block.function == name
            for file in self.mentioning(name)
            if any(_BODY_FOLLOWS.match(file.code, call.close + 1) for call in calls(file.code, name))
            for block in blocks(file, file.statements)
        )

    def macros(self, values: Mapping[str, int | None], *, complete: bool = False) -> Macros:
        """`complete` says that `values` holds everything that the compiler is given."""
        if complete:
            known = dict.fromkeys(_OTHER_PLATFORMS) | {"__GNUC__": 1} | dict(values)
            macros = Macros(known, self.definitions, lambda name: not _SET_ELSEWHERE.match(name))
        else:
            macros = Macros(values, self.definitions)
        # Files remember what they have worked out for each object.
        return self._macros.setdefault((frozenset(values.items()), complete), macros)

    def resolve(self, including: str, name: str) -> SourceFile | None:
        """The tree's file that an `#include` most likely means."""
        namesakes = self._by_basename.get(name.rpartition("/")[2])
        if not namesakes:
            return None
        key = including.rpartition("/")[0], name
        if key not in self._resolved:
            beside = self.files.get(posixpath.normpath(posixpath.join(*key)))
            elsewhere = (other for other in namesakes if f"/{other}".endswith(f"/{name}"))
            self._resolved[key] = beside or self.files.get(min(elsewhere, key=len, default=""))
        return self._resolved[key]

    def reachable(self, names: Iterable[str], macros: Macros, *, certain: bool = True) -> list[SourceFile]:
        """The named files, and the tree's headers that they are sure to include, or else that they may."""
        found = {name: self.files[name] for name in names if name in self.files}
        pending = list(found.values())
        while pending:
            for header in self._included_by(pending.pop(), macros, certain):
                if header.name not in found:
                    found[header.name] = header
                    pending.append(header)
        return list(found.values())

    def _included_by(self, file: SourceFile, macros: Macros, certain: bool) -> list[SourceFile]:
        key = file.name, macros, certain
        if key not in self._headers:
            found = (self.resolve(file.name, name) for _, name in file.live_includes(macros, certain=certain))
            self._headers[key] = list(filter(None, found))
        return self._headers[key]

    @cached_property
    def _by_basename(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name in self.files:
            index.setdefault(posixpath.basename(name), []).append(name)
        return index

    @cached_property
    def _defining_files(self) -> dict[str, list[SourceFile]]:
        index: dict[str, list[SourceFile]] = {}
        for file in self.files.values():
            for name in file.maybe_defined:
                index.setdefault(name, []).append(file)
        return index
