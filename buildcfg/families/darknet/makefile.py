"""Tells whether a Makefile fits the sources, and derives a complete one where it does not."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from buildcfg.configuration.generators.templates import is_plain, render
from buildcfg.core.paths import GENERATED_MARK
from buildcfg.core.text import listing
from buildcfg.families.darknet.objects import object_sources
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import UNITS, SourceFile
from buildcfg.parsers.c.lexer import calls
from buildcfg.parsers.c.linkage import Unit, extern_variables, needed_units, read_unit
from buildcfg.parsers.c.preprocessor import Macros
from buildcfg.parsers.cmake import always_required
from buildcfg.parsers.make.project import MakeProject
from buildcfg.parsers.make.syntax import Assignment, Conditional, Else, Endif
from buildcfg.project.switches.catalogue import Catalogue
from buildcfg.project.switches.effects import defined_macros

# In CMake's names, what a derived Makefile has no need of, or has a switch for.
_USUAL_PACKAGES = {"threads", "stb", "openmp", "cuda", "cudatoolkit", "cudnn"}

_FEATURE_MACROS = ("GPU", "CUDNN", "CUDNN_HALF", "OPENCV")
# Forks carry Windows ports of these, which must not shadow the system's.
_SYSTEM_HEADERS = ("dirent.h", "getopt.h", "pthread.h", "sched.h", "semaphore.h", "unistd.h")


def mismatch(project: MakeProject, catalogue: Catalogue, sources: Sources) -> str | None:
    """How the object list departs from the sources, if it does."""
    if all(isinstance(s, Assignment | Conditional | Else | Endif) for s in project.entry.statements):
        return "it has no rules"
    cpu = catalogue.all_flags(False)
    has_kernels = any(name.endswith(".cu") for name in sources.files)
    configurations = [cpu] + [cpu | {"GPU": "1"}] * (has_kernels and "GPU" in cpu)
    everything = catalogue.all_flags(True)
    ever_listed = set(object_sources(project, everything).values())
    # A library's sources may go to the linker's command as they are.
    ever_listed |= {name for rule in project.evaluate(everything).rules for name in rule.prerequisites}
    mentioning = cache(sources.mentioning)
    for values in configurations:
        objects = object_sources(project, values)
        if orphans := [posixpath.basename(name) for name, source in objects.items() if source is None]:
            return f"it lists {listing(orphans[:3])}, for which there is no source"
        listed = [sources.files[name] for name in objects.values() if name in sources.files]
        folders = {posixpath.dirname(file.name) for file in listed}
        unlisted = [
            file
            for name, file in sources.files.items()
            if name.endswith(UNITS)
            and posixpath.dirname(name) in folders
            and name not in ever_listed
            and name not in objects.values()
            and (values.get("GPU") == "1" or not name.endswith(".cu"))
        ]
        macros = sources.macros(defined_macros(project.command_flags(values)), complete=True)
        if left_out := _left_out(sources, mentioning, listed, unlisted, macros):
            return left_out
    return None


def _left_out(
    sources: Sources,
    mentioning: Callable[[str], list[SourceFile]],
    listed: list[SourceFile],
    unlisted: list[SourceFile],
    macros: Macros,
) -> str | None:
    @cache
    def called_by(name: str) -> frozenset[str]:
        return read_unit(sources.files[name], macros, certain=True).calls

    for file in unlisted:
        unit = read_unit(file, macros, certain=True)
        if "main" in unit.defines:
            continue
        for function in sorted(unit.defines):
            users = [u for u in mentioning(function) if u in listed and any(calls(u.text, function))]
            if not any(function in called_by(user.name) for user in users):
                continue
            others = [other for other in mentioning(function) if other is not file]
            linked = [other for other in others if other in listed or not other.name.endswith(UNITS)]
            included = any(
                name.endswith(posixpath.basename(file.name)) for o in others for _, name in o.includes
            )
            if not (included or sources.with_only(linked).supplies(function)):
                return f"it leaves out {file.name}, whose {function} other sources call"
    return None


def generate(sources: Sources) -> str | None:
    """A Makefile for what `main` needs. None if no source is clearly the program's main file."""
    units = [
        file
        for name, file in sources.files.items()
        if name.endswith(UNITS) and name.split("/")[0] in ("src", "examples") and is_plain(name)
    ]
    tested = " ".join(d.operand for file in sources.mentioning(*_FEATURE_MACROS) for d in file.directives)
    features = [name for name in _FEATURE_MACROS if re.search(rf"\b{name}\b", tested)]
    if not any(file.name.endswith(".cu") for file in units):
        features = [name for name in features if name == "OPENCV"]
    gpu_macros = sources.macros(dict.fromkeys(features, 1), complete=True)
    cpu = [
        unit.name
        for with_opencv in (None, 1)
        for unit in _program(
            [f for f in units if not f.name.endswith(".cu")], sources, {"OPENCV": with_opencv}
        )
    ]
    if not cpu:
        return None
    main, *cpu = dict.fromkeys(cpu)
    gpu = [u.name for u in _program(units, sources, dict.fromkeys(features, 1)) if u.name not in (main, *cpu)]
    reached = sources.reachable([main, *cpu, *gpu], gpu_macros)
    headers = [file.name for file in reached if not file.name.endswith(UNITS)]
    return render(
        "darknet/Makefile.j2",
        mark=GENERATED_MARK,
        switches=[*features, "AVX", "OPENMP", "LIBSO", "DEBUG"],
        include_dirs=_include_dirs(sources, reached, gpu_macros),
        main_object=_object(main),
        cpu_objects=sorted(map(_object, cpu)),
        gpu_objects=sorted(map(_object, gpu)),
        suffixes={name.rpartition(".")[2] for name in (main, *cpu, *gpu)},
        header_patterns=sorted({re.sub(r"[^/]*\.", "*.", name) for name in headers}),
    )


def _program(files: Iterable[SourceFile], sources: Sources, defined: Mapping[str, int | None]) -> list[Unit]:
    macros = sources.macros(defined, complete=True)
    variables = extern_variables(sources)
    units = [read_unit(file, macros, certain=False, variables=variables) for file in files]
    mains = [unit for unit in units if "main" in unit.defines]
    mains = [unit for unit in mains if re.search(r"/(darknet|main)\.\w+$", unit.name)] or mains
    return needed_units(mains, units) if len(mains) == 1 else []


def _object(source: str) -> str:
    return f"{source.rpartition('.')[0]}.o"


def _include_dirs(sources: Sources, files: Iterable[SourceFile], macros: Macros) -> list[str]:
    folders = set()
    for file in files:
        for directive, name in file.live_includes(macros, certain=False):
            header = None if name in _SYSTEM_HEADERS else sources.resolve(file.name, name)
            quoted = directive.operand.startswith('"')
            if header and header.name.endswith(name):
                folder = header.name.removesuffix(name).rstrip("/") or "."
                if not (quoted and folder == posixpath.dirname(file.name)) and is_plain(folder):
                    folders.add(folder)
    return sorted(folders)


def replaces_cmake(makefile: str, root: Path) -> bool:
    """Whether a derived Makefile links all that the tree's own CMake files, if it has any, insist on."""
    linked = _USUAL_PACKAGES | ({"opencv"} if "-DOPENCV" in makefile else set())
    return always_required(root) <= linked
