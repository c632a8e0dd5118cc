"""QR codes for the page and the terminal, and the text of one that joins a Wi-Fi network."""

import io
import re
from functools import lru_cache
from typing import Any

MARGIN = 4

# From the 256-colour cube, because themes redefine the sixteen basic colours.
BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m"
RESET = "\x1b[0m"


@lru_cache(maxsize=128)
def qr_path(text: str) -> tuple[int, str]:
    """The side in modules, margin included, and an SVG path to fill in black on a white square."""
    rows = _code(text).get_matrix()
    path = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", bytes(row))  # dark modules side by side
    )
    return len(rows), "".join(path)


def terminal_qr(text: str, encoding: str | None) -> str | None:
    """Lines to print, or None where the terminal's encoding lacks the block characters."""
    try:
        "▀▄█".encode(encoding or "ascii")
    except (UnicodeError, LookupError):
        return None
    _code(text).print_ascii(drawn := io.StringIO())
    lines = drawn.getvalue().replace("\N{NO-BREAK SPACE}", " ").splitlines()
    return "\n".join(f"{BLACK_ON_WHITE}{line}{RESET}" for line in lines)


def wifi_text(name: str, password: str, wpa3_only: bool = False) -> str:
    """What a phone's camera reads as an offer to join. No password means an open network."""
    if not password:
        return f"WIFI:T:nopass;S:{_escape(name)};;"
    # The standard says WPA for all, but some Androids join a network of WPA3 alone only as SAE.
    return f"WIFI:T:{'SAE' if wpa3_only else 'WPA'};S:{_escape(name)};P:{_escape(password)};;"


def _escape(value: str) -> str:
    return re.sub(r'[\\;,:"]', r"\\\g<0>", value)


def _code(text: str) -> Any:
    import qrcode

    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=MARGIN)
    code.add_data(text)
    return code
