"""Keeps the files that suit only this machine out of git, where they would break another person's clone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.files import encode
from buildcfg.core.text import as_typed
from buildcfg.project.git import Checkout
from buildcfg.project.workspace.changes import LINK_MODE, Change, Content, propose
from buildcfg.toolchain.host import Host

GITIGNORE = ".gitignore"
_HEADING = b"# Written by buildcfg init for one machine"


def ignore(root: Path, names: Sequence[str]) -> list[Change]:
    """Plans to add the names to the tree's .gitignore, except for those that it has."""
    present = Content.at(root / GITIGNORE)
    # git does not follow a .gitignore that is a link.
    data = present.data if present and present.mode != LINK_MODE else b""
    lines = {line.rstrip().removeprefix(b"/") for line in data.splitlines()}
    added = [b"/" + name for name in map(encode, names) if name not in lines]
    if not added:
        return []
    if _HEADING not in lines:
        added.insert(0, _HEADING)
        if data:
            added.insert(0, b"")
    newline = b"\r\n" if b"\r\n" in data else b"\n"
    if data and not data.endswith(b"\n"):
        data += newline
    return propose(root, GITIGNORE, data + b"".join(line + newline for line in added))


def still_tracked(root: Path, names: Sequence[str], host: Host) -> Iterator[Finding]:
    """Warns of each such file that is in git already, since .gitignore does not apply to it."""
    checkout = Checkout.around(root, host)
    for name in names:
        if checkout and checkout.tracks(root / name):
            message = "git tracks this file, but it now suits only this machine, so do not commit the change."
            fix = f"To stop tracking it: {as_typed(['git', 'rm', '--cached', name])}"
            yield warning("tracked-by-git", message, fix, file=name)
