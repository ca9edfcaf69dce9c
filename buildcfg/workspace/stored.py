"""The form of the lists that buildcfg keeps in a tree. A tree may come from anyone, so none is trusted."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import PurePath
from typing import Any, TypeVar

from buildcfg.errors import InputError, newer_format
from buildcfg.filenames import PRIVATE
from buildcfg.jsonfile import MALFORMED, problem_of
from buildcfg.workspace.changes import LINK_MODE, is_version_control

_VERSION = 1
_Entry = TypeVar("_Entry")


def stored(entries: list[dict[str, object]]) -> bytes:
    return json.dumps({"version": _VERSION, "steps": entries}, indent=1).encode()


def read_stored(data: bytes, name: str, read_entry: Callable[[Any], _Entry]) -> list[_Entry]:
    try:
        document = json.loads(data)
        version = int(document["version"])
        if version > _VERSION:
            raise newer_format(version, _VERSION, name)
        return [read_entry(entry) for entry in document["steps"]]
    except MALFORMED as cause:
        raise InputError(
            "damaged-journal",
            f"This record of changes cannot be read ({problem_of(cause)}), so they could not be undone.",
            f"Take what you need from {PRIVATE}/originals, then delete {PRIVATE} and this file.",
            name,
        ) from cause


def checked_path(text: str) -> str:
    path = PurePath(text)
    strays = path.anchor or ".." in path.parts or is_version_control(path)
    if strays or not path.parts or b"\0" in os.fsencode(text):
        raise ValueError(f"{text!r} is not a file of this tree")
    return path.as_posix()


def checked_mode(mode: object) -> int:
    if not (isinstance(mode, int) and (0 <= mode <= 0o7777 or mode == LINK_MODE)):
        raise ValueError(f"{mode!r} is not a file mode")
    return mode
