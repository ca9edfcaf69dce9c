"""darknet's Makefile.config, and the GNUmakefile that lays it over the tree's own Makefile."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from buildcfg.configuration.generators.flags import (
    cuda_paths,
    cudnn_paths,
    in_loading_order,
    is_beyond_the_compiler,
    library_paths,
    named_library_paths,
    opencv_link_flags,
    openmp_flags,
)
from buildcfg.configuration.generators.make import link_variables, shared_context
from buildcfg.configuration.generators.templates import render
from buildcfg.configuration.patching.opencv import layer_source
from buildcfg.core.paths import CONFIG, WRAPPER
from buildcfg.families.darknet.language import misplaced_cxx
from buildcfg.families.darknet.objects import object_sources
from buildcfg.families.darknet.speedups.files import FOLDER, speedup_files
from buildcfg.families.darknet.speedups.settings import SPEEDUPS
from buildcfg.parsers.make.evaluation import Evaluation
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.parsers.make.functions import strip, words
from buildcfg.project.settings import Settings
from buildcfg.project.switches.effects import added_flags, linked_libraries
from buildcfg.project.tree import Tree
from buildcfg.toolchain.compiler_flags import compiler_kind, legacy_c_flags
from buildcfg.toolchain.model import Toolchain

_OPENCV_COMMAND = re.compile(r"`[^`]*pkg-config[^`]*opencv[^`]*`")
_HOST_COMPILER = re.compile(r"(?:-ccbin|--compiler-bindir)[ =]+\S+")
_OPENMP_WORDS = ("-lgomp", "-Xpreprocessor", "-fopenmp")
_LIBRARY_FOLDER = re.compile(r"(-[IL]|-Wl,-rpath[,=])/.*(cuda|cudnn).*", re.IGNORECASE)


@dataclass(frozen=True)
class Part:
    """The flags that one switch needs on this machine."""

    switch: str
    title: str
    compile_flags: Sequence[str]
    link_flags: Sequence[str]
    libraries: Sequence[str] = ()


@dataclass(frozen=True)
class Fragments:
    """Text in a variable that would bring in another CUDA, compiler, OpenCV or OpenMP than the chosen."""

    commands: Sequence[str]
    words: Sequence[str]


def render_files(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    catalogue, cuda, host_compiler = (
        tree.catalogue,
        toolchain.usable_cuda,
        toolchain.cuda_host_compiler,
    )
    states = [catalogue.all_flags(False), catalogue.all_flags(True), settings.values]
    evaluations = [tree.project.evaluate(values) for values in states]
    variables = sorted(frozenset().union(*(tree.project.recipe_variables(values) for values in states)))
    compilers = {name: _compiler_words(name, evaluations) for name in variables}
    named = [pair for pairs in compilers.values() for pair in pairs]
    parts = list(_parts(tree, toolchain, settings))
    objects = object_sources(tree.project, states[1])
    arch = tree.family.vocabulary.arch_variable
    fast_math = tree.family.vocabulary.switches["NAN_GUARDS"].offered_with
    context = shared_context(tree, toolchain, settings) | {
        "nvcc": [cuda.nvcc, "-ccbin", host_compiler.program] if cuda and host_compiler else None,
        "parts": parts,
        "part_order": [
            p.switch if p.switch in tree.fixed_features else f"$(if $(filter 1,$({p.switch})),{p.switch})"
            for p in parts
        ],
        "pinned": [
            name
            for name in (*settings.chosen, arch)
            if name not in tree.family.vocabulary.tools
            and not (name in catalogue.switches and catalogue.switches[name].follows)
        ],
        "compilers": {kind: sorted({w for k, w in named if k == kind}) for kind in ("cc", "cxx", "nvcc")},
        "compiler_variables": [name for name, pairs in compilers.items() if pairs],
        "nvcc_variables": [name for name, pairs in compilers.items() if "nvcc" in dict(pairs)],
        "replaced": {name: _fragments(name, evaluations, parts, toolchain) for name in variables},
        "c_flags": legacy_c_flags(toolchain.cc),
        "cxx_place": misplaced_cxx(tree.project, tree.sources, settings.values),
        "fast_math_variables": [
            name for name in variables if any(f in e.value(name) for e in evaluations for f in fast_math)
        ],
        "opencv_layer": layer_source(tree.sources, toolchain),
        "link_variables": link_variables(tree),
        "own_rpath": toolchain.system == "Linux"
        and any(w.endswith(".so") for w in tree.project.command_flags(states[1])),
        "system_libraries": ["-lws2_32"] * (toolchain.system == "Windows"),
        "speedups": FOLDER if SPEEDUPS in catalogue.switches else None,
        "object_lists": _object_lists(evaluations),
        "kernel_objects": [name for name, source in objects.items() if source and source.endswith(".cu")],
    }
    files = {name: render(f"darknet/{name}.j2", **context) for name in (CONFIG, WRAPPER)}
    return files | speedup_files(tree, toolchain, settings)


def _parts(tree: Tree, toolchain: Toolchain, settings: Settings) -> Iterator[Part]:
    offered = {*tree.catalogue.switches, *tree.fixed_features}
    cuda, cudnn, opencv = toolchain.usable_cuda, toolchain.cudnn, toolchain.opencv
    if cuda and tree.links_cuda(tree.catalogue.all_flags(True)):
        paths, run_flags = cuda_paths(toolchain), cudnn_paths(toolchain).run_flags
        gpu = Part("GPU", f"CUDA {cuda.version} at {cuda.root}", paths.compile_flags, paths.link_flags)
        if cudnn and "CUDNN" in offered:
            title = f"cuDNN {cudnn.version} at {cudnn.root}"
            yield from in_loading_order(toolchain, gpu, Part("CUDNN", title, (), run_flags))
        else:
            yield gpu
    if (
        "OPENMP" in offered
        and toolchain.cc
        and toolchain.cc.vendor == "clang"
        and not toolchain.openmp_problem
    ):
        compile_flags, libraries = openmp_flags(toolchain)
        yield Part("OPENMP", "clang's own OpenMP library", compile_flags, (), libraries)
    if opencv and "OPENCV" in offered:
        paths = library_paths(toolchain, [opencv])
        # Naming the system's folder with -L would mix its C library with an isolated compiler's.
        by_path = is_beyond_the_compiler(toolchain, opencv)
        libraries = [f"{opencv.library_dirs[0]}/lib{n}.so" if by_path else f"-l{n}" for n in opencv.libraries]
        link_flags = paths.link_flags + opencv_link_flags(toolchain)
        title = f"OpenCV {opencv.version} at {opencv.root}"
        yield Part("OPENCV", title, paths.compile_flags, link_flags, [*libraries, "-lstdc++"])
    for switch in tree.catalogue.flags:
        if not switch.info.feature:
            names = linked_libraries(added_flags(tree.project, switch, "1", settings.values))
            paths = named_library_paths(toolchain, names)
            if paths.link_dirs:
                yield Part(switch.name, ", ".join(names), paths.compile_flags, paths.link_flags)


def _compiler_words(variable: str, evaluations: Sequence[Evaluation]) -> list[tuple[str, str]]:
    """The kind and the word of each compiler that the variable can start."""
    leading = [word for evaluation in evaluations for word in words(evaluation.value(variable))[:2]]
    found = [(kind, word) for word in leading if (kind := compiler_kind(word))]
    return [(kind, "%/" + word.rpartition("/")[2] if UNKNOWN in word else word) for kind, word in found]


def _fragments(
    variable: str, evaluations: Sequence[Evaluation], parts: Sequence[Part], toolchain: Toolchain
) -> Fragments:
    text = " ".join(evaluation.value(variable) for evaluation in evaluations)
    replaced = {part.switch for part in parts}
    patterns = {"OPENCV": _OPENCV_COMMAND, "GPU": _HOST_COMPILER}
    commands = [
        found for part, pattern in patterns.items() if part in replaced for found in pattern.findall(text)
    ]
    folders = [
        w for w in words(text) if "GPU" in replaced and _LIBRARY_FOLDER.fullmatch(w) and UNKNOWN not in w
    ]
    openmp = [w for w in words(text) if "OPENMP" in replaced and w in _OPENMP_WORDS]
    refused = [w for w in words(text) if w == "-rdynamic" and toolchain.system == "Windows"]
    return Fragments(sorted(set(commands)), sorted({*folders, *openmp, *refused}))


def _object_lists(evaluations: Sequence[Evaluation]) -> list[str]:
    """Expressions for all objects. Variables stay variables, so that an object added later is covered."""
    found = set()
    for evaluation in evaluations:
        for rule in evaluation.rules:
            if any(name.endswith(".o") for name in rule.prerequisites) and "%" not in "".join(rule.targets):
                found.add(strip(rule.header.prerequisites.replace("|", " ")))
    return sorted(found)
