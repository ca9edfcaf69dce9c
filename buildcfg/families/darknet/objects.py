"""Reads what a darknet Makefile builds: its program, its objects, and their sources."""

from __future__ import annotations

import posixpath
from collections.abc import Mapping
from functools import lru_cache

from buildcfg.parsers.c.file import UNITS
from buildcfg.parsers.make.evaluation import Evaluation
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.functions import stem, words
from buildcfg.parsers.make.project import MakeProject


def program_name(project: MakeProject, values: Mapping[str, str] | None = None) -> str:
    """Returns the name of the program, or an empty string if the Makefile has no variable for it."""
    return project.evaluate(values).value("EXEC").strip()


def object_sources(project: MakeProject, values: Mapping[str, str]) -> dict[str, str | None]:
    """Maps each object to its source, or to None if that is missing. Objects with no rule are left out."""
    return _object_sources(project, tuple(sorted(values.items())))


@lru_cache(maxsize=16)
def _object_sources(project: MakeProject, values: tuple[tuple[str, str], ...]) -> dict[str, str | None]:
    evaluation = project.evaluate(dict(values))
    objects = dict.fromkeys(
        posixpath.normpath(name)
        for rule in evaluation.rules
        for name in rule.prerequisites
        if name.endswith(".o") and "%" not in name and UNKNOWN not in name
    )
    compile_rules = [
        (posixpath.normpath(target), rule.prerequisites[0])
        for rule in evaluation.rules
        for target in rule.targets
        if rule.recipe and rule.prerequisites and rule.prerequisites[0].endswith(UNITS)
    ]
    folders = [".", *_search_path(evaluation)]
    found = {}
    for name in objects:
        paths = []
        for target, prerequisite in compile_rules:
            its_stem = stem(target, name)
            if its_stem is not None:
                source = prerequisite.replace("%", its_stem, 1)
                paths += [posixpath.normpath(posixpath.join(folder, source)) for folder in folders]
        if paths and project.folder:
            found[name] = next((path for path in paths if (project.folder / path).is_file()), None)
    return found


def _search_path(evaluation: Evaluation) -> list[str]:
    return words(" ".join([evaluation.value("VPATH"), *evaluation.vpaths]).replace(":", " "))
