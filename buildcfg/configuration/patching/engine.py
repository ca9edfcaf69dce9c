"""Loads the patches and tries them on a tree, one after another."""

from __future__ import annotations

import importlib
import logging
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from buildcfg.configuration.patching.added_files import lost_file_finding, lost_files
from buildcfg.configuration.patching.own_patches import own_patches
from buildcfg.configuration.patching.patch import Outcome, Patch, listed
from buildcfg.core.diagnostics import Finding, InputError, warning
from buildcfg.core.documents import load_table
from buildcfg.core.paths import COMPATIBILITY, OWN_PATCHES, bundled_folder, family_files
from buildcfg.core.patterns import PatternTooSlow
from buildcfg.core.text import did_you_mean
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.tree import PatchContext
from buildcfg.project.workspace.changes import Change, propose, real_name

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PatchPlan:
    """What a series of patches would do to a tree."""

    sources: Sources
    """The sources as they will be after patching."""
    applied: dict[str, tuple[str, ...]]
    """Patch id -> the files that it changes."""
    changes: tuple[Change, ...]
    findings: tuple[Finding, ...]


@cache
def all_patches() -> tuple[Patch, ...]:
    """Loads the patches that come with buildcfg."""
    rules = {path.parent: load_table(path) for path in sorted(bundled_folder("patches").glob("*/patch.yaml"))}
    return tuple(Patch(folder, rule, rule.get("optional") == "yes") for folder, rule in rules.items())


def patches_for(root: Path) -> tuple[Patch, ...]:
    """Returns the tree's own patches, then the bundled ones.

    The tree's own come first, since they were written for its sources as they are.
    """
    own = own_patches(root)
    for patch in own:
        if any(patch.id == other.id for other in all_patches()):
            message = f"buildcfg has a patch {patch.id} of its own."
            raise InputError("invalid-patch", message, "Rename the folder.", f"{OWN_PATCHES}/{patch.id}")
    return (*own, *all_patches())


def select_patches(ids: Sequence[str], patches: Sequence[Patch]) -> Sequence[Patch]:
    """Returns the patches with those ids, or all if none is given. Naming an optional patch opts in to it."""
    if not ids:
        return patches
    known = [patch.id for patch in patches]
    for id in ids:
        if id not in known:
            raise InputError(
                "unknown-patch",
                f"There is no patch {id}.{did_you_mean(id, known)}",
                "See buildcfg patch --list.",
            )
    return [replace(patch, needs_opt_in=False) for patch in patches if patch.id in ids]


def opted_in(patches: Sequence[Patch], ids: Collection[str]) -> list[Patch]:
    """Returns all the patches, with the optional ones of those ids turned on."""
    return [replace(patch, needs_opt_in=False) if patch.id in ids else patch for patch in patches]


def plan_patches(sources: Sources, patches: Sequence[Patch], context: PatchContext) -> PatchPlan:
    """Tries each patch on the result of those before it. Nothing is written."""
    root = sources.root
    applied: dict[str, tuple[str, ...]] = {}
    findings: list[Finding] = []
    texts: dict[str, str] = {}
    # First, so that each patch sees the tree as it was left.
    while restored := _restorable(sources, patches):
        for name, patch in restored.items():
            _log.debug("patch %s: writes %s again", patch.id, name)
            applied[patch.id] = (*applied.get(patch.id, ()), name)
            texts[name] = patch.added_text(name)
        sources = sources.with_texts(texts)
    findings += [lost_file_finding(sources, lost) for lost in lost_files(sources) if not lost.patch_id]
    for patch in sorted(patches, key=lambda patch: "last" in patch.rule):
        if patch.needs_opt_in:
            _log.debug("patch %s: skipped, it is optional and was not named with --only", patch.id)
            continue
        if not patch.applies_to(context.toolchain):
            _log.debug("patch %s: skipped, it is for %s", patch.id, _version_ranges(patch))
            continue
        outcome = _try(patch, sources, context)
        inside = _inside_the_tree(root, patch, outcome)
        findings += outcome.findings
        _log_result(patch, sorted(inside), outcome.findings)
        if inside:
            applied[patch.id] = tuple(sorted({*applied.get(patch.id, ()), *inside}))
            texts |= inside
            links = {name: text for name, text in outcome.texts.items() if real_name(root, name)}
            sources = sources.with_texts(links | inside)
    changes = [
        change for name in sorted(texts) for change in propose(root, name, texts[name].encode("latin-1"))
    ]
    return PatchPlan(sources, applied, tuple(changes), tuple(findings))


