"""Sorts the paths given to `check` into trees, their models, scripts and lone files."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from buildcfg.commands.check.models import ModelFiles
from buildcfg.commands.check.pasted import PastedLines
from buildcfg.components.project import project_around
from buildcfg.core.diagnostics import InputError
from buildcfg.core.files import names_in
from buildcfg.core.paths import CONFIG, LOCAL, SAVED, WRAPPER
from buildcfg.core.text import nearest, suggesting
from buildcfg.parsers.cmake import LISTS
from buildcfg.project.discovery import SEARCH_DEPTH, find_forks, locate_tree
from buildcfg.project.family import family_of

_BUILD_FILES = (CONFIG, "Makefile", "makefile", WRAPPER, SAVED, LOCAL)


@dataclass
class Inputs:
    trees: dict[Path, ModelFiles] = field(default_factory=dict)
    """The top folder of each tree -> the models to check against it."""
    files: list[Path] = field(default_factory=list)
    """Makefiles and CMake files that belong to no tree."""
    texts: dict[Path, PastedLines] = field(default_factory=dict)
    """What each of those makefiles holds. It may be a pipe, which can be read only once."""
    scripts: list[PastedLines] = field(default_factory=list)
    projects: dict[Path, Path] = field(default_factory=dict)
    """The top folder of a tree -> the folder around it that was named."""

    def add_tree(self, root: Path, models: ModelFiles | None = None) -> None:
        same = next((known for known in self.trees if known.samefile(root)), root)
        self.trees[same] = self.trees.get(same, ModelFiles()) + (models or ModelFiles())

    def add_project(self, top: Path, root: Path) -> None:
        self.add_tree(root)
        if top != root:
            self.projects[root] = top


def sort_paths(paths: Sequence[Path], models: ModelFiles, may_be_empty: bool) -> Inputs:
    for path in (*paths, *models.paths):
        if not path.exists():
            names = names_in(path.parent)
            # Notepad adds .txt to a name, and Explorer hides that.
            close = [name for name in names if name == f"{path.name}.txt"] or nearest(path.name, names)
            message = f"There is no file or folder {path}.{suggesting(close)}"
            raise InputError("unreadable-input", message, "Correct the path, or rename the file.")
    for path in filter(Path.is_dir, models.paths):
        inside = [name for name in names_in(path) if ModelFiles.by_name(Path(name)).paths]
        raise InputError(
            "unreadable-input", f"{path} is a folder.{suggesting(inside)}", "Name the file itself."
        )
    inputs = Inputs()
    for path in paths:
        if path.is_dir():
            project = find_forks(path)
            makefiles = [path / name for name in (CONFIG, "Makefile") if (path / name).is_file()]
            if makefiles and not project.forks:
                inputs.files.append(makefiles[0])
            elif project.forks or not may_be_empty:
                inputs.add_project(path, project.single_fork().path)
        elif is_cmake_file(path) and (around := _project_built_by(path)):
            inputs.add_project(*around)
        elif (by_name := ModelFiles.by_name(path)).paths:
            models += by_name
        elif path.name in _BUILD_FILES and family_of(path.parent):
            inputs.add_tree(path.parent)
        elif is_cmake_file(path) or path.name in _BUILD_FILES:
            inputs.files.append(path)
        elif (lines := PastedLines.of_file(path)).is_script:
            inputs.scripts.append(lines)
        elif lines.model_suffix and path.is_file():
            models += ModelFiles.of_kind(lines.model_suffix, path)
        else:
            inputs.files.append(path)
            inputs.texts[path] = lines
    # A tree that was named is meant even for a model that lies in another.
    named = next(iter(inputs.trees)) if len(inputs.trees) == 1 else None
    for model in models.models:
        inputs.add_tree(named or tree_for(model), ModelFiles(models=[model]))
    if models.data or models.weights:
        # They go with the first model, wherever they lie.
        inputs.add_tree(named or tree_for(models.paths[0]), replace(models, models=()))
    return inputs


def is_cmake_file(path: Path) -> bool:
    return path.name.lower() == LISTS.lower() or path.suffix == ".cmake"


def _project_built_by(path: Path) -> tuple[Path, Path] | None:
    """Finds the project and the fork of which this file is an outer build."""
    real = path.resolve()
    above = list(real.parents)[:SEARCH_DEPTH]
    # Outside a repository, a folder further up is more likely to be a collection of other things.
    top_level = next((level for level, folder in enumerate(above) if (folder / ".git").exists()), 1)
    for folder in above[: top_level + 1]:
        top = folder if path.is_absolute() else Path(os.path.relpath(folder))
        forks = find_forks(top).forks
        if len(forks) == 1 and (tree := forks[0].read_tree()):
            is_outer = any(folder / each.path == real for each in project_around(top, tree).components)
            return (top, forks[0].path) if is_outer else None
    return None


def tree_for(model: Path) -> Path:
    """Picks the tree in the current folder, else the one that holds the model, else one further down."""
    for folder in (Path(), *model.resolve().parents):
        if family_of(folder):
            return folder
    return locate_tree(Path())
