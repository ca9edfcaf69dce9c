"""Gathers the user's wishes from every place that they can come from."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from buildcfg.configuration.overrides import ARCH, AUTO, Override, Rank, follow_needs, strongest, validate
from buildcfg.configuration.presets import load_preset, preset_named
from buildcfg.configuration.state import SavedOptions, read_record, read_saved_options
from buildcfg.configuration.user_edits import UserEdits, find_user_edits
from buildcfg.core.diagnostics import Finding, InputError
from buildcfg.core.files import expanded
from buildcfg.core.paths import CONFIG, SAVED
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import compiler_kind, is_for_a_target
from buildcfg.toolchain.cuda.archs import archs_in_flags, parse_archs
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search, Toolchain
from buildcfg.toolchain.profiles.assumptions import parse_assumptions
from buildcfg.toolchain.profiles.snapshot import read_snapshot


@dataclass(frozen=True)
class OptionRequest:
    arguments: Sequence[OptionAssignment] = ()
    arch: str | None = None
    preset: str | None = None
    """A name, or a file relative to the current folder."""
    search: Search = field(default_factory=Search)
    patch: bool = True
    generator: str | None = None
    toolchain_file: Path | None = None
    """Where `search.saved` came from."""
    this_machine: bool = False
    """Drops what was saved about another machine."""


@dataclass(frozen=True)
class MergedOptions:
    overrides: dict[str, Override]
    search: Search
    edits: UserEdits
    findings: list[Finding]
    choices: SavedOptions
    """What to save, so that a plain `init` next time comes to the same result."""
    standing_edits: dict[str, list[str]]
    """What to remember, for the same reason."""
    choices_are_saved: bool


def load_options(tree: Tree, request: OptionRequest, host: Host) -> MergedOptions:
    findings: list[Finding] = []
    edits = find_user_edits(tree, read_record(tree.root), host)
    earlier = read_saved_options(tree.root)
    choices = _with_request(tree, earlier or SavedOptions(), request)
    winners = strongest(validate(tree, _wishes(tree, request, choices, edits), findings), findings)
    overrides = follow_needs(tree.catalogue, winners, findings)
    saved = {}
    for name, winner in winners.items():
        # What displaced a preset's value is saved too, or the preset would have its way next time.
        override = winner if winner.value == AUTO else overrides.get(name)
        if override and override.rank in (Rank.SAVED, Rank.ARGUMENT):
            saved[name] = override.written
    standing = {}
    for name, written in edits.settings.items():
        rival = winners.get(ARCH if name == tree.family.vocabulary.arch_variable else name)
        if rival and rival.rank != Rank.ARGUMENT and overrides.get(rival.name) is rival:
            standing[name] = [written.value, written.file or ""]
    choices = replace(choices, settings=saved)
    search = search_for(tree, choices, overrides, request.search.saved, host)
    unchanged = earlier is not None and earlier.document() == choices.document()
    return MergedOptions(overrides, search, edits, findings, choices, standing, unchanged)


def _with_request(tree: Tree, saved: SavedOptions, request: OptionRequest) -> SavedOptions:
    """The saved choices, with the preset and the paths of this run."""

    def stored(path: Path | None) -> str | None:
        if path and path.is_relative_to(tree.root):
            return os.path.relpath(path, tree.root)
        return str(path) if path else None

    search, preset = request.search, request.preset
    if preset:
        load_preset(preset, Path.cwd(), tree.root)
        preset = preset_named(preset, tree.root) or stored(Path(os.path.realpath(expanded(preset))))
    # Another machine is described whole, so nothing of an earlier description lingers.
    if search.assumed or search.saved or request.this_machine:
        assume = tuple(f"{key}={value}" for key, value in search.assumed)
        saved = replace(saved, assume=assume, toolchain=stored(request.toolchain_file))
    elif search.prefixes or search.cuda_root or search.cudnn_root:
        saved = replace(saved, toolchain=None)
    toolkit_names = {name for name, kind in tree.family.vocabulary.tools.items() if kind in ("cuda", "nvcc")}
    # A toolkit named now replaces one saved earlier, in whichever way each was given.
    if search.prefixes or search.cuda_root or any(w.name in toolkit_names for w in request.arguments):
        kept = {name: written for name, written in saved.settings.items() if name not in toolkit_names}
        saved = replace(saved, settings=kept, cuda_root=None)
    return replace(
        saved,
        generator=request.generator or saved.generator,
        preset=preset or saved.preset,
        prefixes=tuple(filter(None, map(stored, search.prefixes))) or saved.prefixes,
        cuda_root=stored(search.cuda_root) or saved.cuda_root,
        cudnn_root=stored(search.cudnn_root) or (None if search.prefixes else saved.cudnn_root),
    )


def _wishes(
    tree: Tree, request: OptionRequest, choices: SavedOptions, edits: UserEdits
) -> Iterator[Override]:
    arguments = [*request.arguments, *([OptionAssignment(ARCH, request.arch)] if request.arch else [])]
    in_files = edits.settings.values()
    groups = [
        (Rank.SHIPPED, f"this tree's {CONFIG}", [w for w in in_files if w.name in edits.shipped]),
        (Rank.EDIT, "", [w for w in in_files if w.name not in edits.shipped]),
        (Rank.SAVED, SAVED, list(choices.settings.values())),
        (Rank.ARGUMENT, "the command line", arguments),
    ]
    if choices.preset:
        rank = Rank.PRESET if request.preset else Rank.SAVED_PRESET
        preset = load_preset(choices.preset, tree.root, tree.root)
        groups.append((rank, f"the preset {preset.name}", list(preset.settings.values())))
    for rank, origin, settings in groups:
        for written in settings:
            if written.name == tree.family.vocabulary.arch_variable:
                archs = ",".join(map(str, archs_in_flags(written.value)))
                if not archs and rank == Rank.EDIT:
                    continue
                written = replace(written, name=ARCH, value=archs or written.value)
            if not written.value.strip() and written.name in (ARCH, *tree.family.vocabulary.tools):
                written = replace(written, value=AUTO)
            if written.name == ARCH and written.value != AUTO:
                parse_archs([written.value])
            yield Override(written, rank, origin or f"your edit of {written.file}")


# MERGED: Works out, from the user's choices, where detection is to look.


def search_for(
    tree: Tree, choices: SavedOptions, overrides: dict[str, Override], saved: Toolchain | None, host: Host
) -> Search:
    """Variables that name a compiler or a toolkit steer detection, so that everything else matches them."""
    root, tools = tree.root, tree.family.vocabulary.tools
    named = {tools[name]: override for name, override in overrides.items() if name in tools}
    cuda_root, toolkit = choices.cuda_root, named.get("cuda") or named.get("nvcc")
    if toolkit and not cuda_root and (toolkit.rank > Rank.EDIT or not choices.prefixes):
        nvcc = toolkit.value.partition(" ")[0]
        cuda_root = toolkit.value if "cuda" in named else str((host.which(nvcc) or Path(nvcc)).parent.parent)
    # A standard that the Makefile passes along with the compiler stays in the Makefile.
    cc, cxx = (re.sub(r"\s+-std=\S+", "", named[k].value) if k in named else None for k in ("cc", "cxx"))
    # A cross-compiler, say from CROSS_COMPILE, is never swapped for a native one.
    evaluation = tree.project.evaluate(
        {name: override.value for name, override in overrides.items() if name != ARCH}
    )
    crossing = {
        compiler_kind(word): word
        for name in tools
        for word in evaluation.value(name).split()
        if is_for_a_target(word)
    }
    cc = cc or crossing.get("cc")
    cxx = (
        cxx
        or crossing.get("cxx")
        or (re.sub(r"gcc(?=[-\d.]*$)", "g++", cc) if cc and is_for_a_target(cc) else None)
    )
    if choices.toolchain and not saved:
        saved = read_snapshot(_toolchain_file(root / expanded(choices.toolchain)), host)
    return Search(
        tuple(root / expanded(prefix) for prefix in choices.prefixes),
        root / expanded(cuda_root) if cuda_root else None,
        root / expanded(choices.cudnn_root) if choices.cudnn_root else None,
        cc,
        cxx,
        parse_assumptions(choices.assume),
        saved,
    )


def _toolchain_file(path: Path) -> Path:
    if not path.is_file():
        message = f"The tree was configured from the toolchain in {path}, which is gone."
        fix = "Give it again with --toolchain, or run buildcfg init --this-machine."
        raise InputError("invalid-toolchain", message, fix, SAVED)
    return path
