"""Locks on folders. They leave no file in the tree, and the system frees them when a run is killed.

The lock is taken on the folder itself. That needs no write access, and it holds between users, between
a container and its host, and however the path is spelt. A lock file somewhere else would hold only
between runs that agree on its place and may all open it.
"""

from __future__ import annotations

import contextlib
import hashlib
import logging
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.05


@contextlib.contextmanager
def exclusive(folder: Path, holder: str, timeout: float = 0) -> Iterator[None]:
    """Locks the folder, waiting up to `timeout` seconds. `holder` says who else might have the lock."""
    with contextlib.ExitStack() as held:
        try:
            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            deadline = time.monotonic() + timeout
            while not _try_lock(descriptor):
                if time.monotonic() >= deadline:
                    raise _busy(holder)
                time.sleep(_POLL_SECONDS)
            _log.debug("Locked %s", folder)
        except OSError:  # Windows and some network file systems cannot lock a folder.
            _lock_temporary_file(folder, holder, timeout, held)
        yield


def _try_lock(descriptor: int) -> bool:
    import fcntl  # Windows has none, but cannot open a folder either.

    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _lock_temporary_file(folder: Path, holder: str, timeout: float, held: contextlib.ExitStack) -> None:
    """Locks a file that is named after the folder. filelock refuses a link that was put in its place."""
    import filelock  # Slow to import.

    key = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    file = Path(tempfile.gettempdir(), f"buildcfg-{key}.lock")
    try:
        held.enter_context(filelock.FileLock(file, timeout))
    except filelock.Timeout:
        raise _busy(holder) from None
    except OSError as cause:
        raise BuildcfgError(
            "write-failed",
            f"Cannot lock the tree with {file}: {cause.strerror}. Nothing was done.",
            "Remove that file, or set TMPDIR to a folder of your own.",
        ) from cause
    _log.debug("Locked %s with %s", folder, file)


def _busy(holder: str) -> BuildcfgError:
    return BuildcfgError(
        "tree-busy",
        f"{holder} is at work in this tree, so nothing was done.",
        "Wait until it ends, or stop it, then run the command again.",
    )
