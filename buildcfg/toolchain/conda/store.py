"""Keeps the installed environments, and makes one active.

They lie in the user's own data folder, not in the tree. So a cloned tree cannot bring programs that pass for
installed ones, the tree's path may have spaces in it, and the files can be hard links into the package cache.

Each tree has a folder, with one environment for each set of packages. A new set is installed beside the old
one, which is removed only when the tree has been configured for the new. An environment counts only once it
has its mark, so one that was interrupted is never used.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.toolchain.host import Host

_MARK = "conda-meta/buildcfg-tree"
"""Holds the path of the tree that the environment was installed for."""
# These would bring the host's compilers, headers, libraries or Python packages into a build.
_HOST_VARIABLES = frozenset(
    {
        *("CC", "CXX", "CPP", "AR", "AS", "LD", "RANLIB", "CUDAHOSTCXX", "CUDACXX", "NVCC_PREPEND_FLAGS"),
        *("CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "COMPILER_PATH", "GCC_EXEC_PREFIX"),
        *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "PKG_CONFIG_PATH", "MKLROOT"),
        *("CMAKE_PREFIX_PATH", "CMAKE_ARGS", "CONDA_BUILD_SYSROOT", "PYTHONHOME", "VIRTUAL_ENV"),
    }
)


def package_cache() -> Path:
    return _user_folder("cache") / "conda"


def prefix_for(root: Path, digest: str) -> Path:
    """Gives the place of a tree's environment with the packages of that digest."""
    return _folder_of(root) / digest


def is_installed(prefix: Path) -> bool:
    """Tells whether this is a whole environment that buildcfg installed for this user."""
    try:
        is_ours = prefix.parent.parent == _environments() and ".." not in prefix.parts
    except BuildcfgError:
        return False
    return is_ours and os.path.isfile(prefix / _MARK)  # noqa: PTH113


def mark_installed(prefix: Path, root: Path) -> None:
    (prefix / _MARK).write_bytes(os.fsencode(root))


def remove(prefix: Path) -> None:
    """Removes an environment, its mark first, and the tree's folder if that leaves it empty."""
    (prefix / _MARK).unlink(missing_ok=True)
    shutil.rmtree(prefix, ignore_errors=True)
    with contextlib.suppress(OSError):
        prefix.parent.rmdir()


def owned_by(root: Path, recorded: Path | None) -> list[Path]:
    """Lists a tree's environments. `recorded` is the one that it was configured with.

    That one is another tree's if this is a copy, but not if the tree has only been moved.
    """
    try:
        owned = sorted(_folder_of(root).glob("*"))
    except BuildcfgError:
        return []
    if recorded and recorded not in owned and is_installed(recorded):
        owner = Path(os.fsdecode((recorded / _MARK).read_bytes()))
        if not owner.exists():
            owned.append(recorded)
    return owned


def has_compilers(prefix: Path) -> bool:
    """Tells whether the environment builds by itself. On a Jetson it only adds to JetPack."""
    return (prefix / "bin/gcc").exists()


def activated(host: Host, prefix: Path) -> Host:
    """Returns the machine with the environment active."""
    variables = dict(host.environment)
    if has_compilers(prefix):
        variables = {name: value for name, value in variables.items() if name not in _HOST_VARIABLES}
    folders = [str(prefix / "bin"), *variables.get("PATH", os.defpath).split(os.pathsep)]
    variables["PATH"] = os.pathsep.join(dict.fromkeys(folders))
    variables["CONDA_PREFIX"] = str(prefix)
    variables["PYTHONNOUSERSITE"] = "1"
    return replace(host, environment=variables)


def _folder_of(root: Path) -> Path:
    name = re.sub(r"[^A-Za-z0-9_]", "", root.name)[:20] or "tree"
    return _environments() / f"{name}-{hashlib.sha256(os.fsencode(root)).hexdigest()[:8]}"


def _environments() -> Path:
    return _user_folder("data") / "environments"


def _user_folder(kind: str) -> Path:
    import platformdirs

    folders = platformdirs.PlatformDirs("buildcfg", appauthor=False, opinion=False)
    try:
        return folders.user_cache_path if kind == "cache" else folders.user_data_path
    except RuntimeError as cause:  # As in a container that was started with a bare user id.
        message = "This user has no home folder to keep packages in."
        fix = "Set HOME, or XDG_CACHE_HOME and XDG_DATA_HOME, to a folder of yours."
        raise BuildcfgError("install-failed", message, fix) from cause
