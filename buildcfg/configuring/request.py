"""Gathers the user's wishes from every place that they can come from."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from buildcfg.configuring.edits import Edits, find_edits
from buildcfg.configuring.precedence import follow_needs, strongest
from buildcfg.configuring.presets import load_preset, preset_named
from buildcfg.configuring.record import read_record
from buildcfg.configuring.saved import Choices, read_choices
from buildcfg.configuring.searching import search_for
from buildcfg.configuring.wishes import ARCH, AUTO, Rank, Wish, validate
from buildcfg.filenames import CONFIG, SAVED
from buildcfg.findings import Finding
from buildcfg.switches.written import Written
from buildcfg.toolchain.gpus import parse_archs
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search
from buildcfg.toolchain.targets import archs_in_flags
from buildcfg.trees.tree import Tree
from buildcfg.userpaths import expanded


@dataclass(frozen=True)
class Request:
    arguments: Sequence[Written] = ()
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
class Intent:
    wishes: dict[str, Wish]
    search: Search
    edits: Edits
    findings: list[Finding]
    choices: Choices
    """What to save, so that a plain `init` next time comes to the same result."""
    standing_edits: dict[str, list[str]]
    """What to remember, for the same reason."""
    choices_are_saved: bool


def gather(tree: Tree, request: Request, host: Host) -> Intent:
    findings: list[Finding] = []
    edits = find_edits(tree, read_record(tree.root), host)
    earlier = read_choices(tree.root)
    choices = _with_request(tree, earlier or Choices(), request)
    winners = strongest(validate(tree, _wishes(tree, request, choices, edits), findings), findings)
    wishes = follow_needs(tree.catalogue, winners, findings)
    saved = {}
    for name, winner in winners.items():
        # What displaced a preset's value is saved too, or the preset would have its way next time.
        wish = winner if winner.value == AUTO else wishes.get(name)
        if wish and wish.rank in (Rank.SAVED, Rank.ARGUMENT):
            saved[name] = wish.written
    standing = {}
    for name, written in edits.settings.items():
        rival = winners.get(ARCH if name == tree.family.vocabulary.arch_variable else name)
        if rival and rival.rank != Rank.ARGUMENT and wishes.get(rival.name) is rival:
            standing[name] = [written.value, written.file or ""]
    choices = replace(choices, settings=saved)
    search = search_for(tree, choices, wishes, request.search.saved, host)
    unchanged = earlier is not None and earlier.document() == choices.document()
    return Intent(wishes, search, edits, findings, choices, standing, unchanged)


def _with_request(tree: Tree, saved: Choices, request: Request) -> Choices:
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


def _wishes(tree: Tree, request: Request, choices: Choices, edits: Edits) -> Iterator[Wish]:
    arguments = [*request.arguments, *([Written(ARCH, request.arch)] if request.arch else [])]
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
            yield Wish(written, rank, origin or f"your edit of {written.file}")
