"""Makes every request to stop act like Ctrl-C, which ends a build and rolls a write back."""

from __future__ import annotations

import contextlib
import signal
import sys
from collections.abc import Iterator

_STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextlib.contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Raises KeyboardInterrupt in the block at a signal. SIGTERM and SIGHUP then end the process as usual."""
    received: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    def report_unraisable(failure: sys.UnraisableHookArgs) -> None:
        # Python cannot raise from a finaliser, and imports run some. It would print a traceback instead.
        if failure.exc_type is not KeyboardInterrupt:
            sys.__unraisablehook__(failure)

    # nohup ignores SIGHUP, and that must last.
    handled = [number for number in _STOPPING if signal.getsignal(number) != signal.SIG_IGN]
    sys.unraisablehook = report_unraisable
    try:
        for number in handled:
            signal.signal(number, interrupt)
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
        if received and received[0] != signal.SIGINT:
            signal.raise_signal(received[0])
        if received:  # An import that was interrupted may have failed with some other error.
            raise KeyboardInterrupt
