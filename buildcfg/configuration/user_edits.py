"""Finds the user's edits to the Makefile and to Makefile.config."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from buildcfg.configuration.generators.make import watched_names
from buildcfg.configuration.own_lines import OwnLines, split_config
from buildcfg.configuration.state import InitRecord
from buildcfg.configuration.trust import Trust
from buildcfg.core.paths import CONFIG, OWN_LINES_MARK
from buildcfg.parsers.make.caution import evaluate_cautiously
from buildcfg.parsers.make.evaluation import Evaluation, evaluate
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.functions import strip, words
from buildcfg.parsers.make.syntax import Assignment, Makefile
from buildcfg.project.git import committed_text
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.switches.values import intended_value
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import compiler_kind
from buildcfg.toolchain.host import Host

# g++ -std=c++11, or /usr/local/cuda/bin/nvcc
_STOCK_TOOL = re.compile(r"(gcc|g\+\+|cc|c\+\+|nvcc|/usr/local/cuda(/bin/nvcc)?)( -.*)?")


@dataclass(frozen=True)
class Computed:
    """The value that the user's own lines give a setting, and the assignments that make reaches."""

    value: str
    assignments: list[Assignment]


@dataclass(frozen=True)
class UserEdits:
    settings: dict[str, OptionAssignment]
    own: OwnLines
    """What the user wrote in Makefile.config beyond settings, to be carried over."""
    committed: frozenset[str]
    """The settings that are as the fork committed them in Makefile.config, and so not the user's."""
    authors_machine: list[str]
    """Committed settings that describe the author's machine. They are not in `settings`."""
    computed: dict[str, Computed]
    undecided: frozenset[str]
    """The settings that own lines assign in a way that only make can evaluate."""

    @property
    def own_lines(self) -> str:
        return self.own.text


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
            is_edited = differs(tree, name, value, before.get(name, value))
        else:
            is_edited = _looks_edited(tree, name, value, host)
        if is_edited:
            settings[name] = OptionAssignment(name, value, tree.files.own.entry.name)

    in_config, own = {}, OwnLines()
    computed: dict[str, Computed] = {}
    undecided: frozenset[str] = frozenset()
    if tree.config:
        baseline = _config_baseline(tree, record)
        own = split_config(tree, tree.config, baseline, names)
        in_config = _config_settings(tree, own, baseline, names)
        computed, undecided = _read_own_settings(tree, tree.config, own, names, host)
    settings |= in_config | _as_requests(tree, computed, host)

    committed = _as_committed(tree, host, settings)
    if tree.config and tree.config.is_generated:
        # An edit since `init` is the user's, even if it restores the fork's value.
        committed -= in_config.keys()
    authors_machine = [n for n in names if n in committed and _is_of_another_machine(tree, settings[n], host)]
    located = {name: _located(tree, each) for name, each in settings.items() if name not in authors_machine}
    return UserEdits(located, own, frozenset(committed), authors_machine, computed, undecided)


def differs(tree: Tree, name: str, one: str, other: str) -> bool:
    """Tells whether two values of a setting mean different things."""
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
    own = split_config(tree, committed, _example(tree), names)
    in_git = _config_settings(tree, own, _example(tree), names)
    in_git |= _as_requests(tree, _read_own_settings(tree, committed, own, names, host)[0], host)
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
    tree: Tree, own: OwnLines, baseline: Makefile, names: Iterable[str]
) -> dict[str, OptionAssignment]:
    """Finds the plain settings that differ from the baseline."""
    actual, expected = evaluate(own.rewritten), evaluate(baseline)
    found = {}
    for name in names:
        if actual.assignment(name):
            value = strip(actual.value(name))
        elif expected.assignment(name) and name in tree.catalogue.switches and name not in own.assigned:
            # Commenting a line out is Caffe's way of going back to the Makefile's default.
            value = tree.own_values([name]).get(name, "")
        else:
            continue
        was = strip(expected.value(name))
        if UNKNOWN not in value and (not expected.assignment(name) or differs(tree, name, value, was)):
            found[name] = OptionAssignment(name, value, CONFIG)
    return found


def _computed_settings(
    tree: Tree, config: Makefile, names: Iterable[str], host: Host
) -> tuple[dict[str, Computed], frozenset[str]]:
    """Evaluates the settings that own lines assign. Also returns those that only make can evaluate."""
    evaluation = evaluate_cautiously(config, tree.root, host.environment)
    computed, undecided = {}, set()
    for name in names:
        value = strip(evaluation.value(name))
        steps = [each for each in evaluation.executed if isinstance(each, Assignment) and each.name == name]
        is_whole = all(each.operator != "undefine" and "define" not in each.modifiers for each in steps)
        if UNKNOWN in value or not is_whole:
            undecided.add(name)
        elif evaluation.assignment(name):
            computed[name] = Computed(value, steps)
    return computed, frozenset(undecided)


def _read_own_settings(
    tree: Tree, config: Makefile, own: OwnLines, names: Iterable[str], host: Host
) -> tuple[dict[str, Computed], frozenset[str]]:
    """Leaves out what merely repeats the generated part, since no own line was reached."""
    computed, undecided = _computed_settings(tree, config, [n for n in names if n in own.assigned], host)
    numbers = {line.number for line in own.lines}
    reached = {}
    for name, each in computed.items():
        steps = [step for step in each.assignments if step.line.file != CONFIG or step.line.number in numbers]
        is_dead = not own.was_unset(name) and all(step.operator == "?=" for step in steps)
        if steps and not is_dead:
            reached[name] = Computed(each.value, steps)
    return reached, undecided


def _as_requests(tree: Tree, computed: Mapping[str, Computed], host: Host) -> dict[str, OptionAssignment]:
    """Turns what own lines compute into options, so that the rules check it and detection follows it."""
    vocabulary, requests = tree.family.vocabulary, {}
    kinds = set()
    for name, each in computed.items():
        kind, value = vocabulary.tools.get(name), each.value
        only_appends = all(step.operator == "+=" for step in each.assignments)
        if only_appends and (kind or name == vocabulary.arch_variable):
            continue
        if kind:
            value = _program_in(tree, kind, each, host)
            if not value or kind in kinds:
                continue
            kinds.add(kind)
        requests[name] = OptionAssignment(name, value, CONFIG)
    return requests


def _program_in(tree: Tree, kind: str, computed: Computed, host: Host) -> str:
    """Picks the compiler or toolkit out of a value. Its options stay in the user's line."""
    programs = [word for word in words(computed.value) if kind == "cuda" or compiler_kind(word)]
    if not programs:
        return ""
    program = programs[0]
    # Whether the user named it is told by its text, which a computed name does not have in the file.
    is_written = any(step.line.file == CONFIG and program in step.line.raw for step in computed.assignments)
    is_on_path = kind in ("cc", "cxx") and Path(program).name == program
    return program if is_written or is_on_path or Trust(tree.root, host).is_outside(program) else ""


def _located(tree: Tree, setting: OptionAssignment) -> OptionAssignment:
    evaluation: Evaluation = (
        evaluate(tree.config) if setting.file == CONFIG and tree.config else tree.files.own.evaluate()
    )
    assignment = evaluation.assignment(setting.name)
    return OptionAssignment(
        setting.name, setting.value, setting.file, assignment.line.number if assignment else None
    )
