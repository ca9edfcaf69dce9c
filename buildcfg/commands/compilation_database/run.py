"""Keeps the compile_commands.json at a tree's top up to date, unless it is someone else's."""

from __future__ import annotations

import hashlib
import json
import logging
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from buildcfg import __version__
from buildcfg.commands.compilation_database.compilation import Compilation
from buildcfg.commands.compilation_database.for_clang import HEADERS, Translator
from buildcfg.commands.compilation_database.from_cmake import can_export, cmake_compilations, cmake_inputs
from buildcfg.commands.compilation_database.from_make import STAMPS, make_compilations
from buildcfg.configuration.state import RECORD, require_record
from buildcfg.core.diagnostics import BuildcfgError, Finding, note
from buildcfg.core.files import encode, read
from buildcfg.core.paths import COMPILE_COMMANDS, CONFIG, PRIVATE, WRAPPER, bundled_folder
from buildcfg.project.tree import Tree
from buildcfg.project.workspace import writer
from buildcfg.project.workspace.changes import Change, Content, digest, propose
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)

# clangd refuses a file with a comment or an extra key, so it is known for buildcfg's by its digest.
_WRITTEN = f"{HEADERS}/written.sha256"
_INPUTS = f"{HEADERS}/inputs.sha256"


def update_compile_commands(tree: Tree, host: Host, arguments: Sequence[str] = ()) -> list[Finding]:
    """Writes the file after a build with those arguments. Whatever prevents that becomes a note."""
    try:
        _update(tree, host, [argument for argument in arguments if "=" in argument])
    except BuildcfgError as failure:
        cause, fix = failure.finding.message.rstrip("."), failure.finding.fix
    except (OSError, ValueError) as failure:
        cause, fix = str(failure), "Correct that, and build again."
    else:
        return []
    message = f"This file was not written, so an editor may not know the build's flags: {cause}."
    return [note("no-compile-commands", message, fix, file=COMPILE_COMMANDS)]


def remove_compile_commands(root: Path) -> list[Change]:
    """Plans to remove the file, if buildcfg wrote it."""
    return propose(root, COMPILE_COMMANDS, None) if _is_ours(root) else []


def _is_ours(root: Path) -> bool:
    path = root / COMPILE_COMMANDS
    if path.is_symlink() or not path.is_file() or not os.access(path, os.R_OK):
        return False
    return digest(Content(path.read_bytes())) == read(root / _WRITTEN)


def _update(tree: Tree, host: Host, settings: Sequence[str]) -> None:
    root, record = tree.root, require_record(tree.root)
    uses_cmake = record.expected.generator == "cmake"
    if uses_cmake and not can_export(root):
        _log.debug("not writing %s: this CMake generator does not list its commands", COMPILE_COMMANDS)
        return
    inputs = _fingerprint(tree, uses_cmake, settings)
    if _is_ours(root) and read(root / _INPUTS) == inputs:
        _log.debug("not writing %s again: its inputs have not changed", COMPILE_COMMANDS)
        return
    if os.path.lexists(root / COMPILE_COMMANDS) and not _is_ours(root):
        message = "the one that is there is not buildcfg's, or has been edited"
        raise BuildcfgError("write-failed", message, "To get buildcfg's, delete it and build again.")
    if uses_cmake:
        compilations = cmake_compilations(root, host)
    else:
        compilations = make_compilations(tree, host, record, settings)
    database = _serialise(compilations, root, host)
    bundled = bundled_folder("templates") / "clangd"
    files = {f"{HEADERS}/{h.relative_to(bundled).as_posix()}": h.read_bytes() for h in bundled.rglob("*.h")}
    files |= {
        COMPILE_COMMANDS: database,
        _WRITTEN: encode(hashlib.sha256(database).hexdigest()),
        _INPUTS: encode(inputs),
    }
    writer.write(root, [change for name, data in files.items() for change in propose(root, name, data)])


def _fingerprint(tree: Tree, uses_cmake: bool, settings: Sequence[str]) -> str:
    """Sums up what the commands depend on, so that most builds need not work them out again."""
    root = tree.root
    if uses_cmake:
        files, sources = cmake_inputs(root), []
    else:
        makefiles = [file.name for file in tree.project.files]
        files = [root / name for name in (WRAPPER, CONFIG, *STAMPS, *makefiles)]
        sources = sorted(tree.sources.files)
    texts = [read(path) for path in (root / RECORD, *files)]
    return hashlib.sha256(json.dumps([__version__, str(root), settings, sources, texts]).encode()).hexdigest()


def _serialise(compilations: Iterable[Compilation], root: Path, host: Host) -> bytes:
    first: dict[Path, Compilation] = {}
    for compilation in compilations:
        if not compilation.source.is_relative_to(root / PRIVATE):
            first.setdefault(compilation.source, compilation)
    if not first:
        message = "the build runs no compiler that buildcfg recognises"
        raise BuildcfgError("write-failed", message, "To record the commands instead: bear -- make -B")
    translator = Translator(root, host)
    entries = [
        {"directory": str(each.folder), "file": str(source), "arguments": translator.command(each)}
        for source, each in sorted(first.items())
    ]
    return encode("[\n" + ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries) + "\n]\n")
