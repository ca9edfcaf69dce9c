"""Text for a terminal or a pipe, whatever its encoding."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TextIO

from buildcfg.textfile import printable


def takes_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
    return forced or (stream.isatty() and os.environ.get("TERM") != "dumb")


def write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    if text:
        print(printable(text).encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def table(rows: Iterable[Sequence[str]], indent: str = "  ") -> list[str]:
    """Aligned columns. Long paths are not wrapped, so that they can be copied."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [(indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]
