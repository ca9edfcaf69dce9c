"""Builds a darknet tree with a timer in place of its `main`, in a copy, so the user's build is untouched."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from buildcfg.commands.build import LOG, choose_effort, run_build
from buildcfg.configuration.generators.templates import render
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import read
from buildcfg.core.paths import CONFIG, PRIVATE
from buildcfg.core.text import listing
from buildcfg.families.darknet.objects import object_sources, program_name
from buildcfg.families.darknet.speedups.files import FOR_CMAKE
from buildcfg.families.darknet.speedups.settings import NATIVE_CPU, SPEEDUPS
from buildcfg.parsers.c.file import BYTE_ORDER_MARK, HEADERS, UNITS, SourceFile
from buildcfg.parsers.c.listing import glob_pattern, own_files
from buildcfg.project.benchmark import Session
from buildcfg.project.tree import Tree

_NEEDED = ("parse_network_cfg", "network_predict", "train_network", "save_weights")
_OPTIONAL = ("fuse_conv_batchnorm", "parse_network_cfg_custom")
_MAIN = re.compile(r"\bint\s+main\s*\(")
_BUILD_FILES = glob_pattern("*.o", "*.a", "*.inc", "*.in", "*.mk", "*.cmake", "CMakeLists.txt", "*.rc")


def build_timer(session: Session, batch: int, *, stock: bool) -> Path:
    tree, copy = session.tree, session.scratch / ("stock" if stock else "configured")
    main = _main_file(tree)
    timer = _timer_source(tree, batch)
    session.announce(f"Building a copy with {SPEEDUPS}=0" if stock else "Building a timer")
    _copy_tree(tree, copy)
    original = main.text.removeprefix(BYTE_ORDER_MARK)
    (copy / main.name).write_bytes(f"#define main fork_main\n{original}\n{timer}".encode("latin-1"))
    if stock:
        (copy / FOR_CMAKE).write_text("")
        with (copy / CONFIG).open("a") as config:
            config.write(f"\noverride {SPEEDUPS} := 0\noverride {NATIVE_CPU} := 0\n")
    name = program_name(tree.project) if session.generator == "make" else "darknet"
    effort = choose_effort(tree, session.host, None, None)
    result = run_build(copy, session.host, session.generator, effort, [name] * bool(name), lambda *_: None)
    program = tree.family.program(replace(tree, root=copy), session.generator)
    if result.status or program is None:
        errors = re.findall(r".*(?:error:|undefined reference|\*\*\*).*", read(copy / LOG))
        said = f": {errors[0].strip()[:300]}" if errors else ""
        message = f"The tree did not build with a timer in it{said}"
        raise BuildcfgError("bench-failed", message, "Run buildcfg build, to see whether it builds without.")
    return program


def _main_file(tree: Tree) -> SourceFile:
    compiled = tree.family.compiled_units(tree, tree.catalogue.all_flags(False)) or tree.sources.files
    files = (tree.sources.files.get(name) for name in compiled if name.endswith(UNITS))
    mains = [f for f in files if f and _MAIN.search(f.text) and _MAIN.search(f.statements)]
    main = min(mains, key=lambda file: Path(file.name).stem != "darknet", default=None)
    if main is None:
        raise _cannot_bench("none of the sources that it compiles has a main function")
    return main


def _timer_source(tree: Tree, batch: int) -> str:
    """Forks differ in whether a network goes by value or by pointer."""
    headers = [f for f in tree.sources.mentioning(*_NEEDED, *_OPTIONAL) if f.name.endswith(HEADERS)]
    prototype = re.compile(rf"(\*?)\s*\b({'|'.join(_NEEDED + _OPTIONAL)})\s*\(([^)]*)\)\s*;")
    declared = {found[2]: found for file in headers for found in prototype.finditer(file.statements)}
    if absent := [name for name in _NEEDED if name not in declared]:
        raise _cannot_bench(f"its headers do not declare {listing(absent, 'or')}")
    custom = declared.get("parse_network_cfg_custom")
    return render(
        "darknet/timer.c.j2",
        declared=declared,
        batch=batch,
        parser_gives_pointer=bool(declared["parse_network_cfg"][1]),
        parses_for_inference=custom and custom[3].count(",") == 2,
        net=lambda function: (
            "buildcfg_net" if "*" in declared[function][3].partition(",")[0] else "*buildcfg_net"
        ),
    )


def _cannot_bench(reason: str) -> BuildcfgError:
    message = f"buildcfg cannot put its timer into this fork: {reason}."
    return BuildcfgError("cannot-bench", message, "Use the fork's own timing, such as darknet speed.")


def _copy_tree(tree: Tree, copy: Path) -> None:
    """With its objects and their times, so that little is compiled again, but without data or weights."""
    products = [*object_sources(tree.project, {}), program_name(tree.project)]
    if outside := [name for name in products if name.startswith(("/", "../"))]:
        raise _cannot_bench(f"a copy of it would overwrite {outside[0]}, which is outside the tree")
    shutil.copytree(tree.root / PRIVATE, copy / PRIVATE, symlinks=True)
    for name in {*tree.sources.files, *own_files(tree.root, _BUILD_FILES), *_top_files(tree.root)}:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(tree.root / name, copy / name)


def _top_files(root: Path) -> Iterator[str]:
    return (path.name for path in root.iterdir() if path.is_file() and path.stat().st_size < 2**20)
