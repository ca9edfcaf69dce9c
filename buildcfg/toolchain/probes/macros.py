"""The numbers that a header defines, by which most libraries state their version."""

from __future__ import annotations

import re

from packaging.version import Version

_DEFINITION = re.compile(r"[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+\(?(\d{1,12})", re.ASCII)


def macro(header: str, name: str) -> int | None:
    at = header.find(name)
    while at >= 0:
        match = _DEFINITION.match(header, header.rfind("\n", 0, at) + 1)
        if match and match[1] == name:
            return int(match[2])
        at = header.find(name, at + 1)
    return None


def macro_version(header: str, *names: str) -> Version | None:
    """The version that macros such as X_MAJOR and X_MINOR spell."""
    parts = [macro(header, name) for name in names]
    return None if parts[0] is None else Version(".".join(str(part or 0) for part in parts))
