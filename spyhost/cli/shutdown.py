"""At a stop, waiting for the host's browser to take what it has not saved yet."""

import time
from collections.abc import Callable

from spyhost.cli.printer import Printer
from spyhost.web.app import WebApp

SECONDS_FOR_AN_OPEN_PAGE = 4
SECONDS_TO_OPEN_A_PAGE = 10
_LOOK_SECONDS = 0.02


def stop_and_hand_over(
    web: WebApp,
    output: Printer,
    open_the_page: Callable[[], None] | None,
    is_impatient: Callable[[], bool],
) -> None:
    """The Host page saves when it hears of the stop, and the port stays open until it has."""

    def is_done() -> bool:
        return web.is_memory_saved or is_impatient()

    def wait(seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not is_done() and time.monotonic() < deadline:
            time.sleep(_LOOK_SECONDS)

    has_a_page = web.has_a_keeper_of_the_memory
    web.say_goodbye()
    if not is_done() and (has_a_page or open_the_page):
        output.print("Saving this evening in the browser. Press Ctrl-C to stop at once.")
        wait(SECONDS_FOR_AN_OPEN_PAGE if has_a_page else 0)
        if open_the_page and not is_done():
            open_the_page()
            wait(SECONDS_TO_OPEN_A_PAGE)
        if not web.is_memory_saved:
            output.print("The browser has not saved the latest changes.")
    web.close()
