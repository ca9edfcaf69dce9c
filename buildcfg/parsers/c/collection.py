"""Finds a tree's own source files, and answers questions that span them: macros and includes."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from buildcfg.core.files import MAX_BYTES
from buildcfg.core.paths import COMPATIBILITY
from buildcfg.core.patterns import BoundedPattern
from buildcfg.parsers.c.file import SourceFile
from buildcfg.parsers.c.include_path import IncludePath, is_system_header
from buildcfg.parsers.c.lexer import IDENTIFIER, calls
from buildcfg.parsers.c.library_copies import LibraryCopy
from buildcfg.parsers.c.on_disk import OnDisk, is_own_file, read_source
from buildcfg.parsers.c.preprocessor import Definition, Macros
from buildcfg.parsers.c.scopes import blocks
from buildcfg.parsers.c.walk import Listing, is_file, walk

# What follows the closing bracket in a definition, but seldom in a call.
# Example: const { return count_; }
_BODY_FOLLOWS = re.compile(r"\s*[\w{#:-]")
_OTHER_PLATFORMS = ("_WIN32", "_WIN64", "WIN32", "_MSC_VER", "__CYGWIN__", "__MINGW32__", "__APPLE__")
# The prefixes of macros that a compiler or a library's headers may define.
# Example: CV_MAJOR_VERSION
_SET_OUTSIDE_THE_TREE = re.compile(r"_|CV_|CUDA|CUDNN_|CUBLAS|HAVE_|BOOST_|GOOGLE_|PY_|NPY_")
# Example: python/**/*.py
_WILDCARD = re.compile(r"(\*\*/|\*\*|\*|\?)")
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
# One that cannot backtrack for long: it has one `**/` and one `*` at most.
# Example: python/**/*.py
_SIMPLE_GLOB = re.compile(r"(?:[^*]*\*\*/)?[^*]*(?:\*[^*]*)?")
# Indexing every word of a tree costs about as much as this many searches of it.
_SEARCHES_BEFORE_INDEXING = 40


class _Includes(NamedTuple):
    """The compiled includes of one file."""

    inside: list[str]
    """The tree's files that they open."""
    outside: list[str]
    """The others, as they are written."""


