"""Reports the missing libraries that a tree links by itself.

No switch that is on brings them in, so `init` has nothing to turn off. It is an error, but only
where the link is sure to fail.
"""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from buildcfg.configuration.rules.advice import libraries_fix
from buildcfg.configuration.rules.context import BuildOption, RuleContext, Values
from buildcfg.configuration.rules.requirements import library_list, unmet_requirements
from buildcfg.core.diagnostics import Finding, error, warning
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Toolchain

# The probes have searched OpenCV's folder, so this adds none.
# `pkg-config --libs opencv4 2> /dev/null || pkg-config --libs opencv`
_OPENCV_QUERY = re.compile(r"`pkg-config --libs opencv[^`]*`")
# Ways to give the linker a folder that cannot be read off as -LFOLDER.
# -Wl,-L,/opt/lib  or  -L /opt/lib  or  `mpicc --showme:link`  or  -L$HOME/lib
_OTHER_FOLDERS = re.compile(rf"[`${UNKNOWN}]|,-L|--library-path|--sysroot|(^|\s)(-B|@|-L\s|-Xlinker)")


def missing_library_findings(
    context: RuleContext, values: Values, *, are_values_final: bool = True
) -> Iterator[Finding]:
    """Unless `are_values_final`, a library that some other setting does without is not reported."""
    tree, makefile, toolchain = context.tree, context.makefile, context.toolchain
    if tree is None or makefile is None:
        return
    flags = makefile.evaluate(values).value("LDFLAGS")
    names = _not_found(context, makefile, values)
    if not are_values_final:
        names = [name for name in names if not _settings_without(tree, makefile, values, name)]

    is_certain = tree.family.builds_whole_tree and not tree.files.cmake_only
    if _OTHER_FOLDERS.search(_OPENCV_QUERY.sub("", flags)):
        is_certain = False
    absent, doubtful = [], []
    for name in names:
        is_found = _linker_finds(toolchain, name)
        if is_found:
            continue
        if is_certain and is_found is not None and not _may_be_built(makefile, values, name):
            absent.append(name)
        else:
            doubtful.append(name)
    if absent:
        message = f"The linker cannot find {library_list(absent)}, so the build would fail at its end."
        fix = f"{libraries_fix(toolchain, absent)}."
        for name in absent:
            if settings := _settings_without(tree, makefile, values, name):
                fix += f" To do without lib{name}, give init {' or '.join(settings)}."
        yield error("missing-library", message, fix)
    if doubtful:
        message = f"The linker may not find {library_list(doubtful)}, which this tree needs."
        yield warning("missing-library", message, f"{libraries_fix(toolchain, doubtful)}.")


def libraries_avoided(context: RuleContext, values: Values, changed: Values) -> list[str]:
    """Lists the missing libraries that the build links with `values`, and no longer with `changed`."""
    if context.makefile is None:
        return []
    left = _not_found(context, context.makefile, changed)
    names = [name for name in _not_found(context, context.makefile, values) if name not in left]
    return [name for name in names if not _linker_finds(context.toolchain, name)]


def _not_found(context: RuleContext, makefile: MakeProject, values: Values) -> list[str]:
    # Optional targets, such as a Python binding, name their libraries in other variables than LDFLAGS.
    flags = makefile.evaluate(values).value("LDFLAGS")
    option = BuildOption(None, frozenset(flags.split()), None, context.library_dirs(values))
    return [name for unmet in unmet_requirements(context, option) for name in unmet.libraries]


def _settings_without(tree: Tree, makefile: MakeProject, values: Values, name: str) -> list[str]:
    """Lists the single settings, such as NO_NVML=1, with which the makefile does not link the library."""
    found = []
    for switch in tree.catalogue.switches.values():
        for value in switch.choices or (switch.value_for(True), switch.value_for(False)):
            flags = makefile.evaluate({**values, switch.name: value}).value("LDFLAGS")
            if f"-l{name}" not in flags.split():
                found.append(f"{switch.name}={value}")
    return found


def _linker_finds(toolchain: Toolchain, name: str) -> bool | None:
    """Tries a link, since a compiler may search folders that no probe does. None if that tells nothing."""
    compiler = toolchain.cxx
    if compiler is None or toolchain.assumed or toolchain.uses_msvc:
        return None
    if _links(compiler.command, [f"-l{name}"]):
        return True
    return False if _links(compiler.command, []) else None


def _links(compiler: Sequence[str], flags: Sequence[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        command = [*compiler, "-x", "c++", "-", "-o", "trial", *flags]
        return Host().run(command, "int main() { return 0; }\n", Path(folder)).problem is None


def _may_be_built(makefile: MakeProject, values: Values, name: str) -> bool:
    """Tells whether a rule of the makefile, or a make that it starts, could make the library."""
    # $(MAKE) -C 3rdparty  or  cd ctc && cmake .  or  ar rcs libctc.a
    making = re.compile(rf"\b(MAKE|c?make)\b|\blib{re.escape(name)}\.")
    rules = makefile.evaluate(values).rules
    # Sample: @ echo "Run make clean"
    commands = (line for rule in rules for line in rule.recipe if not re.match(r"[\s@]*(echo\b|#)", line))
    targets = (target for rule in rules for target in rule.targets if f"lib{name}." in target)
    return any(targets) or any(map(making.search, commands))
