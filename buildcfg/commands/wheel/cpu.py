"""Checks that a build's compiler flags do not tie a portable wheel to one kind of CPU."""

from __future__ import annotations

from pathlib import Path

from buildcfg.commands.cpu_flags import is_native, recorded_cpu_flags
from buildcfg.core.diagnostics import BuildcfgError, Finding, warning
from buildcfg.core.text import in_tree, listing


def check_cpu_flags(root: Path, generator: str) -> list[Finding]:
    """Refuses a build for this very CPU, and warns of one that needs a chosen set of instructions."""
    flags = recorded_cpu_flags(root, generator)
    if native := next(filter(is_native, flags), None):
        files = "CMake files" if generator == "cmake" else "Makefile or Makefile.config"
        raise BuildcfgError(
            "not-portable",
            f'The tree compiles with {native}, so another CPU may stop with "illegal instruction".',
            f"Take that flag out of its {files}, then run {in_tree('wheel', root)} --portable",
        )
    if flags:
        message = f"The tree compiles with {listing(flags)}, so the wheel needs a CPU that has that."
        return [warning("some-cpus-only", message, "For every CPU, build without: set AVX=0, if it is that.")]
    return []
