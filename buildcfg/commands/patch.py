"""The whole of `patch`, as a plan that has not been written yet."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from buildcfg.configuration.options import OptionRequest, load_options
from buildcfg.configuration.patching.engine import PatchPlan, plan_patches
from buildcfg.configuration.patching.patch import Patch
from buildcfg.parsers.c.collection import Sources
from buildcfg.project.discovery import read_tree_if_buildable
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search


def plan_patch_command(root: Path, patches: Sequence[Patch], search: Search, host: Host) -> PatchPlan:
    """Patches for the toolchain that `init` would use. A tree that it cannot configure is patched too."""
    tree = read_tree_if_buildable(root)
    if tree is None:
        return plan_patches(Sources(root.resolve()), patches, PatchContext(detect(host, search), ()))
    toolchain = detect(host, load_options(tree, OptionRequest(search=search), host).search)
    return plan_patches(tree.sources, patches, tree.patch_context(toolchain))
