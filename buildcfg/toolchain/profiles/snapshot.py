"""The `toolchain` of `doctor --json`, which --toolchain reads back on another machine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from packaging.version import Version

from buildcfg.core.diagnostics import newer_format
from buildcfg.core.documents import ShapeError, from_data, read_json, to_data
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Library, Toolchain
from buildcfg.toolchain.profiles.privacy import personaliser, with_texts_changed

FORMAT = 1


@dataclass(frozen=True)
class _Shelf:
    """The libraries of one folder. A system has hundreds, which one entry each would make unreadable."""

    root: Path
    version: Version | None
    include_dirs: tuple[Path, ...]
    library_dirs: tuple[Path, ...]
    names: str = ""


def snapshot(toolchain: Toolchain) -> dict[str, Any]:
    data = {
        "format": FORMAT,
        **to_data(replace(toolchain, linkable={})),
        "openmp": not toolchain.openmp_problem,
    }
    shelves: dict[_Shelf, list[str]] = {}
    for name, library in sorted(toolchain.linkable.items()):
        if library == _shelved(name, shelf := _shelf_of(library)):
            shelves.setdefault(shelf, []).append(name)
        else:
            data["linkable"][name] = to_data(library)
    data["shelves"] = [to_data(replace(shelf, names=" ".join(names))) for shelf, names in shelves.items()]
    for gpu in data["gpus"]:
        gpu["arch"] = gpu["arch"] and str(gpu["arch"])
    if cuda := data["cuda"]:
        cuda |= {"archs": list(map(str, cuda["archs"])), "host_compiler": data["cuda_host_compiler"]}
    del data["cuda_host_compiler"], data["assumed"], data["unknown"]
    if cudnn := data["cudnn"]:
        cudnn["problem"] = cudnn.pop("mismatch")
    return data


def read_snapshot(path: Path, host: Host) -> Toolchain:
    def interpret(document: Any) -> Toolchain:
        data = document.get("toolchain") if isinstance(document, dict) else None
        if not isinstance(data, dict):
            raise ShapeError('it has no "toolchain"')
        for number in (document.get("schema", FORMAT), data.get("format", FORMAT)):
            if from_data(int, number, "the format") > FORMAT:
                raise newer_format(number, FORMAT, str(path))
        return _restored(with_texts_changed(data, personaliser(host)))

    return read_json(
        path,
        str(path),
        interpret,
        id="invalid-toolchain",
        what="This is not the output of buildcfg doctor --json",
        fix="Make the file on the other machine with: buildcfg doctor --json > FILE",
    )


def _restored(data: dict[str, Any]) -> Toolchain:
    if isinstance(cuda := data.get("cuda"), dict):
        data["cuda_host_compiler"] = cuda.get("host_compiler")
    if isinstance(cudnn := data.get("cudnn"), dict):
        cudnn["mismatch"] = cudnn.pop("problem", None)
    toolchain: Toolchain = from_data(Toolchain, data, "toolchain")
    if any(
        not compiler.command
        for compiler in (toolchain.cc, toolchain.cxx, toolchain.cuda_host_compiler)
        if compiler
    ):
        raise ShapeError("a compiler has no command")
    shelves = from_data(tuple[_Shelf, ...], data.get("shelves"), "toolchain.shelves")
    shelved = {name: _shelved(name, shelf) for shelf in shelves for name in shelf.names.split()}
    return replace(toolchain, linkable={**shelved, **toolchain.linkable})


def _shelf_of(library: Library) -> _Shelf:
    return _Shelf(library.root, library.version, library.include_dirs, library.library_dirs)


def _shelved(name: str, shelf: _Shelf) -> Library:
    return Library(name, shelf.version, shelf.root, shelf.include_dirs, shelf.library_dirs, (name,))
