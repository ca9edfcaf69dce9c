"""What a tree, with the switches that the user wants, still lacks on a machine."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from buildcfg.configuration.overrides import Override
from buildcfg.configuration.resolve import default_setting
from buildcfg.configuration.rules.conflicts import run_time_conflicts
from buildcfg.configuration.rules.installation import lacking_basics
from buildcfg.configuration.rules.remedies import host_compiler_problem, rejected
from buildcfg.configuration.rules.requirements import absent_libraries, makefile_search_dirs, means_cuda
from buildcfg.core.text import listing
from buildcfg.project.switches.effects import linked_libraries
from buildcfg.project.tree import Tree
from buildcfg.toolchain.cuda.compatibility import cuda_drawback
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Toolchain
from buildcfg.toolchain.packages.table import for_library

PYTHON_PARTS = ("python", "numpy", "boost-python")
_BLAS = ("atlas", "openblas", "mkl")


@dataclass(frozen=True)
class Need:
    id: str | None
    """The package. None for a library that the table does not have."""
    reason: str = ""
    """Why what is installed does not do, or the library's name if there is no package."""
    feature: str | None = None


def _wanted_values(tree: Tree, toolchain: Toolchain, overrides: Mapping[str, Override]) -> dict[str, str]:
    """The wishes; else the GPU and cuDNN if there is a GPU; else the tree's defaults."""
    values: dict[str, str] = {}
    has_gpu = bool(toolchain.gpus)
    for switch in (s for s in tree.catalogue.switches.values() if not s.follows):
        needs_met = all(
            need.enables(values[need.name]) for need in tree.catalogue.needs(switch) if need.name in values
        )
        if switch.name in overrides:
            value = overrides[switch.name].value
        elif not needs_met:
            value = switch.value_for(False)
        elif switch.info.feature == "GPU" or (switch.info.feature == "CUDNN" and has_gpu):
            value = switch.value_for(has_gpu)
        else:
            value = default_setting(tree, switch, values).value
        values[switch.name] = value
    return values | {
        name: override.value for name, override in overrides.items() if name in tree.catalogue.variables
    }


def lacking(
    tree: Tree, toolchain: Toolchain, overrides: Mapping[str, Override], generator: str
) -> list[Need]:
    values = _wanted_values(tree, toolchain, overrides)
    words, features = tree.project.command_flags(values), tree.features(values)
    needs = [Need(id) for id in lacking_basics(toolchain).values() if id != "make" or generator != "matlab"]
    needs += [Need("cmake")] * (generator == "cmake" and toolchain.cmake is None)
    if features.get("GPU") and means_cuda("GPU", words):
        needs += _gpu_needs(toolchain, features.get("CUDNN", False))
    if features.get("OPENCV") and toolchain.opencv is None:
        needs.append(Need("opencv", rejected(toolchain, "opencv").strip(" ()"), "OPENCV"))
    if "-fopenmp" in words and toolchain.cc and toolchain.openmp_problem:
        needs.append(Need("openmp", toolchain.openmp_problem, "OPENMP"))
    # Optional targets, such as pycaffe, name their libraries in other variables.
    evaluation = tree.project.evaluate(values)
    optional = {f"-l{name}" for name in evaluation.value("PYTHON_LIBRARIES").split()}
    linked = words - (optional - set(evaluation.value("LDFLAGS").split()))
    needs += _library_needs(tree, toolchain, linked, blas_is_named="BLAS" in overrides)
    return list({need.id or need.reason: need for need in reversed(needs)}.values())[::-1]


def worth_having(
    tree: Tree, toolchain: Toolchain, overrides: Mapping[str, Override]
) -> dict[str, tuple[str, ...]]:
    """What the build can do without -> the packages that it would take."""
    found: dict[str, tuple[str, ...]] = {}
    opencv, values = tree.catalogue.for_feature("OPENCV"), _wanted_values(tree, toolchain, overrides)
    if opencv and not (toolchain.opencv or opencv.name in overrides or tree.features(values)["OPENCV"]):
        found[opencv.setting(True)] = ("opencv",)
    if "PYTHON_LIBRARIES" in tree.catalogue.variables and binding_python(toolchain) is None:
        found["the Python binding"] = (*PYTHON_PARTS, "python-protobuf", "scikit-image")
    if "SPEEDUPS" in tree.catalogue.switches and toolchain.blas is None and values["SPEEDUPS"] == "1":
        found["the fastest CPU code"] = ("openblas",)
    return found


def _gpu_needs(toolchain: Toolchain, with_cudnn: bool) -> Iterator[Need]:
    cuda, cudnn = toolchain.usable_cuda, toolchain.cudnn
    if cuda is None:
        reason: str | None = rejected(toolchain, "cuda").strip(" ()")
    else:
        reason = cuda_drawback(cuda, toolchain.driver, toolchain.gpus)
    if reason is not None:
        yield Need("cuda", reason, "GPU")
    elif toolchain.cxx and toolchain.cuda_host_compiler is None:
        yield Need("host-compiler", host_compiler_problem(toolchain), "GPU")
    if not with_cudnn:
        return
    version_conflicts = [c.reason for c in run_time_conflicts(replace(toolchain, driver=None), "CUDNN")]
    if cudnn is None or reason is not None:
        yield Need("cudnn", "it must suit the new toolkit" if cudnn else "", "CUDNN")
    elif cudnn.mismatch or version_conflicts:
        yield Need("cudnn", cudnn.mismatch or listing(version_conflicts), "CUDNN")


def _library_needs(
    tree: Tree, toolchain: Toolchain, words: frozenset[str], blas_is_named: bool
) -> Iterator[Need]:
    for name in absent_libraries(toolchain, words, makefile_search_dirs(tree.root, words)):
        found = for_library(name)
        if found is None:
            yield Need(None, name)
        elif found.id in _BLAS and not blas_is_named:
            # init uses whichever is there.
            yield from [Need("openblas")] * (toolchain.blas is None)
        elif found.id in PYTHON_PARTS:
            yield from map(Need, PYTHON_PARTS if binding_python(toolchain) is None else ())
        else:
            yield Need(found.id)
    if "protobuf" in linked_libraries(words) and toolchain.protobuf and toolchain.protoc is None:
        yield Need("protobuf", f"protobuf {toolchain.protobuf.version} has no protoc of its own version")
