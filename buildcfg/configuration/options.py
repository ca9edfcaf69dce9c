"""Merges the user's options from the arguments, a preset, buildcfg.yaml, and edits to the makefiles."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from buildcfg.configuration.overrides import (
    ARCH,
    AUTO,
    Override,
    Rank,
    by_precedence,
    normalise,
    with_prerequisites,
)
from buildcfg.configuration.presets import load_preset, preset_named
from buildcfg.configuration.state import SavedOptions, read_record, read_saved_options
from buildcfg.configuration.user_edits import UserEdits, find_user_edits
from buildcfg.core.diagnostics import Finding, InputError
from buildcfg.core.files import expanded
from buildcfg.core.paths import CONFIG, SAVED
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import compiler_kind, has_target_prefix
from buildcfg.toolchain.cuda.archs import archs_in_flags, parse_archs
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search, Toolchain
from buildcfg.toolchain.profiles.assumptions import parse_assumptions
from buildcfg.toolchain.profiles.snapshot import read_snapshot

_log = logging.getLogger(__name__)

# g++ -std=c++11
_STANDARD_FLAG = re.compile(r"\s+-std=\S+")
# aarch64-linux-gnu-gcc-12
_GCC_AT_END = re.compile(r"gcc(?=[-\d.]*$)")


@dataclass(frozen=True)
class OptionRequest:
    """The options of this run. With none, the result is what a plain `init` would use."""

    arguments: Sequence[OptionAssignment] = ()
    arch: str | None = None
    preset: str | None = None
    """A name, or a file relative to the current folder."""
    search: Search = field(default_factory=Search)
    generator: str | None = None
    toolchain_file: Path | None = None
    """Where `search.saved` came from."""
    this_machine: bool = False
    """Drops what was saved about another machine."""


@dataclass(frozen=True)
class MergedOptions:
    overrides: dict[str, Override]
    search: Search
    """Where detection is to look."""
    edits: UserEdits
    findings: list[Finding]
    to_save: SavedOptions
    """What buildcfg.yaml must hold, so that a plain `init` next time comes to the same result."""
    is_saved: bool
    """Whether it holds that already."""
    kept_edits: dict[str, list[str]]
    """The edits that still count, as name -> value and file. They are recorded for the same reason."""


def load_options(tree: Tree, request: OptionRequest, host: Host) -> MergedOptions:
    """Reads every source of options, and settles them by precedence."""
    findings: list[Finding] = []
    edits = find_user_edits(tree, read_record(tree.root), host)
    on_disk = read_saved_options(tree.root)
    saved = _with_request(tree, on_disk or SavedOptions(), request)
    candidates = normalise(tree, _all_overrides(tree, request, saved, edits), findings)
    winners = by_precedence(candidates, findings)
    overrides = with_prerequisites(tree.catalogue, winners, findings)
    for override in overrides.values():
        _log.debug("Option %s, from %s", override, override.origin)

    saved = replace(saved, settings=_settings_to_save(winners, overrides))
    search = _search(tree, saved, overrides, request.search.saved, host)
    is_saved = on_disk is not None and on_disk.document() == saved.document()
    kept_edits = _edits_that_count(tree, edits, winners, overrides)
    return MergedOptions(overrides, search, edits, findings, saved, is_saved, kept_edits)


def _with_request(tree: Tree, saved: SavedOptions, request: OptionRequest) -> SavedOptions:
    """Lays the preset, the generator and the paths of this run over the saved ones."""

    def stored(path: Path | None) -> str | None:
        if path is None:
            return None
        return os.path.relpath(path, tree.root) if path.is_relative_to(tree.root) else str(path)

    search, preset = request.search, request.preset
    if preset:
        load_preset(preset, Path.cwd(), tree.root)
        preset = preset_named(preset, tree.root) or stored(Path(os.path.realpath(expanded(preset))))

    # Another machine is described whole, so nothing of an earlier description is kept.
    if search.assumed or search.saved or request.this_machine:
        assume = tuple(f"{key}={value}" for key, value in search.assumed)
        saved = replace(saved, assume=assume, toolchain=stored(request.toolchain_file))
    elif search.prefixes or search.cuda_root or search.cudnn_root:
        saved = replace(saved, toolchain=None)

    # A toolkit named now replaces one saved earlier, in whichever way each was given.
    toolkit_names = {name for name, kind in tree.family.vocabulary.tools.items() if kind in ("cuda", "nvcc")}
    if search.prefixes or search.cuda_root or any(given.name in toolkit_names for given in request.arguments):
        kept = {name: setting for name, setting in saved.settings.items() if name not in toolkit_names}
        saved = replace(saved, settings=kept, cuda_root=None)
    if search.prefixes:
        saved = replace(saved, prefixes=tuple(filter(None, map(stored, search.prefixes))), cudnn_root=None)

    return replace(
        saved,
        generator=request.generator or saved.generator,
        preset=preset or saved.preset,
        cuda_root=stored(search.cuda_root) or saved.cuda_root,
        cudnn_root=stored(search.cudnn_root) or saved.cudnn_root,
    )


def _all_overrides(
    tree: Tree, request: OptionRequest, saved: SavedOptions, edits: UserEdits
) -> Iterator[Override]:
    arguments = list(request.arguments)
    if request.arch:
        arguments.append(OptionAssignment(ARCH, request.arch))
    in_files = edits.settings.values()
    sources = [
        (Rank.FORK_CONFIG, f"this tree's {CONFIG}", [a for a in in_files if a.name in edits.committed]),
        (Rank.EDIT, "", [a for a in in_files if a.name not in edits.committed]),
        (Rank.SAVED, SAVED, list(saved.settings.values())),
        (Rank.ARGUMENT, "the command line", arguments),
    ]
    if saved.preset:
        rank = Rank.PRESET if request.preset else Rank.SAVED_PRESET
        preset = load_preset(saved.preset, tree.root, tree.root)
        sources.append((rank, f"the preset {preset.name}", list(preset.settings.values())))

    vocabulary = tree.family.vocabulary
    for rank, origin, assignments in sources:
        for assignment in assignments:
            if assignment.name == vocabulary.arch_variable:
                archs = ",".join(map(str, archs_in_flags(assignment.value)))
                if not archs and rank == Rank.EDIT:
                    continue
                assignment = replace(assignment, name=ARCH, value=archs or assignment.value)
            if not assignment.value.strip() and assignment.name in (ARCH, *vocabulary.tools):
                assignment = replace(assignment, value=AUTO)
            if assignment.name == ARCH and assignment.value != AUTO:
                parse_archs([assignment.value])  # Raises if a GPU is not known.
            yield Override(assignment, rank, origin or f"your edit of {assignment.file}")


def _settings_to_save(
    winners: Mapping[str, Override], overrides: Mapping[str, Override]
) -> dict[str, OptionAssignment]:
    settings = {}
    for name, winner in winners.items():
        # NAME=auto is saved too, or the preset that it displaced would win next time.
        override = winner if winner.value == AUTO else overrides.get(name)
        if override and override.rank in (Rank.SAVED, Rank.ARGUMENT):
            settings[name] = override.assignment
    return settings


def _edits_that_count(
    tree: Tree, edits: UserEdits, winners: Mapping[str, Override], overrides: Mapping[str, Override]
) -> dict[str, list[str]]:
    """Leaves out the edits that an argument has replaced, or whose option was dropped."""
    kept = {}
    for name, assignment in edits.settings.items():
        winner = winners.get(ARCH if name == tree.family.vocabulary.arch_variable else name)
        if winner and winner.rank != Rank.ARGUMENT and overrides.get(winner.name) is winner:
            kept[name] = [assignment.value, assignment.file or ""]
    return kept


def _search(
    tree: Tree, saved: SavedOptions, overrides: dict[str, Override], profile: Toolchain | None, host: Host
) -> Search:
    """Steers detection by the options that name a compiler or a toolkit, so that the rest matches them."""
    tools = tree.family.vocabulary.tools
    named = {tools[name]: override for name, override in overrides.items() if name in tools}

    cuda_root, toolkit = saved.cuda_root, named.get("cuda") or named.get("nvcc")
    if toolkit and not cuda_root and (toolkit.rank > Rank.EDIT or not saved.prefixes):
        if "cuda" in named:
            cuda_root = toolkit.value
        else:
            nvcc = toolkit.value.partition(" ")[0]
            cuda_root = str((host.which(nvcc) or Path(nvcc)).parent.parent)

    cc, cxx = _compilers(tree, overrides, named)
    if saved.toolchain and not profile:
        profile = read_snapshot(_toolchain_file(tree.root / expanded(saved.toolchain)), host)
    return Search(
        tuple(tree.root / expanded(prefix) for prefix in saved.prefixes),
        tree.root / expanded(cuda_root) if cuda_root else None,
        tree.root / expanded(saved.cudnn_root) if saved.cudnn_root else None,
        cc,
        cxx,
        parse_assumptions(saved.assume),
        profile,
    )


def _compilers(
    tree: Tree, overrides: Mapping[str, Override], named: Mapping[str, Override]
) -> tuple[str | None, str | None]:
    """Gives the C and C++ compilers that detection must use, where the user or the makefile names one."""
    compilers = {}
    # A cross-compiler, say from CROSS_COMPILE, is never swapped for a native one.
    evaluation = tree.project.evaluate({name: o.value for name, o in overrides.items() if name != ARCH})
    for variable in tree.family.vocabulary.tools:
        for program in evaluation.value(variable).split():
            if has_target_prefix(program):
                compilers[compiler_kind(program)] = program
    for kind in ("cc", "cxx"):
        if kind in named:
            # A standard that the Makefile passes along with the compiler stays in the Makefile.
            compilers[kind] = _STANDARD_FLAG.sub("", named[kind].value)
    cc, cxx = compilers.get("cc"), compilers.get("cxx")
    if cc and not cxx and has_target_prefix(cc):
        cxx = _GCC_AT_END.sub("g++", cc)
    return cc, cxx


def _toolchain_file(path: Path) -> Path:
    if not path.is_file():
        message = f"The tree was configured from the toolchain in {path}, which is gone."
        fix = "Give it again with --toolchain, or run buildcfg init --this-machine."
        raise InputError("invalid-toolchain", message, fix, SAVED)
    return path
