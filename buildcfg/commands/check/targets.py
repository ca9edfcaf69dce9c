"""Sorts the paths given to `check` into trees, the models of each, and files that stand alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from buildcfg.core.diagnostics import InputError
from buildcfg.core.paths import CONFIG, SAVED, WRAPPER
from buildcfg.project.discovery import locate_tree, trees_below
from buildcfg.project.family import family_of

_BUILD_FILES = (CONFIG, "Makefile", "makefile", WRAPPER, SAVED)
_MODEL_SUFFIXES = (".prototxt", ".cfg")


@dataclass
class Subjects:
    trees: dict[Path, list[Path]] = field(default_factory=dict)
    """The top folder of each -> the models to hold against it."""
    files: list[Path] = field(default_factory=list)

    def add_tree(self, root: Path, models: Sequence[Path] = ()) -> None:
        same = next((known for known in self.trees if known.samefile(root)), root)
        self.trees[same] = list(dict.fromkeys([*self.trees.get(same, ()), *models]))


def sort_paths(paths: Sequence[Path], models: Sequence[Path], *, may_be_empty: bool) -> Subjects:
    """With `may_be_empty`, a folder that holds nothing to check is no error."""
    for path in (*paths, *models):
        if not path.exists():
            raise InputError("unreadable-input", f"There is no file or folder {path}.", "Check the path.")
    named = [path for path in paths if path.suffix.lower() in _MODEL_SUFFIXES and not path.is_dir()]
    others, models = [path for path in paths if path not in named], [*models, *named]
    subjects = Subjects()
    for path in others:
        folder = path.parent if path.name in _BUILD_FILES and not path.is_dir() else path
        if folder.is_dir() and family_of(folder):
            subjects.add_tree(folder)
        elif not path.is_dir():
            subjects.files.append(path)
        elif trees_below(path):
            subjects.add_tree(locate_tree(path))
        elif lone := [path / name for name in _BUILD_FILES[:2] if (path / name).is_file()]:
            subjects.files.append(lone[0])
        elif not may_be_empty:
            locate_tree(path)
    # A tree that was named is meant even for a model that lies in another.
    given = next(iter(subjects.trees)) if len(subjects.trees) == 1 else None
    for model in models:
        subjects.add_tree(given or _tree_for(model), [model])
    return subjects


def _tree_for(model: Path) -> Path:
    """The current folder, or else the tree that the model lies in, or the one below the current folder."""
    around = (folder for folder in (Path(), *model.resolve().parents) if family_of(folder))
    return next(around, None) or locate_tree(Path())
