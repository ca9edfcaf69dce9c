"""The Python API. Each function runs the command of the same meaning, and types its JSON keys.

Nothing here prints or exits. What is found is returned; `BuildcfgError` is raised where the command
could not run at all.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from buildcfg.cli.main import run_command
from buildcfg.cli.output import json_text
from buildcfg.core.diagnostics import BuildcfgError as BuildcfgError
from buildcfg.core.diagnostics import Finding, has_error
from buildcfg.core.diagnostics import InputError as InputError

StrPath = str | os.PathLike[str]
Switches = Mapping[str, str | int | bool]


@dataclass(frozen=True)
class Machine:
    """Where to look for the toolchain, or which other machine to judge for."""

    prefixes: Sequence[StrPath] = ()
    cuda_root: StrPath | None = None
    cudnn_root: StrPath | None = None
    assume: Mapping[str, str] | None = None
    toolchain: StrPath | None = None
    """A file with the output of `buildcfg doctor --json`."""


@dataclass(frozen=True)
class Result:
    findings: tuple[Finding, ...]
    """The most important first."""
    data: Mapping[str, Any]
    """All that the command prints with `--json`."""

    @property
    def ok(self) -> bool:
        return not has_error(self.findings)


@dataclass(frozen=True)
class Component:
    version: str | None
    root: Path | None


@dataclass(frozen=True)
class Detection(Result):
    cuda: Component | None
    cudnn: Component | None
    opencv: Component | None
    protobuf: Component | None
    blas: Component | None


@dataclass(frozen=True)
class Configuration(Result):
    """If it is not `ok`, nothing was written and these are empty."""

    settings: Mapping[str, str]
    archs: tuple[str, ...]
    patches: Mapping[str, tuple[str, ...]]
    changed: tuple[str, ...]


def detect(machine: Machine | None = None) -> Detection:
    """The toolchain, as `buildcfg doctor` finds it."""
    result = _run("doctor", [], machine, {})

    def component(name: str) -> Component | None:
        found = result.data["toolchain"][name]
        return Component(found["version"], Path(found["root"]) if found["root"] else None) if found else None

    return Detection(
        result.findings, result.data, *map(component, ("cuda", "cudnn", "opencv", "protobuf", "blas"))
    )


def check(
    path: StrPath = ".",
    switches: Switches | None = None,
    *,
    fix: bool = False,
    model: StrPath | None = None,
    arch: str | Sequence[str] = (),
    machine: Machine | None = None,
) -> Result:
    """The mistakes in a tree, or in one Makefile or Makefile.config, as `buildcfg check` finds them."""
    return _run("check", _words(path, switches), machine, {"fix": fix, "model": model, "arch": arch})


def configure(
    path: StrPath = ".",
    switches: Switches | None = None,
    *,
    preset: StrPath | None = None,
    generator: Literal["make", "cmake"] | None = None,
    patch: bool = True,
    dry_run: bool = False,
    arch: str | Sequence[str] = (),
    machine: Machine | None = None,
) -> Configuration:
    """Configures and patches a tree, as `buildcfg init` does. `buildcfg undo` reverses it."""
    options = {"preset": preset, "generator": generator, "no-patch": not patch, "dry-run": dry_run}
    result = _run("init", _words(path, switches), machine, {**options, "arch": arch})
    data = result.data
    return Configuration(
        result.findings,
        data,
        {name: setting["value"] for name, setting in data.get("settings", {}).items()},
        tuple(data.get("archs", ())),
        {id: tuple(files) for id, files in data.get("patches", {}).items()},
        tuple(change["file"] for change in data.get("changes", ())),
    )


def _words(path: StrPath, switches: Switches | None) -> list[str]:
    values = {
        name: int(value) if isinstance(value, bool) else value for name, value in (switches or {}).items()
    }
    # An absolute path cannot be taken for an option.
    return [str(Path(path).absolute()), *(f"{name}={value}" for name, value in values.items())]


def _run(command: str, words: list[str], machine: Machine | None, options: Mapping[str, object]) -> Result:
    machine = machine or Machine()
    options = {
        **options,
        "prefix": machine.prefixes,
        "cuda-root": machine.cuda_root,
        "cudnn-root": machine.cudnn_root,
        "assume": [f"{key}={value}" for key, value in (machine.assume or {}).items()],
        "toolchain": machine.toolchain,
    }
    flags = [word for name, value in options.items() for word in _option(name, value)]
    report = run_command([command, *words, *flags, "--json"])
    return Result(tuple(report.ordered_findings), json.loads(json_text(report)))


def _option(name: str, value: object) -> list[str]:
    if isinstance(value, bool) or value is None:
        return [f"--{name}"] if value else []
    values = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [f"--{name}={os.fspath(one) if isinstance(one, os.PathLike) else one}" for one in values]
