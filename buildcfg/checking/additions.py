"""Mistakes in a fork's own presets and patches, so that its maintainer hears of them before a user does."""

from __future__ import annotations

from buildcfg.configuring.presets import load_preset, own_presets
from buildcfg.configuring.wishes import Rank, Wish, validate
from buildcfg.errors import InputError
from buildcfg.filenames import OWN_PATCHES
from buildcfg.findings import Finding
from buildcfg.trees.tree import Tree


def broken_own_patches(tree: Tree) -> list[Finding]:
    if not (tree.root / OWN_PATCHES).is_dir():
        return []
    from buildcfg.patching.engine import patches_for  # Most trees have none, and need not pay for it.

    try:
        patches_for(tree.root)
    except InputError as failure:
        return [failure.finding]
    return []


def own_preset_mistakes(tree: Tree) -> list[Finding]:
    findings: list[Finding] = []
    for name in own_presets(tree.root):
        try:
            settings = load_preset(name, tree.root, tree.root).settings.values()
        except InputError as cause:
            findings.append(cause.finding)
        else:
            list(validate(tree, (Wish(written, Rank.PRESET, name) for written in settings), findings))
    return findings
