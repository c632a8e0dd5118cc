"""Printing for a server, which must go on when its output is closed, broken or blocked."""

import io
import os
import queue
import sys
import threading
from contextlib import suppress

import click

MAX_WAITING = 1000
FLUSH_SECONDS = 0.3


def make_streams_safe() -> None:
    _fill_closed_descriptors()
    # Python flushes these on its way out. With a buffer, a broken one would make the exit status
    # 120, and a blocked one would hold it up for ever.
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        raw = getattr(getattr(stream, "buffer", None), "raw", None)
        if raw and stream is getattr(sys, f"__{name}__"):
            unbuffered = io.TextIOWrapper(raw, stream.encoding, stream.errors, write_through=True)
            setattr(sys, name, unbuffered)


def _fill_closed_descriptors() -> None:
    """Otherwise a phone's socket could become descriptor 2, and be sent what is meant for it."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


class Printer:
    """Prints on a thread of its own. A full pipe, or a click in a Windows console, blocks it."""

    def __init__(self, *, err: bool = False) -> None:
        self._err = err
        self._waiting: queue.Queue[str | threading.Event] = queue.Queue(MAX_WAITING)
        threading.Thread(target=self._run, name="printer", daemon=True).start()

    def print(self, text: str) -> None:
        with suppress(queue.Full):
            self._waiting.put_nowait(text)

    def wait(self) -> None:
        """Wait briefly for everything to be printed."""
        printed = threading.Event()
        with suppress(queue.Full):
            self._waiting.put_nowait(printed)
            printed.wait(FLUSH_SECONDS)

    def _run(self) -> None:
        while True:
            item = self._waiting.get()
            if isinstance(item, threading.Event):
                item.set()
            else:
                with suppress(OSError, ValueError):  # broken, or closed
                    click.echo(item, err=self._err, color=True)
