"""Locks on folders. They leave no file in the tree, and the system frees them when a run is killed."""

from __future__ import annotations

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from buildcfg.core.diagnostics import BuildcfgError


@contextlib.contextmanager
def exclusive(folder: Path, holder: str, patience: float = 0) -> Iterator[None]:
    """`holder` says who else might have the lock; `patience` is how many seconds to wait for them."""
    deadline = time.monotonic() + patience
    with contextlib.ExitStack() as held:
        while not _acquire(folder, held):
            if time.monotonic() >= deadline:
                raise BuildcfgError(
                    "tree-busy",
                    f"{holder} is at work in this tree, so nothing was done.",
                    "Wait until it ends, or stop it, then run the command again.",
                )
            time.sleep(0.05)
        yield


def _acquire(folder: Path, held: contextlib.ExitStack) -> bool:
    if sys.platform != "win32":
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as refusal:
            os.close(descriptor)
            if isinstance(refusal, BlockingIOError):
                return False
        else:
            held.callback(os.close, descriptor)
            return True
    return _acquire_stand_in(folder, held)


def _acquire_stand_in(folder: Path, held: contextlib.ExitStack) -> bool:
    """Windows and some network file systems cannot lock a folder. A temporary file stands for it."""
    import hashlib
    import tempfile

    import filelock

    key = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    try:
        held.enter_context(filelock.FileLock(Path(tempfile.gettempdir(), f"buildcfg-{key}.lock"), timeout=0))
    except filelock.Timeout:
        return False
    return True
