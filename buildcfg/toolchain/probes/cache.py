"""Remembers what tools answered, for as long as nothing that an answer rests on has changed.

Only answers are kept. Folders and headers are read anew each time, so a new library is seen at once.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

from buildcfg.core.documents import MALFORMED
from buildcfg.core.files import matching, read
from buildcfg.toolchain.host import Host, RunResult

# Variables that differ from one prompt or terminal to the next. Every other may matter to a tool.
_PASSING = re.compile(r"_|(OLD)?PWD|SHLVL|COLUMNS|LINES|WINDOWID|(SSH|TERM|TMUX|DBUS|VSCODE).*|.*_SESSION.*")
_PATH = re.compile(r"""(?:\b[A-Za-z]:)?[/\\][^\s"():]+""")
_XCODE_CHOICE = "/var/db/xcode_select_link"


def run_cached(
    host: Host, command: Sequence[str | Path], stdin: str = "", cwd: Path | None = None, state: str = ""
) -> RunResult:
    """Like `Host.run`. `state` describes whatever else than files and variables the answer rests on."""
    words, folder = list(map(str, command)), _folder(host)
    programs = _programs(host, words) if folder else []
    if folder is None or any(map(is_opaque, programs)):
        return host.run(command, stdin, cwd)
    variables = sorted(pair for pair in host.environment.items() if not _PASSING.fullmatch(pair[0]))
    circumstances = _digest([state, variables, _stamps([*programs, host.path(_XCODE_CHOICE)])])
    file = folder / f"{_digest([words, stdin])}.json"
    with contextlib.suppress(OSError, *MALFORMED):
        kept = json.loads(file.read_bytes())
        if kept["seal"] == _digest([circumstances, kept["output"], _stamps(kept["files"])]):
            return RunResult(kept["output"])
    result = host.run(command, stdin, cwd)
    if not result.problem:  # A failure may be mended anywhere, so it is never kept.
        # A compiler names what it used: the program behind its driver, headers, libraries.
        files = sorted(filter(os.path.isfile, set(_PATH.findall(f"{result.output}\n{result.stderr}"))))
        seal = _digest([circumstances, result.output, _stamps(files)])
        _keep(file, json.dumps({"seal": seal, "files": files, "output": result.output}))
    return result


def _folder(host: Host) -> Path | None:
    if "BUILDCFG_CACHE" in host.environment:
        return next(iter(host.folders("BUILDCFG_CACHE")), None)
    usual = "Library/Caches" if host.system == "Darwin" else ".cache"
    homes = host.folders("XDG_CACHE_HOME") + host.folders("LOCALAPPDATA")
    homes += [home / usual for home in host.folders("HOME")]
    return homes[0] / "buildcfg" if homes else None


def _programs(host: Host, words: Sequence[str]) -> list[Path]:
    """What the command may start."""
    programs = [host.which(word) or Path(word) for word in words[:2] if not word.startswith("-")]
    # A link from gcc to ccache or its like starts the next gcc on PATH.
    posing = [path.name for path in programs if path.name not in path.resolve().name.split("-")]
    programs += [
        path for name in posing for folder in host.folders("PATH") for path in matching(folder, name)
    ]
    return programs + list(filter(None, map(forwarded_to, programs)))


def _stamps(paths: Iterable[str | Path]) -> list[object]:
    """The change time tells even a replacement of the same size and date."""
    stamps: list[object] = []
    for path in paths:
        with contextlib.suppress(OSError):
            status = Path(path).stat()
            stamps.append([str(path), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns])
    return stamps


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def _keep(file: Path, text: str) -> None:
    temporary = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    with contextlib.suppress(OSError):
        try:
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            temporary.write_text(text, "ascii")
            temporary.replace(file)
        finally:
            temporary.unlink(missing_ok=True)


# MERGED: What stands behind a script that only hands over to another program.


_FORWARDER = re.compile(r'(?:#.*\n|\n)+exec +"?(/[\w./+-]+)"? +"\$@"\s*')


def is_script(path: Path) -> bool:
    try:
        with path.open("rb") as stream:
            return stream.read(2) == b"#!"
    except OSError:
        return False


def forwarded_to(path: Path) -> Path | None:
    """The program of a script that does nothing but start it."""
    match = _FORWARDER.fullmatch(read(path)) if is_script(path) else None
    return Path(match[1]) if match else None


def is_opaque(path: Path) -> bool:
    """Whether the program may start another tomorrow, with no change to itself."""
    if target := forwarded_to(path):
        return is_script(target)
    return is_script(path) or path.parent.name == "shims" or path.resolve().name == "snap"


def behind_pip_cmake(path: Path) -> Path:
    """pip's `cmake` starts Python only to start the real one."""
    is_pips = is_script(path) and "from cmake import cmake" in read(path)
    real = (
        matching(path.resolve().parent.parent, "lib/python3*/*-packages/cmake/data/bin/cmake")
        if is_pips
        else []
    )
    return real[0] if len(real) == 1 else path


def behind_shim(host: Host, path: Path) -> Path:
    """The program that a shim of pyenv would start. Asking pyenv takes a tenth of a second."""
    pyenv = path.parent.parent
    if path.parent.name != "shims" or not matching(pyenv, "versions"):
        return path
    here = Path.cwd()
    files = [file for folder in (here, *here.parents) for file in matching(folder, ".python-version")]
    chosen = host.environment.get("PYENV_VERSION") or read(next(iter(files), pyenv / "version"))
    for name in chosen.replace(":", " ").split():
        if found := matching(pyenv / "versions" / name / "bin", path.name):
            return found[0]
    return path
