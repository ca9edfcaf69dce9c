"""Reads pkg-config files, so that the program need not be installed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from buildcfg.core.files import matching, read

_ENTRY = re.compile(r"^[ \t]*([\w.]+)[ \t]*([:=])[ \t]*([^#\r\n]*)", re.MULTILINE)
_REQUIREMENT = re.compile(r"([^\s,<>=!]+)(?:\s*[<>=!]+\s*[^\s,]+)?")
_WORD = re.compile(r"""(?:\\.|"[^"]*"|[^\s"])+""")


def flags(package: str, folders: Sequence[Path], field: str) -> list[str]:
    """The words of `Libs` or `Cflags`, the package's own before those of what it requires."""
    words, packages = [], [package]
    for name in packages:
        for file in [path for folder in folders for path in matching(folder, f"{name}.pc")][:1]:
            fields = _fields(file)
            words += [re.sub(r'\\(.)|"', r"\1", word) for word in _WORD.findall(fields.get(field, ""))]
            required = dict.fromkeys(_REQUIREMENT.findall(fields.get("Requires", "")))
            packages += [other for other in required if other not in packages]
    return list(dict.fromkeys(words))


def _fields(file: Path) -> dict[str, str]:
    variables = {"pcfiledir": file.parent.as_posix().replace(" ", "\\ ")}
    fields: dict[str, str] = {}
    for name, kind, value in _ENTRY.findall(read(file)):
        expanded = re.sub(r"\$\{([\w.]+)\}", lambda match: variables.get(match[1], ""), value.strip())
        (variables if kind == "=" else fields)[name] = expanded
    return fields
