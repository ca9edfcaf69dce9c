"""Commands for the user to type next."""

from __future__ import annotations

import os
import shlex
import subprocess
from pathlib import Path


def in_tree(command: str, root: Path) -> str:
    """A buildcfg command for the tree, as it must be typed from here."""
    here = root.resolve() == Path.cwd()
    return f"buildcfg {command}" + ("" if here else f" {as_typed([str(root)])}")


def as_typed(words: list[str]) -> str:
    """cmd.exe does not take single quotes."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
