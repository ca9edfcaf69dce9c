"""Builds a small library that, preloaded into the built darknet, takes the place of its `main`.

No command of darknet shows a layer's output or trains on given numbers. This way the code under test is the
very program that the user runs, and nothing of the fork is compiled or linked again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from buildcfg.commands.compilation_database.compilation import Compilation
from buildcfg.commands.compilation_database.from_cmake import cmake_compilations
from buildcfg.commands.compilation_database.from_make import dry_run
from buildcfg.configuration.generators.templates import render
from buildcfg.configuration.state import read_record
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.files import encode
from buildcfg.core.text import listing
from buildcfg.families.darknet.functions import definitions
from buildcfg.families.darknet.prototypes import read_prototypes
from buildcfg.project.products import Untestable
from buildcfg.project.tree import Tree
from buildcfg.toolchain.binaries.reader import symbol_addresses
from buildcfg.toolchain.host import Host

LIBRARY = "driver.so"

_PARSER = "parse_network_cfg"
_REQUIRED = (_PARSER, "load_weights", "save_weights", "network_predict", "train_network", "set_batch_network")
_FOR_GPU = ("cuda_set_device", "cuda_pull_array")
_OPTIONAL = ("fuse_conv_batchnorm",)
_TAKE_A_FILE = ("-o", "-MF", "-MT", "-MQ")
# extern int gpu_index;
_GPU_INDEX = re.compile(r"\bextern\s+int\s+gpu_index\b")


def build_driver(tree: Tree, program: Path, host: Host, on_gpu: bool, folder: Path, **sizes: object) -> None:
    """Compiles `LIBRARY` into the folder, with the flags of the fork's own code, which shape its structs."""
    required = (*_REQUIRED, *_FOR_GPU) if on_gpu else _REQUIRED
    prototypes = read_prototypes(tree.sources, (*required, *_OPTIONAL))
    if missing := [name for name in required if name not in prototypes]:
        raise Untestable(f"this fork's headers do not declare {listing(missing, 'or')}")
    has_gpu_index = any(_GPU_INDEX.search(file.code) for file in tree.sources.mentioning("gpu_index"))
    compilation = _parser_compilation(tree, host)
    source = folder / f"driver{compilation.source.suffix}"
    text = render(
        "darknet/driver.c.j2",
        prototypes=prototypes,
        addresses=symbol_addresses(program, [*prototypes, "gpu_index"]),
        has_gpu_index=has_gpu_index,
        on_gpu=on_gpu,
        **sizes,
    )
    source.write_bytes(encode(text))
    command: list[str | Path] = [compilation.compiler, *_without_outputs(compilation.flags)]
    command += ["-O0", "-w", "-fPIC", "-shared", "-D_GNU_SOURCE", "-iquote", tree.root]
    # With `-z now`, a function that cannot be found stops the program before the test has begun.
    command += [source, "-o", folder / LIBRARY, "-Wl,-z,now", "-ldl"]
    if problem := host.run(command, cwd=compilation.folder).problem:
        raise Untestable(
            f"the test's driver does not compile with this fork's headers: the compiler {problem}"
        )


def _parser_compilation(tree: Tree, host: Host) -> Compilation:
    names = [function.file.name for function in definitions(tree.sources, _PARSER)]
    record = read_record(tree.root)
    try:
        if record and record.expected.generator == "cmake":
            compilations = cmake_compilations(tree.root, host)
        else:
            compilations = dry_run(tree.root, host, names)
    except BuildcfgError as failure:
        raise Untestable(
            f"the build's flags are not known: {failure.finding.message.rstrip('.')}"
        ) from failure
    paths = {(tree.root / name).resolve() for name in names}
    for compilation in compilations:
        if compilation.source.resolve() in paths:
            return compilation
    raise Untestable(f"the command that compiles {_PARSER} was not found")


def _without_outputs(flags: Sequence[str]) -> Iterator[str]:
    """Drops the options that name or write an object or a list of dependencies."""
    for previous, flag in zip(["", *flags], flags, strict=False):
        if previous not in _TAKE_A_FILE and flag not in ("-c", "-o") and not flag.startswith("-M"):
            yield flag
