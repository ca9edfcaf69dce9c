"""Finds the user's edits to the Makefile and to Makefile.config."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from buildcfg.configuration.generators.make import OWN_LINES_MARK, watched_names
from buildcfg.configuration.state import InitRecord
from buildcfg.core.diagnostics import Finding
from buildcfg.core.paths import CONFIG
from buildcfg.parsers.make.evaluation import Evaluation, evaluate
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.functions import strip, words
from buildcfg.parsers.make.syntax import Assignment, Makefile
from buildcfg.project.git import committed_text
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.switches.values import intended_value
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host

# g++ -std=c++11, or /usr/local/cuda/bin/nvcc
_STOCK_TOOL = re.compile(r"(gcc|g\+\+|cc|c\+\+|nvcc|/usr/local/cuda(/bin/nvcc)?)( -.*)?")
# The operator of INCLUDE_DIRS := /usr/local/include
_OPERATOR = re.compile(r"[:?]*(?<!\+)=")


@dataclass(frozen=True)
class UserEdits:
    settings: dict[str, OptionAssignment]
    own_lines: str
    """What the user wrote in Makefile.config beyond settings, to be carried over."""
    committed: frozenset[str]
    """The settings that are as the fork committed them in Makefile.config, and so not the user's."""
    authors_machine: list[str]
    """Committed settings that describe the author's machine. They are not in `settings`."""
    findings: list[Finding] = field(default_factory=list)


def find_user_edits(tree: Tree, record: InitRecord | None, host: Host) -> UserEdits:
    """Compares the makefiles with what the last `init` saw, or else with git's HEAD."""
    watched = watched_names(tree, record.seen if record else ())
    names = list(dict.fromkeys([*watched, *tree.family.vocabulary.tools]))
    settings = {}
    if record:
        for name, (value, file) in record.edits.items():
            settings[name] = OptionAssignment(name, value, file)

    before = record.seen if record else _committed_values(tree, host, names)
    for name, value in tree.own_values(names).items():
        if before:
            is_edited = _differs(tree, name, value, before.get(name, value))
        else:
            is_edited = _looks_edited(tree, name, value, host)
        if is_edited:
            settings[name] = OptionAssignment(name, value, tree.files.own.entry.name)

    in_config, own_lines = {}, ""
    if tree.config:
        baseline = _config_baseline(tree, record)
        in_config = _config_settings(tree, tree.config, baseline, names)
        own_lines = _own_lines(tree.config, baseline, names)
    settings |= in_config

    committed = _as_committed(tree, host, settings)
    if tree.config and tree.config.is_generated:
        # An edit since `init` is the user's, even if it restores the fork's value.
        committed -= in_config.keys()
    authors_machine = [n for n in names if n in committed and _is_of_another_machine(tree, settings[n], host)]
    located = {name: _located(tree, each) for name, each in settings.items() if name not in authors_machine}
    return UserEdits(located, own_lines, frozenset(committed), authors_machine)


def _differs(tree: Tree, name: str, one: str, other: str) -> bool:
    switch = tree.catalogue.switches.get(name)
    if switch is None:
        return one != other
    return (intended_value(switch, one) or one) != (intended_value(switch, other) or other)


def _committed_makefile(tree: Tree, host: Host, name: str) -> Makefile | None:
    """Reads a makefile from git's HEAD. Nothing else tells whether a GPU=1 is the user's or the fork's."""
    text = committed_text(tree.root, host, name) if (tree.root / name).exists() else None
    return None if text is None else Makefile(name, text)


def _committed_values(tree: Tree, host: Host, names: Iterable[str]) -> dict[str, str] | None:
    committed = _committed_makefile(tree, host, tree.files.own.entry.name)
    return tree.own_values(names, tree.files.own.with_file(committed)) if committed else None


def _as_committed(tree: Tree, host: Host, settings: Mapping[str, OptionAssignment]) -> set[str]:
    names = [name for name, setting in settings.items() if setting.file == CONFIG]
    committed = _committed_makefile(tree, host, CONFIG) if names else None
    if committed is None or committed.is_generated:
        return set()
    in_git = _config_settings(tree, committed, _example(tree), names)
    return {name for name, setting in in_git.items() if setting.value == settings[name].value}


