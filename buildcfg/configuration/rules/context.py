"""What the rules look at: a toolchain and, where there is one, a tree with its switches."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from buildcfg.configuration.overrides import Override
from buildcfg.configuration.rules.gpu_targets import TargetChoice, choose_targets, with_target_gpus
from buildcfg.core.diagnostics import InputError
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.make.project import MakeProject
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.effects import added_flags
from buildcfg.project.switches.model import Switch
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

Values = Mapping[str, str]
"""Variables as arguments to make, by name."""

# What a switch usually adds, for pasted lines, where there is no Makefile to evaluate.
_USUAL_FLAGS = {"AVX": frozenset({"-mavx", "-mavx2"}), "OPENMP": frozenset({"-fopenmp"})}


@dataclass(frozen=True)
class BuildOption:
    """One thing that a build turns on: a switch, a choice such as BLAS=mkl, or a feature with no switch."""

    feature: str | None
    """The family-neutral name, such as GPU or OPENCV."""
    flags: frozenset[str] = frozenset()
    """The compiler and linker flags that it adds."""
    values: Values | None = None
    """The build's switches with this one on. None to judge the machine alone, and not the tree."""
    library_dirs: tuple[Path, ...] = ()
    """The folders that the makefile itself passes with -L."""

    @property
    def uses_cuda(self) -> bool:
        """Whether it needs a CUDA toolkit. In some forks GPU=1 means OpenCL."""
        if self.feature != "GPU":
            return False
        return "-lcudart" in self.flags or not any("opencl" in flag.lower() for flag in self.flags)


@dataclass(frozen=True)
class RuleContext:
    detected: Toolchain
    arch: Override | None = None
    """The GPU targets that the user asked for."""
    catalogue: Catalogue | None = None
    makefile: MakeProject | None = None
    """With the user's own lines. None for pasted lines."""
    tree: Tree | None = None
    patched: Sources | None = None
    """The tree's sources after patching, if the caller has planned the patches already."""

    @cached_property
    def toolchain(self) -> Toolchain:
        """The detected toolchain, with the GPUs that the build is for."""
        return with_target_gpus(self.detected, self.arch)

    @cached_property
    def targets(self) -> TargetChoice:
        return choose_targets(self.detected, self.arch)

    @cached_property
    def sources(self) -> Sources:
        """The tree's sources as `init` leaves them."""
        if self.patched is not None:
            return self.patched
        # Only the rule about library APIs needs this, so most runs of `check` never load the patches.
        from buildcfg.configuration.patching.engine import all_patches, patches_for, plan_patches

        assert self.tree is not None
        try:
            patches = patches_for(self.tree.root)
        except InputError:
            # `check` reports a faulty patch of the tree's own, and must go on to its other findings.
            patches = all_patches()
        return plan_patches(self.tree.sources, patches, self.tree.patch_context(self.detected)).sources

    def option(self, switch: Switch, values: Values, choice: str | None = None) -> BuildOption:
        """Describes what turning the switch on, or giving it the value `choice`, adds to a build."""
        feature = switch.info.feature
        if self.makefile is None or self.catalogue is None:
            return BuildOption(feature, _USUAL_FLAGS.get(feature or "", frozenset()))
        if choice is not None:
            flags = added_flags(self.makefile, switch, choice, values)
            return BuildOption(None, flags, values, self.library_dirs(values))
        needed = [other for other in (switch, *self.catalogue.needs(switch)) if not other.follows]
        turned_on = {**values, **{other.name: other.value_for(True) for other in needed}}
        flags = added_flags(self.makefile, switch, switch.value_for(True), turned_on)
        return BuildOption(feature, flags, turned_on, self.library_dirs(turned_on))

    def library_dirs(self, values: Values) -> tuple[Path, ...]:
        """Lists the folders that the makefile itself passes with -L."""
        if self.makefile is None or self.makefile.folder is None:
            return ()
        flags = sorted(self.makefile.command_flags(values))
        return tuple(self.makefile.folder / flag[2:] for flag in flags if flag.startswith("-L"))