class Sources:
    """The C, C++ and CUDA sources of a tree. They are read on first use, since most checks need none."""

    def __init__(self, root: Path, files: Mapping[str, SourceFile] | None = None) -> None:
        self.root = root
        self._disk = OnDisk(root, is_empty=files is not None)
        self._find_include_path: Callable[[], IncludePath] = IncludePath
        self._definitions: dict[str, tuple[Definition, ...]] = {}
        self._mentions: dict[str, set[str]] = {}
        self._naming: dict[str, list[SourceFile]] = {}
        self._defines: dict[str, bool] = {}
        self._macros: dict[object, Macros] = {}
        self._located: dict[tuple[str, str, bool], str | None] = {}
        self._includes: dict[tuple[str, Macros, bool], _Includes] = {}
        self._reached: dict[tuple[tuple[str, ...], Macros, bool], list[SourceFile]] = {}
        self._changed_others: dict[str, SourceFile] = {}
        if files is not None:
            self.files = dict(files)

    @cached_property
    def files(self) -> dict[str, SourceFile]:
        """The tree's own files, which leaves out `library_copies`."""
        return {name: file for name, file in self._disk.files.items() if name not in self.library_copies}

    @property
    def library_copies(self) -> Mapping[str, LibraryCopy]:
        """The headers that the tree has copied from a library, by file name."""
        return self._disk.library_copies

    @property
    def listing(self) -> Listing:
        """Every file and link that is on the disk."""
        return self._disk.listing

    @cached_property
    def include_path(self) -> IncludePath:
        return self._find_include_path()

    def matching(self, *globs: str) -> list[SourceFile]:
        """Returns the files of any language that match a glob, with the changes made by `with_texts`.

        Links that lead out of the tree are not read.
        """
        pattern, is_simple = glob_pattern(*globs), all(map(_SIMPLE_GLOB.fullmatch, globs))
        wanted = pattern if is_simple else BoundedPattern(pattern.pattern, shown_as=", ".join(globs))
        root = self.root.resolve()
        known = self.files | self._changed_others
        on_disk = (name for name in self.listing.files if name not in known and wanted.fullmatch(name))
        names = {name for name in on_disk if is_own_file(root, name)}
        names.update(filter(wanted.fullmatch, known))
        return [
            known.get(name) or read_source(root, name) for name in sorted(names - self.library_copies.keys())
        ]

    def changed_text(self, name: str) -> str | None:
        """Returns what `with_texts` made of a file that is not C or C++, if anything."""
        file = self._changed_others.get(name)
        return file.text if file else None

    def with_texts(self, texts: Mapping[str, str]) -> Sources:
        """Returns a copy in which the named files have new texts. Nothing is written."""
        changed = [SourceFile(name, text) for name, text in texts.items()]
        result = self._derived(self.files | {file.name: file for file in changed if file.is_c})
        result._changed_others = self._changed_others | {file.name: file for file in changed if not file.is_c}
        result._keep_answers(self, [file for file in changed if file.is_c])
        return result

    def _keep_answers(self, before: Sources, changed: Sequence[SourceFile]) -> None:
        """Takes over what was worked out for the sources before a change, as far as it still holds."""
        names = {file.name for file in changed}
        for word, found in before._mentions.items():
            self._mentions[word] = (found - names) | {file.name for file in changed if word in file.text}
        if not names <= before.files.keys():  # A new file may hide a header.
            return
        self._located = before._located
        if all(file.definitions == before.files[file.name].definitions for file in changed):
            self._macros = before._macros
            self._includes = {key: found for key, found in before._includes.items() if key[0] not in names}

    def with_only(self, files: Iterable[SourceFile]) -> Sources:
        """Returns a copy that holds only those files."""
        return self._derived({file.name: file for file in files})

    @cached_property
    def without_added(self) -> Sources:
        """A copy without the files that patches add."""
        return self.with_only(file for name, file in self.files.items() if not name.startswith(COMPATIBILITY))

    def with_include_path(self, find: Callable[[], IncludePath]) -> Sources:
        """Returns a copy that looks for headers along a path. `find` is called when one is first needed."""
        result = self._derived(vars(self).get("files"))
        result._find_include_path, result._changed_others = cache(find), self._changed_others
        result._macros = self._macros
        return result

    def _derived(self, files: Mapping[str, SourceFile] | None) -> Sources:
        result = Sources(self.root, files)
        result._disk, result._find_include_path = self._disk, self._find_include_path
        return result

    def mentioning(self, *words: str) -> list[SourceFile]:
        """Returns the files that contain any of the words, even in a comment or within a longer word."""
        for word in words:
            if word not in self._mentions:
                self._mentions[word] = {name for name, file in self.files.items() if word in file.text}
        found = set().union(*(self._mentions[word] for word in words))
        return [self.files[name] for name in sorted(found, key=self._positions.__getitem__)]

    def naming(self, name: str) -> list[SourceFile]:
        """Like `mentioning`, but for a whole identifier. It stays fast however many names are asked for."""
        if not IDENTIFIER.fullmatch(name):
            return self.mentioning(name)
        if name not in self._naming:
            if len(self._naming) >= _SEARCHES_BEFORE_INDEXING:
                return self._by_word.get(name, [])
            self._naming[name] = [file for file in self.mentioning(name) if name in file.text_words]
        return self._naming[name]

    def defining(self, name: str) -> list[SourceFile]:
        """Returns the files that define a macro of that name."""
        return [file for file in self._defining_files.get(name, ()) if name in file.definitions]

    def definitions(self, name: str) -> tuple[Definition, ...]:
        """Returns each different `#define` of that name in the tree."""
        if name not in self._definitions:
            found = (each for file in self.defining(name) for each in file.definitions[name])
            self._definitions[name] = tuple(dict.fromkeys(found))
        return self._definitions[name]

    def defines(self, name: str) -> bool:
        """Whether the tree itself defines a macro or function of that name."""
        if name not in self._defines:
            self._defines[name] = bool(self.definitions(name)) or self._defines_function(name)
        return self._defines[name]

    def _defines_function(self, name: str) -> bool:
        for file in self.naming(name):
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
        """Returns the tree's own file that an `#include` in the file `including` opens."""
        return self.files.get(self.locate(including, name) or "")

    def locate(self, including: str, name: str, *, is_quoted: bool | None = None) -> str | None:
        """Like `resolve`, but returns the file's name, and finds `library_copies` too.

        Unless `is_quoted` says otherwise, the include has the form that it has in the file.
        """
        if name.rpartition("/")[2] not in self._by_basename:
            return None
        if is_quoted is None:
            file = self.files.get(including)
            is_quoted = file is None or name not in file.angled_includes
        key = posixpath.dirname(including), name, is_quoted
        if key not in self._located:
            self._located[key] = self._search(*key)
        return self._located[key]

    def _search(self, folder: str, name: str, is_quoted: bool) -> str | None:
        for candidate in self.include_path.candidates(folder, name, is_quoted=is_quoted):
            path = self.listing.real_name(posixpath.normpath(candidate))
            if path in self.files or path in self.library_copies:
                return path
        if self.include_path.is_complete or is_system_header(name):
            return None
        # Some of the path is unknown. A header that the system does not have is most likely the tree's.
        return min((path for path in self.named(name) if path in self.files), key=len, default=None)

    def named(self, name: str) -> list[str]:
        """Lists the files and `library_copies` that some include path would offer under that name."""
        candidates = self._by_basename.get(name.rpartition("/")[2], ())
        return [path for path in candidates if f"/{path}".endswith(f"/{name}")]

    def reachable(self, names: Iterable[str], macros: Macros, *, certain: bool = True) -> list[SourceFile]:
        """Returns the named files and the tree's headers that they include, directly or not.

        Unless `certain`, an include under an undecided `#if` counts too.
        """
        key = tuple(names), macros, certain
        if key not in self._reached:
            files = self.files
            found = {name: files[name] for name in map(self.listing.real_name, key[0]) if name in files}
            pending = list(found)
            while pending:
                for header in self._included_by(pending.pop(), macros, certain).inside:
                    if header not in found:
                        found[header] = files[header]
                        pending.append(header)
            self._reached[key] = list(found.values())
        return self._reached[key].copy()

    def outside_includes(self, name: str, macros: Macros, *, certain: bool) -> Sequence[str]:
        """Lists the headers that a file includes from outside the tree."""
        return self._included_by(name, macros, certain).outside

    def maybe_including(self, is_wanted: Callable[[str], bool]) -> set[str]:
        """Names the files that may include such a header, directly or not. It is a quick filter."""
        includers: dict[str, list[str]] = {}
        pending = []
        for file in self.files.values():
            for name in file.maybe_included:
                includers.setdefault(name.rpartition("/")[2], []).append(file.name)
            if any(map(is_wanted, file.maybe_included)):
                pending.append(file.name)
        for name in pending:  # It grows as includers are found.
            pending += includers.pop(name.rpartition("/")[2], ())
        return set(pending)

    def _included_by(self, including: str, macros: Macros, certain: bool) -> _Includes:
        key = including, macros, certain
        if key not in self._includes:
            found = _Includes([], [])
            for _, name in self.files[including].live_includes(macros, certain=certain):
                if header := self.resolve(including, name):
                    found.inside.append(header.name)
                else:
                    found.outside.append(name)
            self._includes[key] = found
        return self._includes[key]

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.files)}

    @cached_property
    def _by_word(self) -> dict[str, list[SourceFile]]:
        index: dict[str, list[SourceFile]] = {}
        for file in self.files.values():
            for word in file.text_words:
                index.setdefault(word, []).append(file)
        return index

    @cached_property
    def _by_basename(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name in (*self.files, *self.library_copies):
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
    for name, entry in walk(root):
        if wanted.fullmatch(name) and is_file(entry) and entry.stat().st_size <= MAX_BYTES:
            yield name