def _is_of_another_machine(tree: Tree, setting: OptionAssignment, host: Host) -> bool:
    vocabulary = tree.family.vocabulary
    if kind := vocabulary.tools.get(setting.name):
        if kind == "cuda":
            return not (tree.root / setting.value / "bin/nvcc").exists()
        return not all(map(host.which, words(setting.value)[:1]))
    return setting.name == vocabulary.arch_variable


def _looks_edited(tree: Tree, name: str, value: str, host: Host) -> bool:
    """Guesses, with no git history: a value that stock Makefiles do not have is the user's."""
    entry = tree.files.own.entry
    plain = [
        a for a in entry.assignments if a.name == name and a.operator in ("=", ":=") and a not in entry.guards
    ]
    if switch := tree.catalogue.switches.get(name):
        return bool(plain) and not switch.choices and intended_value(switch, value) == "1"
    if name in tree.family.vocabulary.tools:
        exists = bool(value) and (host.which(words(value)[0]) or host.path(value).is_dir())
        return bool(plain and exists) and not _STOCK_TOOL.fullmatch(value)
    # The usual way to choose a GPU is to uncomment a second ARCH line.
    return len(plain) > 1


def _config_baseline(tree: Tree, record: InitRecord | None) -> Makefile:
    """Gives the Makefile.config that the user started from."""
    if tree.config and tree.config.is_generated:
        return Makefile(CONFIG, record.config if record else tree.config.text.partition(OWN_LINES_MARK)[0])
    return _example(tree)


def _example(tree: Tree) -> Makefile:
    return Makefile(CONFIG, tree.files.example.text if tree.files.example else "")


def _config_settings(
    tree: Tree, config: Makefile, baseline: Makefile, names: Iterable[str]
) -> dict[str, OptionAssignment]:
    actual, expected = evaluate(config), evaluate(baseline)
    found = {}
    for name in names:
        if actual.assignment(name):
            value = strip(actual.value(name))
        elif expected.assignment(name) and name in tree.catalogue.switches:
            # Commenting a line out is Caffe's way of going back to the Makefile's default.
            value = tree.own_values([name]).get(name, "")
        else:
            continue
        was = strip(expected.value(name))
        if UNKNOWN not in value and (not expected.assignment(name) or _differs(tree, name, value, was)):
            found[name] = OptionAssignment(name, value, CONFIG)
    return found


def _own_lines(config: Makefile, baseline: Makefile, settings: Iterable[str]) -> str:
    """Extracts the lines that are neither a setting nor as they were in the baseline."""

    def essence(assignment: Assignment) -> tuple[str, ...]:
        return (assignment.name, assignment.operator, *words(assignment.value))

    stock = {essence(assignment) for assignment in baseline.assignments}
    statements = {statement.line: statement for statement in config.statements}
    kept, below_mark = [], False
    for line in config.lines:
        statement, text = statements.get(line), line.raw.replace("\r\n", "\n")
        if isinstance(statement, Assignment) and "define" not in statement.modifiers:
            if statement.name in settings or (essence(statement) in stock and not below_mark):
                continue
            # A folder list assigned anew would discard the folders that buildcfg found.
            extends_itself = statement.operator == "+=" or f"({statement.name})" in statement.value
            if statement.name.endswith("_DIRS") and not extends_itself:
                text = _OPERATOR.sub("+=", text, count=1)
        if line.code.strip() or below_mark:
            kept.append(text)
        if line.raw.strip() == OWN_LINES_MARK:
            below_mark = True
    text = "\n".join(kept).strip("\n")
    return f"{text}\n" if text else ""


def _located(tree: Tree, setting: OptionAssignment) -> OptionAssignment:
    evaluation: Evaluation = (
        evaluate(tree.config) if setting.file == CONFIG and tree.config else tree.files.own.evaluate()
    )
    assignment = evaluation.assignment(setting.name)
    return OptionAssignment(
        setting.name, setting.value, setting.file, assignment.line.number if assignment else None
    )
