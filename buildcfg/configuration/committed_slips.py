"""Handles a slip such as `DEBUG=?0` or `TRACE=yes` that is committed in the fork's own Makefile.

It says nothing about what this user wants, and plain make builds with it. So it does not stop `init`, and the
switch stays as make reads it: the code behind it may never have been compiled.
"""

from __future__ import annotations

from dataclasses import replace

from buildcfg.configuration.options import MergedOptions
from buildcfg.configuration.overrides import Override, Rank
from buildcfg.core.diagnostics import Finding
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.git import committed_text
from buildcfg.project.switches.model import OptionAssignment
from buildcfg.project.switches.values import check_value
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host


def came_with_the_fork(tree: Tree, finding: Finding, host: Host) -> bool:
    """Tells whether the finding is about a line of the Makefile that is as it was committed."""
    makefile = tree.files.own.entry
    if finding.file != makefile.name:
        return False
    line = next((line for line in makefile.lines if line.number == finding.line), None)
    committed = committed_text(tree.root, host, makefile.name)
    if line is None or committed is None:
        return False
    lines = Makefile(makefile.name, committed).lines
    return line.raw.rstrip("\r\n") in (each.raw.rstrip("\r\n") for each in lines)


def with_makes_reading(tree: Tree, options: MergedOptions, host: Host) -> MergedOptions:
    """Adds the value that make takes from each such slip, unless the user or detection decides the switch."""
    evaluation, overrides = tree.project.evaluate(), dict(options.overrides)
    for switch in tree.catalogue.flags:
        statement = evaluation.assignment(switch.name)
        if not statement or switch.name in overrides or switch.follows:
            continue
        if switch.info.feature not in (None, "DEBUG"):
            continue
        written = OptionAssignment.of(statement)
        slip = check_value(written, switch)
        if slip and came_with_the_fork(tree, slip, host):
            as_read = replace(written, value=switch.value_for(switch.enables(written.value)))
            origin = f"{written.file}:{written.line}, as make reads it"
            overrides[switch.name] = Override(as_read, Rank.FORK_CONFIG, origin)
    return replace(options, overrides=overrides)
