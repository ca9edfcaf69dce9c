"""Decides which of the programs that a tree's files name may be run before `build`.

Detection runs compilers, nvcc and protoc to learn their versions. A file in a tree may come from anyone,
so what it names is run only if one of these holds:

- it is a compiler with ordinary options, or a folder, installed outside the tree and its checkout;
- the user has given it to `init` for this tree, which is remembered outside the tree;
- git shows that it was written into the file on this machine.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import platformdirs

from buildcfg.configuration.state import RECORD
from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.files import expanded
from buildcfg.project.git import Checkout, checkout_tops
from buildcfg.toolchain.compiler_flags import compiler_kind
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.compilers import split_command

_LAUNCHERS = ("ccache", "sccache", "distcc")
# The compilers that `compiler_kind` does not know: mpicxx, icpx, cl
_OTHER_COMPILER = re.compile(r"mpi(cc|cxx|c\+\+)|ic(c|pc|x|px)|cl")
# The end of x86_64-w64-mingw32-gcc-posix.exe
_VARIANT_SUFFIX = re.compile(r"(-posix|-win32)?(\.exe)?$")
# Options that cannot name a file, as -B, -wrapper, -fplugin, -specs and @FILE do.
# Sample: -std=c++14 -O2 -march=native -DNDEBUG -Wno-error -fPIC
_ORDINARY_OPTION = re.compile(
    r"-((std|stdlib|-target)=[\w+-]+|[Og]\w*|m[\w=+-]+|[DU]\w+(=\w+)?|W[\w=+-]*|w|pthread|pipe"
    r"|f(PIC|pic|openmp|common|permissive|no-[\w-]+))"
)
# These lead back to the current folder, or to whatever a process has open.
_SELF_REFERENCES = (Path("/proc"), Path("/dev"))


@dataclass(frozen=True)
class Mention:
    """The place in a file that names a program or a folder."""

    file: str
    text: str
    line: int | None = None


@dataclass
class Trust:
    root: Path
    host: Host
    _to_remember: list[str] = field(default_factory=list)

    def allows_compiler(self, command: str, mention: Mention | None) -> bool:
        """Judges a compiler with its options. No `mention` means that the user has just named it."""
        return self._is_installed_compiler(command) or self._is_users_choice(command, mention)

    def allows_folder(self, folder: str, mention: Mention | None) -> bool:
        """Judges a folder in which detection would look for programs."""
        return self.is_outside(folder) or self._is_users_choice(str(self.root / expanded(folder)), mention)

    def is_outside(self, text: str) -> bool:
        """Tells whether the path cannot have come with the tree. A relative one may have."""
        path = expanded(text)
        if not path.is_absolute() or ".." in path.parts:
            return False
        forms = (path, Path(os.path.realpath(path)))
        return not any(form.is_relative_to(folder) for form in forms for folder in self._foreign_folders)

    def remember(self) -> list[Finding]:
        """Stores what the user has named in this run, so that later runs may read it from the tree."""
        for subject in self._to_remember:
            try:
                marker = self._marker(subject)
                marker.parent.mkdir(0o700, parents=True, exist_ok=True)
                marker.write_text(json.dumps([str(self.root), subject]))
            except (OSError, RuntimeError) as cause:
                message = f"buildcfg cannot remember that you allowed {subject}, and may skip it: {cause}."
                return [warning("untrusted-program", message, "Set XDG_STATE_HOME to a folder of yours.")]
        return []

    @cached_property
    def _foreign_folders(self) -> list[Path]:
        # Someone who keeps their home folder in git has installed programs in it too.
        homes = [Path(os.path.realpath(home)) for home in self.host.folders("HOME")]
        tops = [top for top in checkout_tops(self.root) if top not in homes]
        return [self.root, *tops, *_SELF_REFERENCES]

    def _is_installed_compiler(self, command: str) -> bool:
        program, *options = split_command(self.host, command)
        if program in _LAUNCHERS and options:
            program, *options = options
        name = Path(program).name
        if name != program and not self.is_outside(program):
            return False
        name = _VARIANT_SUFFIX.sub("", name)
        is_compiler = compiler_kind(name) in ("cc", "cxx") or _OTHER_COMPILER.fullmatch(name)
        return bool(is_compiler) and all(map(_ORDINARY_OPTION.fullmatch, options))

    def _is_users_choice(self, subject: str, mention: Mention | None) -> bool:
        if mention is None:
            self._to_remember.append(subject)
            return True
        if self._is_remembered(subject):
            return True
        # The record repeats edits of earlier runs, and could claim any file as their source.
        record = self.root / RECORD
        if record.exists() and not self._was_added_here("", record):
            return False
        if self._was_added_here(mention.text, self.root / mention.file):
            self._to_remember.append(subject)  # It stays allowed once it is committed.
            return True
        return False

    def _was_added_here(self, text: str, file: Path) -> bool:
        checkout = Checkout.around(file.parent, self.host)
        return checkout is not None and checkout.was_added_here(text, file, self.root)

    def _is_remembered(self, subject: str) -> bool:
        try:
            return self._marker(subject).exists()
        except (OSError, RuntimeError):  # The user has no home.
            return False

    def _marker(self, subject: str) -> Path:
        name = hashlib.sha256(json.dumps([str(self.root), subject]).encode()).hexdigest()
        return platformdirs.user_state_path("buildcfg", appauthor=False) / "allowed" / name
