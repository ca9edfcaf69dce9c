"""Settings that an existing build would not pick up."""

from __future__ import annotations

from collections.abc import Iterator

from buildcfg.checking.consistency import Configuration
from buildcfg.configuring.record import read_record
from buildcfg.findings import Finding, warning
from buildcfg.switches.written import Written
from buildcfg.trees.tree import Tree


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
    if project.command_words(values) != project.command_words(from_files):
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
            yield Written.of(assignment).finding("warning", "makefile-ignored", message, fix)
