"""What the last `init` saw and wrote, by which the next one tells the user's edits from its own."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from buildcfg.filenames import PRIVATE
from buildcfg.jsonfile import MALFORMED
from buildcfg.serialising import from_data
from buildcfg.textfile import read_bytes

RECORD = f"{PRIVATE}/configured.json"


@dataclass(frozen=True)
class Expected:
    """What the build should come to."""

    generator: str
    features: dict[str, bool]
    asked: list[str]
    """The features that the user chose, rather than detection."""
    archs: list[int]
    libraries: dict[str, str]
    """A library's name up to its first dot -> the file that was chosen."""


@dataclass(frozen=True)
class Record:
    seen: dict[str, str]
    """The Makefile's own values."""
    edits: dict[str, list[str]]
    """Name -> value and file, for the user's edits that still count."""
    config: str
    """Makefile.config as generated, without the user's own lines."""
    expected: Expected
    values: dict[str, str]
    """The settings that were decided."""

    def serialise(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()


def read_record(root: Path) -> Record | None:
    """A damaged record counts as none: everything in it can be worked out or asked for again."""
    if not (root / RECORD).is_file():
        return None
    try:
        stored = json.loads(read_bytes(root / RECORD))
        return Record(
            {name: str(value) for name, value in stored["seen"].items()},
            {name: [str(value), str(file)] for name, (value, file) in stored["edits"].items()},
            str(stored["config"]),
            from_data(Expected, stored["expected"], "expected"),
            {name: str(value) for name, value in stored.get("values", {}).items()},
        )
    except MALFORMED:
        return None
