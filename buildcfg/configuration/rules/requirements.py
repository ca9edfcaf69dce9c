"""What an option needs in order to build: the rules, in the order in which they are tried.

A rule is a function from a context and an option to the requirements that are not met. It returns data, and
each command words that for itself: `init` and `check` as errors, `deps` as packages, `doctor` as warnings.
"""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from buildcfg.configuration.generators.flags import is_ordinary_library
from buildcfg.configuration.rules import advice
from buildcfg.configuration.rules.binding import missing_for_binding, reason_against_binding
from buildcfg.configuration.rules.context import BuildOption, RuleContext, Values
from buildcfg.configuration.rules.cuda_libraries import is_absent_part, toolkit_has
from buildcfg.core.text import listing
from buildcfg.project.switches.effects import linked_libraries, masked_by
from buildcfg.project.switches.model import Switch
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import unsupported_options
from buildcfg.toolchain.cuda.jetson import jetson_drawback
from buildcfg.toolchain.library_aliases import library_aliases
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.install import install_advice

_log = logging.getLogger(__name__)

_INSTALL_STUDIO = "Install Visual Studio or its Build Tools, with the workload Desktop development with C++"


class Kind(Enum):
    TOOL_MISSING = auto()
    CUDA_MISSING = auto()
    CUDA_INCOMPLETE = auto()
    HOST_COMPILER = auto()
    CUDNN_MISSING = auto()
    CUDNN_MISMATCH = auto()
    OPENCV_MISSING = auto()
    OPENMP_MISSING = auto()
    INSTRUCTION_SET = auto()
    LIBRARY_MISSING = auto()
    PROTOC_MISSING = auto()
    PYTHON_MISSING = auto()
    GPU_TARGET = auto()
    API_MISSING = auto()
    NO_EFFECT = auto()


@dataclass(frozen=True)
class UnmetRequirement:
    kind: Kind
    reason: str
    """Completes "GPU=1 cannot work here: ...". Like `fix`, it has no full stop."""
    fix: str
    package: str | None = None
    """The id of the package that would meet it."""
    detail: str = ""
    """Why the installed copy of that package will not do."""
    libraries: tuple[str, ...] = ()
    """The `-l` names that the linker would not find."""
    blocks: bool = True
    """False if the build is allowed to go ahead without it."""


