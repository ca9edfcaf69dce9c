"""Caffe's wheel: the tools, pycaffe, and the library that both are linked with."""

from __future__ import annotations

import os
from pathlib import Path

from buildcfg.commands.wheel.bindings import with_print_calls
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import matching
from buildcfg.families.caffe.layout import BINDING_TARGET
from buildcfg.project.products import Contents
from buildcfg.project.tree import Tree

_LEFT_OUT = (".so", ".pyc", ".cpp", ".hpp", ".d", ".o")


def build_arguments(tree: Tree, generator: str) -> list[str]:
    return ["all" if generator == "cmake" else "tools", BINDING_TARGET]


def contents(tree: Tree, generator: str) -> Contents:
    extension = next(iter(matching(tree.root, "python/*/_caffe*.so")), None)
    library = tree.family.program(tree, generator)
    if extension is None or library is None:
        raise BuildcfgError(
            "not-built",
            "The build left no libcaffe.so, or no _caffe.so under python/, to package.",
            "Run buildcfg build --target pycaffe, and read its log.",
        )
    package, tools = extension.parent, matching(library.parents[1], "tools/*")
    programs = {
        path.name.removesuffix(".bin"): path for path in tools if path.is_file() and os.access(path, os.X_OK)
    }
    files = {
        path.relative_to(package).as_posix(): _content(path)
        for path in matching(package, "**/*")
        if path.is_file() and path.suffix not in _LEFT_OUT and "test" not in path.relative_to(package).parts
    }
    return Contents(package.name, programs, (), matching(package, "*.so"), files)


def _content(path: Path) -> bytes:
    return with_print_calls(path.read_bytes()) if path.suffix == ".py" else path.read_bytes()
