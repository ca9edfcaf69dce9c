"""Finds a project's build files, and the extensions that each of them is the first to describe."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from buildcfg.components.extensions.extension import SOURCE_SUFFIXES, TOP, Extension, in_project
from buildcfg.components.extensions.recipes import recipe_lines
from buildcfg.components.extensions.shell import Shell
from buildcfg.components.extensions.surroundings import Surroundings
from buildcfg.components.extensions.vendored import with_fork_sources
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.toolchain.packages.table import for_library

_MAKEFILES = ("Makefile", "makefile")
# Sample: cython --cplus gpu_nms.pyx
_COMPILES = re.compile(rb"cython|nvcc|-shared", re.IGNORECASE)
# Sample: cython -a bbox.pyx
_RUNS_CYTHON = re.compile(
    r"^(?!.*\b(?:pip\d?|conda|apt|apt-get|echo|rm)\b)[^#\n]*cython.*(\.pyx|\$[<^])",
    re.MULTILINE | re.IGNORECASE,
)
# Sample: setup_windows_cuda.py
_FOR_WINDOWS = re.compile(r"(?<![a-z])win(dows|32|64)?(?![a-z])[^/]*$")
# Sample: PyMODINIT_FUNC PyInit_overlap(void)
_DEFINES_MODULE = re.compile(
    r"\b(PyInit_\w|PyModule_Create|Py_InitModule|BOOST_PYTHON_MODULE|PYBIND11_(MODULE|PLUGIN))"
)
# Sample: #include "tensorflow/core/framework/op.h"
_FRAMEWORK_HEADER = re.compile(r'#\s*include\s*["<](tensorflow|torch|ATen|THC?|mxnet)/')
# Sample: #include <cuda_runtime.h>
_CUDA_HEADER = re.compile(r'(#\s*include|cdef extern from)\s*["<](cuda|cublas|curand|cufft|cudnn)')
_FRAMEWORKS = {"tensorflow": "TensorFlow", "mxnet": "MXNet"}


def survey(around: Surroundings) -> dict[str, list[Extension]]:
    """Maps each build file to its extensions. It may describe one twice, as for the GPU and for the CPU."""
    described: dict[str, list[Extension]] = {}
    products: dict[str, Extension] = {}
    scripts = [
        name
        for name in around.files.named("setup*.py", "*setup.py", "build.py")
        if not _FOR_WINDOWS.search(name)
    ]
    for name in sorted(scripts, key=lambda name: posixpath.basename(name) != "setup.py"):
        from buildcfg.components.extensions.setup_script import read_setup_script  # Slow to import.

        described[name] = read_setup_script(around, name)
    for name in around.files.named(*_MAKEFILES, "*.sh"):
        if _COMPILES.search(around.files.read(name)) and not _is_the_forks(around, name):
            described[name] = _read_commands(around, name, products)

    found: dict[str, list[Extension]] = {}
    claimed: set[str] = set()
    for name, extensions in described.items():
        completed = (_completed(around, each, products) for each in extensions if each.place not in claimed)
        if own := [each for each in completed if _is_wanted(around, name, each)]:
            found[name] = own
            claimed.update(each.place for each in own if each.place)
    return found


def _is_the_forks(around: Surroundings, name: str) -> bool:
    return around.files.fork == "." and name == around.tree.files.own.entry.name


def _read_commands(around: Surroundings, name: str, products: dict[str, Extension]) -> list[Extension]:
    """Lists the libraries that a makefile or a script links, and adds all that it makes to `products`."""
    folder, text = posixpath.dirname(name), around.text(name)
    shell = Shell(around, folder)
    if name.endswith(".sh"):
        shell.read_script(text)
    else:
        try:
            for line, command in recipe_lines(around, name):
                shell.folder = folder  # make starts a shell for each.
                shell.read_line(line, command)
        except BuildcfgError:  # It is too large to follow, and is reported below if it runs Cython.
            shell.libraries.clear()
    products |= shell.products
    match = _RUNS_CYTHON.search(text)
    if match and not shell.libraries and "setup" not in text:
        line = text.count("\n", 0, match.end()) + 1
        return [Extension("", "", line=line, problem="buildcfg cannot follow the commands that link them")]
    return [replace(library, is_module=_is_module(around, library)) for library in shell.libraries]


def _is_module(around: Surroundings, library: Extension) -> bool:
    return any(each.is_cython or _DEFINES_MODULE.search(around.text(each.name)) for each in library.sources)


def _is_wanted(around: Surroundings, build_file: str, extension: Extension) -> bool:
    """Leaves out the fork's own binding, and a plain library or a bundled module that no script names."""
    family = around.tree.family
    binding = in_project(around.files.fork, f"python/{family.name.lower()}")
    if family.binding_switch and any(each.name.startswith(f"{binding}/") for each in extension.sources):
        return False
    own = around.files.own_work(family.inherited_files)
    if extension.is_module and build_file in own.names:
        return True
    word = (
        extension.name.partition(".")[0]
        if extension.is_module
        else f"{posixpath.basename(extension.place)}.so"
    )
    return bool(word) and any(word in around.text(name) for name in own.named("*.py"))


def _completed(around: Surroundings, extension: Extension, products: Mapping[str, Extension]) -> Extension:
    """Takes in the sources of the objects that it links, and sees what its sources need."""
    sources = list(extension.sources)
    link_flags: list[str] = []
    for flag in extension.link_flags:
        product = next((products[name] for name in _linked_files(extension, flag) if name in products), None)
        if product:
            sources += product.sources
        link_flags += product.link_flags if product else [flag]
    extension = with_fork_sources(around, replace(extension, sources=sources, link_flags=link_flags))
    if extension.has_fork:
        return replace(extension, problem=_problem(around, extension, ""))
    text = "\n".join(around.text(source.name) for source in sources)
    packages = {package.id for package in map(for_library, extension.libraries) if package}
    calls_cuda = bool(packages & {"cuda", "cudnn", "driver"} and _CUDA_HEADER.search(text))
    is_gpu = calls_cuda or any(source.is_cuda for source in sources)
    return replace(extension, is_gpu=is_gpu, problem=extension.problem or _problem(around, extension, text))


def _linked_files(extension: Extension, flag: str) -> Iterator[str]:
    """Yields the files that a linker's argument may mean."""
    yield in_project("", flag)
    for folder in (
        each[2:] for each in extension.link_flags if each.startswith(f"-L{TOP}") and flag.startswith("-l")
    ):
        yield from (in_project(folder, f"lib{flag[2:]}{suffix}") for suffix in (".a", ".so"))


def _problem(around: Surroundings, extension: Extension, text: str) -> str | None:
    if match := _FRAMEWORK_HEADER.search(text):
        return f"it is an extension of {_FRAMEWORKS.get(match[1], 'PyTorch')}, which has its own tools"
    if extension.place.startswith(("/", ".")):
        return "it would be written outside the project, or in a hidden folder"
    for source in extension.sources:
        if not source.name.endswith(SOURCE_SUFFIXES):
            return f"buildcfg has no compiler for {source.name}"
        if source.name not in around.names:
            return f"its source {source.name} is not in the project"
    if around.python[0] > 2 and "Py_InitModule" in text and "PyModule_Create" not in text:
        return "it is written for Python 2's C API, which needs buildcfg init --install --python 2.7"
    return None
