"""Checks `-D` options against a tree's CMake files, which accept any name and at most warn."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from buildcfg.cmake.project import LISTS, CMakeProject
from buildcfg.errors import InputError
from buildcfg.findings import Finding
from buildcfg.similarity import nearest
from buildcfg.switches.arguments import parse_arguments
from buildcfg.wording import listing

# CMake and its find modules read these, whether or not the tree mentions them.
_READ_BY_CMAKE = re.compile(
    r"(CMAKE|CPACK|CUDA|Python\d?|PYTHON|Boost|BOOST|BLA|VCPKG)_.*|BUILD_(SHARED_LIBS|TESTING)"
    r"|.*_(DIRS?|ROOT|LIBRARY|LIBRARIES|EXECUTABLE)"
)


def check_cmake_options(root: Path, words: Sequence[str]) -> Iterator[Finding]:
    arguments, others = parse_arguments(words)
    if others:
        raise InputError(
            "usage", f"-D {others[0]} has no value, which CMake refuses.", "Write -D NAME=VALUE."
        )
    if not (root / LISTS).is_file():
        raise InputError("usage", f"This tree has no {LISTS} to check -D against.", "Give NAME=VALUE alone.")
    project = CMakeProject.read(root)
    options, mentioned = project.options, set(re.findall(r"\w+", project.text))
    for written in arguments:
        name = written.name.partition(":")[0]
        if name in mentioned:
            continue
        close = nearest(name, options) or sorted(o for o in options if o.endswith(f"_{name.upper()}"))
        if close or not _READ_BY_CMAKE.fullmatch(name):
            yield written.finding(
                "error",
                "unknown-switch",
                f"{name} is not an option of this tree's CMake files, so CMake ignores it.",
                f"Write {listing((f'-D{option}={written.value}' for option in close), 'or')}."
                if close
                else f"Remove it. The options are {', '.join(sorted(options))}.",
            )
