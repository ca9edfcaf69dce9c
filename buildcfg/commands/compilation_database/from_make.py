"""Learns a make build's compilations from a dry run."""

from __future__ import annotations

import contextlib
import re
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from buildcfg.commands.compilation_database.compilation import (
    Compilation,
    compilations_of,
    runs_compiler,
    without_launchers,
)
from buildcfg.configuration.state import InitRecord
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.paths import PRIVATE, WRAPPER
from buildcfg.parsers.c.file import UNITS
from buildcfg.parsers.make.expansion import UNKNOWN
from buildcfg.project.tree import Tree
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.probes.system import require_make

STAMPS = (f"{PRIVATE}/host.stamp", f"{PRIVATE}/cuda.stamp")
"""They hold the flags of the last build, and every object depends on one."""
_GOAL = "buildcfg-everything"
_BATCHES = "UNITY_BUILD"
_TIMEOUT_SECONDS = 120

# One word of a shell command with its quotes, a redirection, or what ends a command.
# Example: -DNAME="a b"  or  `pkg-config --cflags opencv`  or  2>&  or  ;
_TOKEN = re.compile(
    r"""
      (?P<redirection> \d*[<>]+&? )
    | (?P<word> (?: '[^']*' | "(?:\\.|[^"\\])*" | `[^`]*` | \$\((?:[^()]|\([^()]*\))*\) | \\.
                  | [^\s;&|<>()'"`\\] )+ )
    | [;&|()]
    """,
    re.VERBOSE,
)
# A recipe that make runs even with -n.
# Example: +cd docs && $(MAKE)
_RUN_REGARDLESS = re.compile(r"^[\s@-]*\+|\$[({]MAKE[)}]")
_KEYWORDS = ("if", "then", "else", "do", "{", "!")
_NEEDS_SHELL = re.compile(r"[`$*?]|^~")
# make[1]: Entering directory '/home/me/darknet/tools'
_FOLDER_CHANGE = re.compile(r"\S+: (Entering|Leaving) directory [`'](.*)'")


def make_compilations(
    tree: Tree, host: Host, record: InitRecord, settings: Sequence[str]
) -> list[Compilation]:
    """Lists what make would compile if every source had changed. `settings` are NAME=VALUE arguments."""
    changed = [*STAMPS, *(name for name in tree.sources.files if name.endswith(UNITS))]
    arguments = ["-f", WRAPPER, "-f", "-", *settings]
    if _BATCHES in record.values:
        arguments.append(f"{_BATCHES}=0")
    # The objects add Caffe's tests, and the other targets its Python module.
    others = " ".join(["$(buildcfg_objects)", *_made_from_sources(tree, record.values)])
    if not record.expected.features.get("GPU"):
        others = f"$(filter-out $(buildcfg_cuda_objects),{others})"
    rule = f"{_GOAL}: $(.DEFAULT_GOAL) {others}\n"
    return dry_run(tree.root, host, changed, [*arguments, _GOAL], rule)


def dry_run(
    root: Path, host: Host, changed: Sequence[str], arguments: Sequence[str] = (), stdin: str = ""
) -> list[Compilation]:
    """Lists what make would compile if these files had changed."""
    # Not --always-make, under which even a dry run repeats every recipe that has $(MAKE) in it.
    command = [require_make(host)[0], "-n", "-k", *(f"-W{name}" for name in changed), *arguments]
    environment = {name: value for name, value in host.environment.items() if name != "MAKEFLAGS"}
    # A dry run does remake the included makefiles. After a restart, -W does not apply to those.
    environment |= {"MAKE_RESTARTS": "1", "BUILDCFG_LAUNCHER": ""}
    host = replace(host, environment=environment, timeout=_TIMEOUT_SECONDS)
    result = host.run(command, stdin, root)
    compilations = list(read_dry_run(result.output, root, host))
    if result.problem and not compilations:
        raise BuildcfgError("build-failed", f"make -n {result.problem}", "Correct that, and build again.")
    return compilations


def _made_from_sources(tree: Tree, values: Mapping[str, str]) -> Iterator[str]:
    for rule in tree.project.evaluate(values).rules:
        is_safe = not any(map(_RUN_REGARDLESS.search, rule.recipe))
        if is_safe and any(name.endswith(UNITS) for name in rule.prerequisites):
            yield from (name for name in rule.targets if UNKNOWN not in name and "%" not in name)


def read_dry_run(output: str, root: Path, host: Host) -> Iterator[Compilation]:
    """Finds the compilations among the recipes that make printed."""

    @cache
    def expand(word: str, folder: Path) -> list[str]:
        if _NEEDS_SHELL.search(word):
            script = f'for word in {word}; do printf "%s\\0" "$word"; done'
            return host.run(["sh", "-c", script], cwd=folder).output.split("\0")[:-1]
        return shlex.split(word)

    folders = [root]
    for line in output.replace("\\\n", "").splitlines():
        change = _FOLDER_CHANGE.fullmatch(line)
        if change and change[1] == "Entering":
            folders.append(Path(change[2]))
        elif change:
            folders = folders[:-1] or folders
        elif any(suffix in line for suffix in UNITS):
            # Such a line may be a message, and no shell text at all.
            with contextlib.suppress(ValueError):
                yield from _read_recipe(line, folders[-1], expand)


def _read_recipe(line: str, folder: Path, expand: Callable[[str, Path], list[str]]) -> Iterator[Compilation]:
    for words in _commands(line):
        if len(words) == 2 and words[0] == "cd":
            folder /= "".join(expand(words[1], folder))
        # Expanding runs what is in backquotes, so it is done only for a compiler.
        elif runs_compiler(without_launchers([word.strip("'\"") for word in words])):
            command = [each for word in words for each in expand(word, folder)]
            yield from compilations_of(without_launchers(command), folder)


def _commands(line: str) -> list[list[str]]:
    """Splits a line into commands, and those into words that keep their quotes. Redirections are dropped."""
    commands: list[list[str]] = [[]]
    previous = None
    for token in _TOKEN.finditer(line):
        if token[0].startswith("#"):
            break
        if token.lastgroup is None or (token[0] in _KEYWORDS and not commands[-1]):
            commands.append([])
        elif token.lastgroup == "word" and previous != "redirection":
            commands[-1].append(token[0])
        previous = token.lastgroup
    return commands
