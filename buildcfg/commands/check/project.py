"""Mistakes in a fork's own presets and patches, so that its maintainer hears of them before a user does."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from buildcfg.commands.check.selection import Configuration
from buildcfg.configuration.overrides import Override, Rank, validate
from buildcfg.configuration.presets import load_preset, own_presets
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import Finding, InputError, warning
from buildcfg.core.paths import OWN_PATCHES
from buildcfg.core.text import listing, nearest
from buildcfg.parsers.cmake import LISTS, CMakeProject
from buildcfg.project.switches.arguments import parse_arguments
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.tree import Tree


def broken_own_patches(tree: Tree) -> list[Finding]:
    if not (tree.root / OWN_PATCHES).is_dir():
        return []
    from buildcfg.configuration.patching.engine import (
        patches_for,  # Most trees have none, and need not pay for it.
    )

    try:
        patches_for(tree.root)
    except InputError as failure:
        return [failure.finding]
    return []


def own_preset_mistakes(tree: Tree) -> list[Finding]:
    findings: list[Finding] = []
    for name in own_presets(tree.root):
        try:
            settings = load_preset(name, tree.root, tree.root).settings.values()
        except InputError as cause:
            findings.append(cause.finding)
        else:
            list(validate(tree, (Override(written, Rank.PRESET, name) for written in settings), findings))
    return findings


# MERGED: Checks `-D` options against a tree's CMake files, which accept any name and at most warn.


# CMake and its find modules read these, whether or not the tree mentions them.
_READ_BY_CMAKE = re.compile(
    r"(CMAKE|CPACK|CUDA|Python\d?|PYTHON|Boost|BOOST|BLA|VCPKG)_.*|BUILD_(SHARED_LIBS|TESTING)"
    r"|.*_(DIRS?|ROOT|LIBRARY|LIBRARIES|EXECUTABLE)"
)


def check_cmake_options(root: Path, words: Sequence[str]) -> Iterator[Finding]:
    arguments, others = parse_arguments(words)
    if others:
        raise InputError(
            "usage", f"-D {others[0]} has no value, which CMake refuses.", "Write -D NAME=VALUE."
        )
    if not (root / LISTS).is_file():
        raise InputError("usage", f"This tree has no {LISTS} to check -D against.", "Give NAME=VALUE alone.")
    project = CMakeProject.read(root)
    options, mentioned = project.options, set(re.findall(r"\w+", project.text))
    for written in arguments:
        name = written.name.partition(":")[0]
        if name in mentioned:
            continue
        close = nearest(name, options) or sorted(o for o in options if o.endswith(f"_{name.upper()}"))
        if close or not _READ_BY_CMAKE.fullmatch(name):
            yield written.finding(
                "error",
                "unknown-switch",
                f"{name} is not an option of this tree's CMake files, so CMake ignores it.",
                f"Write {listing((f'-D{option}={written.value}' for option in close), 'or')}."
                if close
                else f"Remove it. The options are {', '.join(sorted(options))}.",
            )


# MERGED: Settings that an existing build would not pick up.


def stale_objects(tree: Tree, configuration: Configuration) -> Finding | None:
    """For a tree that `init` has not taken over. Its own GNUmakefile tracks flags."""
    host, cuda = tree.family.built_objects(tree)
    project, values = configuration.project, configuration.values
    if not (host and project):
        return None
    evaluation = project.evaluate()
    tracked = {name for rule in evaluation.rules for name in rule.prerequisites}
    oldest = min(path.stat().st_mtime_ns for path in host)
    newer = [
        file.name
        for file in evaluation.files
        if (tree.root / file.name).exists() and (tree.root / file.name).stat().st_mtime_ns > oldest
    ]
    if tracked & set(newer):
        return None
    from_files = {name: value for name, value in values.items() if configuration.intended[name].file}
    gpu = tree.catalogue.for_feature("GPU")
    expects_kernels = any(unit.endswith(".cu") for unit in tree.family.compiled_units(tree, values))
    if project.command_flags(values) != project.command_flags(from_files):
        cause = "these arguments change the flags, and make does not notice that"
    elif newer:
        cause = f"{newer[-1]} has changed since they were compiled, and they do not depend on it"
    elif gpu and configuration.is_on(gpu) and expects_kernels and not cuda:
        cause = "no kernel has been compiled, so they seem to come from a CPU build"
    else:
        return None
    return warning(
        "stale-objects",
        f"make will reuse the objects in {host[0].parent.relative_to(tree.root)}, but {cause}.",
        "Run make clean first. After buildcfg init, changed settings rebuild by themselves.",
        file=project.entry.name,
    )


def edits_unseen_by_cmake(tree: Tree) -> Iterator[Finding]:
    """Switches set in the Makefile by someone who builds with CMake."""
    record = read_record(tree.root)
    if not (record.expected.generator == "cmake" if record else any(tree.root.glob("*/CMakeCache.txt"))):
        return
    flags = {switch.name: switch for switch in tree.catalogue.flags}
    for name, value in tree.own_values(flags).items():
        assignment = tree.files.own.evaluate().assignment(name)
        if assignment and (value != record.seen.get(name, value) if record else flags[name].is_set(value)):
            message = (
                f"This tree is built with CMake, which never reads the Makefile, so {name}={value} "
                "has no effect."
            )
            fix = "Run buildcfg init --generator cmake; it carries the setting over."
            yield OptionAssignment.of(assignment).finding("warning", "makefile-ignored", message, fix)
