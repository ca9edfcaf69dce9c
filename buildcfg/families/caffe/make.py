"""Generates Caffe's Makefile.config, and the GNUmakefile that makes the tree's Makefile follow it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from buildcfg.configuration.generators.flags import cudnn_link_flags, gpu_paths
from buildcfg.configuration.generators.installed_headers import linked_header_flags
from buildcfg.configuration.generators.make import link_variables, shared_context
from buildcfg.configuration.generators.templates import is_plain_ascii, make_text, render
from buildcfg.configuration.rules.binding import reason_against_binding
from buildcfg.core.diagnostics import BuildcfgError, Finding, note, warning
from buildcfg.core.paths import CONFIG, PRIVATE, WRAPPER
from buildcfg.core.text import listing
from buildcfg.families.caffe.dependencies import (
    PROGRAM_LINKS,
    Dependencies,
    Standard,
    choose_standard,
    find_dependencies,
    host_compiler,
    standard_flags,
)
from buildcfg.families.caffe.layout import BINDING_TARGET
from buildcfg.families.caffe.nvcc import nvcc_flags
from buildcfg.families.caffe.unity.makefile import UNITY_BUILD, UNITY_FOLDER, plan_unity
from buildcfg.parsers.make.caution import names_assigned_in
from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import (
    Assignment,
    Directive,
    Line,
    Makefile,
    RuleHeader,
    TargetAssignment,
    referenced_names,
)
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Compiler, Toolchain

_PROTOC_STAMP = f"{PRIVATE}/protoc.version"
_PYTHON_VARIABLES = ("PYTHON_INCLUDE", "PYTHON_LIB", "PYTHON_LIBRARIES")
# These are detected, so the example config's guesses at them are not copied.
_DETECTED = ("INCLUDE_DIRS", "LIBRARY_DIRS", "CUDA_ARCH", "BLAS_INCLUDE", "BLAS_LIB", *_PYTHON_VARIABLES)
# Defaults for what the Makefile needs, in case the example config does not set it.
_ESSENTIALS = {"BUILD_DIR": "build", "DISTRIBUTE_DIR": "distribute", "TEST_GPUID": "0", "Q": "@"}
# Example: 3rdparty/cub/util_arch.cuh
_CUB_HEADER = re.compile(r"(.+)/cub/util_\w+\.cuh")
# Example: python/caffe/_caffe.so
_EXTENSION = re.compile(r"python/\w+/_\w+\.so")
_SHELL_CHARACTERS = frozenset(" \t'\"`$&;()<>|\\")


def render_make(
    tree: Tree, toolchain: Toolchain, settings: Settings, includes: Sequence[str] = ()
) -> dict[str, str]:
    """Generates the files for a build with make, as file name -> text. `includes` are read last."""
    project, values = _with_user_lines(tree, settings), settings.values
    flags = project.command_flags(values)
    # `make NAME=1` can turn a switch on later, so the libraries of every available switch are located.
    all_on = tree.catalogue.all_flags(True)
    available = {name: value for name, value in all_on.items() if name not in settings.unavailable}
    dependencies = find_dependencies(tree, toolchain, flags | project.command_flags(values | available))
    compiler, standard = _language(tree, toolchain, project, values)
    unity = plan_unity(tree, values)
    prelude = _prelude(tree)
    has_binding = any(BINDING_TARGET in rule.targets for rule in project.evaluate().rules)

    context = shared_context(tree, toolchain, settings)
    context |= _config_context(tree, toolchain, settings, dependencies)
    context |= {
        "compiler": compiler,
        "dependencies": dependencies,
        "standard": standard,
        "old_standards": standard_flags(flags) if standard else [],
        "is_read_again": tree.includes_config,
        "prelude": prelude,
        "overwritten": sorted({*_overwritten_variables(tree, settings), *(each.name for each in prelude)}),
        "fixes_compiler": "CUSTOM_CXX" not in tree.project.referenced,
        "flag_variables": _flag_variables(tree, values),
        "opencv_headers": linked_header_flags(tree.sources, toolchain, "OPENCV"),
        "gpu_headers": linked_header_flags(tree.sources, toolchain, "CUDNN", "GPU"),
        "link_variables": link_variables(tree),
        "program_links": PROGRAM_LINKS,
        "protoc_stamp": _PROTOC_STAMP,
        "binding_target": BINDING_TARGET if has_binding else None,
        "binding_files": _binding_files(project),
        "unity": unity,
        "unity_folder": UNITY_FOLDER,
        "switch": UNITY_BUILD,
        "needs_init": dict(_switches_that_need_init(tree, toolchain, project, settings)),
        "includes": includes,
        "stamped": ["buildcfg_unity"] if unity else [],
    }
    files = {name: render(f"caffe/{name}.j2", **context) for name in (CONFIG, WRAPPER)}
    if unity:
        files |= unity.files
    protoc_version = toolchain.protoc.version if toolchain.protoc else "unknown"
    files[_PROTOC_STAMP] = f"{protoc_version}\n"
    return files


def _binding_files(project: MakeProject) -> list[str]:
    """Lists pycaffe's extension modules, if their rules can take one more prerequisite."""
    rules = [rule for rule in project.evaluate().rules if rule.recipe and "$^" not in "".join(rule.recipe)]
    return [target for rule in rules for target in rule.targets if _EXTENSION.fullmatch(target)]


