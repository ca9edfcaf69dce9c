"""What a command that installs nothing has to say about `init --install` and its environment."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from buildcfg.configuration.missing import missing_packages, wanted_values
from buildcfg.configuration.options import MergedOptions
from buildcfg.configuration.overrides import ARCH
from buildcfg.configuration.rules.context import RuleContext
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import Finding, InputError, error, note, warning
from buildcfg.core.paths import LOCK
from buildcfg.core.text import first_few, in_tree
from buildcfg.project.tree import Tree
from buildcfg.toolchain.conda.lock import read_lock
from buildcfg.toolchain.cuda.jetson import is_for_jetson
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.gpu_stack import GPU_PARTS
from buildcfg.toolchain.packages.install import is_installable
from buildcfg.toolchain.packages.table import package

_ADD_INSTALL = "Run the same buildcfg init with --install; it needs no root."


def install_offer(
    tree: Tree, toolchain: Toolchain, options: MergedOptions, generator: str
) -> Iterator[Finding]:
    """Offers `--install` if it would bring something that is missing, or if the tree was set up for it."""
    if options.search.python and not toolchain.pythons:
        message = f"Python {options.search.python} was asked for, and none was found."
        yield error("cannot-honour", message, f"{_ADD_INSTALL} To take any Python: --python auto")
    if toolchain.environment or toolchain.system != "Linux" or toolchain.assumed or toolchain.crossing:
        return
    if tree.family.build_refusal(tree.root):
        return
    record = read_record(tree.root)
    if record and record.environment:
        message = f"The environment {record.environment} is gone, so this machine's own libraries are used."
        yield warning("environment-gone", message, _ADD_INSTALL)
        return
    context = RuleContext(toolchain, options.overrides.get(ARCH), tree.catalogue, tree.project, tree)
    values = wanted_values(tree, context.toolchain, options.overrides)
    missing = missing_packages(context, tree, values, options.overrides, generator)
    ids = [each.id for each in missing if each.id and is_installable(each.id)]
    if is_for_jetson(context.toolchain):
        ids = [id for id in ids if id not in GPU_PARTS]
    # A toolkit that works is not worth replacing for the sake of a cuDNN that nobody asked for.
    cudnn = tree.catalogue.for_feature("CUDNN")
    if ids == ["cudnn"] and cudnn and cudnn.name not in options.overrides:
        ids = []
    if titles := [package(id).title for id in ids]:
        yield note(
            "can-install", f"buildcfg can install what is missing: {first_few(titles, 4)}.", _ADD_INSTALL
        )
    elif (tree.root / LOCK).exists():
        message = "This machine's own libraries are used, not the packages of this lock."
        yield note("can-install", message, _ADD_INSTALL, file=LOCK)


def lock_changes(root: Path, environment: Path | None) -> Iterator[Finding]:
    """Warns if the lock no longer lists what is installed, as after git pull."""
    if environment is None:
        return
    try:
        lock = read_lock(root)
    except InputError as cause:
        yield warning(
            "invalid-lock", cause.finding.message, cause.finding.fix, file=LOCK, line=cause.finding.line
        )
        return
    if lock and lock.digest != environment.name:
        message = (
            "The lock has changed since the environment was installed, so the build uses other packages."
        )
        yield warning("lock-outdated", message, f"Run {in_tree('init --install', root)}", file=LOCK)
