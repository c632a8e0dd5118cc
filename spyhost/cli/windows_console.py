"""What a Windows console needs: colours switched on, and time to stop cleanly when it closes."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

CLOSING_EVENTS = (2, 5, 6)  # the window is closed, the user signs out, the system shuts down
SECONDS_TO_CLOSE = 4  # Windows allows five

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _VIRTUAL_TERMINAL = 0x4
    _kernel = ctypes.windll.kernel32

    def switch_colours_on() -> bool:
        """Whether standard output now obeys escape codes. Windows 10's console has to be asked."""
        handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno())), wintypes.DWORD()
        is_a_console = _kernel.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(is_a_console and _kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL))

    @contextmanager
    def _control_handler(handle: Callable[[int], bool]) -> Iterator[None]:
        handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(handle)
        _kernel.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            _kernel.SetConsoleCtrlHandler(handler, False)

else:

    def switch_colours_on() -> bool:
        return True

    @contextmanager
    def _control_handler(handle: Callable[[int], bool]) -> Iterator[None]:
        yield  # a terminal that closes sends SIGHUP


@contextmanager
def delayed_close(ask_to_stop: Callable[[], None]) -> Iterator[None]:
    """Windows ends the process once the handler returns, so the handler waits for the block."""
    finished = threading.Event()

    def handle(event: int) -> bool:
        if event in CLOSING_EVENTS:
            ask_to_stop()
            finished.wait(SECONDS_TO_CLOSE)
        return event in CLOSING_EVENTS

    with _control_handler(handle):
        try:
            yield
        finally:
            finished.set()