def replaced_flags(
    tree: Tree, toolchain: Toolchain, settings: Settings, lines: Sequence[Line]
) -> Iterator[Finding]:
    """Reports the standards and libraries in the user's own lines that the GNUmakefile exchanges."""
    project = _with_user_lines(tree, settings)
    flags = project.command_flags(settings.values)
    dependencies = find_dependencies(tree, toolchain, flags)
    _, standard = _language(tree, toolchain, project, settings.values)
    instead = {}
    for old, new in dependencies.renamed.items():
        instead[old] = instead[f"-l{old}"] = f"this machine has {listing(new) if new else 'no need of it'}"
    if standard:
        instead |= dict.fromkeys(set(standard_flags(flags)) - {f"-std=c++{standard.year}"}, standard.reason)
    for line in lines:
        for word in words(line.code.partition("=")[2]):
            if word in instead:
                message = f"{word} is replaced when make runs: {instead[word]}."
                yield note(
                    "line-overruled", message, "You can take it out.", file=line.file, line=line.number
                )
    yield from _flags_for_one_target(tree, settings, lines)
    asks_pkg_config = settings.values.get("USE_PKG_CONFIG") == "1" and settings.chosen["USE_PKG_CONFIG"].asked
    if asks_pkg_config and dependencies.opencv_modules:
        message = "USE_PKG_CONFIG=1 has no effect: the libraries of the chosen OpenCV are named outright."
        yield note(
            "line-overruled", message, "To choose another OpenCV, give init --prefix DIR.", file=CONFIG
        )


def _flags_for_one_target(tree: Tree, settings: Settings, lines: Sequence[Line]) -> Iterator[Finding]:
    """Reports each `target: NAME += ...` that may not reach the target's command."""
    in_recipes = tree.project.recipe_variables(settings.values)
    for line in lines:
        if line.tabbed or not isinstance(
            next(iter(Makefile(CONFIG, line.raw).statements), None), TargetAssignment
        ):
            continue
        targets, _, assignment = line.code.partition(":")
        hidden = sorted(names_assigned_in(assignment) & (tree.catalogue.accumulators - in_recipes))
        if hidden:
            message = f"{hidden[0]} for one target has no effect, since {WRAPPER} expands it for all of them."
            fix = f"Add the flags to {listing(_flag_variables(tree, settings.values), 'or')} for that target."
            yield warning("line-overruled", message, fix, file=line.file, line=line.number)
        elif settings.values.get(UNITY_BUILD) == "1" and ".o" in targets:
            message = "Flags for one object do not reach a source that is compiled in a batch."
            fix = f"Run buildcfg init {UNITY_BUILD}=0"
            yield warning("line-overruled", message, fix, file=line.file, line=line.number)


def _language(
    tree: Tree, toolchain: Toolchain, project: MakeProject, values: Mapping[str, str]
) -> tuple[Compiler | None, Standard | None]:
    compiler = host_compiler(tree, toolchain, values)
    return compiler, choose_standard(
        toolchain, compiler, tree.features(values), project.command_flags(values)
    )


def _switches_that_need_init(
    tree: Tree, toolchain: Toolchain, project: MakeProject, settings: Settings
) -> Iterator[tuple[str, str]]:
    """Yields each switch that is off and needs another compiler or standard, with the reason."""
    values = settings.values
    compiler, standard = _language(tree, toolchain, project, values)
    for switch in tree.catalogue.flags:
        if switch.info.feature and not switch.enables(values[switch.name]):
            turned_on = {each.name: each.value_for(True) for each in (switch, *tree.catalogue.needs(switch))}
            its_compiler, its_standard = _language(tree, toolchain, project, values | turned_on)
            if its_compiler != compiler:
                yield switch.name, f"nvcc needs {its_compiler} as the compiler"
            elif its_standard and its_standard.year > (standard.year if standard else 0):
                yield switch.name, its_standard.reason


def _with_user_lines(tree: Tree, settings: Settings) -> MakeProject:
    """Returns the project as make would read it with the example config and the user's own lines."""
    example = tree.files.example.text if tree.files.example else ""
    return tree.project.with_file(Makefile(CONFIG, f"{example}\n{settings.own_lines}"))


# Makefile.config


