"""The files that `-l` stands for, on Linux, macOS and Windows."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

from buildcfg.core.files import matching, names_in

_SHARED_ENDINGS = (".so", ".dylib", ".tbd", ".dll.a", ".lib")
# A dot belongs to the name only between digits, as in python3.11. macOS's libglog.0.7.1.dylib is no name.
_LINK_FILE = re.compile(r"(?:lib)?((?:[^.]|(?<=\d)\.(?=\d))+)(?:\.dll)?\.[a-z]+")


def link_names(folder: Path, stem: str = "", *, static: bool = True) -> list[str]:
    """What `-l` can name in the folder, of the names that start with `stem`."""
    files = names_in(folder, f"lib{stem}") + [
        name for name in names_in(folder, stem) if name.endswith(".lib")
    ]
    endings = _SHARED_ENDINGS + (".a",) * static
    matches = (_LINK_FILE.fullmatch(name) for name in files if name.endswith(endings))
    return list(dict.fromkeys(m[1] for m in matches if m and os.path.exists(f"{folder}/{m[0]}")))  # noqa: PTH110


def shared_library(folders: Iterable[Path], name: str) -> Path | None:
    """The file through which `-lNAME` links a shared library."""
    files = (f"lib{name}.so", f"lib{name}.dylib", f"lib{name}.dll.a", f"{name}.lib", f"lib{name}.lib")
    return next((path for folder in folders for path in matching(folder, *files)), None)
