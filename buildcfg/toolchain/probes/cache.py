"""Remembers what tools answered, for as long as nothing that an answer rests on has changed.

Only answers are kept. Folders and headers are read anew each time, so a new library is seen at once.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import logging
import os
import re
import threading
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from buildcfg.core.documents import MALFORMED
from buildcfg.core.files import matching
from buildcfg.toolchain.host import Host, RunResult, describe_command, excerpt
from buildcfg.toolchain.probes.wrappers import forwarded_to, is_opaque

_log = logging.getLogger(__name__)
# Sample: /usr/lib/gcc/x86_64-linux-gnu/12/cc1 -E -quiet -v
_PATH = re.compile(r"""(?:\b[A-Za-z]:)?[/\\][^\s"():]+""")
_XCODE_CHOICE = "/var/db/xcode_select_link"
# Variables that differ from one prompt or terminal to the next. Every other may matter to a tool.
# Sample: SSH_TTY
_TERMINAL_VARIABLE = re.compile(
    r"_|(OLD)?PWD|SHLVL|COLUMNS|LINES|WINDOWID|(SSH|TERM|TMUX|DBUS|VSCODE).*|.*_SESSION.*"
)


def run_cached(
    host: Host,
    command: Sequence[str | Path],
    stdin: str = "",
    cwd: Path | None = None,
    state: str = "",
    is_answer: Callable[[RunResult], object] | None = None,
) -> RunResult:
    """Runs a command like `Host.run`, unless its answer is cached and still valid.

    `state` describes what the answer depends on, other than files and environment variables.
    The fix for a failure may be anywhere, so one is cached only if `is_answer` says that it is an answer.
    """
    arguments, folder = list(map(str, command)), _folder()
    if folder is None:
        return host.run(command, stdin, cwd)
    programs = _programs(host, arguments)
    if any(map(is_opaque, programs)):
        return host.run(command, stdin, cwd)
    variables = sorted(pair for pair in host.environment.items() if not _TERMINAL_VARIABLE.fullmatch(pair[0]))
    context = _digest([state, variables, _stamps([*programs, host.path(_XCODE_CHOICE)])])
    file = folder / f"{_digest([arguments, stdin])}.json"
    with contextlib.suppress(OSError, *MALFORMED):
        entry = json.loads(file.read_bytes())
        if entry["seal"] == _digest([context, entry["output"], entry["failure"], _stamps(entry["files"])]):
            _log.debug("cached answer of %s:%s", describe_command(command), excerpt(entry["output"]))
            return RunResult(entry["output"], *entry["failure"])
    result = host.run(command, stdin, cwd)
    if not result.problem or (is_answer and is_answer(result)):
        # A compiler names what it used: the program behind its driver, headers, libraries.
        files = sorted(filter(os.path.isfile, set(_PATH.findall(f"{result.output}\n{result.stderr}"))))
        failure = [result.problem, result.stderr, result.status] if result.problem else []
        seal = _digest([context, result.output, failure, _stamps(files)])
        _store(file, json.dumps({"seal": seal, "files": files, "output": result.output, "failure": failure}))
    return result


def _folder() -> Path | None:
    """Returns the cache folder of the user who runs buildcfg, or None to run without a cache."""
    named = os.environ.get("BUILDCFG_CACHE")
    if named is not None:
        return Path(named) if named else None
    import platformdirs  # So that detection with no cache needs no package.

    try:
        return platformdirs.user_cache_path("buildcfg", appauthor=False, opinion=False)
    except RuntimeError:  # The user has no home, as in a container started with a bare user id.
        return None


def _programs(host: Host, arguments: Sequence[str]) -> list[Path]:
    """Returns the programs that the command may start."""
    programs = [host.which(name) or Path(name) for name in arguments[:2] if not name.startswith("-")]
    # A link from gcc to ccache or its like starts the next gcc on PATH.
    aliases = [path.name for path in programs if path.name not in path.resolve().name.split("-")]
    programs += [
        path for name in aliases for folder in host.folders("PATH") for path in matching(folder, name)
    ]
    return programs + list(filter(None, map(forwarded_to, programs)))


def _stamps(paths: Iterable[str | Path]) -> list[object]:
    """Returns what identifies each file's content. ctime tells even a copy of the same size and date."""
    stamps: list[object] = []
    for path in paths:
        with contextlib.suppress(OSError):
            status = Path(path).stat()
            stamps.append([str(path), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns])
    return stamps


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def _store(file: Path, text: str) -> None:
    """Writes an entry atomically. A cache that cannot be written only costs time."""
    temporary = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    with contextlib.suppress(OSError):
        try:
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            temporary.write_text(text, "ascii")
            temporary.replace(file)
        finally:
            temporary.unlink(missing_ok=True)
