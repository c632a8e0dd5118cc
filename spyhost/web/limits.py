"""How much any one connection or address may ask."""

import threading
from collections import deque
from collections.abc import Callable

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


class RateLimit:
    """A token bucket for the messages of one connection."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._left = float(MESSAGE_BURST)
        self._filled_at = clock()

    def allows_one_more(self) -> bool:
        now = self._clock()
        earned = (now - self._filled_at) * MESSAGES_PER_SECOND
        self._left, self._filled_at = min(MESSAGE_BURST, self._left + earned), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class WrongTries:
    """Wrong codes, keys and tokens of the last minute, by address."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._times: dict[str, deque[float]] = {}

    def exhausted(self, address: str) -> bool:
        times = self._times.get(address, deque())
        return len(times) == WRONG_TRIES_PER_MINUTE and self._clock() - times[0] < 60

    def note(self, address: str) -> None:
        self._times.setdefault(address, deque(maxlen=WRONG_TRIES_PER_MINUTE)).append(self._clock())

    def forget_old(self) -> None:
        now = self._clock()
        self._times = {key: times for key, times in self._times.items() if now - times[-1] < 60}