def _config_context(
    tree: Tree, toolchain: Toolchain, settings: Settings, dependencies: Dependencies
) -> dict[str, object]:
    """Gives the template what Makefile.config says beyond the switches."""
    cuda, gpu, paths = toolchain.usable_cuda, gpu_paths(toolchain), dependencies.paths
    python = binding_python(toolchain)
    python_dirs = []
    if python:
        python_dirs = [folder for folder in (python.include_dir, python.numpy_include) if folder]
    cuda_dirs = [cuda.root, *gpu.include_dirs] if cuda else []
    _refuse_shell_characters([*paths.include_dirs, *paths.link_dirs, *python_dirs, *cuda_dirs])

    python_includes = ["$(PYTHON_INCLUDE)"]
    user_sets_python = "PYTHON_INCLUDE" in settings.own_lines
    if user_sets_python:  # The user's folders may be those of another machine, so the detected ones follow.
        python_includes += map(make_text, python_dirs)
    cudnn_dirs = gpu.include_dirs[:1] if toolchain.cudnn else ()

    executed = tree.project.evaluate().executed
    example = [step for step in executed if isinstance(step, Assignment) and step.line.file == CONFIG]
    return {
        "gpu": gpu,
        "cudnn_flags": cudnn_link_flags(toolchain),
        "nvcc_flags": nvcc_flags(tree.sources, cuda),
        "cub_folders": _cub_folders(tree),
        "python": python,
        "no_python": None if user_sets_python else reason_against_binding(toolchain, ()),
        "link_flags": paths.run_flags + dependencies.link_flags,
        "example_name": tree.files.example.name if tree.files.example else "upstream",
        "example_lines": _example_lines(tree, settings, example),
        "include_dirs": _folders(
            example, "INCLUDE_DIRS", [*cudnn_dirs, *paths.include_dirs], python_includes
        ),
        "library_dirs": _folders(
            example, "LIBRARY_DIRS", [*gpu.link_dirs, *paths.link_dirs], ["$(PYTHON_LIB)"]
        ),
    }


def _cub_folders(tree: Tree) -> list[str]:
    """Lists the tree's folders that hold a copy of CUB, or of a part of it."""
    names = (name for name in tree.sources.files if is_plain_ascii(name))
    return sorted({match[1] for match in map(_CUB_HEADER.fullmatch, names) if match})


def _refuse_shell_characters(folders: Iterable[Path]) -> None:
    for folder in folders:
        if _SHELL_CHARACTERS.intersection(str(folder)):
            raise BuildcfgError(
                "unusable-value",
                f"Caffe's Makefile passes folders to the shell unquoted, so it cannot use {folder}.",
                "Move that installation to a path without spaces, quotes or shell characters.",
            )


def _example_lines(tree: Tree, settings: Settings, example: list[Assignment]) -> list[str]:
    """Returns the example config's lines for the variables that buildcfg does not set itself."""
    managed = {*settings.chosen, *tree.family.vocabulary.tools, *_DETECTED}
    lines = [assignment.line.code.strip() for assignment in example if assignment.name not in managed]
    assigned = managed | {assignment.name for assignment in example}
    return lines + [f"{name} ?= {value}" for name, value in _ESSENTIALS.items() if name not in assigned]


def _folders(example: list[Assignment], name: str, detected: Iterable[Path], python: list[str]) -> list[str]:
    """Lists a variable's folders: the detected ones, Python's, then the example's that lie in the tree."""
    inherited = [
        folder
        for assignment in example
        if assignment.name == name and "$(shell" not in assignment.value
        for folder in words(assignment.value)
        if folder != f"$({name})" and not folder.startswith("/")
    ]
    return list(dict.fromkeys([*map(make_text, detected), *python, *inherited]))


# GNUmakefile


def _prelude(tree: Tree) -> list[Assignment]:
    """Lists the constants that the Makefile sets before `include $(CONFIG_FILE)`.

    With those the GNUmakefile can read the config in its stead, and so only once. The list is empty if
    the Makefile does more than that first, or has another use for CONFIG_FILE.
    """
    statements = tree.project.entry.statements
    uses = [each for each in statements if "CONFIG_FILE" in referenced_names(each.line.code)]
    if not uses or words(uses[-1].line.code) != ["include", "$(CONFIG_FILE)"]:
        return []
    before = statements[: statements.index(uses[-1])]
    assignments = [each for each in before if isinstance(each, Assignment)]
    are_constants = all(
        each.operator in ("=", ":=")
        and not (each.modifiers or "$" in each.value or each in tree.project.entry.guards)
        and each.name not in tree.catalogue.accumulators
        for each in assignments
    )
    has_more = any(isinstance(each, Directive | RuleHeader) for each in before)
    return assignments if are_constants and not has_more and tree.includes_config else []


def _overwritten_variables(tree: Tree, settings: Settings) -> list[str]:
    """Lists the variables that the config sets and the Makefile then overwrites unconditionally."""
    makefile = tree.project.entry
    configured = {*settings.chosen, *_DETECTED, "CUDA_DIR", "CUSTOM_CXX"} - tree.catalogue.accumulators
    names = set()
    for assignment in makefile.assignments:
        if assignment.name not in configured or assignment in makefile.guards:
            continue
        keeps_old_value = f"({assignment.name})" in assignment.value
        if assignment.operator in ("=", ":=") and not keeps_old_value:
            names.add(assignment.name)
    return sorted(names)


def _flag_variables(tree: Tree, values: Mapping[str, str]) -> list[str]:
    """Lists the variables through which recipes pass compiler flags."""
    evaluation = tree.project.evaluate(values)
    return sorted(
        name
        for name in tree.project.recipe_variables(values)
        if any(flag.startswith(("-I", "-isystem", "-std=")) for flag in words(evaluation.value(name)))
    )
