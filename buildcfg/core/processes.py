"""Ties a program that buildcfg starts, and all that it starts in turn, to buildcfg's own life."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator

_GRACE_SECONDS = 3
# A process that is killed can do nothing more, but the system closes its pipes, and this shell sees that.
_WATCHER = (
    f'read done || {{ kill -TERM "-$1" && kill -CONT "-$1" && sleep {_GRACE_SECONDS} && kill -KILL "-$1"; }}'
)


@contextlib.contextmanager
def supervised(process: subprocess.Popen[bytes]) -> Iterator[None]:
    """Ends the process and its children if the block raises or buildcfg dies.

    The process must have been started with `start_new_session=True`, and the block must wait for it.
    """
    with contextlib.ExitStack() as stack:
        try:
            if sys.platform != "win32":
                stack.enter_context(_watched(process.pid))
                stack.enter_context(_suspended_with_us(process.pid))
            yield
        except BaseException:
            _end(process)
            raise


def _end(process: subprocess.Popen[bytes]) -> None:
    """Asks first, so that make can delete a target that is half written."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
        return
    try:
        _signal_group(process.pid, signal.SIGTERM)
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE_SECONDS)
    finally:
        _signal_group(process.pid, signal.SIGKILL)


@contextlib.contextmanager
def _watched(group: int) -> Iterator[None]:
    watcher = subprocess.Popen(
        ["/bin/sh", "-c", _WATCHER, "sh", str(group)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={"PATH": os.defpath},
        start_new_session=True,
    )
    try:
        yield
    finally:
        watcher.communicate(b"done\n")


@contextlib.contextmanager
def _suspended_with_us(group: int) -> Iterator[None]:
    """Passes Ctrl-Z on, since the terminal does not reach another session."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGTSTP) != signal.SIG_DFL:
        yield
        return

    def suspend(number: int, frame: object) -> None:
        _signal_group(group, signal.SIGSTOP)
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)  # Returns when the user resumes the job.
        signal.signal(signal.SIGTSTP, suspend)
        _signal_group(group, signal.SIGCONT)

    signal.signal(signal.SIGTSTP, suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)


def _signal_group(group: int, number: int) -> None:
    with contextlib.suppress(OSError):  # All of them have ended.
        os.killpg(group, number)
