"""Python installations, as a binding needs them. They are read, not started, which would be slow."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from packaging.version import Version

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Library, Python
from buildcfg.toolchain.probes import places as where
from buildcfg.toolchain.probes.cache import behind_shim, is_script
from buildcfg.toolchain.probes.link_files import shared_library
from buildcfg.toolchain.probes.macros import macro_version
from buildcfg.toolchain.probes.places import Place

_MODULES = ("numpy", "scipy", "skimage", "six", "google.protobuf")
_EXECUTABLES = ("bin/python3", "bin/python", "python.exe", "Scripts/python.exe")


def find_pythons(
    host: Host, first: Sequence[Place], last: Sequence[Place], boost: Library | None
) -> tuple[Python, ...]:
    paths = [path for place in first for path in matching(place.path, *_EXECUTABLES)[:1]]
    paths += filter(None, [_on_path(host)])
    for place in last:
        versioned = matching(place.path, "bin/python3.[0-9]", "bin/python3.[0-9][0-9]")
        paths += matching(place.path, "bin/python3") + where.newest_first(versioned)
    distinct: dict[tuple[Path | None, Path], Path] = {}
    for path in paths:
        # Virtualenvs share an interpreter, yet each has packages of its own.
        distinct.setdefault((_virtualenv(path), path.resolve()), path)
    return tuple(filter(None, (_describe(host, path, boost) for path in distinct.values())))


def _on_path(host: Host) -> Path | None:
    found = host.which("python3") or host.which("python")
    path = found and behind_shim(host, found)
    if path and is_script(path):
        answer = host.run([path, "-S", "-c", "import sys; print(sys.executable)"]).output.strip()
        return Path(answer) if answer else None
    return path


def _virtualenv(executable: Path) -> Path | None:
    return next((file.parent for file in matching(executable.parent.parent, "pyvenv.cfg")), None)


def _describe(host: Host, executable: Path, boost: Library | None) -> Python | None:
    virtualenv, real = _virtualenv(executable), executable.resolve()
    config = read(virtualenv / "pyvenv.cfg") if virtualenv else ""
    if virtualenv and real.parent == executable.parent.resolve():  # It was copied, not linked.
        home = re.search(r"^home\s*=\s*(.*\S)", config, re.MULTILINE)
        real = Path(home[1]).resolve() / real.name if home else real
    root = real.parent.parent if real.parent.name == "bin" else real.parent
    stated = parse_version(config, r"(?m)^version(?:_info)?\s*=\s*(\d+\.\d+(?:\.\d+)?)")
    marks = [real, *matching(root, "lib/python[23].*/os.py", "python3?*.dll")]
    names = " ".join(path.parent.name if path.suffix == ".py" else path.name for path in marks)
    named = re.search(r"python([23])\.?(\d+)", names)
    version = stated or (Version(f"{named[1]}.{named[2]}") if named else None)
    if version is None:
        return None
    short = f"{version.major}.{version.minor}"
    headers = matching(root, f"include/python{short}/Python.h", f"include/python{short}[mt]/Python.h")
    include = next((header.parent for header in headers or matching(root, "include/Python.h")), None)
    macros = ("PY_MAJOR_VERSION", "PY_MINOR_VERSION", "PY_MICRO_VERSION")
    version = (include and macro_version(read(include / "patchlevel.h"), *macros)) or version
    own_only = virtualenv and not re.search(r"include-system-site-packages\s*=\s*true", config, re.IGNORECASE)
    sites = _import_path(host, short, virtualenv, None if own_only else root)
    modules = {name: path for name in _MODULES if (path := _module(sites, name))}
    numpy_include, numpy_version = _numpy(modules["numpy"]) if "numpy" in modules else (None, None)
    library = _libpython(host, root, version, include)
    boost_python = boost and _boost_python(boost, version)
    return Python(
        executable,
        version,
        root,
        include,
        library,
        numpy_include,
        numpy_version,
        boost_python,
        frozenset(modules),
    )


def _import_path(host: Host, short: str, virtualenv: Path | None, root: Path | None) -> list[Path]:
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
    return next(
        (path for site in sites for path in matching(site, f"{stem}/__init__.py", f"{stem}.py")), None
    )


def _numpy(module: Path) -> tuple[Path | None, Version | None]:
    package = module.parent
    headers = matching(package, "_core/include/numpy/arrayobject.h", "core/include/numpy/arrayobject.h")
    # Some releases compute their version in version.py, and keep the number in _version.py.
    text = read(package / "version.py") + read(package / "_version.py")
    version = parse_version(text, r"""\bversion["']?(?:: str)?\s*[=:]\s*["'](\d+(?:\.\d+)+)""")
    return (headers[0].parents[1] if headers else None), version


def _libpython(host: Host, root: Path, version: Version, include: Path | None) -> Library | None:
    folders = where.library_dirs(host, root) + matching(root, "libs")
    dotted = f"python{version.major}.{version.minor}"
    for name in (dotted, f"{dotted}m", f"{dotted}t", dotted.replace(".", "")):
        if file := shared_library(folders, name):
            return Library("python", version, root, (include,) if include else (), (file.parent,), (name,))
    return None


def _boost_python(boost: Library, version: Version) -> Library | None:
    digits = f"{version.major}{version.minor}"
    exact = [name for name in boost.libraries if re.match(rf"boost_python(3?-py)?{digits}(-|$)", name)]
    # A name without the minor version says nothing of it, so it counts only where no name does.
    numbered = any(re.match(r"boost_python(3?-py)?\d\d", name) for name in boost.libraries)
    vague = rf"boost_python{'3' * (version.major == 3)}(-mt)?"
    names = exact if numbered else [name for name in boost.libraries if re.fullmatch(vague, name)]
    if not names:
        return None
    name = min(names, key=len)
    return Library("boost_python", boost.version, boost.root, boost.include_dirs, boost.library_dirs, (name,))
