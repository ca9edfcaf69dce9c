"""The `stage` command: copies what a built tree needs in order to run, and nothing else, into a folder.

Every file keeps its absolute path below that folder, since programs and libraries name one another by those
paths. Laid over any Linux with glibc, as in a container's image, the folder runs as the tree does.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from buildcfg.commands.result import CommandResult
from buildcfg.commands.run import search_paths
from buildcfg.configuration.inventory import require_configured
from buildcfg.core.diagnostics import BuildcfgError, InputError, warning
from buildcfg.core.files import encode, matching
from buildcfg.core.text import first_few, in_tree
from buildcfg.project.discovery import locate_tree, read_tree
from buildcfg.project.products import RunFiles
from buildcfg.toolchain.binaries.loader import load
from buildcfg.toolchain.binaries.reader import read_binary
from buildcfg.toolchain.host import Host

LAUNCHER = Path("/usr/local/bin/buildcfg-run")
"""The script that does there what `buildcfg run` does here."""

# A library -> those beside it that it opens while it runs, and so does not name.
_OPENED_LATER = {
    "libcudnn.so": ("libcudnn_*.so.*", "libnvrtc*.so.*"),
    "libmkl_rt.so": ("libmkl_*.so.*", "libiomp5.so"),
}
# The machine that runs it has these: its C and C++ libraries, and its driver.
# Sample: libpthread.so.0
_NOT_OURS = re.compile(
    r"ld-linux|ld64|lib(c|m|mvec|dl|rt|pthread|util|resolv|anl|nsl|crypt|gcc_s|stdc\+\+|cuda|nvidia-\w+)\."
)
_ONLY_FOR_BUILDING = ("__pycache__", "config-*", "*.a", "*.o", "*.d")


@dataclass(frozen=True)
class StageRequest:
    output: Path
    path: Path = Path()


@dataclass(frozen=True, kw_only=True)
class StageResult(CommandResult):
    output: Path
    files: int
    size: int

    def json_fields(self) -> dict[str, object]:
        return {"output": self.output, "files": self.files, "size": self.size, "launcher": LAUNCHER}


def run_stage(request: StageRequest, host: Host) -> StageResult:
    tree = read_tree(locate_tree(request.path))
    record = require_configured(tree.root)
    if not record.environment:
        message = "This tree is built with the system's libraries, and only those of --install can be staged."
        fix = f"Run {in_tree('init --install', tree.root)} and build again, or use buildcfg wheel --portable."
        raise BuildcfgError("cannot-package", message, fix)
    files = tree.family.run_files(tree, record.expected.generator)
    if not (files.programs or files.libraries):
        raise BuildcfgError("not-built", "No built program was found in this tree.", "Run buildcfg build.")
    output = request.output.absolute()
    if os.path.lexists(output) and not (output.is_dir() and not any(output.iterdir())):
        raise InputError("usage", f"{request.output} is there already.", "Give -o a new or an empty folder.")

    own_folders = (tree.root, Path(record.environment).resolve())
    own = list(_contents([*files.programs, *files.libraries, *files.modules, *files.data]))
    python = list(_contents(_python(files)))
    libraries, absent = _libraries(own, host)
    staged_names = {path.name for path in libraries if _is_in(path, own_folders)}
    absent += [path.name for path in libraries if path.name not in staged_names]
    absent = sorted({name for name in absent if not _NOT_OURS.match(name)})
    # Some of Python's modules, such as tkinter, count on a desktop's libraries, and are seldom imported.
    libraries += _libraries(python, host)[0]

    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:  # So that a failure leaves nothing.
        staged = Path(scratch, "root")
        for path in (*own, *python, *libraries):
            if _is_in(path, own_folders):
                _copy(path, staged)
        _write_launcher(files, staged)
        sizes = [
            path.stat().st_size for path in staged.rglob("*") if not path.is_symlink() and path.is_file()
        ]
        staged.replace(output)
    findings = []
    if absent:
        message = (
            f"The staged files need {first_few(absent, 5)}, which neither the tree nor its environment has."
        )
        findings.append(warning("library-not-staged", message, "Install that where they are to run."))
    return StageResult(findings=findings, output=output, files=len(sizes), size=sum(sizes))


def _python(files: RunFiles) -> list[Path]:
    """Lists the interpreter under each of its names, its library of modules, and its certificates."""
    if files.python is None:
        return []
    prefix = files.python.parent.parent
    names = [path for path in matching(prefix, "bin/python*") if path.samefile(files.python)]
    return [*names, *matching(prefix, "lib/python[23].*", "ssl/*.pem")]


def _contents(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            wanted = (each for each in sorted(path.iterdir()) if not any(map(each.match, _ONLY_FOR_BUILDING)))
            yield from _contents(wanted)
        elif path.is_file():
            yield path


def _libraries(files: Sequence[Path], host: Host) -> tuple[list[Path], list[str]]:
    """Follows what these files load. Returns the libraries, and the names of those that were not found."""
    read = cache(read_binary)
    pending = [path for path in files if ".so" in path.suffixes or os.access(path, os.X_OK)]
    absent = []
    found: dict[Path, None] = {}
    while pending:
        try:
            binary = read(pending.pop().resolve())
        except InputError:  # A script.
            continue
        if binary.path.name.startswith("libcudnn_") and not (binary.rpath or binary.runpath):
            binary = replace(binary, runpath=("$ORIGIN",))  # What cuDNN 8's parts need lies beside them.
        for name, library in load(binary, host, read).libraries.items():
            if library is None:
                absent.append(name)
            elif library.path not in found:
                found[library.path] = None
                patterns = _OPENED_LATER.get(name.partition(".")[0] + ".so", ())
                opened_later = matching(library.path.parent, *patterns)
                found |= dict.fromkeys(opened_later)
                pending += opened_later
    return list(found), absent


def _is_in(path: Path, folders: Sequence[Path]) -> bool:
    return any(map(path.resolve().is_relative_to, folders))


def _copy(path: Path, staged: Path) -> None:
    """Copies a file, with each symbolic link on the way to it."""
    current = Path(path.anchor)
    for part in path.parts[1:]:
        current = current.parent if part == ".." else current / part
        copy = staged / current.relative_to(current.anchor)
        if current.is_symlink():
            if not copy.is_symlink():
                copy.symlink_to(current.readlink())
            _copy(current.parent / current.readlink(), staged)
            current = current.resolve()
        elif current.is_dir():
            copy.mkdir(parents=True, exist_ok=True)
        elif not copy.exists():
            shutil.copy(current, copy)


def _write_launcher(files: RunFiles, staged: Path) -> None:
    lines = ["#!/bin/sh", "# Runs a command with the programs and Python modules of the build on the path."]
    for name, folders in search_paths(files, [files.python.parent] if files.python else []).items():
        lines.append(f'export {name}={shlex.quote(":".join(map(str, folders)))}"${{{name}:+:${name}}}"')
    launcher = staged / LAUNCHER.relative_to("/")
    launcher.parent.mkdir(parents=True, exist_ok=True)
    launcher.write_bytes(encode("\n".join([*lines, 'exec "$@"', ""])))
    launcher.chmod(0o755)
