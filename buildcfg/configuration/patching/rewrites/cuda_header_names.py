"""Rewrite for an `#include` that names a header of cuDNN or CUDA as it lay on the author's machine."""

from __future__ import annotations

import re

from buildcfg.configuration.patching.cudnn import is_cudnn_header
from buildcfg.configuration.patching.patch import Outcome, Patch, declined
from buildcfg.core.edits import Edit, apply_edits
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
from buildcfg.project.tree import PatchContext
from buildcfg.toolchain.headers import version_macros
from buildcfg.toolchain.model import Toolchain

# Example: cudnn-5.1.h
# Example: cudnn_v7.h
# Example: cudnn_ops_infer.h
_CUDNN_BY_VERSION = re.compile(
    r"(?:^|/)cudnn(?:[-_.]?v?\d[\d._-]*|_(?:ops|cnn|adv)_(?:infer|train)(?:_v8)?)\.h$"
)
# Example: /usr/include/cudnn.h
# Example: ../../cudnn-v5/include/cudnn.h
_CUDNN_BY_FOLDER = re.compile(r"(?:^/|^\w:/|(?:^|/)cud(?:a|nn)[^/]*/)(?:.*/)?cudnn\.h$", re.IGNORECASE)
# Example: /usr/local/cuda-8.0/include/thrust/sort.h
# Example: C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v9.0/include/cuda_runtime.h
_IN_A_TOOLKIT = re.compile(
    r"(?:^|/)cuda(?:[-_/]?v?\d[\d.]*)?/(?:targets/[^/]+/)?include/(?P<name>.+)", re.IGNORECASE
)


def rewrite(patch: Patch, sources: Sources, context: PatchContext) -> Outcome:
    """Gives each such header its usual name, by which the compiler finds that of the chosen library."""
    outcome, toolchain = Outcome(), context.toolchain
    macros = sources.macros(version_macros(toolchain))
    for file in sources.mentioning("cudnn", "cuda", "CUDA"):
        edits = []
        for directive, written in file.includes:
            name = re.sub(r"\\+", "/", written)
            usual = _usual_name(name, toolchain)
            if not usual or is_cudnn_header(file) or not file.is_live(directive.start, macros, certain=False):
                continue
            if _is_right_already(sources, file, name, toolchain):
                continue
            if rival := _rival(sources, usual):
                reason = f"as <{usual}>, the compiler might find the tree's own {rival} instead of NVIDIA's"
                library = "cuDNN" if usual == "cudnn.h" else "CUDA"
                fix = f"Put the path of your own {library} into this #include."
                outcome.findings.append(declined(patch, file, directive.start, reason, fix))
                continue
            start = file.text.index(written, directive.start)
            edits.append(Edit(start - 1, start + len(written) + 1, f"<{usual}>"))
        if edits:
            outcome.texts[file.name] = apply_edits(file.text, edits)
    return outcome


def _usual_name(name: str, toolchain: Toolchain) -> str | None:
    """Returns the usual name of a header that is named by version or folder, if its library is there."""
    if _CUDNN_BY_VERSION.search(name) or _CUDNN_BY_FOLDER.search(name):
        return "cudnn.h" if toolchain.cudnn else None
    match = _IN_A_TOOLKIT.search(name)
    if match is None or toolchain.cuda is None:
        return None
    folder = toolchain.cuda.include_dir
    if folder and not any((folder / part / match["name"]).is_file() for part in ("", "cccl")):
        return None
    return match["name"]


def _is_right_already(sources: Sources, file: SourceFile, name: str, toolchain: Toolchain) -> bool:
    """Whether the name leads to a header of the chosen library, or to one that the tree means to supply."""
    folders = [header.parent for header in toolchain.cudnn.headers[:1]] if toolchain.cudnn else []
    if toolchain.cuda and toolchain.cuda.include_dir:
        folders.append(toolchain.cuda.include_dir)
    for folder in folders:
        path = folder / name  # An absolute name replaces the folder.
        if path.is_file() and path.parent.resolve().is_relative_to(folder.resolve()):
            return True
    in_tree = sources.resolve(file.name, name)
    if in_tree is None:
        return False
    # A bundled header of another cuDNN would declare calls that the library does not have.
    majors = [definition.body for definition in in_tree.definitions.get("CUDNN_MAJOR", ())]
    version = toolchain.version_of("cudnn")
    if not majors or version is None or not _CUDNN_BY_VERSION.search(name):
        return True
    return str(version.major) in majors


def _rival(sources: Sources, usual: str) -> str | None:
    """Returns a header of the tree that has the usual name, as darknet's cuda.h does, and is not NVIDIA's."""
    if "/" in usual:
        return None
    same = (sources.files[name] for name in sources.named(usual) if name in sources.files)
    return next((file.name for file in same if "NVIDIA Corporation" not in file.text), None)
