"""Finds today's name for a library that a Makefile links by an older one."""

from __future__ import annotations

import re

from packaging.version import Version

from buildcfg.toolchain.model import Python, Toolchain

_HEADER_ONLY_SYSTEM = Version("1.69")
# Sample: python3.5m
_PYTHON = re.compile(r"python[\d.]+[mu]?")
# Sample: boost_python-py35
_BOOST_PYTHON = re.compile(r"boost_python[\w-]*")


def binding_python(toolchain: Toolchain) -> Python | None:
    """Returns the first Python that a Boost.Python module can be built for, preferring one to run it."""
    usable = [python for python in toolchain.pythons if not python.missing_for_bindings]
    return min(
        usable,
        key=lambda p: (_shadows_libraries(toolchain, p), "google.protobuf" not in p.modules),
        default=None,
    )


def project_python(toolchain: Toolchain, has_binding: bool) -> Python | None:
    """Returns the Python for a project's scripts and extensions, which must be any binding's too."""
    return (binding_python(toolchain) if has_binding else None) or next(iter(toolchain.pythons), None)


def _shadows_libraries(toolchain: Toolchain, python: Python) -> bool:
    """Returns whether this is a conda Python whose folder would also bring in its protobuf and HDF5."""
    in_use = toolchain.default_dirs.union(*(library.library_dirs for library in toolchain.linkable.values()))
    folders = python.library.library_dirs if python.library else ()
    return (python.root / "conda-meta").is_dir() and not in_use.issuperset(folders)


def library_aliases(toolchain: Toolchain, name: str) -> tuple[str, ...] | None:
    """Returns what to link in place of `-lNAME`. None if it is fine, or if nothing can replace it."""
    if name.startswith("opencv_") and toolchain.opencv and name not in toolchain.opencv.libraries:
        return tuple(found for found in toolchain.opencv.libraries if found.startswith("opencv_world"))
    if toolchain.blas and name == toolchain.blas.name == "openblas" and name not in toolchain.blas.libraries:
        return toolchain.blas.libraries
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
