"""The command line. `main` is the package's only public name."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

__all__ = ["main"]

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> None:
    """Run spyhost with these arguments, by default the process's own. Exits when it fails."""
    if argv is None:
        # Until the port is open there is nothing to tidy, and in the middle of an import a
        # KeyboardInterrupt can be swallowed, or come out as the traceback of another error.
        with suppress(ValueError):  # not the main thread
            signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
        gc.disable()  # imports make little garbage, and looking for it takes a tenth of start-up
    try:
        from spyhost.cli.command import run

        status = run(argv)
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status:
        sys.exit(status)
