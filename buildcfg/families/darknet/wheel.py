"""darknet's wheel: the program, the shared library, and the fork's ctypes binding as the package."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from buildcfg.commands.wheel.bindings import loading_from_beside, with_print_calls
from buildcfg.configuration.generators.cmake_presets import BUILD_FOLDER
from buildcfg.core.diagnostics import BuildcfgError, Finding, note
from buildcfg.core.files import matching, read_bytes
from buildcfg.families.darknet.objects import program_name
from buildcfg.families.darknet.speedups.settings import NATIVE_CPU
from buildcfg.project.products import Contents
from buildcfg.project.tree import Tree

_OPENS_A_LIBRARY = re.compile(rb"^[^#\n]*\b(CDLL|LoadLibrary)\(", re.MULTILINE)
_BINDINGS = ("darknet.py", "*/darknet.py", "*/darknet/__init__.py", "*.py", "*python*/*.py")


def build_arguments(tree: Tree, generator: str) -> list[str]:
    if generator == "cmake":
        return []
    settings = _library_settings(tree)
    program = program_name(tree.project, settings)
    # Without a name for the program, the default goal builds both.
    targets = [program, *_library_targets(tree)[:1]] if program else []
    return [*(f"{name}={value}" for name, value in settings.items()), *targets]


def contents(tree: Tree, generator: str) -> Contents:
    program = tree.family.program(tree, generator)
    if program is None:
        raise BuildcfgError("not-built", "The build left no program to package.", "Run buildcfg build.")
    patterns = [f"{BUILD_FOLDER}/{folder}libdark*.so" for folder in ("", "*/")]
    libraries = matching(tree.root, *(patterns if generator == "cmake" else _library_targets(tree)))[:1]
    binding, files, findings = _binding(tree.root), {}, list(_tied_to_this_cpu(tree))
    if libraries and binding:
        files["__init__.py"] = loading_from_beside(with_print_calls(read_bytes(binding)), libraries[0].name)
    else:
        lack = "has no ctypes binding" if libraries else "builds no shared library"
        message = f"This tree {lack}, so import darknet will offer nothing."
        findings.append(note("no-binding", message, f"Run {program.name} instead."))
    return Contents("darknet", {program.name: program}, libraries, files=files, findings=findings)


def _tied_to_this_cpu(tree: Tree) -> Iterator[Finding]:
    if tree.configured(NATIVE_CPU) == "1":
        yield note(
            "this-cpu-only",
            'With NATIVE_CPU=1, the wheel may die with "illegal instruction" on another kind of CPU.',
            "For other machines, run buildcfg init NATIVE_CPU=0, then buildcfg wheel.",
        )


def _library_settings(tree: Tree) -> dict[str, str]:
    return {"LIBSO": "1"} if "LIBSO" in tree.catalogue.switches else {}


def _library_targets(tree: Tree) -> list[str]:
    rules = tree.project.evaluate(_library_settings(tree)).rules
    targets = [target for rule in rules if rule.recipe for target in rule.targets]
    libraries = [target for target in targets if target.endswith(".so") and "%" not in target]
    return sorted(libraries, key=lambda target: "dark" not in target)


def _binding(root: Path) -> Path | None:
    scripts = (path for path in matching(root, *_BINDINGS) if path.is_file())
    return next((path for path in scripts if _OPENS_A_LIBRARY.search(read_bytes(path))), None)
