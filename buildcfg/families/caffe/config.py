"""What Caffe's Makefile.config says beyond the switches."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from buildcfg.configuration.generators.flags import gpu_paths
from buildcfg.configuration.generators.templates import make_text
from buildcfg.core.paths import CONFIG
from buildcfg.families.caffe.dependencies import Dependencies, refuse_shell_characters
from buildcfg.parsers.make.functions import words
from buildcfg.parsers.make.syntax import Assignment
from buildcfg.project.settings import Settings
from buildcfg.project.tree import Tree
from buildcfg.toolchain.library_aliases import binding_python
from buildcfg.toolchain.model import Toolchain

_PYTHON_VARIABLES = ("PYTHON_INCLUDE", "PYTHON_LIB", "PYTHON_LIBRARIES")
# The example's guesses at these would stand in the way of what was found.
FOUND_HERE = ("INCLUDE_DIRS", "LIBRARY_DIRS", "CUDA_ARCH", "BLAS_INCLUDE", "BLAS_LIB", *_PYTHON_VARIABLES)
_ESSENTIALS = {"BUILD_DIR": "build", "DISTRIBUTE_DIR": "distribute", "TEST_GPUID": "0", "Q": "@"}


def config_context(
    tree: Tree, toolchain: Toolchain, settings: Settings, dependencies: Dependencies
) -> dict[str, object]:
    cuda, gpu, paths = toolchain.usable_cuda, gpu_paths(toolchain), dependencies.paths
    python = binding_python(toolchain)
    python_dirs = list(filter(None, (python.include_dir, python.numpy_include) if python else ()))
    # The user's own folders may be those of another machine.
    own_python = "PYTHON_INCLUDE" in settings.own_lines
    pythons = ["$(PYTHON_INCLUDE)", *map(make_text, python_dirs * own_python)]
    toolkit = [cuda.root, *gpu.include_dirs] if cuda else []
    refuse_shell_characters([*paths.include_dirs, *paths.link_dirs, *python_dirs, *toolkit])
    executed = tree.project.evaluate().executed
    example = [step for step in executed if isinstance(step, Assignment) and step.line.file == CONFIG]
    managed = {*settings.chosen, *tree.family.vocabulary.tools, *FOUND_HERE}
    lines = [assignment.line.code.strip() for assignment in example if assignment.name not in managed]
    assigned = managed | {assignment.name for assignment in example}
    cudnn_headers = gpu.include_dirs[:1] * bool(toolchain.cudnn)
    return {
        "gpu": gpu,
        "python": python,
        "no_python": not own_python and _python_problem(toolchain),
        "link_flags": paths.run_flags + dependencies.link_flags,
        "example_name": tree.files.example.name if tree.files.example else "upstream",
        "example_lines": lines + [f"{n} ?= {v}" for n, v in _ESSENTIALS.items() if n not in assigned],
        "include_dirs": _folders(example, "INCLUDE_DIRS", [*cudnn_headers, *paths.include_dirs], pythons),
        "library_dirs": _folders(
            example, "LIBRARY_DIRS", [*gpu.link_dirs, *paths.link_dirs], ["$(PYTHON_LIB)"]
        ),
    }


def _python_problem(toolchain: Toolchain) -> str:
    closest = min(toolchain.pythons, key=lambda python: len(python.lacks_for_bindings), default=None)
    return (
        f"{closest.executable} lacks {', '.join(closest.lacks_for_bindings)}"
        if closest
        else "no Python was found"
    )


def _folders(example: list[Assignment], name: str, found: Iterable[Path], pythons: list[str]) -> list[str]:
    """The folders found, then Python's, then those of the example that lie in the tree."""
    inherited = [
        word
        for assignment in example
        if assignment.name == name and "$(shell" not in assignment.value
        for word in words(assignment.value)
        if word != f"$({name})" and not word.startswith("/")
    ]
    return list(dict.fromkeys([*map(make_text, found), *pythons, *inherited]))
