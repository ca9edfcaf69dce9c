"""The record in .buildcfg of what the last `init` saw and wrote.

The next run tells the user's edits from its own by it.
"""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.core.documents import MALFORMED
from buildcfg.core.files import read_bytes
from buildcfg.core.paths import PRIVATE
from buildcfg.core.text import in_tree
from buildcfg.toolchain.conda import store
from buildcfg.toolchain.host import Host

T = TypeVar("T")

RECORD = f"{PRIVATE}/configured.json"
BY_PROJECT = "project"
"""The generator of a fork whose sources the project around it compiles."""


@dataclass(frozen=True)
class Expected:
    """What the build should contain, for `verify` to compare with."""

    generator: str
    features: dict[str, bool]
    asked: list[str]
    """The features that the user chose, rather than detection."""
    archs: list[int]
    libraries: dict[str, str]
    """A library's name up to its first dot -> the file that was chosen."""


@dataclass(frozen=True)
class InitRecord:
    """The contents of .buildcfg/configured.json. The field names are its keys."""

    seen: dict[str, str]
    """The Makefile's own values."""
    edits: dict[str, list[str]]
    """Name -> value and file, for the user's edits that still count."""
    config: str
    """Makefile.config as generated, without the user's own lines."""
    expected: Expected
    values: dict[str, str]
    """The settings that were decided."""
    environment: str = ""
    """The folder of the one that `--install` made."""

    @property
    def installed_environment(self) -> Path | None:
        """The environment, if it is there and is this user's. The record may have come with the tree."""
        prefix = Path(self.environment)
        return prefix if self.environment and store.is_installed(prefix) else None

    def serialise(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()


def read_record(root: Path) -> InitRecord | None:
    """Reads the record of the last `init`. A damaged one counts as none, since `init` can write it again."""
    if not (root / RECORD).is_file():
        return None
    try:
        stored = json.loads(read_bytes(root / RECORD))
        return InitRecord(
            {name: str(value) for name, value in stored["seen"].items()},
            {name: [str(value), str(file)] for name, (value, file) in stored["edits"].items()},
            str(stored["config"]),
            _expected(stored["expected"]),
            {name: str(value) for name, value in stored.get("values", {}).items()},
            str(stored.get("environment", "")),
        )
    except MALFORMED:
        return None


def _expected(stored: Any) -> Expected:
    """Does without `from_data`, whose import would slow down every `check`."""
    return Expected(
        _typed(str, stored["generator"]),
        {name: _typed(bool, is_on) for name, is_on in stored["features"].items()},
        [_typed(str, feature) for feature in _typed(list, stored["asked"])],
        [int(arch) for arch in _typed(list, stored["archs"])],
        {name: _typed(str, file) for name, file in stored["libraries"].items()},
    )


def _typed(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def require_record(root: Path) -> InitRecord:
    if record := read_record(root):
        return record
    raise BuildcfgError(
        "not-configured", "This tree has not been configured.", f"Run {in_tree('init', root)}"
    )


def in_environment(root: Path, host: Host) -> Host:
    """Returns the machine with the tree's environment active, if it has one."""
    record = read_record(root)
    if record and record.environment and Path(record.environment).is_dir():
        return store.activated(host, Path(record.environment))
    return host
