"""Loads the patches and tries them on a tree, one after another."""

from __future__ import annotations

import importlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from buildcfg.bundled import bundled_folder
from buildcfg.errors import InputError
from buildcfg.filenames import OWN_PATCHES
from buildcfg.findings import Finding, warning
from buildcfg.patching.own_patches import own_patches
from buildcfg.patching.patch import Outcome, Patch, Situation
from buildcfg.similarity import did_you_mean
from buildcfg.sources.collection import Sources
from buildcfg.workspace.changes import Change, propose, real_name
from buildcfg.yamlfile import load_table


@dataclass(frozen=True)
class Patched:
    sources: Sources
    """As they will be."""
    applied: dict[str, tuple[str, ...]]
    """Patch id -> the files that it changes."""
    changes: tuple[Change, ...]
    findings: tuple[Finding, ...]


@cache
def all_patches() -> tuple[Patch, ...]:
    rules = {path.parent: load_table(path) for path in sorted(bundled_folder("patches").glob("*/patch.yaml"))}
    return tuple(Patch(folder, rule, rule.get("optional") == "yes") for folder, rule in rules.items())


def patches_for(root: Path) -> tuple[Patch, ...]:
    """The tree's own come first, since they were written for its sources as they are."""
    own = own_patches(root)
    for patch in own:
        if any(patch.id == other.id for other in all_patches()):
            message = f"buildcfg has a patch {patch.id} of its own."
            raise InputError("invalid-patch", message, "Rename the folder.", f"{OWN_PATCHES}/{patch.id}")
    return (*own, *all_patches())


def select_patches(ids: Sequence[str], patches: Sequence[Patch]) -> Sequence[Patch]:
    """All of them, if no id is given."""
    known = [patch.id for patch in patches]
    for id in ids:
        if id not in known:
            raise InputError(
                "unknown-patch",
                f"There is no patch {id}.{did_you_mean(id, known)}",
                "See buildcfg patch --list.",
            )
    return [replace(patch, dormant=False) for patch in patches if patch.id in ids] or patches


def plan_patches(sources: Sources, patches: Sequence[Patch], situation: Situation) -> Patched:
    root = sources.root
    applied, findings = {}, []
    texts: dict[str, str] = {}
    for patch in patches:
        if patch.dormant or not patch.suits(situation.toolchain):
            continue
        module = f"buildcfg.patching.rewrites.{patch.rule['rewrite'].replace('-', '_')}"
        outcome: Outcome = importlib.import_module(module).rewrite(patch, sources, situation)
        findings += outcome.findings
        inside = {}
        for name, text in outcome.texts.items():
            if real := real_name(root, name):
                inside[real] = text
            else:
                message = f"{patch.id} is needed here, but the file is a link that leads out of the tree."
                findings.append(
                    warning("patch-declined", message, "Replace the link with a copy.", file=name)
                )
        if inside:
            applied[patch.id] = tuple(sorted(inside))
            texts |= inside
            sources = sources.with_texts(outcome.texts | inside)
    changes = [
        change for name in sorted(texts) for change in propose(root, name, texts[name].encode("latin-1"))
    ]
    return Patched(sources, applied, tuple(changes), tuple(findings))
