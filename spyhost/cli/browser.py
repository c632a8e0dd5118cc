"""Opening the big screen."""

import os
import sys
from contextlib import suppress


def open_in_browser(url: str) -> None:
    """It can block until the browser is closed."""
    import webbrowser

    with suppress(webbrowser.Error, OSError):
        webbrowser.open(url)


def has_a_desktop() -> bool:
    """Without one, `webbrowser` would let a text browser take over the terminal."""
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return named or sys.platform in ("win32", "darwin")
