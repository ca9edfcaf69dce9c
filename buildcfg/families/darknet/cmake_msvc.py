"""What a darknet tree needs beyond its Makefile to build with Visual Studio."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.parsers.c.file import SourceFile
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

_POSIX_HEADERS = ("unistd.h", "sys/time.h", "sys/socket.h")
_RELEASE = re.compile(r"<ItemDefinitionGroup[^>]*Release\|x64.*?</ItemDefinitionGroup>", re.DOTALL)


def refuse_unported(tree: Tree, toolchain: Toolchain, values: Mapping[str, str]) -> None:
    build, sources = tree.compile_configuration(values, toolchain), tree.sources
    macros = sources.macros(build.defined, complete=True)
    for file in sources.reachable(build.units, macros):
        for directive, name in file.live_includes(macros, certain=True):
            if name in _POSIX_HEADERS and not sources.resolve(file.name, name):
                raise BuildcfgError(
                    "cannot-honour",
                    f"This tree has not been ported to Visual Studio: line {file.line_of(directive.start)} "
                    f"includes {name}, which Windows does not have.",
                    "Build it in WSL, or take a fork that supports Windows.",
                    file.name,
                )


def bundled_dlls(root: Path) -> list[str]:
    """The pthreads that ports to Windows bring along."""
    found = (path.relative_to(root) for path in sorted(root.glob("3rdparty/**/pthreadVC*.dll")))
    return [path.as_posix() for path in found if "x86" not in path.parts]


def from_project_file(tree: Tree, base: Collection[str], known: Collection[str]) -> dict[str, list[str]]:
    """What the tree's own project for the program adds. `known` are the sources of all switches."""
    projects = [file for file in tree.sources.matching("*.vcxproj") if ">Application<" in file.text]
    project = max(projects, key=lambda file: len(set(_sources(tree, file)) & set(base)), default=None)
    if project is None:
        return {}
    release = "".join(_RELEASE.findall(project.text))

    def listed(tag: str) -> list[str]:
        return [word for text in re.findall(rf"<{tag}>([^<]*)", release) for word in text.split(";")]

    folders = ["", *listed("AdditionalLibraryDirectories")]
    libraries = [
        posixpath.join(folder, name) for name in listed("AdditionalDependencies") for folder in folders
    ]
    return {
        "sources": sorted(set(_sources(tree, project)) - set(known)),
        # The others are switches, such as GPU.
        "definitions": [word for word in listed("PreprocessorDefinitions") if word.startswith("_")],
        "includes": _in_tree(tree, project, listed("AdditionalIncludeDirectories")),
        "libraries": [f for f in _in_tree(tree, project, libraries) if f.endswith(".lib")],
    }


def _sources(tree: Tree, project: SourceFile) -> list[str]:
    return _in_tree(tree, project, re.findall(r'<ClCompile Include="([^"]+)"', project.text))


def _in_tree(tree: Tree, project: SourceFile, written: list[str]) -> list[str]:
    """Those of a project's paths that lead to something in the tree."""
    folder = posixpath.dirname(project.name)
    names = (
        posixpath.normpath(posixpath.join(folder, w.replace("\\", "/")))
        for w in written
        if w and ":" not in w
    )
    return list(dict.fromkeys(n for n in names if not n.startswith(("..", "/")) and (tree.root / n).exists()))
