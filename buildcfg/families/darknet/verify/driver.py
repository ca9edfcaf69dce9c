"""Builds a small library that, preloaded into the built darknet, takes the place of its `main`.

No command of darknet shows a layer's output or trains on given numbers. This way the code under test is the
very program that the user runs, and nothing of the fork is compiled or linked again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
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
from buildcfg.families.darknet.prototypes import Prototype, read_prototypes
from buildcfg.parsers.c.collection import Sources
from buildcfg.parsers.c.file import SourceFile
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
    parser, compilation = _parser_compilation(tree, host)
    source = folder / f"driver{compilation.source.suffix}"
    text = render(
        "darknet/driver.c.j2",
        headers=_headers(tree.sources, parser, prototypes),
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


def _parser_compilation(tree: Tree, host: Host) -> tuple[SourceFile, Compilation]:
    files = {(tree.root / each.file.name).resolve(): each.file for each in definitions(tree.sources, _PARSER)}
    record = read_record(tree.root)
    try:
        if record and record.expected.generator == "cmake":
            compilations = cmake_compilations(tree.root, host)
        else:
            compilations = dry_run(tree.root, host, [file.name for file in files.values()])
    except BuildcfgError as failure:
        raise Untestable(
            f"the build's flags are not known: {failure.finding.message.rstrip('.')}"
        ) from failure
    for compilation in compilations:
        if file := files.get(compilation.source.resolve()):
            return file, compilation
    raise Untestable(f"the command that compiles {_PARSER} was not found")


def _headers(sources: Sources, parser: SourceFile, prototypes: Mapping[str, Prototype]) -> list[str]:
    """Lists the headers that declare the functions, after the parser's own, on which they may depend."""
    always = [name for directive, name in parser.includes if not parser.branches(directive.start)]
    own = filter(None, (sources.resolve(parser.name, name) for name in always))
    return list(dict.fromkeys([*(each.name for each in own), *(each.header for each in prototypes.values())]))


def _without_outputs(flags: Sequence[str]) -> Iterator[str]:
    """Drops the options that name or write an object or a list of dependencies."""
    for previous, flag in zip(["", *flags], flags, strict=False):
        if previous not in _TAKE_A_FILE and flag not in ("-c", "-o") and not flag.startswith("-M"):
            yield flag
