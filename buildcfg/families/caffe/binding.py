"""Records and links the Python that pycaffe is built for."""

from __future__ import annotations

from pathlib import Path

from buildcfg.core.files import matching, read
from buildcfg.core.paths import PRIVATE, PYTHON_LINKS
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Toolchain

INTERPRETER_FILE = f"{PRIVATE}/python.path"


def binding_files(toolchain: Toolchain) -> dict[str, str]:
    """Generates the file that records which Python pycaffe is built for."""
    python = binding_python(toolchain)
    return {INTERPRETER_FILE: str(python.executable) if python else ""}


def python_links(toolchain: Toolchain) -> dict[str, Path]:
    """Links the system's Python for `run`. One in an environment is used in place, or it would lose that."""
    python = binding_python(toolchain)
    if python is None or matching(python.executable.parent.parent, "pyvenv.cfg", "conda-meta"):
        return {}
    return {
        f"{PYTHON_LINKS}/{name}": python.executable for name in ("python", f"python{python.version.major}")
    }


def configured_python(root: Path) -> Path | None:
    """Returns the Python that pycaffe is built for."""
    text = read(root / INTERPRETER_FILE)
    return Path(text) if text else None
