"""Stopping: the signals that ask for it, and the wait for the host's browser to save."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from spyhost.cli.printer import Printer
from spyhost.web.app import WebApp

SECONDS_FOR_AN_OPEN_PAGE = 4
SECONDS_TO_OPEN_A_PAGE = 10
POLL_SECONDS = 0.02


@contextmanager
def stop_signals() -> Iterator[list[int]]:
    """Only records them, because an exception could strike in the middle of a move or a frame."""
    received: list[int] = []
    previous = {}
    # SIGBREAK is Windows's, and SIGHUP is a Unix terminal being closed, unless under nohup.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and (name, signal.getsignal(number)) != ("SIGHUP", signal.SIG_IGN):
            with suppress(ValueError):  # not the main thread
                previous[number] = signal.signal(number, lambda got, _: received.append(got))
    try:
        yield received
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def stop_after_saving(
    web: WebApp, output: Printer, open_host_page: Callable[[], None] | None, signals: list[int]
) -> None:
    """The Host page saves when it hears of the stop, and the port stays open until it has.

    One more signal ends the wait, unless it is SIGHUP, which a closing terminal may send twice.
    """
    handled = min(len(signals), 1)

    def is_done() -> bool:
        is_hurried = any(signal.Signals(number).name != "SIGHUP" for number in signals[handled:])
        return is_hurried or web.is_memory_saved

    def wait(seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not is_done() and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)

    has_a_page = web.has_a_page_that_saves
    web.announce_stop()
    if not is_done() and (has_a_page or open_host_page):
        output.print("Saving this evening in the browser. Press Ctrl-C to stop at once.")
        wait(SECONDS_FOR_AN_OPEN_PAGE if has_a_page else 0)
        if open_host_page and not is_done():
            open_host_page()
            wait(SECONDS_TO_OPEN_A_PAGE)
        if not web.is_memory_saved:
            output.print("The browser has not saved the latest changes.")
    web.close()
