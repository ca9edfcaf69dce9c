"""Text files in whatever encoding people saved them.

A file that buildcfg may write back is read exactly (`read_text`). One that it only learns from is
read as a clean copy would be (`read_clean`, `clean_blocks`).
"""

from __future__ import annotations

import codecs
import contextlib
import fnmatch
import io
import os
import re
import time
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from buildcfg.core.diagnostics import InputError

MAX_BYTES = 8 * 1024 * 1024
BLOCK_BYTES = 1024 * 1024
_LATIN_1 = "buildcfg.latin-1"


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except OSError as cause:
        raise InputError(
            "unreadable-input",
            f"Cannot read {path}: {cause.strerror}.",
            "Check the path and its permissions.",
        ) from cause


def read_stream(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(
            "unreadable-input",
            f"{name} is larger than {MAX_BYTES >> 20} MiB, far beyond any build file.",
            "Check that this is the file you meant.",
        )
    return data


def wide_encoding(data: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec of the data, if it has one. PowerShell writes such files."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = data[0:8:2], data[1:8:2]
    if len(data) >= 8 and all(even) and not any(odd):
        return "utf-16-le"
    if len(data) >= 8 and all(odd) and not any(even):
        return "utf-16-be"
    return None


def decode(data: bytes, name: str) -> str:
    """Bytes that are not UTF-8 are kept as surrogates, so `encode` gives them back unchanged."""
    wide = wide_encoding(data)
    text = data.decode(wide, "replace") if wide else data.decode("utf-8", "surrogateescape")
    return _only_text(text, name)


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def printable(text: str) -> str:
    """Shows the bytes that `decode` kept as surrogates."""
    return encode(text).decode("utf-8", "replace")


def read_clean(path: Path) -> str:
    """The whole of what `clean_blocks` gives, for a file of limited size that must be text."""
    return _only_text("".join(clean_blocks(io.BytesIO(read_bytes(path)))), str(path))


def clean_blocks(stream: BinaryIO) -> Iterator[str]:
    """A stream of any size, in blocks of whole lines, with no byte-order mark and every line end as LF.

    Bytes that are not UTF-8 count as Latin-1. Only a line longer than `BLOCK_BYTES` is ever cut.
    """
    data = stream.read(BLOCK_BYTES)
    wide = wide_encoding(data)
    characters = codecs.getincrementaldecoder(wide or "utf-8-sig")("replace" if wide else _LATIN_1)
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    rest = ""
    while data:
        text = rest + decoder.decode(data)
        end = text.rfind("\n") + 1 or (len(text) if len(text) > BLOCK_BYTES else 0)
        if end:
            yield text[:end]
        rest, data = text[end:], stream.read(BLOCK_BYTES)
    if rest := rest + decoder.decode(b"", final=True):
        yield rest


def _only_text(text: str, name: str) -> str:
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        message = f"{name} is not a text file: line {line} has a NUL byte in it."
        raise InputError("unreadable-input", message, "Check that this is the file you meant.")
    return text


def _as_latin_1(problem: UnicodeError) -> tuple[str, int]:
    assert isinstance(problem, UnicodeDecodeError)
    return problem.object[problem.start : problem.end].decode("latin-1"), problem.end


codecs.register_error(_LATIN_1, _as_latin_1)


# MERGED: Looks at files and folders that may not be there. What is missing or unreadable counts as empty.


_WILDCARD = re.compile(r"[*?\[]")


def read(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return "".join(clean_blocks(stream))
    except (OSError, ValueError):
        return ""


def matching(folder: Path, *patterns: str) -> list[Path]:
    """What exists under `folder`, in the order of the patterns. Dangling links do not count."""
    found: list[Path] = []
    for pattern in patterns:
        with contextlib.suppress(OSError):
            paths = folder.glob(pattern) if "**" in pattern else _expand(str(folder), pattern)
            found += sorted(map(Path, filter(os.path.exists, paths)))
    return found


def _expand(folder: str, pattern: str) -> list[str]:
    """Detection tries a thousand patterns, and `Path.glob` would take most of its time."""
    paths = [folder]
    for part in pattern.split("/"):
        parents = [path.rstrip("/\\") + "/" for path in paths]
        if wildcard := _WILDCARD.search(part):
            listed = ((parent, names_in(parent, part[: wildcard.start()])) for parent in parents)
            paths = [
                parent + name for parent, names in listed if names for name in fnmatch.filter(names, part)
            ]
        else:
            paths = [parent + part for parent in parents]
    return paths


def names_in(folder: str | Path, start: str = "") -> list[str]:
    """Those that start so, in order. As on Windows' own disks, letter case does not count there."""
    try:
        status = os.stat(folder)  # noqa: PTH116
        # A change in the same tick of the clock would not show in the folder's time.
        settled = time.time() - status.st_ctime > 2 and os.name != "nt"
        names = (_listing if settled else _listing.__wrapped__)(
            str(folder).rstrip("/") + "/", status.st_ctime_ns
        )
    except (OSError, ValueError):
        return []
    if os.name == "nt":
        return [name for name in names if name.lower().startswith(start.lower())]
    return names[bisect_left(names, start) : bisect_left(names, start + "\U0010ffff")]


@lru_cache(maxsize=256)
def _listing(folder: str, _changed: int) -> list[str]:
    return sorted(os.listdir(folder))  # noqa: PTH208


# MERGED: Paths as people type them.


def expanded(text: str) -> Path:
    """With `~` replaced. Unlike pathlib, it leaves an unknown user's as it is rather than raise."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