def not_applied(plan: PatchPlan, patches: Sequence[Patch], fix: str) -> list[Finding]:
    """Reports each patch of a plan that is not carried out."""
    by_id = {patch.id: patch for patch in patches}
    return [
        warning(
            "patch-not-applied",
            f"The patch {id} is not applied, so this file {by_id[id].consequence}.",
            fix,
            file=_own_file(files),
        )
        for id, files in plan.applied.items()
    ]


def _own_file(names: Sequence[str]) -> str:
    return next((name for name in names if COMPATIBILITY not in Path(name).parts), names[0])


def _restorable(sources: Sources, patches: Sequence[Patch]) -> dict[str, Patch]:
    """Maps each lost file to its patch. Sources that need the file show that the patch was wanted."""
    by_id = {patch.id: patch for patch in patches}
    lost = (each for each in lost_files(sources) if real_name(sources.root, each.name))
    return {each.name: by_id[each.patch_id] for each in lost if each.patch_id in by_id}


def _inside_the_tree(root: Path, patch: Patch, outcome: Outcome) -> dict[str, str]:
    """Returns the new texts by the files' real names, and declines those outside the tree."""
    inside, is_declined = {}, False
    for name, text in outcome.texts.items():
        if real := real_name(root, name):
            inside[real] = text
        else:
            is_declined = True
            message = f"{patch.id} is needed here, but a link puts the file outside the tree."
            outcome.findings.append(
                warning("patch-declined", message, "Replace the link with a copy.", file=name)
            )
    if is_declined and all(name.startswith(f"{COMPATIBILITY}/") for name in inside):
        return {}  # Nothing would include the added headers.
    return inside


def _try(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    try:
        return _rewrite_of(patch)(patch, sources, context)
    except PatternTooSlow as cause:
        message = f"The patch {patch.id} was stopped, because {cause}."
        fix = "Simplify the pattern, so that its repeats cannot divide the same text in many ways."
        file = f"{OWN_PATCHES}/{patch.id}/patch.yaml" if patch.is_local else None
        raise InputError("invalid-patch", message, fix, file) from cause


def _version_ranges(patch: Patch) -> str:
    """Describes the patch's `when`, as in `gcc >=12 or clang >=6`."""
    return " or ".join(
        " and ".join(f"{name} {versions}" for name, versions in ranges.items())
        for ranges in listed(patch.rule.get("when"))
    )


def _log_result(patch: Patch, changed: Sequence[str], findings: Sequence[Finding]) -> None:
    declined = [finding for finding in findings if finding.id == "patch-declined"]
    if changed:
        _log.debug("patch %s: applies to %s", patch.id, ", ".join(changed))
    for finding in declined:
        place = f"{finding.file}:{finding.line}" if finding.line else finding.file
        _log.debug("patch %s: declined at %s", patch.id, place)
    if not changed and not declined:
        _log.debug("patch %s: nothing to change", patch.id)


def _rewrite_of(patch: Patch) -> Callable[[Patch, Sources, PatchContext], Outcome]:
    """Loads the function for `rewrite: a-b`, from rewrites/a_b.py in a family's folder or in this one."""
    name = patch.rule["rewrite"].replace("-", "_")
    package = _family_rewrites().get(name, "buildcfg.configuration.patching")
    module = importlib.import_module(f"{package}.rewrites.{name}")
    rewrite: Callable[[Patch, Sources, PatchContext], Outcome] = module.rewrite
    return rewrite


@cache
def _family_rewrites() -> dict[str, str]:
    """Maps each rewrite that a family has to the family's package."""
    return {path.stem: f"buildcfg.families.{path.parents[1].name}" for path in family_files("rewrites/*.py")}
