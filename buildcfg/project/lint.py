"""Lints the build files of a tree."""

from __future__ import annotations

from dataclasses import replace

from buildcfg.core.diagnostics import Finding, warning
from buildcfg.core.files import read_bytes, wide_encoding
from buildcfg.core.paths import CONFIG, WRAPPER
from buildcfg.parsers.make.evaluation import evaluate
from buildcfg.parsers.make.project import read_makefile
from buildcfg.project.downloads import download_warnings
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.lint import Lint
from buildcfg.project.switches.syntax_lint import encoding_finding
from buildcfg.project.tree import Tree


def is_managed(tree: Tree) -> bool:
    """Whether plain `make` goes through buildcfg's GNUmakefile."""
    wrapper = read_makefile(tree.root, WRAPPER)
    return wrapper is not None and wrapper.is_generated


def lint_tree(tree: Tree) -> Lint:
    """Lints the tree's makefiles and its Makefile.config."""
    own, config = tree.files.own, tree.config
    # A Makefile from another revision is judged by its own switches and by those of its replacement.
    known = tree.catalogue.variables | Catalogue.read(own, tree.family.vocabulary).variables
    if config:
        known |= {a.name for a in config.assignments if a.name.startswith("BUILDCFG_")}
    lint = Lint(replace(tree.catalogue, variables=known), tree.root)
    evaluation = tree.as_edited.evaluate()
    lint.read_files(evaluation, [CONFIG])
    lint.findings += download_warnings(evaluation, tree.root)
    files = list(dict.fromkeys(evaluation.files))
    if config and config not in files:
        if is_managed(tree):
            lint.read_files(evaluate(config), [CONFIG])
            files.append(config)
        else:
            message = f"This tree's {own.entry.name} never reads {CONFIG}, so its settings have no effect."
            lint.findings.append(warning("config-not-read", message, "Run buildcfg init.", file=CONFIG))
    for file in files:
        path = tree.root / file.name
        if not path.is_file():
            continue
        if finding := encoding_finding(file.name, file.text, wide_encoding(read_bytes(path))):
            lint.findings.append(finding)
    lint.findings = [finding for finding in lint.findings if not _is_from_example(tree, finding)]
    return lint


def _is_from_example(tree: Tree, finding: Finding) -> bool:
    """Whether the finding is about a name that the fork's own example config sets.

    Such a name is no typo, even if nothing reads it any more.
    """
    example = tree.files.example
    if not example or not finding.subject or finding.file != CONFIG or finding.edits:
        return False
    if finding.id == "unknown-variable":
        return finding.subject in example.text
    if finding.id not in ("unknown-switch", "missing-switch") or finding.subject in tree.catalogue.switches:
        return False
    return any(assignment.name == finding.subject for assignment in example.assignments)
