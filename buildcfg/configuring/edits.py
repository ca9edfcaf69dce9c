"""The user's hand edits to the Makefile and to Makefile.config."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from buildcfg.configuring.record import Record
from buildcfg.filenames import CONFIG, GENERATED_MARK
from buildcfg.make.evaluation import Evaluation, evaluate
from buildcfg.make.expansion import UNKNOWN
from buildcfg.make.functions import strip, words
from buildcfg.make.syntax import Assignment, Makefile
from buildcfg.rendering.wrapper import OWN_LINES_MARK, watched_names
from buildcfg.switches.values import intended_value
from buildcfg.switches.written import Written
from buildcfg.toolchain.host import Host
from buildcfg.trees.tree import Tree

_STOCK_TOOL = re.compile(r"(gcc|g\+\+|cc|c\+\+|nvcc|/usr/local/cuda(/bin/nvcc)?)( -.*)?")


@dataclass(frozen=True)
class Edits:
    settings: dict[str, Written]
    own_lines: str
    """What the user wrote in Makefile.config beyond settings, to be carried over."""


def find_edits(tree: Tree, record: Record | None, host: Host) -> Edits:
    names = list(
        dict.fromkeys([*watched_names(tree, record.seen if record else ()), *tree.family.vocabulary.tools])
    )
    settings = {
        name: Written(name, value, file) for name, (value, file) in (record.edits if record else {}).items()
    }
    now = tree.own_values(names)
    before = record.seen if record else _committed_values(tree, host, names)
    for name, value in now.items():
        if (
            _differs(tree, name, value, before.get(name, value))
            if before
            else _looks_edited(tree, name, value, host)
        ):
            settings[name] = Written(name, value, tree.files.own.entry.name)
    baseline = _config_baseline(tree, record)
    if tree.config:
        settings |= _config_settings(tree, tree.config, baseline, names)
    located = {name: _located(tree, written) for name, written in settings.items()}
    return Edits(located, _own_lines(tree.config, baseline, names) if tree.config else "")


def _differs(tree: Tree, name: str, one: str, other: str) -> bool:
    switch = tree.catalogue.switches.get(name)
    if switch is None:
        return one != other
    return (intended_value(switch, one) or one) != (intended_value(switch, other) or other)


def _committed_values(tree: Tree, host: Host, names: Iterable[str]) -> dict[str, str] | None:
    """Version control is the only witness of whether a GPU=1 is the user's or the fork's."""
    entry, git = tree.files.own.entry, host.which("git")
    if git is None or not (tree.root / entry.name).exists():
        return None
    reply = host.run([git, "cat-file", "blob", f"HEAD:./{entry.name}"], cwd=tree.root)
    return (
        None
        if reply.problem
        else tree.own_values(names, tree.files.own.with_file(Makefile(entry.name, reply.output)))
    )


def _looks_edited(tree: Tree, name: str, value: str, host: Host) -> bool:
    """With no history, whatever stock Makefiles do not say is taken to be the user's."""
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


def _config_baseline(tree: Tree, record: Record | None) -> Makefile:
    """The config that the user started from."""
    if tree.config and GENERATED_MARK in tree.config.text:
        return Makefile(CONFIG, record.config if record else tree.config.text.partition(OWN_LINES_MARK)[0])
    return Makefile(CONFIG, tree.files.example.text if tree.files.example else "")


def _config_settings(
    tree: Tree, config: Makefile, baseline: Makefile, names: Iterable[str]
) -> dict[str, Written]:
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
            found[name] = Written(name, value, CONFIG)
    return found


def _own_lines(config: Makefile, baseline: Makefile, settings: Iterable[str]) -> str:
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
            if statement.name.endswith("_DIRS") and f"({statement.name})" not in statement.value:
                text = re.sub(r"[:?]*(?<!\+)=", "+=", text, count=1) if statement.operator != "+=" else text
        if line.code.strip() or below_mark:
            kept.append(text)
        below_mark |= line.raw.strip() == OWN_LINES_MARK
    text = "\n".join(kept).strip("\n")
    return text and f"{text}\n"


def _located(tree: Tree, written: Written) -> Written:
    evaluation: Evaluation = (
        evaluate(tree.config) if written.file == CONFIG and tree.config else tree.files.own.evaluate()
    )
    assignment = evaluation.assignment(written.name)
    return Written(written.name, written.value, written.file, assignment.line.number if assignment else None)
