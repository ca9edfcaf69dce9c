"""Writes a tree's diff so that it applies in the folder where the user stands.

`patch` reads a diff's paths from the current folder. So does git, unless they follow a `diff --git` line:
those it reads from the top of the repository, and it skips in silence any that are not below the current
folder. So in a subfolder of a repository, the diff goes without such lines.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from buildcfg.project.git import checkout_tops
from buildcfg.project.workspace.changes import Change, unified_diff


def diff_from(folder: Path, root: Path, changes: Sequence[Change]) -> bytes:
    """Returns the diff to apply in `folder`, which is the tree's `root` or lies above it."""
    top = next(iter(checkout_tops(folder)), folder)
    from_folder = _below(root.relative_to(folder), changes)
    if top == folder:
        return unified_diff(from_folder)
    if all(_is_plain(change, folder.relative_to(top)) for change in from_folder):
        return unified_diff(from_folder, git_headers=False)
    return unified_diff(_below(root.relative_to(top), changes))


def _below(folder: Path, changes: Sequence[Change]) -> list[Change]:
    return [replace(each, path=(folder / each.path).as_posix()) for each in changes if not each.is_private]


def _is_plain(change: Change, subfolder: Path) -> bool:
    """Tells whether git, run in that subfolder, would read the change rightly without a `diff --git` line."""
    # In a fork named src, git would take a/src/gemm.c for a path from the top of the repository.
    names = (change.path, f"a/{change.path}", f"b/{change.path}")
    is_ambiguous = any(name.startswith(f"{subfolder.as_posix()}/") for name in names)
    has_lines = any(content and content.data for content in (change.before, change.after))
    return has_lines and not is_ambiguous
