"""Tells whether a Makefile matches the sources, and generates a complete one where it does not."""

from __future__ import annotations

import logging
import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from buildcfg.configuration.generators.templates import is_plain, render
from buildcfg.core.paths import GENERATED_MARK
from buildcfg.core.text import listing
from buildcfg.families.darknet.objects import object_sources
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS, SourceFile
from buildcfg.parsers.c.linkage import called_names, extern_variables, needed_units, read_unit
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.cmake import always_required
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Assignment, Conditional, Else, Endif
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.effects import defined_macros

_log = logging.getLogger(__name__)

# The CMake packages that a generated Makefile does not need, or has a switch for.
_USUAL_PACKAGES = {"threads", "stb", "openmp", "cuda", "cudatoolkit", "cudnn"}

_FEATURE_MACROS = ("GPU", "CUDNN", "CUDNN_HALF", "OPENCV")
# Forks carry Windows ports of these, which must not shadow the system's.
_SYSTEM_HEADERS = ("dirent.h", "getopt.h", "pthread.h", "sched.h", "semaphore.h", "unistd.h")
# examples/darknet.c  or  src/main.cpp
_MAIN_FILE = re.compile(r"/(darknet|main)\.\w+$")


def find_mismatch(project: MakeProject, catalogue: Catalogue, sources: Sources) -> str | None:
    """Says how the Makefile's object list differs from the sources. Returns None if it matches them."""
    if all(isinstance(s, Assignment | Conditional | Else | Endif) for s in project.entry.statements):
        return "it has no rules"
    all_off, all_on = catalogue.all_flags(False), catalogue.all_flags(True)
    configurations = [all_off]
    if "GPU" in all_off and any(name.endswith(".cu") for name in sources.files):
        configurations.append(all_off | {"GPU": "1"})
    ever_listed = set(object_sources(project, all_on).values())
    # A library's sources may go to the linker's command as they are.
    ever_listed |= {name for rule in project.evaluate(all_on).rules for name in rule.prerequisites}
    for values in configurations:
        objects = object_sources(project, values)
        if orphans := [posixpath.basename(name) for name, source in objects.items() if source is None]:
            return f"it lists {listing(orphans[:3])}, for which there is no source"
        listed = {name for name in objects.values() if name and name in sources.files}
        folders = {posixpath.dirname(name) for name in listed}
        unlisted = [
            file
            for name, file in sources.files.items()
            if name.endswith(UNITS)
            and posixpath.dirname(name) in folders
            and name not in ever_listed
            and name not in listed
            and (values.get("GPU") == "1" or not name.endswith(".cu"))
        ]
        macros = sources.macros(defined_macros(project.command_flags(values)), complete=True)
        if omission := _find_omission(sources, listed, unlisted, macros):
            return omission
    return None


def _find_omission(
    sources: Sources,
    listed: set[str],
    unlisted: list[SourceFile],
    macros: Macros,
) -> str | None:
    """Describes the first unlisted source without which a listed one would not link."""

    @cache
    def may_call(name: str) -> frozenset[str]:
        # Much faster than `called_by`, since it takes comments and dead code for calls.
        return called_names(sources.files[name].text)

    @cache
    def called_by(name: str) -> frozenset[str]:
        return read_unit(sources.files[name], macros, certain=True).calls

    for file in unlisted:
        unit = read_unit(file, macros, certain=True)
        if "main" in unit.defines:
            continue
        for function in sorted(unit.defines):
            others = [other for other in sources.naming(function) if other is not file]
            callers = [other for other in others if other.name in listed]
            if not any(function in may_call(c.name) and function in called_by(c.name) for c in callers):
                continue
            includes = (name for other in others for _, name in other.includes)
            if any(name.endswith(posixpath.basename(file.name)) for name in includes):
                continue
            compiled = [other for other in others if other.name in listed or not other.name.endswith(UNITS)]
            if not sources.with_only(compiled).defines(function):
                return f"it leaves out {file.name}, whose {function} other sources call"
    return None


