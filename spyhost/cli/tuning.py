"""Settings of the allocator and the interpreter that suit a server."""

import ctypes
import gc
import sys
from contextlib import suppress

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8  # from glibc's malloc.h
LARGE_BLOCK_BYTES = 128 * 1024
# While another thread is busy, each send of a view waits this long for the interpreter.
SWITCH_SECONDS = 0.0002


def tune_allocator() -> None:
    """Call this before any thread starts.

    glibc gives each thread a heap of its own, where the megabytes that it took to build an asset
    then stay. With one heap they are used again, and large blocks go back to the system.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(M_ARENA_MAX, 1)
            mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES)


def tune_interpreter() -> None:
    """Call this once start-up is over."""
    gc.freeze()  # What start-up made lives for ever, and need not slow down each collection.
    gc.enable()
    sys.setswitchinterval(SWITCH_SECONDS)
