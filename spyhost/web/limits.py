"""How much any one connection or address may ask."""

import threading
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

MAX_MESSAGE_BYTES = 8 * 1024
MESSAGES_PER_SECOND = 100
MESSAGE_BURST = 200
SECONDS_TO_INTRODUCE = 10
WRONG_TRIES_PER_MINUTE = 30
MAX_CONNECTIONS = 1000  # 40 tables of 20 phones and a big screen, and some to spare
MAX_CONNECTIONS_PER_ADDRESS = 64

# Slow work, such as reading a list, is done outside the party's lock and under this one, so that
# the tables share the interpreter with one busy thread at most.
slow_work_lock = threading.Lock()


class _Try(NamedTuple):
    at: float
    waits_for: str | None  # what a page asks for again and again until the memory has come


class WrongTries:
    """Wrong codes, keys and tokens of the last minute, by address."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._tries: dict[str, deque[_Try]] = {}

    def exhausted(self, address: str) -> bool:
        tries = self._tries.get(address, deque())
        return len(tries) == WRONG_TRIES_PER_MINUTE and self._clock() - tries[0].at < 60

    def note(self, address: str, waits_for: str | None = None) -> None:
        tries = self._tries.setdefault(address, deque(maxlen=WRONG_TRIES_PER_MINUTE))
        tries.append(_Try(self._clock(), waits_for))

    def forgive_waiting(self, address: str) -> None:
        """The wait is over. Asking again for the same thing was no new guess, so it counts once."""
        if tries := self._tries.get(address):
            latest = {each.waits_for: each for each in tries}
            guesses = [it for it in tries if it.waits_for is None or it is latest[it.waits_for]]
            self._tries[address] = deque(guesses, maxlen=WRONG_TRIES_PER_MINUTE)

    def forget_old(self) -> None:
        now = self._clock()
        self._tries = {key: tries for key, tries in self._tries.items() if now - tries[-1].at < 60}
