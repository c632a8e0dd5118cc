"""Printing that is safe on any console or pipe."""

import io
import re
import sys

# Controls, line separators, direction overrides, and the surrogates of undecodable file names.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def prepare_streams() -> None:
    """Pipes and files get UTF-8. A console keeps its encoding, and escapes what it lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def printable(text: object) -> str:
    """`text` on one line, with the characters that a terminal would obey shown as escapes."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], str(text))
