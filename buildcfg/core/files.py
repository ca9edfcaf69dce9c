"""Finds files, and reads them in whatever encoding people saved them.

There are three ways to read one:

- `read_text` keeps every byte, for a file that buildcfg may write back.
- `read_clean` and `clean_blocks` drop the byte-order mark and turn every line end into LF, for a file
  that buildcfg only learns from.
- `read` is like `read_clean`, for a file that need not exist.

All of them refuse a device or a named pipe, which a tree may hold or link to, and which may never end.
"""

from __future__ import annotations

import codecs
import contextlib
import fnmatch
import io
import itertools
import json
import os
import re
import stat
import sys
from bisect import bisect_left
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from buildcfg.core.diagnostics import InputError

MAX_BYTES = 8 * 1024 * 1024
BLOCK_BYTES = 1024 * 1024
_AS_WINDOWS_1252 = "buildcfg.windows-1252"
"""The name of a codec error handler."""
_MOST_BLOCKS = 64
_SMALL_BYTES = 64 * 1024
_WILDCARD = re.compile(r"[*?[]")
_LISTINGS: ContextVar[dict[str, list[str]]] = ContextVar("listings")
_TOP_FOLDERS = ("home", "media", "mnt", "content", "opt", "usr", "Users", "Library", "Applications")
# How a user hands a pipe over, as with <(command): /dev/fd/63
_OWN_DESCRIPTOR = re.compile(r"/dev/stdin|/(?:dev|proc/self)/fd/\d+")


def expanded(text: str) -> Path:
    """Returns the path with `~` expanded. Unlike pathlib, it does not raise for an unknown user."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def lacks_leading_slash(name: str) -> bool:
    """Tells whether a path that leads nowhere looks like an absolute one without its first character."""
    top, slash, _ = name.partition("/")
    return bool(slash) and top in _TOP_FOLDERS


def matching(folder: Path, *patterns: str) -> list[Path]:
    """Finds what matches the glob patterns under `folder`, in the order of the patterns.

    Dangling links do not count, and a folder that is missing or unreadable counts as empty.
    """
    found: list[Path] = []
    for pattern in filter(None, patterns):
        with contextlib.suppress(OSError, ValueError):
            if "**" in pattern:
                # Unlike glob.glob, it lists hidden files and does not descend into linked folders.
                paths = list(folder.glob(pattern))
            else:
                paths = [folder / name for name in _glob(str(folder), pattern)]
            found += sorted(filter(os.path.exists, paths))
    return found


def _glob(folder: str, pattern: str) -> list[str]:
    """Is `glob.glob`, but much faster on a system's large folders, and where nothing matches."""
    if not _WILDCARD.search(pattern):
        return [pattern] if os.path.lexists(os.path.join(folder, pattern)) else []  # noqa: PTH118
    above, last = os.path.split(pattern)
    found = []
    for parent in _glob(folder, above) if above else [""]:
        inside = os.path.join(folder, parent)  # noqa: PTH118
        if wildcard := _WILDCARD.search(last):
            names = names_in(inside, last[: wildcard.start()])
            names = fnmatch.filter(names, last) if names else []
        else:
            names = _glob(inside, last)
        found += [os.path.join(parent, name) for name in names]  # noqa: PTH118
    return found


def names_in(folder: str | Path, start: str = "") -> list[str]:
    """Lists the names in the folder that begin with `start`, sorted. On Windows, case is ignored.

    Hidden names are left out, unless `start` asks for them.
    """
    names = _listing(os.fspath(folder) or ".")
    if not start:
        return [name for name in names if name[0] != "."]
    if os.name == "nt":
        return [name for name in names if name.lower().startswith(start.lower())]
    following = itertools.islice(names, bisect_left(names, start), None)
    return list(itertools.takewhile(lambda name: name.startswith(start), following))


def _listing(folder: str) -> list[str]:
    known = _LISTINGS.get({})
    key = folder.rstrip("/")
    if key not in known:
        try:
            known[key] = sorted(os.listdir(folder))  # noqa: PTH208
        except OSError:
            known[key] = []
    return known[key]


@contextlib.contextmanager
def listing_folders_once() -> Iterator[None]:
    """Makes `matching` and `names_in` read each folder only once in the block, in this thread."""
    token = _LISTINGS.set(_LISTINGS.get({}))
    try:
        yield
    finally:
        _LISTINGS.reset(token)


