"""The host key and every token of the run, at all tables."""

import re
from string import ascii_letters, digits

_ALPHABET = (ascii_letters + digits + "_-").encode()
_AS_MASK = bytes(ord("x") if byte in _ALPHABET else ord(" ") for byte in range(256))
_RUN = re.compile(r"[\w-]+", re.ASCII)


class Credentials:
    def __init__(self, key):
        self._known, self._length = {key}, len(key)
        self._long_run = b"x" * len(key)

    def add(self, token):
        assert len(token) == self._length and _RUN.fullmatch(token), "a token unlike the key"
        self._known.add(token)

    def appear_in(self, text):
        # Hardly any text has so long a run of these characters, and this finds that out fastest.
        if self._long_run not in text.encode().translate(_AS_MASK):
            return False
        return any(
            run[start : start + self._length] in self._known
            for run in _RUN.findall(text)
            for start in range(len(run) - self._length + 1)
        )
