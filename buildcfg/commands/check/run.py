"""Checks a tree, a lone file or pasted lines, together with any arguments."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from buildcfg.commands.check.machine import beyond_the_files
from buildcfg.commands.check.models import check_model, variant_to_build
from buildcfg.commands.check.project import (
    broken_own_patches,
    edits_unseen_by_cmake,
    own_preset_mistakes,
    stale_objects,
)
from buildcfg.commands.check.selection import Configuration, conflicts
from buildcfg.configuration.overrides import AUTO, in_tree_terms
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import Finding
from buildcfg.core.paths import CONFIG, PRESETS
from buildcfg.core.text import nearest
from buildcfg.parsers.c.lexer import IDENTIFIER
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.family import Family, all_families
from buildcfg.project.lint import is_managed, lint_tree
from buildcfg.project.switches.arguments import read_tokens
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.lint import Lint, ignored_environment
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain


@dataclass(frozen=True)
class Question:
    """What to hold the files against."""

    tokens: Sequence[str]
    """Arguments, as for make."""
    archs: Sequence[str]
    toolchain: Toolchain | None
    """None to judge the files alone."""


@dataclass(frozen=True)
class Verdict:
    findings: list[Finding]
    is_fragment: bool = False
    models: Sequence[str] = ()
    """A line for each model that was checked."""
    fixed: Sequence[Finding] = ()

    def seen_from_outside(self, root: Path) -> Verdict:
        """With the tree's folder before the names of its build files."""

        def placed(findings: Sequence[Finding]) -> list[Finding]:
            inside = [f for f in findings if f.file and (root / f.file).exists()]
            return [replace(f, file=str(root / str(f.file))) if f in inside else f for f in findings]

        return replace(self, findings=placed(self.findings), fixed=placed(self.fixed))


def check_tree(
    tree: Tree, question: Question, models: Sequence[Path], environment: Mapping[str, str]
) -> Verdict:
    lint, managed = lint_tree(tree), is_managed(tree)
    project = tree.project.with_file(tree.config) if tree.config and tree.includes_config else tree.project
    if tree.files.cmake_only:
        _follow_preset(tree, lint)
    elif managed:
        _follow_wrapper(tree, lint)
    elif tree.includes_config and not tree.config:
        # With no config yet there is nothing to hold against the machine but the arguments.
        lint.intended.clear()
    arguments = [in_tree_terms(tree, written) for written in read_tokens(question.tokens, tree.catalogue)]
    lint.read_arguments([written for written in arguments if written and written.value != AUTO])
    configuration = Configuration(tree.catalogue, lint.intended, project)
    findings = [*tree.files.findings, *lint.findings, *conflicts(configuration)]
    findings += beyond_the_files(configuration, tree.family, tree, question.toolchain, question.archs)
    findings += [*own_preset_mistakes(tree), *broken_own_patches(tree)]
    findings += [
        *edits_unseen_by_cmake(tree),
        *_set_in_vain(environment, configuration),
    ]
    findings += filter(None, [None if managed else stale_objects(tree, configuration)])
    variant = variant_to_build(tree, project, configuration)
    reports = {path: check_model(variant, path) for path in models}
    findings += [finding for report in reports.values() for finding in report.findings]
    # What holds for models in general is said only where none could be judged in full.
    is_open = not models or any(finding.id == "model-unchecked" for finding in findings)
    if is_open:
        findings += tree.family.check_warnings(variant)
    return Verdict(
        findings, models=[f"Checked {path}: {report.summary}." for path, report in reports.items()]
    )


def check_text(file: Makefile, question: Question, assume_here: bool) -> Verdict:
    """Pasted lines usually come from another machine, so this one judges them only if `assume_here`."""
    family = _likeliest_family(file, question.tokens)
    project = MakeProject(file, None, {CONFIG: Makefile(CONFIG, "")} if file.name != CONFIG else {})
    own = Catalogue.read(project, family.vocabulary)
    whole = bool(own.switches) and any(rule.recipe for rule in project.evaluate().rules)
    catalogue = own if whole else Catalogue.built_in(family.vocabulary)
    lint = Lint(catalogue)
    lint.read_files(project.evaluate(), [] if whole else [file.name], pasted=not whole)
    lint.read_arguments(
        [catalogue.in_own_terms(written) for written in read_tokens(question.tokens, catalogue)]
    )
    configuration = Configuration(catalogue, lint.intended, project if whole else None)
    findings = [*lint.findings, *conflicts(configuration)]
    if question.toolchain and (whole or assume_here or question.archs or not file.text):
        findings += beyond_the_files(configuration, family, None, question.toolchain, question.archs)
    return Verdict(findings, not whole and bool(file.text))


def _set_in_vain(environment: Mapping[str, str], configuration: Configuration) -> Iterator[Finding]:
    for switch in configuration.catalogue.flags:
        value, written = environment.get(switch.name), configuration.intended.get(switch.name)
        outranked = written and written.file and written.operator != "?=" and value != written.value
        if written and outranked and value in ("0", "1"):
            yield ignored_environment(OptionAssignment(switch.name, value, written.file, written.line))


def _follow_wrapper(tree: Tree, lint: Lint) -> None:
    """An edit made to the Makefile since `init` beats Makefile.config."""
    record = read_record(tree.root)
    for name, value in tree.own_values(record.seen if record else ()).items():
        assignment = tree.files.own.evaluate().assignment(name)
        if record and assignment and value != record.seen[name]:
            lint.intended[name] = replace(OptionAssignment.of(assignment), value=value)


def _follow_preset(tree: Tree, lint: Lint) -> None:
    """With only CMake files, nothing is set until `init` has written its preset."""
    record = read_record(tree.root)
    lint.intended.clear()
    for name, value in record.values.items() if record else ():
        if name in tree.catalogue.switches:
            lint.intended[name] = OptionAssignment(name, value, PRESETS)


def _likeliest_family(file: Makefile, tokens: Sequence[str]) -> Family:
    text = " ".join([line.code for line in file.lines] + list(tokens))
    names = set(IDENTIFIER.findall(text))
    usual_name = CONFIG if Path(file.name).name.startswith(CONFIG) else "Makefile"

    def score(family: Family) -> tuple[int, bool]:
        known = Catalogue.built_in(family.vocabulary).variables
        near = sum(
            bool(nearest(name, family.vocabulary.switches.keys() | family.vocabulary.variables))
            for name in names
        )
        return len(names & known) + near, family.vocabulary.settings_file == usual_name

    return max(all_families(), key=score)
