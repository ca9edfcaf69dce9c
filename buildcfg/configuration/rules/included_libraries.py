"""Finds the libraries that a tree's sources include, whether or not its makefile names them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from buildcfg.configuration.rules.advice import libraries_fix
from buildcfg.configuration.rules.context import RuleContext, Values
from buildcfg.configuration.rules.cuda_libraries import toolkit_has
from buildcfg.core.diagnostics import Finding, warning
from buildcfg.project.switches.effects import defined_macros, linked_libraries
from buildcfg.project.tree import Tree
from buildcfg.toolchain.headers import version_macros
from buildcfg.toolchain.model import Toolchain

# The start of a header's name -> the library that has its code.
_LIBRARIES = {
    "armadillo": "armadillo",
    "boost/archive/": "boost_serialization",
    "boost/filesystem": "boost_filesystem",
    "boost/iostreams/": "boost_iostreams",
    "boost/program_options": "boost_program_options",
    "boost/regex": "boost_regex",
    "boost/timer/": "boost_timer",
    "clapack.h": "lapack_atlas",
    "cufft.h": "cufft",
    "cusolverDn.h": "cusolver",
    "cusparse": "cusparse",
    "fftw3.h": "fftw3",
    "lapacke.h": "lapacke",
    "matio.h": "matio",
    "turbojpeg.h": "turbojpeg",
}


@dataclass(frozen=True)
class IncludedLibrary:
    """A library, and the first place that includes one of its headers."""

    library: str
    header: str
    file: str
    line: int


def included_libraries(
    tree: Tree, toolchain: Toolchain, flags: frozenset[str], values: Values
) -> list[IncludedLibrary]:
    """Lists the libraries whose headers a build with these flags and switches is sure to include."""
    sources = tree.sources
    starts = tuple(_LIBRARIES)
    if not any(name.startswith(starts) for file in sources.files.values() for name in file.maybe_included):
        return []
    macros = sources.macros(defined_macros(flags) | version_macros(toolchain), complete=True)
    found: dict[str, IncludedLibrary] = {}
    for file in sources.reachable(tree.family.compiled_units(tree, values), macros):
        for directive, header in file.live_includes(macros, certain=True):
            library = next((name for start, name in _LIBRARIES.items() if header.startswith(start)), None)
            if library and library not in found and not sources.named(header):
                found[library] = IncludedLibrary(library, header, file.name, file.line_of(directive.start))
    return list(found.values())


def missing_header_findings(context: RuleContext, values: Values) -> Iterator[Finding]:
    """Warns of such a header if it is not installed. The compiler may search folders that are not known."""
    tree, makefile, toolchain = context.tree, context.makefile, context.toolchain
    if tree is None or makefile is None or toolchain.assumed:
        return
    flags = makefile.command_flags(values)
    named = linked_libraries(flags)  # Other rules report these.
    for use in included_libraries(tree, toolchain, flags, values):
        if use.library in named or use.library in toolchain.linkable or toolkit_has(toolchain, use.library):
            continue
        if not any((tree.root / folder / use.header).exists() for folder in _folders(toolchain, flags)):
            message = f"This file includes {use.header}, which was not found."
            fix = f"{libraries_fix(toolchain, [use.library])}. Then run buildcfg init again."
            yield warning("missing-library", message, fix, file=use.file, line=use.line)


def _folders(toolchain: Toolchain, flags: Iterable[str]) -> set[Path]:
    libraries = filter(None, (toolchain.blas, toolchain.boost))
    installed = (folder for library in libraries for folder in library.include_dirs)
    return {*toolchain.default_dirs, *installed, *(Path(flag[2:]) for flag in flags if flag.startswith("-I"))}
