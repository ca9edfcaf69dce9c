"""Libraries that a Makefile names and that today go by another name, or by none."""

from __future__ import annotations

import re

from packaging.version import Version

from buildcfg.toolchain.model import Python, Toolchain

_HEADER_ONLY_SYSTEM = Version("1.69")
_PYTHON = re.compile(r"python[\d.]+[mu]?")
_BOOST_PYTHON = re.compile(r"boost_python[\w-]*")


def binding_python(toolchain: Toolchain) -> Python | None:
    """The first Python that a Boost.Python module can be built for, and best one that can also run it."""
    able = [python for python in toolchain.pythons if not python.lacks_for_bindings]
    return min(
        able, key=lambda p: (_hides_others(toolchain, p), "google.protobuf" not in p.modules), default=None
    )


def _hides_others(toolchain: Toolchain, python: Python) -> bool:
    """Naming the folder of a conda Python would also bring in its protobuf, HDF5 and the rest."""
    in_use = toolchain.default_dirs.union(*(library.library_dirs for library in toolchain.linkable.values()))
    folders = python.library.library_dirs if python.library else ()
    return (python.root / "conda-meta").is_dir() and not in_use.issuperset(folders)


def library_aliases(toolchain: Toolchain, name: str) -> tuple[str, ...] | None:
    """What to link in place of `-lNAME`. None if it is fine as it is, or if nothing can replace it."""
    if name.startswith("opencv_") and toolchain.opencv and name not in toolchain.opencv.libraries:
        return tuple(found for found in toolchain.opencv.libraries if found.startswith("opencv_world"))
    if name in toolchain.linkable:
        return None
    python, boost = binding_python(toolchain), toolchain.boost
    if python and python.library and _PYTHON.fullmatch(name):
        return python.library.libraries
    if python and python.boost_python and _BOOST_PYTHON.fullmatch(name):
        return python.boost_python.libraries
    if name.startswith("boost_system") and boost and boost.version and boost.version >= _HEADER_ONLY_SYSTEM:
        return ()
    spellings = (
        name.removesuffix("-mt"),
        f"{name}-mt",
        name.replace("hdf5_serial", "hdf5"),
        name.replace("hdf5", "hdf5_serial"),
    )
    return next(((other,) for other in spellings if other in toolchain.linkable), None)