def unmet_requirements(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    """Tries every rule on the option. A caller that stops at the first answer skips the slow last rule."""
    rules = (
        _cuda_toolkit,
        _cudnn,
        _opencv,
        _openmp,
        _instruction_set,
        _libraries,
        _protoc,
        _gpu_targets,
        _library_api,
    )
    for rule in rules:
        for unmet in rule(context, option):
            _log.debug("%s is not met: %s", rule.__name__.strip("_"), unmet.reason)
            yield unmet


def blocking_requirements(
    context: RuleContext, switch: Switch, values: Values, choice: str | None = None
) -> Iterator[UnmetRequirement]:
    """Gives what keeps the switch from building, along with any switch that the makefile derives from it."""
    for unmet in unmet_requirements(context, context.option(switch, values, choice)):
        if unmet.blocks:
            yield unmet
    if context.tree and switch.name == context.tree.family.binding_switch:
        yield from _binding(context.tree, context.toolchain)
    if context.catalogue and choice is None:
        for follower in context.catalogue.switches.values():
            if follower.follows == switch.name:
                yield from blocking_requirements(context, follower, values)


def no_effect(context: RuleContext, switch: Switch, values: Values) -> UnmetRequirement | None:
    """Finds the other setting without which the makefile ignores this switch."""
    if context.makefile is None or context.catalogue is None:
        return None
    setting = masked_by(context.makefile, context.catalogue, switch, values)
    if setting is None:
        return None
    return UnmetRequirement(Kind.NO_EFFECT, f"this Makefile uses it only with {setting}", f"Set {setting}")


def missing_tools(toolchain: Toolchain) -> Iterator[UnmetRequirement]:
    """Gives what every build needs, whatever its options: the two compilers and make."""
    compilers = (("cc", "CC", "C compiler", "c-compiler"), ("cxx", "CXX", "C++ compiler", "cxx-compiler"))
    for component, variable, title, package in compilers:
        if getattr(toolchain, component) is None:
            install = _INSTALL_STUDIO if toolchain.runs_on_windows else install_advice([package], toolchain)
            reason = f"no working {title} was found{advice.rejected_note(toolchain, component)}"
            fix = f"{install}; or set {variable} to one that works"
            yield UnmetRequirement(Kind.TOOL_MISSING, reason, fix, package)
    builds_in_visual_studio = toolchain.uses_msvc or (toolchain.runs_on_windows and toolchain.cc is None)
    if toolchain.make is None and not builds_in_visual_studio:
        reason = f"no working GNU make was found{advice.rejected_note(toolchain, 'make')}"
        yield UnmetRequirement(Kind.TOOL_MISSING, reason, install_advice(["make"], toolchain), "make")


def _cuda_toolkit(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    if not option.uses_cuda:
        return
    toolchain = context.toolchain
    cuda, rejected = toolchain.cuda, advice.rejected_copies(toolchain, "cuda")
    if cuda is None:
        reason = f"no CUDA toolkit was found{advice.rejected_note(toolchain, 'cuda')}"
        yield UnmetRequirement(Kind.CUDA_MISSING, reason, advice.cuda_fix(toolchain), "cuda", rejected)
    elif cuda.problem:
        reason = f"CUDA {cuda.version} at {cuda.root} cannot build: {cuda.problem}"
        yield UnmetRequirement(Kind.CUDA_INCOMPLETE, reason, advice.cuda_fix(toolchain), "cuda", rejected)
    elif drawback := jetson_drawback(toolchain):
        yield UnmetRequirement(Kind.CUDA_MISSING, drawback, advice.cuda_fix(toolchain), "cuda", drawback)
    elif toolchain.cuda_host_compiler is None:
        reason, fix = advice.host_compiler_problem(toolchain), advice.host_compiler_fix(toolchain)
        # With no C++ compiler at all, `missing_tools` names the package.
        package = "host-compiler" if toolchain.cxx else None
        yield UnmetRequirement(Kind.HOST_COMPILER, reason, fix, package, reason)


def _cudnn(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    if option.feature != "CUDNN":
        return
    toolchain = context.toolchain
    cudnn = toolchain.cudnn
    if cudnn is None and "cudnn" in toolchain.unknown and "cuda" in toolchain.assumed:
        reason, fix = "that machine's cuDNN is not known", "Name it with --assume cudnn=VERSION"
        yield UnmetRequirement(Kind.CUDNN_MISSING, reason, fix, "cudnn")
    elif cudnn is None:
        reason = f"cuDNN was not found{advice.rejected_note(toolchain, 'cudnn')}"
        yield UnmetRequirement(Kind.CUDNN_MISSING, reason, advice.cudnn_fix(toolchain), "cudnn")
    elif cudnn.mismatch:
        # Whoever names a cuDNN of another CUDA wants to see it compile, and gets a warning instead.
        yield UnmetRequirement(
            Kind.CUDNN_MISMATCH,
            cudnn.mismatch,
            advice.cudnn_fix(toolchain),
            "cudnn",
            cudnn.mismatch,
            blocks=not cudnn.named_by_user,
        )


def _opencv(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    toolchain = context.toolchain
    if option.feature == "OPENCV" and toolchain.opencv is None:
        yield UnmetRequirement(
            Kind.OPENCV_MISSING,
            f"OpenCV's C++ headers and libraries were not found{advice.rejected_note(toolchain, 'opencv')}",
            f"Python's cv2 does not have them. {install_advice(['opencv'], toolchain)}",
            "opencv",
            advice.rejected_copies(toolchain, "opencv"),
        )


def _openmp(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    toolchain = context.toolchain
    problem = toolchain.openmp_problem
    if "-fopenmp" in option.flags and problem:
        package = "openmp" if toolchain.cc else None
        fix = install_advice(["openmp"], toolchain)
        yield UnmetRequirement(Kind.OPENMP_MISSING, problem, fix, package, problem)


def _instruction_set(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    cpu = context.toolchain.cpu
    if flags := unsupported_options(cpu, option.flags):
        outcome = "die with an illegal instruction" if cpu.is_x86 else "not compile"
        reason = f"this {cpu.machine} CPU cannot run code built with {listing(flags)}, so it would {outcome}"
        yield UnmetRequirement(Kind.INSTRUCTION_SET, reason, "Build on a machine that can")


def _libraries(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    toolchain = context.toolchain
    missing = [name for name in linked_libraries(option.flags) if not _is_linkable(toolchain, name, option)]
    if not missing:
        return
    reason = f"the linker would not find {library_list(missing)}"
    if option.feature == "GPU" and not option.uses_cuda:
        reason = f"in this fork GPU=1 means OpenCL, and {reason}"
    fix = advice.libraries_fix(toolchain, missing)
    yield UnmetRequirement(Kind.LIBRARY_MISSING, reason, fix, libraries=tuple(missing))


def _is_linkable(toolchain: Toolchain, name: str, option: BuildOption) -> bool:
    if toolkit_has(toolchain, name):
        return True
    if not is_ordinary_library(name) and not is_absent_part(toolchain, name):
        return True  # The compiler brings it, or the rule for CUDA or OpenCV covers it.
    if name in toolchain.linkable or library_aliases(toolchain, name) is not None:
        return True
    if toolchain.blas and name in toolchain.blas.libraries:
        return True
    files = (folder / f"lib{name}{suffix}" for folder in option.library_dirs for suffix in (".so", ".a"))
    return any(file.exists() for file in files)


def library_list(names: Sequence[str]) -> str:
    return listing(f"lib{name}" for name in names)


def _binding(tree: Tree, toolchain: Toolchain) -> Iterator[UnmetRequirement]:
    modules = tree.family.binding_modules(tree)
    if reason := reason_against_binding(toolchain, modules):
        fix = install_advice(missing_for_binding(toolchain, modules), toolchain)
        yield UnmetRequirement(Kind.PYTHON_MISSING, reason, fix)


def _protoc(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    toolchain = context.toolchain
    if "-lprotobuf" in option.flags and toolchain.protobuf and toolchain.protoc is None:
        reason = f"protobuf {toolchain.protobuf.version} has no protoc of its own version"
        fix = install_advice(["protobuf"], toolchain)
        # The build falls back to the protoc on PATH, whose code may still fit.
        yield UnmetRequirement(Kind.PROTOC_MISSING, reason, fix, "protobuf", reason, blocks=False)


def _gpu_targets(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    if option.uses_cuda and (problem := context.targets.problem):
        yield UnmetRequirement(Kind.GPU_TARGET, problem.reason, problem.fix)


def _library_api(context: RuleContext, option: BuildOption) -> Iterator[UnmetRequirement]:
    tree, toolchain = context.tree, context.toolchain
    if tree is None or option.values is None:
        return
    installed = {
        "GPU": toolchain.usable_cuda if option.uses_cuda else None,
        "CUDNN": toolchain.cudnn,
        "OPENCV": toolchain.opencv,
    }
    if option.feature is None or installed.get(option.feature) is None:
        return
    # It reads every source file, and needs the patches, so it is loaded only here.
    from buildcfg.configuration.rules.api_gaps import find_api_gap, with_patch_offer

    # Planning the patches is slow. In a tree that `init` has patched, they matter only if there is a gap.
    is_patched = context.patched is None and tree.config is not None and tree.config.is_generated
    if is_patched and not find_api_gap(tree, tree.sources, toolchain, option.feature, option.values):
        return
    if gap := find_api_gap(tree, context.sources, toolchain, option.feature, option.values):
        gap = with_patch_offer(gap, tree, context.sources, toolchain, option.feature, option.values)
        yield UnmetRequirement(Kind.API_MISSING, gap.reason, gap.fix, blocks=tree.family.builds_whole_tree)