def refuse_endless(path: Path) -> None:
    """Raises InputError for a device, a named pipe or a socket. Any other fault is left to the reader."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return
    if stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode):
        return
    # A link to /dev/null is a usual way to switch a file off.
    if os.path.realpath(path) == os.devnull or _OWN_DESCRIPTOR.fullmatch(str(path)):
        return
    kind = {stat.S_IFIFO: "a named pipe", stat.S_IFSOCK: "a socket"}.get(
        stat.S_IFMT(status.st_mode), "a device"
    )
    if path.is_symlink():
        kind = f"a link to {os.path.realpath(path)}, which is {kind}"
    message = f"{path} is {kind}, so reading it might never end."
    raise InputError("unreadable-input", message, "Delete it, or put an ordinary file in its place.")


def read_bytes(path: Path) -> bytes:
    """Reads a file of up to `MAX_BYTES`. Raises InputError if it is larger or unreadable."""
    refuse_endless(path)
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path))
    except OSError as cause:
        raise InputError(
            "unreadable-input",
            f"Cannot read {path}: {cause.strerror}.",
            "Check the path and its permissions.",
        ) from cause


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise InputError("unreadable-input", "Standard input is closed.", "Pipe the text in, or name a file.")
    return sys.stdin.buffer


def read_stream(stream: BinaryIO, name: str) -> bytes:
    """Reads a stream of up to `MAX_BYTES`. `name` is what an error message calls it."""
    # Room is set aside for all that is asked for, which takes longer than reading a small file.
    data = stream.read(_SMALL_BYTES)
    if len(data) == _SMALL_BYTES:
        data += stream.read(MAX_BYTES + 1 - len(data))
    if len(data) > MAX_BYTES:
        raise InputError(
            "unreadable-input",
            f"{name} is larger than {MAX_BYTES >> 20} MiB, far beyond any build file.",
            "Check that this is the file you meant.",
        )
    return data


def wide_encoding(data: bytes) -> str | None:
    """Returns the UTF-16 or UTF-32 codec of the data, if it has one. PowerShell writes such files."""
    encoding = json.detect_encoding(data)
    if encoding in ("utf-16", "utf-32"):  # It has a byte-order mark.
        return encoding
    # Without one, json goes by the NULs in four bytes. A UTF-8 log can start with stray ones.
    is_certain = any(data[:4]) and encoding == json.detect_encoding(data[4:8])
    return encoding if is_certain and not encoding.startswith("utf-8") else None


def read_text(path: Path) -> str:
    """Reads a text file as `decode` does, with its line ends and any UTF-8 byte-order mark."""
    return decode(read_bytes(path), str(path))


def decode(data: bytes, name: str) -> str:
    """Turns bytes into text. Those that are not UTF-8 become surrogates, which `encode` restores."""
    wide = wide_encoding(data)
    text = data.decode(wide, "replace") if wide else data.decode("utf-8", "surrogateescape")
    return _only_text(text, name)


def encode(text: str) -> bytes:
    """Turns text into UTF-8, restoring the bytes that `decode` kept as surrogates."""
    return text.encode("utf-8", "surrogateescape")


def printable(text: str) -> str:
    """Replaces the surrogates that `decode` left, which cannot be printed."""
    return encode(text).decode("utf-8", "replace")


def read_clean(path: Path) -> str:
    """Reads a text file of up to `MAX_BYTES` as `clean_blocks` does."""
    return _only_text("".join(clean_blocks(io.BytesIO(read_bytes(path)))), str(path))


def read(path: Path) -> str:
    """Reads a file as `clean_blocks` does. One that is missing or unreadable counts as empty."""
    refuse_endless(path)
    try:
        with path.open("rb") as stream:
            # Some of the system's files, such as those in /proc, look ordinary and have no end.
            return "".join(itertools.islice(clean_blocks(stream), _MOST_BLOCKS))
    except (OSError, ValueError):
        return ""


def clean_blocks(stream: BinaryIO) -> Iterator[str]:
    """Reads a stream of any size in blocks of whole lines, with no byte-order mark and LF for line ends.

    Only a line longer than `BLOCK_BYTES` is ever cut.
    """
    data = stream.read(BLOCK_BYTES)
    characters = codecs.getincrementaldecoder(wide_encoding(data) or "utf-8-sig")(_AS_WINDOWS_1252)
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    rest = ""
    while data:
        text = rest + decoder.decode(data)
        end = text.rfind("\n") + 1
        if not end and len(text) > BLOCK_BYTES:
            end = len(text)
        if end:
            yield text[:end]
        rest, data = text[end:], stream.read(BLOCK_BYTES)
    rest += decoder.decode(b"", final=True)
    if rest:
        yield rest


def _only_text(text: str, name: str) -> str:
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        message = f"{name} is not a text file: line {line} has a NUL byte in it."
        raise InputError("unreadable-input", message, "Check that this is the file you meant.")
    return text


def _as_windows_1252(problem: UnicodeError) -> tuple[str, int]:
    """Reads the bytes that are not valid Unicode as Windows-1252, which has all the letters of Latin-1.

    A log mixes the output of many programs, so no one encoding need fit it. A charset detector must
    choose one for the whole, and garbles all of a UTF-8 log for a single stray byte.
    """
    assert isinstance(problem, UnicodeDecodeError)
    return problem.object[problem.start : problem.end].decode("cp1252", "replace"), problem.end


codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)
