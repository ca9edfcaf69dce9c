"""Finds a tree's own source files, and answers questions that span them: macros and includes."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from buildcfg.core.files import MAX_BYTES, read_bytes
from buildcfg.core.paths import ADDITIONS
from buildcfg.parsers.c.file import HEADERS, UNITS, SourceFile
from buildcfg.parsers.c.lexer import calls
from buildcfg.parsers.c.preprocessor import Definition, Macros
from buildcfg.parsers.c.scopes import blocks

# Example: src/convolutional_kernels.cu
_C_FILES = re.compile(rf".*(?:{'|'.join(map(re.escape, UNITS + HEADERS))})", re.DOTALL)
# What follows the closing bracket in a definition, but seldom in a call.
# Example: const { return count_; }
_BODY_FOLLOWS = re.compile(r"\s*[\w{#:-]")
_OTHER_PLATFORMS = ("_WIN32", "_WIN64", "WIN32", "_MSC_VER", "__CYGWIN__", "__MINGW32__", "__APPLE__")
# The prefixes of macros that a compiler or a library's headers may define.
# Example: CV_MAJOR_VERSION
_SET_OUTSIDE_THE_TREE = re.compile(r"_|CV_|CUDA|CUDNN_|CUBLAS|HAVE_|BOOST_|GOOGLE_|PY_|NPY_")
# Data sets can hold millions of files, buildcfg.d holds patches, and the rest are copies that a build made.
_SKIPPED_AT_TOP = ("data", "backup", "results", "distribute", "vcpkg", ADDITIONS)
ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_FOREIGN_MARKS = (*ENVIRONMENT_MARKS, "CMakeCache.txt")
# Example: python/**/*.py
_WILDCARD = re.compile(r"(\*\*/|\*\*|\*|\?)")
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}


class Sources:
    """The C, C++ and CUDA sources of a tree. They are read on first use, since most checks need none."""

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
        """Returns the files of any language that match a glob, with the changes made by `with_texts`.

        Links that lead out of the tree are not read.
        """
        wanted, root = glob_pattern(*globs), self.root.resolve()
        known = self.files | self._changed_others
        names = {name for name in own_files(root, wanted) if (root / name).resolve().is_relative_to(root)}
        names.update(filter(wanted.fullmatch, known))
        return [known.get(name) or self._read(name) for name in sorted(names)]

    def _read(self, name: str) -> SourceFile:
        return SourceFile(name, read_bytes(self.root / name).decode("latin-1"))

    def with_texts(self, texts: Mapping[str, str]) -> Sources:
        """Returns a copy in which the named files have new texts. Nothing is written."""
        changed = [SourceFile(name, text) for name, text in texts.items()]
        result = Sources(self.root, self.files | {file.name: file for file in changed if file.is_c})
        result._changed_others = self._changed_others | {file.name: file for file in changed if not file.is_c}
        return result

    def with_only(self, files: Iterable[SourceFile]) -> Sources:
        """Returns a copy that holds only those files."""
        return Sources(self.root, {file.name: file for file in files})

    def mentioning(self, *words: str) -> list[SourceFile]:
        """Returns the files that contain any of the words, even in a comment or within a longer word."""
        for word in words:
            if word not in self._mentions:
                self._mentions[word] = {name for name, file in self.files.items() if word in file.text}
        found = set().union(*(self._mentions[word] for word in words))
        return [file for name, file in self.files.items() if name in found]

    def defining(self, name: str) -> list[SourceFile]:
        """Returns the files that define a macro of that name."""
        return [file for file in self._defining_files.get(name, ()) if name in file.definitions]

    def definitions(self, name: str) -> tuple[Definition, ...]:
        """Returns every `#define` of that name in the tree."""
        if name not in self._definitions:
            self._definitions[name] = tuple(d for file in self.defining(name) for d in file.definitions[name])
        return self._definitions[name]

    def defines(self, name: str) -> bool:
        """Whether the tree itself defines a macro or function of that name."""
        if self.definitions(name):
            return True
        for file in self.mentioning(name):
            # Finding a file's blocks is slow, so rule out the files that only call the function.
            may_define = any(
                _BODY_FOLLOWS.match(file.code, call.close + 1) for call in calls(file.code, name)
            )
            if may_define and any(block.function == name for block in blocks(file, file.statements)):
                return True
        return False

    def macros(self, values: Mapping[str, int | None], *, complete: bool = False) -> Macros:
        """Combines known macro values with the tree's own definitions.

        `complete` says that `values` holds every `-D` that the compiler is given.
        """
        if complete:
            known = dict.fromkeys(_OTHER_PLATFORMS) | {"__GNUC__": 1} | dict(values)
            macros = Macros(known, self.definitions, lambda name: not _SET_OUTSIDE_THE_TREE.match(name))
        else:
            macros = Macros(values, self.definitions)
        # Equal arguments give the same object, since files cache their results by its identity.
        return self._macros.setdefault((frozenset(values.items()), complete), macros)

    def resolve(self, including: str, name: str) -> SourceFile | None:
        """Returns the tree's file that an `#include` most likely means."""
        candidates = self._by_basename.get(name.rpartition("/")[2])
        if not candidates:
            return None
        key = including.rpartition("/")[0], name
        if key not in self._resolved:
            beside = self.files.get(posixpath.normpath(posixpath.join(*key)))
            by_suffix = (other for other in candidates if f"/{other}".endswith(f"/{name}"))
            self._resolved[key] = beside or self.files.get(min(by_suffix, key=len, default=""))
        return self._resolved[key]

    def reachable(self, names: Iterable[str], macros: Macros, *, certain: bool = True) -> list[SourceFile]:
        """Returns the named files and the tree's headers that they include, directly or not.

        Unless `certain`, an include under an undecided `#if` counts too.
        """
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


def glob_pattern(*globs: str) -> re.Pattern[str]:
    """Compiles globs into one pattern for paths relative to the tree.

    As in .gitignore, `*` stays within a folder, `**` does not, and a bare name matches in any folder.
    """

    def translated(glob: str) -> str:
        path = glob.removeprefix("./") if "/" in glob else f"**/{glob}"
        return "".join(_WILDCARDS.get(piece) or re.escape(piece) for piece in _WILDCARD.split(path))

    return re.compile("|".join(map(translated, globs)), re.DOTALL)


def own_files(root: Path, wanted: re.Pattern[str]) -> Iterator[str]:
    """Yields the tree's files that match the pattern.

    Hidden files, very large files, links to folders, environments and build folders are skipped.
    """
    top = f"{root}{os.sep}"
    for folder, subfolders, names in os.walk(top):
        here = folder[len(top) :].replace(os.sep, "/")
        if here and any(mark in names or mark in subfolders for mark in _FOREIGN_MARKS):
            subfolders.clear()
            continue
        skipped = () if here else _SKIPPED_AT_TOP
        subfolders[:] = [name for name in subfolders if not name.startswith(".") and name not in skipped]
        for name in names:
            relative = f"{here}/{name}" if here else name
            if wanted.fullmatch(relative) and not name.startswith("."):
                path = root / relative
                if path.is_file() and path.stat().st_size <= MAX_BYTES:
                    yield relative
