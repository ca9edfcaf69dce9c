"""Works out which conda packages a tree needs, as if the machine had nothing but its GPU and its driver."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from packaging.version import Version

from buildcfg.configuration.missing import missing_packages, wanted_values
from buildcfg.configuration.options import MergedOptions
from buildcfg.configuration.overrides import ARCH
from buildcfg.configuration.resolve import choose_generator
from buildcfg.configuration.rules.advice import cuda_fix
from buildcfg.configuration.rules.context import BuildOption, RuleContext
from buildcfg.configuration.rules.cuda_libraries import conda_parts
from buildcfg.configuration.rules.included_libraries import included_libraries
from buildcfg.configuration.rules.requirements import Kind, unmet_requirements
from buildcfg.core.diagnostics import BuildcfgError, Finding, note, warning
from buildcfg.project.tree import Tree
from buildcfg.toolchain.conda.lock import RENEW
from buildcfg.toolchain.cuda.compatibility import (
    Stack,
    cuda_drawback,
    describe_hardware,
    with_fitting_gcc,
    without_oldest_gpus,
)
from buildcfg.toolchain.cuda.jetson import is_for_jetson, jetson_drawback
from buildcfg.toolchain.model import Search, Toolchain
from buildcfg.toolchain.packages.gpu_stack import GPU_PARTS, GpuOffer, gpu_offers
from buildcfg.toolchain.packages.table import for_library, package
from buildcfg.toolchain.profiles.overlay import toolchain_for

_log = logging.getLogger(__name__)

# The newest gcc that CUDA 12 accepts, so that a build for the CPU and one for a GPU have the same compiler.
_GCC = Version("14")
_TOOLS = ("make", "pkg-config")
_FROM_JETPACK = ("c-compiler", "cxx-compiler")
# conda-forge renamed its Boost packages when it had dropped the Pythons before this one.
_FIRST_WITH_LIBBOOST = Version("3.8")
_OLD_BOOST = {"libboost-devel": "boost-cpp", "libboost-python-devel": "boost"}
# Their Python.h includes crypt.h, which the system root no longer has.
_CRYPT = "libxcrypt"
# Earlier builds do not say which libprotobuf they go with, and cannot load what a later protoc writes.
_NARROWED = {"protobuf": "protobuf>=3.6"}
# Old builds of Qt, which OpenCV's windows use, count on the system for OpenGL.
_UNDECLARED = {"opencv": "libgl"}


@dataclass(frozen=True)
class Choice:
    """One set of conda specs that would do, and what the user must be told if it is the one used."""

    specs: tuple[str, ...]
    findings: tuple[Finding, ...] = ()


@dataclass
class SpecPlanner:
    tree: Tree
    options: MergedOptions
    machine: Toolchain
    """What is detected without an environment."""
    sysroot: str
    """The spec of the system root."""
    locked_python: str | None
    """The version in the lock, which counts unless another is asked for."""

    def choices(self) -> Iterator[Choice]:
        """Yields the best first. There is always one, or it raises. Each is worked out on demand."""
        values = self._values
        flags = self.tree.project.command_flags(values)
        if not (self.tree.features(values).get("GPU") and BuildOption("GPU", flags).uses_cuda):
            yield self._choice(values, _GCC)
        elif is_for_jetson(self._hardware) or self.options.search.cuda_root:
            yield self._with_installed_toolkit()
        else:
            yield from self._with_conda_toolkit()

    @cached_property
    def _bare(self) -> RuleContext:
        machine = self.machine
        hardware = Toolchain(
            machine.system, machine.cpu, driver=machine.driver, gpus=machine.gpus, assumed=machine.assumed
        )
        return self._context(hardware)

    @property
    def _hardware(self) -> Toolchain:
        return self._bare.toolchain

    @cached_property
    def _values(self) -> dict[str, str]:
        return wanted_values(self.tree, self._hardware, self.options.overrides)

    def _context(self, toolchain: Toolchain) -> RuleContext:
        tree = self.tree
        return RuleContext(toolchain, self.options.overrides.get(ARCH), tree.catalogue, tree.project, tree)

    # CUDA

    def _with_conda_toolkit(self) -> Iterator[Choice]:
        is_served, gap = False, None
        for offer, values, findings in self._offers():
            if reason := self._api_gap(offer.stack, values):
                _log.debug("not taking %s: %s", " ".join(offer.packages), reason)
                gap = gap or reason
                continue
            is_served = True
            parts = conda_parts(self.tree.sources, self.tree.project.command_flags(values))
            yield self._choice(values, offer.stack.gcc, [*offer.packages, *parts], findings)

        reason = gap or f"conda-forge has no CUDA and cuDNN that suit {describe_hardware(self._stack)}"
        fix = "Install an older toolkit from NVIDIA's archive, and name it with --cuda-root and --cudnn-root."
        cuda = self.machine.usable_cuda
        if not is_served and cuda and not cuda_drawback(cuda, self._hardware.driver, self._hardware.gpus):
            yield self._with_installed_toolkit()
        elif not self._is_requested("GPU"):
            if is_served:
                reason, fix = "the packages that were locked have no CUDA", f"Run buildcfg init {RENEW}"
            message = f"Nothing is installed for this machine's GPU: {reason}."
            yield self._choice(self._without("GPU"), _GCC, findings=[warning("gpu-not-served", message, fix)])
        elif not is_served:
            raise BuildcfgError("cannot-install", f"A build for the GPU cannot be installed: {reason}.", fix)

    def _offers(self) -> Iterator[tuple[GpuOffer, Mapping[str, str], list[Finding]]]:
        """Yields each CUDA with its cuDNN, then each alone if cuDNN was not asked for."""
        values, findings = self._values, []
        if self.tree.features(values).get("CUDNN") and not self.options.search.cudnn_root:
            for offer in gpu_offers("conda", ["cuda", "cudnn"], self._stack):
                yield offer, values, []
            if self._is_requested("CUDNN"):
                return
            values = self._without("CUDNN")
            message = "CUDA is installed without cuDNN."
            findings = [note("gpu-not-served", message, f"To insist, turn cuDNN on and add {RENEW}.")]
        for offer in gpu_offers("conda", ["cuda"], self._stack):
            yield offer, values, findings

    @property
    def _stack(self) -> Stack:
        """Leaves out the oldest GPUs, if no toolkit here or on conda-forge serves them with the rest."""
        stack, cuda = replace(Stack.of(self._hardware), gcc=_GCC), self.machine.usable_cuda
        if cuda and not cuda_drawback(cuda, self._hardware.driver, self._hardware.gpus):
            return stack
        served = (each for each in without_oldest_gpus(stack) if any(gpu_offers("conda", ["cuda"], each)))
        return next(served, stack)

    def _with_installed_toolkit(self) -> Choice:
        toolchain = self._context(self.machine).toolchain
        cuda = toolchain.usable_cuda
        if cuda is None or jetson_drawback(toolchain):
            reason = jetson_drawback(toolchain) or "no complete CUDA toolkit was found"
            message = f"This build takes its CUDA from the machine, not from conda-forge, and {reason}."
            raise BuildcfgError("cannot-install", message, f"{cuda_fix(toolchain)}.")
        message = f"CUDA {cuda.version} at {cuda.root} is used. It is not part of the lock."
        findings = [note("installed-toolkit", message, "Another machine needs a toolkit of its own.")]
        if is_for_jetson(toolchain):
            # JetPack keeps cuBLAS and cuDNN among the system's files, which only its own compilers see.
            return self._choice(self._values, None, findings=findings)
        gcc = with_fitting_gcc(Stack(cuda=cuda.version, gcc=_GCC)).gcc
        return self._choice(self._values, gcc, findings=findings)

    def _api_gap(self, stack: Stack, values: Mapping[str, str]) -> str | None:
        """Says what the tree uses that these releases lack, and that no patch brings back."""
        versions = {"cuda": stack.cuda, "cudnn": stack.cudnn}
        assumed = tuple((name, str(version)) for name, version in versions.items() if version)
        context = self._context(toolchain_for(Search(assumed=assumed), lambda _: self._hardware))
        for feature in ("GPU", "CUDNN"):
            if self.tree.features(values).get(feature):
                for unmet in unmet_requirements(context, BuildOption(feature, values=values)):
                    if unmet.kind is Kind.API_MISSING:
                        return unmet.reason
        return None

    def _is_requested(self, feature: str) -> bool:
        switch, overrides = self.tree.catalogue.for_feature(feature), self.options.overrides
        return switch is None or (switch.name in overrides and overrides[switch.name].is_requested)

    def _without(self, feature: str) -> dict[str, str]:
        """Turns a feature off, along with the switches that need it."""
        catalogue = self.tree.catalogue
        switch = catalogue.for_feature(feature)
        dropped = [each for each in catalogue.flags if each == switch or switch in catalogue.needs(each)]
        return self._values | {each.name: each.value_for(False) for each in dropped}

    # The rest

    def _choice(
        self,
        values: Mapping[str, str],
        gcc: Version | None,
        gpu_specs: Sequence[str] = (),
        findings: Sequence[Finding] = (),
    ) -> Choice:
        """Adds the tools and libraries. With no `gcc`, the machine's own compilers are used."""
        ids = [id for id in self._package_ids(values) if id not in (*GPU_PARTS, *_FROM_JETPACK)]
        specs = [name for id in ids for name in package(id).names.get("conda", ())]
        specs += [_UNDECLARED[id] for id in ids if id in _UNDECLARED]
        if gcc:
            # Upper limits, so that a lock that was made with an older compiler still serves.
            specs = [f"gcc<{gcc.major + 1}", f"gxx<{gcc.major + 1}", "binutils", self.sysroot, *specs]
        python = self.options.search.python or self.locked_python
        is_old = python is not None and python != "3" and Version(python) < _FIRST_WITH_LIBBOOST
        if "python" in ids or any(package(id).module for id in ids) or self.options.search.python:
            specs = [f"python={python}" if python else "python", "pip", *specs]
            if is_old:
                specs.append(_CRYPT)
        if is_old:
            specs = [_OLD_BOOST.get(spec, spec) for spec in specs]
        specs = [_NARROWED.get(spec, spec) for spec in specs]
        return Choice(tuple(dict.fromkeys([*specs, *gpu_specs])), tuple(findings))

    def _package_ids(self, values: Mapping[str, str]) -> list[str]:
        tree, hardware, overrides = self.tree, self._hardware, self.options.overrides
        generator = choose_generator(tree, hardware, self.options.in_effect.generator)
        ids = [each.id for each in missing_packages(self._bare, tree, values, overrides, generator)]
        ids += [
            id for extras in tree.family.optional_packages(tree, hardware, values).values() for id in extras
        ]
        for use in included_libraries(tree, hardware, tree.project.command_flags(values), values):
            if found := for_library(use.library):
                ids.append(found.id)
        return [*_TOOLS, *filter(None, ids)]
