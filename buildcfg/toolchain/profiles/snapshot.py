"""Writes the `toolchain` of `doctor --json`, and reads it back for --toolchain on another machine."""

from __future__ import annotations

import logging
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from packaging.version import Version

from buildcfg.core.diagnostics import newer_format
from buildcfg.core.documents import ShapeError, from_data, read_json, to_data
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Library, Toolchain
from buildcfg.toolchain.profiles.privacy import map_strings, personaliser

_log = logging.getLogger(__name__)

FORMAT = 1


@dataclass(frozen=True)
class _LibraryGroup:
    """The libraries of one folder, stored under `shelves`. A system has too many for one entry each."""

    root: Path
    version: Version | None
    include_dirs: tuple[Path, ...]
    library_dirs: tuple[Path, ...]
    names: str = ""


def snapshot(toolchain: Toolchain) -> dict[str, Any]:
    """Returns the toolchain as JSON data, in the stored format."""
    data = {
        "format": FORMAT,
        **to_data(replace(toolchain, linkable={})),
        "openmp": not toolchain.openmp_problem,
    }
    groups: dict[_LibraryGroup, list[str]] = {}
    for name, library in sorted(toolchain.linkable.items()):
        group = _group_of(library)
        if library == _library_in(group, name):
            groups.setdefault(group, []).append(name)
        else:
            data["linkable"][name] = to_data(library)
    data["shelves"] = [to_data(replace(group, names=" ".join(names))) for group, names in groups.items()]
    for gpu in data["gpus"]:
        if gpu["arch"]:
            gpu["arch"] = str(gpu["arch"])
    if cuda := data["cuda"]:
        cuda |= {"archs": list(map(str, cuda["archs"])), "host_compiler": data["cuda_host_compiler"]}
    del data["cuda_host_compiler"], data["assumed"], data["unknown"], data["environment"]
    if cudnn := data["cudnn"]:
        cudnn["problem"] = cudnn.pop("mismatch")
    return data


def read_snapshot(path: Path, host: Host) -> Toolchain:
    """Reads a file that `doctor --json` wrote, and puts this machine's user and host names into it."""

    def interpret(document: Any) -> Toolchain:
        data = document.get("toolchain") if isinstance(document, dict) else None
        if not isinstance(data, dict):
            raise ShapeError('it has no "toolchain"')
        for number in (document.get("schema", FORMAT), data.get("format", FORMAT)):
            if from_data(int, number, "the format") > FORMAT:
                raise newer_format(number, FORMAT, str(path))
        data = map_strings(data, _without_nul)
        return _restored(map_strings(data, personaliser(host)))

    _log.debug("reading the saved toolchain %s", path)
    return read_json(
        path,
        str(path),
        interpret,
        id="invalid-toolchain",
        what="This is not the output of buildcfg doctor --json",
        fix="Make the file on the other machine with: buildcfg doctor --json > FILE",
    )


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise ShapeError(f"{text[:40]!r} has a NUL character, which no path or command can hold")
    return text


def _restored(data: dict[str, Any]) -> Toolchain:
    """Reverses `snapshot`."""
    cuda, cudnn, candidates = data.get("cuda"), data.get("cudnn"), data.get("candidates")
    if isinstance(cuda, dict):
        data["cuda_host_compiler"] = cuda.get("host_compiler")
    if isinstance(cudnn, dict):
        cudnn |= {"mismatch": cudnn.get("problem"), "problem": None}
    if isinstance(candidates, list):
        data["candidates"] = list(map(_with_rejected, candidates))
    toolchain: Toolchain = from_data(Toolchain, data, "toolchain")
    for compiler in (toolchain.cc, toolchain.cxx, toolchain.cuda_host_compiler):
        if compiler and not compiler.command:
            raise ShapeError("a compiler has no command")
    groups = from_data(tuple[_LibraryGroup, ...], data.get("shelves", []), "toolchain.shelves")
    grouped = {name: _library_in(group, name) for group in groups for name in group.names.split()}
    return replace(toolchain, linkable={**grouped, **toolchain.linkable})


def _with_rejected(candidate: Any) -> Any:
    """Adds the key `rejected` to a candidate that was saved before that key existed.

    Such files tell it only in the reason. Their wording is fixed, whatever the probes write today.
    """
    if not isinstance(candidate, dict) or "rejected" in candidate:
        return candidate
    only_came_later = "search order" in str(candidate.get("reason"))
    return {**candidate, "rejected": not candidate.get("chosen") and not only_came_later}


def _group_of(library: Library) -> _LibraryGroup:
    return _LibraryGroup(library.root, library.version, library.include_dirs, library.library_dirs)


def _library_in(group: _LibraryGroup, name: str) -> Library:
    return Library(name, group.version, group.root, group.include_dirs, group.library_dirs, (name,))
