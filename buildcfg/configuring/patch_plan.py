"""The whole of `patch`, as a plan that has not been written yet."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from buildcfg.configuring.request import Request, gather
from buildcfg.patching.engine import Patched, plan_patches
from buildcfg.patching.patch import Patch, Situation
from buildcfg.sources.collection import Sources
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search
from buildcfg.trees.reading import read_tree_if_buildable


def plan_patch_command(root: Path, patches: Sequence[Patch], search: Search, host: Host) -> Patched:
    """Patches for the toolchain that `init` would use. A tree that it cannot configure is patched too."""
    tree = read_tree_if_buildable(root)
    if tree is None:
        return plan_patches(Sources(root.resolve()), patches, Situation(detect(host, search), ()))
    toolchain = detect(host, gather(tree, Request(search=search), host).search)
    return plan_patches(tree.sources, patches, tree.situation(toolchain))
