"""The `buildcfg` command, and `python -m buildcfg`.

Ctrl-C may come at any moment, so all that takes time to import is imported inside `run`.
"""

import gc
import sys

_INTERRUPTED = 130


def run() -> int:
    try:
        # A run keeps most of what it makes, so the search for cycles is put off, and skipped at exit.
        gc.set_threshold(1_000_000)
        from buildcfg.cli.signals import stopping_cleanly

        with stopping_cleanly():
            from buildcfg.cli.main import main

            status = main()
        gc.freeze()
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


if __name__ == "__main__":
    sys.exit(run())
