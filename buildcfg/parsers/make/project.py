"""Loads a tree's makefile with the files that it includes, and evaluates it under any arguments."""

from __future__ import annotations

import os
import platform
import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from buildcfg.core.files import read_text, refuse_endless
from buildcfg.parsers.make.evaluation import Evaluation, evaluate
from buildcfg.parsers.make.expansion import Scope, Variable
from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.syntax import Makefile, referenced_names

_SHELL_OUTPUTS = {
    "uname": platform.system(),
    "uname -s": platform.system(),
    "uname -m": platform.machine(),
}
# Example: $(CC) ${CFLAGS} -c $< -o $@
_BRACKETED_REFERENCE = re.compile(r"\$[({][^)}\n]*[)}]?")


def read_makefile(folder: Path, name: str) -> Makefile | None:
    """Reads a makefile in the folder, or returns None if there is no such file."""
    refuse_endless(folder / name)
    # Not Path.is_file, which raises on a name that is too long.
    return Makefile(name, read_text(folder / name)) if os.path.isfile(folder / name) else None  # noqa: PTH113


class MakeProject:
    """A makefile and its includes. It caches one evaluation for each set of arguments."""

    def __init__(
        self, entry: Makefile, folder: Path | None = None, supplied: Mapping[str, Makefile] | None = None
    ) -> None:
        """Starts from the makefile `entry`. `supplied` files replace those of that name in `folder`."""
        self.entry, self.folder, self._supplied = entry, folder, supplied or {}
        self._included: dict[str, Makefile | None] = dict(self._supplied)
        self._evaluations: dict[frozenset[tuple[str, str]], Evaluation] = {}
        self._flag_counts: dict[frozenset[tuple[str, str]], Counter[str]] = {}
        self._wildcards: dict[str, list[str]] = {}

    def evaluate(self, arguments: Mapping[str, str] | None = None) -> Evaluation:
        """Evaluates the project as `make NAME=VALUE ...` would."""
        key = frozenset((arguments or {}).items())
        if key not in self._evaluations:
            variables = {"CURDIR": Variable(str(self.folder or "."), False, "file")}
            scope = Scope(variables, self.folder, _SHELL_OUTPUTS, wildcards=self._wildcards)
            self._evaluations[key] = evaluate(self.entry, scope, arguments, self._load)
        return self._evaluations[key]

    def with_file(self, file: Makefile) -> MakeProject:
        """Returns the same project with the entry, or an included file, replaced."""
        if file.name == self.entry.name:
            return MakeProject(file, self.folder, self._supplied)
        return MakeProject(self.entry, self.folder, {**self._supplied, file.name: file})

    @cached_property
    def files(self) -> tuple[Makefile, ...]:
        """The makefiles that plain `make` reads."""
        return tuple(dict.fromkeys(self.evaluate().files))

    @cached_property
    def referenced(self) -> frozenset[str]:
        """Every variable that those files read, in any branch."""
        return frozenset().union(*(file.referenced for file in self.files))

    @cached_property
    def accumulators(self) -> frozenset[str]:
        """The variables built up with `+=`. Setting one as an argument discards all of it."""
        return frozenset(a.name for a in self.entry.assignments if a.operator == "+=")

    def recipe_variables(self, arguments: Mapping[str, str] | None = None) -> frozenset[str]:
        """Returns the variables that the recipes refer to directly."""
        return _read_recipes(self.evaluate(arguments))[0]

    def command_flags(self, arguments: Mapping[str, str] | None = None) -> frozenset[str]:
        """Returns every argument that can reach a command: a fingerprint of the build."""
        return frozenset(self.command_flag_counts(arguments))

    def command_flag_counts(self, arguments: Mapping[str, str] | None = None) -> Counter[str]:
        """Returns `command_flags` with how often each occurs."""
        key = frozenset((arguments or {}).items())
        if key not in self._flag_counts:
            evaluation = self.evaluate(arguments)
            names, plain = _read_recipes(evaluation)
            prerequisites = (word for rule in evaluation.rules for word in rule.prerequisites)
            values = " ".join(map(evaluation.value, names))
            self._flag_counts[key] = Counter([*words(values), *prerequisites, *plain])
        return self._flag_counts[key].copy()

    def _load(self, name: str) -> Makefile | None:
        name = name.removeprefix("./")
        if name not in self._included:
            # Compiler-written dependency files are many, large, and say nothing about switches.
            wanted = not name.endswith(".d")
            self._included[name] = read_makefile(self.folder, name) if self.folder and wanted else None
        return self._included[name]


def _read_recipes(evaluation: Evaluation) -> tuple[frozenset[str], tuple[str, ...]]:
    """Returns the variables that the recipes refer to, and their literal words."""
    return _names_and_words("\n".join(line for rule in evaluation.rules for line in rule.recipe))


@lru_cache(maxsize=64)
def _names_and_words(recipes: str) -> tuple[frozenset[str], tuple[str, ...]]:
    return referenced_names(recipes), tuple(words(_BRACKETED_REFERENCE.sub(" ", recipes)))
