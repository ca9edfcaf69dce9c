"""Finds Python installations and what a binding needs of them. They are read, as starting them is slow."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Library, Python
from buildcfg.toolchain.packages.table import all_packages
from buildcfg.toolchain.probes.library_files import macro_version, shared_library
from buildcfg.toolchain.probes.places import Place, library_dirs, newest_first
from buildcfg.toolchain.probes.wrappers import behind_shim, is_script

_log = logging.getLogger(__name__)
_EXECUTABLES = ("bin/python3", "bin/python", "python.exe", "Scripts/python.exe")
# Sample: home = /usr/bin
_VENV_HOME = re.compile(r"^home\s*=\s*(.*\S)", re.MULTILINE)
# Sample: version_info = 3.11.2.final.0
_VENV_VERSION = r"(?m)^version(?:_info)?\s*=\s*(\d+\.\d+(?:\.\d+)?)"
# Sample: include-system-site-packages = true
_VENV_SEES_SYSTEM = re.compile(r"include-system-site-packages\s*=\s*true", re.IGNORECASE)
# Sample: python3.11
# Sample: python311.dll
_VERSIONED_NAME = re.compile(r"python([23])\.?(\d+)")
# Sample: version = "1.26.4"
# Sample: "version": "1.24.2",
_NUMPY_VERSION = r"""\bversion["']?(?:: str)?\s*[=:]\s*["'](\d+(?:\.\d+)+)"""
# Sample: boost_python311
# Sample: boost_python3-py36-mt
_NUMBERED_BOOST_PYTHON = re.compile(r"boost_python(?:3?-py)?(\d\d+)(-|$)?")


def find_pythons(
    host: Host, first: Sequence[Place], last: Sequence[Place], boost: Library | None
) -> tuple[Python, ...]:
    """Finds each Python: those of the `first` prefixes, the one on PATH, then those of the `last`."""
    paths = [path for place in first for path in matching(place.path, *_EXECUTABLES)[:1]]
    if on_path := _on_path(host):
        paths.append(on_path)
    for place in last:
        versioned = matching(place.path, "bin/python3.[0-9]", "bin/python3.[0-9][0-9]")
        paths += matching(place.path, "bin/python3") + newest_first(versioned)
    distinct: dict[tuple[Path | None, Path], Path] = {}
    for path in paths:
        # Virtualenvs share an interpreter, yet each has packages of its own.
        distinct.setdefault((_virtualenv(path), path.resolve()), path)
    return tuple(filter(None, (_describe(host, path, boost) for path in distinct.values())))


def _on_path(host: Host) -> Path | None:
    """Finds the Python on PATH. Only one behind an unknown wrapper script is started."""
    found = host.which("python3") or host.which("python")
    if found is None:
        return None
    path = behind_shim(host, found)
    if is_script(path):
        answer = host.run([path, "-S", "-c", "import sys; print(sys.executable)"]).output.strip()
        return Path(answer) if answer else None
    return path


def _virtualenv(executable: Path) -> Path | None:
    return next((file.parent for file in matching(executable.parent.parent, "pyvenv.cfg")), None)


def _describe(host: Host, executable: Path, boost: Library | None) -> Python | None:
    virtualenv, real = _virtualenv(executable), executable.resolve()
    config = read(virtualenv / "pyvenv.cfg") if virtualenv else ""
    home = _VENV_HOME.search(config)
    if home and real.parent == executable.parent.resolve():  # It was copied, not linked.
        real = Path(home[1]).resolve() / real.name
    root = real.parent.parent if real.parent.name == "bin" else real.parent
    version = parse_version(config, _VENV_VERSION) or _version_from_names(real, root)
    if version is None:
        _log.debug("python: %s is skipped, as its files state no version", executable)
        return None
    short = f"{version.major}.{version.minor}"
    headers = matching(root, f"include/python{short}/Python.h", f"include/python{short}[mt]/Python.h")
    include = next((header.parent for header in headers or matching(root, "include/Python.h")), None)
    if include:
        macros = ("PY_MAJOR_VERSION", "PY_MINOR_VERSION", "PY_MICRO_VERSION")
        version = macro_version(read(include / "patchlevel.h"), *macros) or version
    own_only = virtualenv and not _VENV_SEES_SYSTEM.search(config)
    sites = _import_path(host, short, virtualenv, None if own_only else root)
    modules = {}
    for name in filter(None, (package.module for package in all_packages().values())):
        if path := _module(sites, name):
            modules[name] = path
    numpy_include, numpy_version = _numpy(modules["numpy"]) if "numpy" in modules else (None, None)
    python = Python(
        executable,
        version,
        root,
        include_dir=include,
        library=_libpython(host, root, version, include),
        numpy_include=numpy_include,
        numpy_version=numpy_version,
        boost_python=_boost_python(boost, version) if boost else None,
        modules=frozenset(modules),
    )
    missing = ", ".join(python.missing_for_bindings) or "nothing"
    _log.debug("python: %s at %s; missing for bindings: %s", version, executable, missing)
    return python


def _version_from_names(executable: Path, root: Path) -> Version | None:
    """Reads the version from the name of the program, of its standard library's folder, or of its DLL."""
    paths = [executable, *matching(root, "lib/python[23].*/os.py", "python3?*.dll")]
    names = " ".join(path.parent.name if path.suffix == ".py" else path.name for path in paths)
    match = _VERSIONED_NAME.search(names)
    return Version(f"{match[1]}.{match[2]}") if match else None


def _import_path(host: Host, short: str, virtualenv: Path | None, root: Path | None) -> list[Path]:
    """Returns the folders from which this Python would import packages."""
    own = (f"lib64/python{short}/site-packages", f"lib/python{short}/site-packages", "Lib/site-packages")
    sites = matching(virtualenv, *own) if virtualenv else []
    if root:
        sites += [site for home in host.folders("HOME") for site in matching(home / ".local", *own)]
        # Debian and Fedora keep what pip installs apart from their own packages.
        sites += matching(root, f"local/lib*/python{short}/*-packages", *own)
        sites += matching(root, f"lib/python{short[0]}/dist-packages", f"lib/python{short}/dist-packages")
    folders = host.folders("PYTHONPATH")
    for site in sites:
        lines = [line.strip() for file in matching(site, "*.pth") for line in read(file).splitlines()]
        folders += [site, *(site / line for line in lines if line and not line.startswith(("#", "import")))]
    return folders


def _module(sites: Sequence[Path], name: str) -> Path | None:
    stem = name.replace(".", "/")
    forms = (f"{stem}/__init__.py", f"{stem}.py", f"{stem}.so", f"{stem}.*.so")
    return next((path for site in sites for path in matching(site, *forms)), None)


def _numpy(module: Path) -> tuple[Path | None, Version | None]:
    """Returns NumPy's header folder and version."""
    package = module.parent
    headers = matching(package, "_core/include/numpy/arrayobject.h", "core/include/numpy/arrayobject.h")
    # Some releases compute their version in version.py, and keep the number in _version.py.
    text = read(package / "version.py") + read(package / "_version.py")
    version = parse_version(text, _NUMPY_VERSION)
    return (headers[0].parents[1] if headers else None), version


def _libpython(host: Host, root: Path, version: Version, include: Path | None) -> Library | None:
    folders = library_dirs(host, root) + matching(root, "libs")
    dotted = f"python{version.major}.{version.minor}"
    for name in (dotted, f"{dotted}m", f"{dotted}t", dotted.replace(".", "")):
        if file := shared_library(folders, name):
            return Library("python", version, root, (include,) if include else (), (file.parent,), (name,))
    return None


def _boost_python(boost: Library, version: Version) -> Library | None:
    """Finds the Boost.Python library that was built for this version of Python."""
    numbered = list(filter(None, map(_NUMBERED_BOOST_PYTHON.match, boost.libraries)))
    if numbered:
        digits = f"{version.major}{version.minor}"
        names = [match.string for match in numbered if match[1] == digits and match[2] is not None]
    else:
        # A name without the minor version says nothing of it, so it counts only where no name does.
        stem = "boost_python3" if version.major == 3 else "boost_python"
        names = [name for name in boost.libraries if name in (stem, f"{stem}-mt")]
    if not names:
        return None
    name = min(names, key=len)
    return Library("boost_python", boost.version, boost.root, boost.include_dirs, boost.library_dirs, (name,))