def generate_makefile(sources: Sources) -> str | None:
    """Generates a Makefile for what `main` needs. Returns None if no source is clearly the main file."""
    files = [
        file
        for name, file in sources.files.items()
        if name.endswith(UNITS) and name.split("/")[0] in ("src", "examples") and is_plain(name)
    ]
    cpu_files = [file for file in files if not file.name.endswith(".cu")]
    tested = " ".join(d.operand for file in sources.mentioning(*_FEATURE_MACROS) for d in file.directives)
    features = [name for name in _FEATURE_MACROS if re.search(rf"\b{name}\b", tested)]
    if len(cpu_files) == len(files):  # Without kernels there is no GPU build.
        features = [name for name in features if name == "OPENCV"]
    all_features = dict.fromkeys(features, 1)

    cpu = _program_sources(cpu_files, sources, {"OPENCV": None})
    cpu += _program_sources(cpu_files, sources, {"OPENCV": 1})
    if not cpu:
        _log.debug("cannot generate a Makefile: no source is clearly the program's main file")
        return None
    main, *cpu = dict.fromkeys(cpu)
    gpu = [name for name in _program_sources(files, sources, all_features) if name not in (main, *cpu)]
    macros = sources.macros(all_features, complete=True)
    reached = sources.reachable([main, *cpu, *gpu], macros)
    headers = [file.name for file in reached if not file.name.endswith(UNITS)]
    return render(
        "darknet/Makefile.j2",
        mark=GENERATED_MARK,
        switches=[*features, "AVX", "OPENMP", "LIBSO", "DEBUG"],
        include_dirs=_include_dirs(sources, reached, macros),
        main_object=_object_name(main),
        cpu_objects=sorted(map(_object_name, cpu)),
        gpu_objects=sorted(map(_object_name, gpu)),
        suffixes={name.rpartition(".")[2] for name in (main, *cpu, *gpu)},
        # src/gemm.h becomes src/*.h
        header_patterns=sorted({re.sub(r"[^/]*\.", "*.", name) for name in headers}),
    )


def can_replace_cmake(makefile: str, root: Path) -> bool:
    """Tells whether a generated Makefile links every package that the tree's CMake files, if any, require."""
    linked = set(_USUAL_PACKAGES)
    if "-DOPENCV" in makefile:
        linked.add("opencv")
    missing = always_required(root) - linked
    if missing:
        _log.debug("a generated Makefile would not link %s, which CMake requires", ", ".join(sorted(missing)))
    return not missing


def _program_sources(
    files: Iterable[SourceFile], sources: Sources, defined: Mapping[str, int | None]
) -> list[str]:
    """Lists the file with `main`, then those that it needs. The list is empty if `main` is ambiguous."""
    macros = sources.macros(defined, complete=True)
    variables = extern_variables(sources)
    units = [read_unit(file, macros, certain=False, variables=variables) for file in files]
    mains = [unit for unit in units if "main" in unit.defines]
    mains = [unit for unit in mains if _MAIN_FILE.search(unit.name)] or mains
    if len(mains) != 1:
        return []
    return [unit.name for unit in needed_units(mains, units)]


def _object_name(source: str) -> str:
    return f"{source.rpartition('.')[0]}.o"


def _include_dirs(sources: Sources, files: Iterable[SourceFile], macros: Macros) -> list[str]:
    """Lists the folders that the files' #include lines need on the include path."""
    folders = set()
    for file in files:
        for directive, name in file.live_includes(macros, certain=False):
            if name in _SYSTEM_HEADERS:
                continue
            header = sources.resolve(file.name, name)
            if header is None or not header.name.endswith(name):
                continue
            folder = header.name.removesuffix(name).rstrip("/") or "."
            is_found_anyway = directive.operand.startswith('"') and folder == posixpath.dirname(file.name)
            if not is_found_anyway and is_plain(folder):
                folders.add(folder)
    return sorted(folders)
