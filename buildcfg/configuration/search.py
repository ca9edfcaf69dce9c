"""Steers detection by the options that name a compiler, a toolkit or a folder, so that the rest matches.

A folder that is missing, and a program that is not trusted, are skipped with a finding.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from buildcfg.configuration.overrides import ARCH, AUTO, PRESET_RANKS, Override, Rank
from buildcfg.configuration.saved_options import SavedOptions
from buildcfg.configuration.trust import Mention, Trust
from buildcfg.core.diagnostics import Finding, InputError, warning
from buildcfg.core.files import expanded
from buildcfg.core.text import as_typed
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import compiler_kind, has_target_prefix
from buildcfg.toolchain.model import Search, Toolchain
from buildcfg.toolchain.profiles.assumptions import parse_assumptions
from buildcfg.toolchain.profiles.snapshot import read_snapshot

# g++ -std=c++11
_STANDARD_FLAG = re.compile(r"\s+-std=\S+")
# aarch64-linux-gnu-gcc-12
_GCC_AT_END = re.compile(r"gcc(?=[-\d.]*$)")
_OPTION_OF_KEY = {"prefixes": "--prefix", "cuda_root": "--cuda-root", "cudnn_root": "--cudnn-root"}


@dataclass
class SearchPlanner:
    tree: Tree
    trust: Trust
    saved: SavedOptions
    files: Mapping[str, str]
    """A key of `saved` -> the file that it was read from. What this run gave has none."""
    overrides: dict[str, Override]
    """Those that are skipped are taken out."""
    skipped: list[Finding] = field(default_factory=list)

    def plan(self, profile: Toolchain | None, environment: Path | None, will_install: bool) -> Search:
        saved = self.saved
        prefixes = tuple(filter(None, (self._folder("prefixes", prefix) for prefix in saved.prefixes)))
        has_prefixes = bool(prefixes or environment or will_install)
        cuda_root = self._folder("cuda_root", saved.cuda_root) or self._named_toolkit(has_prefixes)
        cudnn_root = self._folder("cudnn_root", saved.cudnn_root)
        cc, cxx = self._compilers()
        if saved.toolchain and not profile:
            profile = read_snapshot(self._toolchain_file(saved.toolchain), self.trust.host)
        search = Search(prefixes, cuda_root, cudnn_root, cc, cxx, parse_assumptions(saved.assume), profile)
        return replace(search, environment=environment, python=None if saved.python == AUTO else saved.python)

    def _folder(self, key: str, text: str | None) -> Path | None:
        if not text:
            return None
        folder, file, option = self.tree.root / expanded(text), self.files.get(key), _OPTION_OF_KEY[key]
        if file and not folder.is_dir():
            message = f"{key} names {text}, but this machine has no such folder, so it is not searched."
            fix = f"Name yours with buildcfg init --local {option} DIR, or take it out of {file}."
            self.skipped.append(warning("no-such-folder", message, fix, file=file))
            return None
        mention = Mention(file, text) if file else None
        # Nothing in cuDNN's folder is run.
        if key == "cudnn_root" or self.trust.allows_folder(text, mention):
            return folder
        # --prefix replaces the whole list.
        named = self.saved.prefixes if key == "prefixes" else [text]
        folders = [self.tree.root / expanded(each) for each in named]
        arguments = [word for each in folders if each.is_dir() for word in (option, str(each))]
        self._skip(f"the programs in {text}", mention, arguments)
        return None

    def _named_toolkit(self, has_prefixes: bool) -> Path | None:
        by_folder = self._override_for("cuda")
        toolkit = by_folder or self._override_for("nvcc")
        if toolkit is None or (toolkit.rank <= Rank.EDIT and has_prefixes):
            return None
        folder = toolkit.value
        if not by_folder:
            nvcc = toolkit.value.partition(" ")[0]
            folder = str((self.trust.host.which(nvcc) or Path(nvcc)).parent.parent)
        if self.trust.allows_folder(folder, self._mention(toolkit)):
            return self.tree.root / expanded(folder)
        self._skip_override(toolkit)
        return None

    def _compilers(self) -> tuple[str | None, str | None]:
        """Gives the C and C++ compilers that detection must use, where the user or the makefile names one."""
        compilers = {}
        for kind in ("cc", "cxx"):
            override = self._override_for(kind)
            if override is None:
                continue
            # A standard that the Makefile passes along with the compiler stays in the Makefile.
            command = _STANDARD_FLAG.sub("", override.value)
            if self.trust.allows_compiler(command, self._mention(override)):
                compilers[kind] = command
            else:
                self._skip_override(override)
        compilers = self._cross_compilers(compilers) | compilers
        cc, cxx = compilers.get("cc"), compilers.get("cxx")
        if cc and not cxx and has_target_prefix(cc):
            cxx = _GCC_AT_END.sub("g++", cc)
        return cc, cxx

    def _cross_compilers(self, named: Mapping[str, str]) -> dict[str, str]:
        """Finds those that the makefile uses, say by CROSS_COMPILE. They are not swapped for native ones."""
        values = {name: override.value for name, override in self.overrides.items() if name != ARCH}
        evaluation, found = self.tree.project.evaluate(values), {}
        for variable in self.tree.family.vocabulary.tools:
            for program in filter(has_target_prefix, evaluation.value(variable).split()):
                kind = compiler_kind(program)
                if kind not in ("cc", "cxx") or kind in named:
                    continue
                mention = self._mention_of_cross_compiler(program)
                if self.trust.allows_compiler(program, mention):
                    found[kind] = program
                else:
                    self._skip(program, mention, [f"{variable}={program}"])
        return found

    def _mention_of_cross_compiler(self, program: str) -> Mention | None:
        for override in self.overrides.values():
            is_its_prefix = override.value.endswith(("-", "/")) and program.startswith(override.value)
            if is_its_prefix and "/" not in program.removeprefix(override.value):
                return self._mention(override)
        return Mention(self.tree.files.own.entry.name, program)

    def _override_for(self, kind: str) -> Override | None:
        tools = self.tree.family.vocabulary.tools
        named = [override for name, override in self.overrides.items() if tools.get(name) == kind]
        return named[-1] if named else None

    def _mention(self, override: Override) -> Mention | None:
        """Gives the place that names it. None for an argument, or a preset from outside the tree."""
        file = override.assignment.file or ""
        if override.rank == Rank.ARGUMENT or (override.rank in PRESET_RANKS and self.trust.is_outside(file)):
            return None
        return Mention(file, override.value, override.assignment.line)

    def _skip_override(self, override: Override) -> None:
        del self.overrides[override.name]
        self._skip(str(override), self._mention(override), override.arguments)

    def _skip(self, what: str, mention: Mention | None, arguments: list[str]) -> None:
        assert mention is not None
        message = (
            f"This file would have buildcfg run {what}, which you have not named on this machine. "
            "It is skipped, and what is detected is used instead."
        )
        fix = f"If you trust it, allow it once: buildcfg init {as_typed(arguments)}"
        self.skipped.append(warning("untrusted-program", message, fix, file=mention.file, line=mention.line))

    def _toolchain_file(self, text: str) -> Path:
        path = self.tree.root / expanded(text)
        if not path.is_file():
            message = f"The tree was configured from the toolchain in {path}, which is gone."
            fix = "Give it again with --toolchain, or run buildcfg init --this-machine."
            raise InputError("invalid-toolchain", message, fix, self.files.get("toolchain"))
        return path
