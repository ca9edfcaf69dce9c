"""Finds the real program behind a wrapper script or a version manager's shim."""

from __future__ import annotations

import re
from pathlib import Path

from buildcfg.core.files import matching, read
from buildcfg.toolchain.host import Host

# Sample: #!/bin/sh\nexec /usr/lib/nvidia-cuda-toolkit/bin/nvcc "$@"
_FORWARDER = re.compile(r'(?:#.*\n|\n)+exec +"?(/[\w./+-]+)"? +"\$@"\s*')


def is_script(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return stream.read(2) == b"#!"
    except OSError:
        return False


def forwarded_to(path: Path) -> Path | None:
    """Returns the program that a script starts, if the script does nothing else."""
    match = _FORWARDER.fullmatch(read(path)) if is_script(path) else None
    return Path(match[1]) if match else None


def is_opaque(path: Path) -> bool:
    """Returns whether the program may start a different one tomorrow, with no change to itself."""
    if target := forwarded_to(path):
        return is_script(target)
    return is_script(path) or path.parent.name == "shims" or path.resolve().name == "snap"


def behind_pip_cmake(path: Path) -> Path:
    """Returns the real CMake if this is pip's `cmake`, which starts Python only to start that."""
    if not is_script(path) or "from cmake import cmake" not in read(path):
        return path
    real = matching(path.resolve().parent.parent, "lib/python3*/*-packages/cmake/data/bin/cmake")
    return real[0] if len(real) == 1 else path


def behind_shim(host: Host, path: Path) -> Path:
    """Returns the program that a pyenv shim would start. Asking pyenv takes a tenth of a second."""
    pyenv = path.parent.parent
    if path.parent.name != "shims" or not matching(pyenv, "versions"):
        return path
    here = Path.cwd()
    files = [file for folder in (here, *here.parents) for file in matching(folder, ".python-version")]
    chosen = host.environment.get("PYENV_VERSION") or read(next(iter(files), pyenv / "version"))
    for name in chosen.replace(":", " ").split():
        # The file may come with a cloned tree, and name a folder in it.
        is_installed_version = not Path(name).is_absolute() and ".." not in Path(name).parts
        if is_installed_version and (found := matching(pyenv / "versions" / name / "bin", path.name)):
            return found[0]
    return path
