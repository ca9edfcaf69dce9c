"""A project's own files, as they are or as `init` is about to leave them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import translate
from pathlib import Path

from buildcfg.core.diagnostics import InputError
from buildcfg.core.files import read_bytes
from buildcfg.parsers.c.walk import walk

# 3rdparty/pybind11/setup.py
_BUNDLED = re.compile(r"(?:^|/)(?:(?:3rd|third)[-_]?party|node_modules|site-packages)/", re.IGNORECASE)


@dataclass(frozen=True)
class ProjectFiles:
    """All names are relative to `root`, with forward slashes."""

    root: Path
    fork: str
    """The fork's folder. It is "." where the fork is the project."""
    names: Sequence[str]
    """Sorted. It has no links, and nothing of a fork that lies in a subfolder."""
    planned: Mapping[str, bytes | None] = field(default_factory=dict)
    """What will be written. None is a removal."""

    @classmethod
    def of(cls, root: Path, fork_root: Path, fork_files: Sequence[str]) -> ProjectFiles:
        fork = fork_root.relative_to(root).as_posix()
        if fork == ".":
            return cls(root, fork, sorted(fork_files))
        names = [name for name, entry in walk(root, skip=fork) if not entry.is_symlink()]
        return cls(root, fork, sorted(names))

    def named(self, *patterns: str) -> list[str]:
        """Lists the files, in any folder, whose own name matches a pattern such as `*.py`."""
        wanted = _any_of(patterns)
        return [name for name in self.names if wanted.match(name, name.rfind("/") + 1)]

    def own_work(self, inherited: Sequence[str]) -> ProjectFiles:
        """Leaves out bundled libraries and, where the fork is the project, the files that it inherited."""
        is_inherited = _any_of(inherited if self.fork == "." else ()).match
        names = [name for name in self.names if not (is_inherited(name) or _BUNDLED.search(name))]
        return replace(self, names=names)

    def read(self, name: str) -> bytes:
        """A file that is missing, unreadable or far too large for source code counts as empty."""
        if name in self.planned:
            return self.planned[name] or b""
        try:
            return read_bytes(self.root / name)
        except InputError:
            return b""

    def with_planned(self, contents: Mapping[str, bytes | None]) -> ProjectFiles:
        return replace(self, planned={**self.planned, **contents})


def _any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)")
