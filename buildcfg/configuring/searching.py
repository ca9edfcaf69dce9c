"""Works out, from the user's choices, where detection is to look."""

from __future__ import annotations

import re
from pathlib import Path

from buildcfg.configuring.saved import Choices
from buildcfg.configuring.wishes import ARCH, Rank, Wish
from buildcfg.errors import InputError
from buildcfg.filenames import SAVED
from buildcfg.toolchain.compiler_names import compiler_kind, is_for_a_target
from buildcfg.toolchain.elsewhere.assumptions import parse_assumptions
from buildcfg.toolchain.elsewhere.snapshot import read_snapshot
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search, Toolchain
from buildcfg.trees.tree import Tree
from buildcfg.userpaths import expanded


def search_for(
    tree: Tree, choices: Choices, wishes: dict[str, Wish], saved: Toolchain | None, host: Host
) -> Search:
    """Variables that name a compiler or a toolkit steer detection, so that everything else matches them."""
    root, tools = tree.root, tree.family.vocabulary.tools
    named = {tools[name]: wish for name, wish in wishes.items() if name in tools}
    cuda_root, toolkit = choices.cuda_root, named.get("cuda") or named.get("nvcc")
    if toolkit and not cuda_root and (toolkit.rank > Rank.EDIT or not choices.prefixes):
        nvcc = toolkit.value.partition(" ")[0]
        cuda_root = toolkit.value if "cuda" in named else str((host.which(nvcc) or Path(nvcc)).parent.parent)
    # A standard that the Makefile passes along with the compiler stays in the Makefile.
    cc, cxx = (re.sub(r"\s+-std=\S+", "", named[k].value) if k in named else None for k in ("cc", "cxx"))
    # A cross-compiler, say from CROSS_COMPILE, is never swapped for a native one.
    evaluation = tree.project.evaluate({name: wish.value for name, wish in wishes.items() if name != ARCH})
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
