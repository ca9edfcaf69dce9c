"""The folders of a tree in which a compiler looks for headers, as its flags give them."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from buildcfg.parsers.c.file import UNITS
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.project import MakeProject

# Example: -Iinclude/
# Example: -isystem "third party/include"
# Example: -I`pwd`/src
_FOLDER_FLAG = re.compile(
    r"""(?<![^\s"',])-(I|iquote|isystem|idirafter)\s*((?:"[^"]*"|'[^']*'|`[^`]*`|\\.|[^\s"'`,])+)"""
)
# Example: "third party"/include  or  third\ party/include
_QUOTING = re.compile(r"""["']|\\(?= )""")
# The shell's ways to name the folder in which make runs.
# Example: `pwd`/src
_CURRENT_FOLDER = re.compile(r"^(?:`pwd`|\$\(pwd\)|\$PWD\b|\$\{PWD\})")
# Example: sys/time.h
_SYSTEM_HEADER = re.compile(
    r"""
      \w+ | (sys|arpa|netinet|linux|bits)/.*
    | ( assert|complex|ctype|dirent|dlfcn|endian|errno|execinfo|fcntl|fenv|float|getopt|glob|inttypes|libgen
      | limits|locale|malloc|math|memory|netdb|omp|poll|pthread|regex|sched|semaphore|setjmp|signal|stdarg
      | stdatomic|stdbool|stddef|stdint|stdio|stdlib|string|strings|termios|time|unistd|wchar|wctype )\.h
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class IncludePath:
    """Folders are relative to the tree's top, in the order in which they are searched."""

    folders: tuple[str, ...] = ()
    quote_folders: tuple[str, ...] = ()
    """Those of -iquote, which serve `#include "name"` only."""
    is_complete: bool = False
    """False if the build may pass further folders of the tree, which only running it would reveal."""

    @classmethod
    def of_commands(cls, commands: Iterable[str], root: Path) -> IncludePath:
        """Reads compiler commands that are run in `root`. Folders outside the tree are left out."""
        found: dict[str, dict[str, None]] = {"iquote": {}, "I": {}, "isystem": {}, "idirafter": {}}
        is_complete = True
        for command in commands:
            if command == UNKNOWN:
                is_complete = False
            # A root with a space in it would otherwise end the flag.
            for flag, word in _FOLDER_FLAG.findall(command.replace(f"{root}/", "./")):
                folder = posixpath.normpath(_CURRENT_FOLDER.sub(".", _QUOTING.sub("", word)))
                if folder == root.as_posix():
                    folder = "."
                folder = folder.removeprefix(f"../{root.name}/")
                if any(mark in folder for mark in (UNKNOWN, "`", "$")):
                    is_complete = False
                elif not folder.startswith(("/", "../")):
                    found[flag][folder] = None
        folders = found["I"] | found["isystem"] | found["idirafter"]
        return cls(tuple(folders), tuple(found["iquote"]), is_complete)

    def candidates(self, folder: str, name: str, *, is_quoted: bool) -> list[str]:
        """Lists the paths that the compiler tries for an include in a file of that folder."""
        searched = (folder, *self.quote_folders, *self.folders) if is_quoted else self.folders
        return [posixpath.join(each, name) for each in searched]


def compile_commands(
    project: MakeProject, values: Mapping[str, str], suffixes: Sequence[str] = UNITS
) -> list[str]:
    """Expands the recipe of each rule that has a source with one of the suffixes as a prerequisite."""
    if "PWD" in project.referenced:  # make takes it from the environment.
        values = {"PWD": ".", **values}
    evaluation = project.evaluate(values)
    rules = (r for r in evaluation.rules if any(name.endswith(tuple(suffixes)) for name in r.prerequisites))
    return list(dict.fromkeys(evaluation.expand(line) for rule in rules for line in rule.recipe))


def is_system_header(name: str) -> bool:
    """Whether C, C++ or POSIX has a header of that name."""
    return bool(_SYSTEM_HEADER.fullmatch(name))
