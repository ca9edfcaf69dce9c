"""Finds what ties a tree's program to some CPUs, to explain an illegal instruction."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from buildcfg.commands.cpu_flags import cpu_flags, is_native, recorded_cpu_flags
from buildcfg.commands.explain.context import TreeContext
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching, read
from buildcfg.core.text import listing

if TYPE_CHECKING:
    from buildcfg.commands.verify.inspection import Inspection

_NATIVE_CPU = "NATIVE_CPU"


@dataclass(frozen=True)
class CpuEvidence:
    """The built program says whether the build is to blame, and the build's files say why."""

    context: TreeContext

    @property
    def oldest(self) -> str:
        """The oldest CPU that the program runs on, if it is built and that is determined."""
        oldest = self._inspection.oldest_cpu if self._inspection else None
        return oldest.description if oldest and oldest.determined else ""

    @property
    def runs_anywhere(self) -> bool:
        return bool(self.oldest and self._inspection and not self._inspection.oldest_cpu.needs)

    @property
    def lacking(self) -> str:
        """What the program needs and this machine's CPU lacks."""
        from buildcfg.commands.verify.inspection import sets_lacking  # Slow to import.

        return sets_lacking(self._inspection, self.context.toolchain.cpu) if self._inspection else ""

    @property
    def culprits(self) -> str:
        """Names the settings and flags that tie the build to some CPUs."""
        if self.runs_anywhere:
            return ""
        others = [flag for flag in self._recorded if flag not in self._own]
        found = [f"{flag} in {place}" for flag, place in self._own.items()]
        if self._has(_NATIVE_CPU) and any(map(is_native, others)):
            found.append(f"{_NATIVE_CPU}=1 ({next(filter(is_native, others))})")
        if self._avx_switch and self._avx_was_on(others):
            found.append(f"{self._avx_switch}=1")
        return listing(found) if found else ""

    @property
    def own_flags(self) -> str:
        """Says which flags to remove from where. No switch turns these off."""
        return listing([f"{flag} out of {place}" for flag, place in self._own.items()]) if self._own else ""

    @property
    def switches_off(self) -> list[str]:
        """Lists the settings that untie the build, whatever CPU it failed on."""
        names = [self._avx_switch] if self._avx_switch else []
        if self._has(_NATIVE_CPU):
            names.append(_NATIVE_CPU)
        return [f"{name}=0" for name in names]

    def _has(self, switch: str) -> bool:
        return switch in self.context.tree.catalogue.switches

    @property
    def _avx_switch(self) -> str | None:
        """Its name, unless the program fails on this very machine for lack of something else."""
        switch = self.context.tree.catalogue.for_feature("AVX")
        is_cleared = self.lacking and "avx2" in (self.context.toolchain.cpu.features or ())
        return switch.name if switch and not (is_cleared and "SSE4A" not in self.lacking) else None

    def _avx_was_on(self, recorded: list[str]) -> bool:
        if self._generator and self._inspection:
            return any(flag.startswith("-mavx") for flag in recorded)
        # A build by hand leaves no record, and may have had the switch on its command line.
        if self._inspection:
            return bool(self._inspection.features["avx"]) and not self._own
        tree = self.context.tree
        return (tree.configured("AVX") or tree.own_values(["AVX"]).get("AVX")) == "1"

    @cached_property
    def _generator(self) -> str | None:
        record = read_record(self.context.tree.root)
        return record.expected.generator if record else None

    @cached_property
    def _recorded(self) -> list[str]:
        return recorded_cpu_flags(self.context.tree.root, self._generator or "make")

    @cached_property
    def _own(self) -> dict[str, str]:
        """The flags that the build files give with the switches off, each with its place."""
        tree = self.context.tree
        if self._generator == "cmake" or tree.files.cmake_only:
            return self._in_cmake_files()
        avx = tree.catalogue.for_feature("AVX")
        words = [*tree.as_edited.command_flags({avx.name: "0"} if avx else {})]
        if tree.config and not tree.includes_config:
            words += (assignment.value for assignment in tree.config.assignments)
        return {flag: self.context.mention(flag[1:]) or "the Makefile" for flag in cpu_flags(" ".join(words))}

    def _in_cmake_files(self) -> dict[str, str]:
        root, has_switch = self.context.tree.root, self.context.tree.catalogue.for_feature("AVX")
        found: dict[str, str] = {}
        for path in matching(root, "CMakeLists.txt", "*.cmake", "*/CMakeLists.txt", "cmake/*.cmake"):
            for number, line in enumerate(read(path).splitlines(), 1):
                for flag in cpu_flags(line.partition("#")[0]):
                    is_switched = has_switch and re.fullmatch(r"-m(avx2?|fma|sse4.*)", flag)
                    if not is_switched and (flag in self._recorded or self._generator is None):
                        found.setdefault(flag, f"{path.relative_to(root).as_posix()}:{number}")
        return found

    @cached_property
    def _inspection(self) -> Inspection | None:
        from buildcfg.commands.verify.inspection import inspect  # Slow to import.

        tree = self.context.tree
        binary = tree.family.program(tree, self._generator) or tree.family.library_only(tree)
        try:
            return inspect(binary, self.context.host) if binary else None
        except BuildcfgError:  # Such as a Mach-O file.
            return None
