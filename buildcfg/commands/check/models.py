"""Holds a model file against a tree and its switches. The family knows the format."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from buildcfg.commands.check.selection import Configuration
from buildcfg.configuration.state import read_record, read_saved_options
from buildcfg.core.diagnostics import Finding, error
from buildcfg.core.files import read_bytes, read_text, wide_encoding
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.switches.values import intended_value
from buildcfg.project.tree import Tree
from buildcfg.project.variant import ModelReport, Variant


def variant_to_build(tree: Tree, project: MakeProject, configuration: Configuration) -> Variant:
    """A fresh clone and a CMake build have no Makefile.config, so there `init`'s other files tell."""
    values = configuration.values
    if tree.config is None:
        record, choices = read_record(tree.root), read_saved_options(tree.root)
        features = record.expected.features if record else {}
        stored = [OptionAssignment(feature, str(int(is_on))) for feature, is_on in features.items()]
        stored += choices.settings.values() if choices else ()
        for written in map(tree.catalogue.in_own_terms, stored):
            switch, given = (
                tree.catalogue.switches.get(written.name),
                configuration.intended.get(written.name),
            )
            value = intended_value(switch, written.value) if switch else None
            if value is not None and not (given and given.file is None):
                values[written.name] = value
    return Variant(tree, project, values)


def check_model(variant: Variant, path: Path) -> ModelReport:
    family = variant.tree.family
    report = family.check_model(variant, path)
    unreadable = [finding for file in report.files for finding in _unreadable_form(file, family.name)]
    return replace(report, findings=[*unreadable, *report.findings])


def _unreadable_form(path: Path, program: str) -> Iterator[Finding]:
    """buildcfg reads the file however it was saved. The fork's own parser is not so generous."""
    if wide := wide_encoding(read_bytes(path)):
        form = f"is saved as {wide.upper()}"
    elif read_text(path).startswith("\ufeff"):
        form = "begins with a byte-order mark"
    else:
        return
    message = f"The file {form}, which {program} cannot read."
    yield error("file-encoding", message, "Save it as UTF-8 without a BOM.", file=str(path), line=1)
