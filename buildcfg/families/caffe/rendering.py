"""Caffe's Makefile.config, and the GNUmakefile that makes the tree's Makefile follow it."""

from __future__ import annotations

from collections.abc import Mapping

from buildcfg.configuration.generators.make import link_variables, shared_context
from buildcfg.configuration.generators.templates import render
from buildcfg.core.paths import CONFIG, PRIVATE, WRAPPER
from buildcfg.families.caffe.config import FOUND_HERE, config_context
from buildcfg.families.caffe.dependencies import find_dependencies, host_compiler
from buildcfg.families.caffe.layout import BINDING_TARGET
from buildcfg.families.caffe.links import PROGRAM_LINKS
from buildcfg.families.caffe.standard import choose_standard, standard_options
from buildcfg.families.caffe.unity import makefile as unity
from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Makefile
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.model import Toolchain

_PROTOC_STAMP = f"{PRIVATE}/protoc.version"


def render_files(tree: Tree, toolchain: Toolchain, settings: Settings) -> dict[str, str]:
    project, values = _with_own_lines(tree, settings), settings.values
    # The wrapper lets make turn a switch on later, so the libraries of all of them are wired.
    available = {n: v for n, v in tree.catalogue.all_flags(True).items() if n not in settings.unavailable}
    commands = project.command_flags(values)
    dependencies = find_dependencies(tree, toolchain, commands | project.command_flags(values | available))
    compiler = host_compiler(tree, toolchain, values)
    standard = choose_standard(toolchain, compiler, tree.features(values), commands)
    batching = unity.plan_unity(tree, values)
    context = shared_context(tree, toolchain, settings)
    context |= config_context(tree, toolchain, settings, dependencies) | {
        "compiler": compiler,
        "dependencies": dependencies,
        "standard": standard,
        "old_standards": standard_options(commands) if standard else [],
        "overwritten": _overwritten(tree, settings),
        "fixes_compiler": "CUSTOM_CXX" not in tree.project.referenced,
        "flag_variables": _flag_variables(tree, values),
        "link_variables": link_variables(tree),
        "program_links": PROGRAM_LINKS,
        "protoc_stamp": _PROTOC_STAMP,
        "binding_target": BINDING_TARGET * any(BINDING_TARGET in r.targets for r in project.evaluate().rules),
        "unity": batching,
        "unity_folder": unity.FOLDER,
        "switch": unity.SWITCH,
        "stamped": ["buildcfg_unity"] * bool(batching),
    }
    protoc = toolchain.protoc
    return {
        **{name: render(f"caffe/{name}.j2", **context) for name in (CONFIG, WRAPPER)},
        **(batching.files if batching else {}),
        _PROTOC_STAMP: f"{protoc.version if protoc else 'unknown'}\n",
    }


def _with_own_lines(tree: Tree, settings: Settings) -> MakeProject:
    example = tree.files.example.text if tree.files.example else ""
    return tree.project.with_file(Makefile(CONFIG, f"{example}\n{settings.own_lines}"))


def _overwritten(tree: Tree, settings: Settings) -> list[str]:
    """What the config sets and the Makefile then assigns anew, whatever the switches."""
    entry = tree.project.entry
    configured = {*settings.chosen, *FOUND_HERE, "CUDA_DIR", "CUSTOM_CXX"} - tree.catalogue.accumulators
    return sorted(
        {
            a.name
            for a in entry.assignments
            if a.name in configured and a.operator in ("=", ":=") and a not in entry.guards
            if f"({a.name})" not in a.value
        }
    )


def _flag_variables(tree: Tree, values: Mapping[str, str]) -> list[str]:
    """The variables through which recipes pass compiler flags."""
    evaluation = tree.project.evaluate(values)
    return sorted(
        name
        for name in tree.project.recipe_variables(values)
        if any(word.startswith(("-I", "-isystem", "-std=")) for word in words(evaluation.value(name)))
    )
