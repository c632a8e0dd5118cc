"""How often something may be done."""

from collections.abc import Callable


class RateLimit:
    """A token bucket."""

    def __init__(self, clock: Callable[[], float], *, per_second: float, burst: int) -> None:
        self._clock = clock
        self._per_second = per_second
        self._burst = burst
        self._left = float(burst)
        self._filled_at = clock()

    def allows_one_more(self) -> bool:
        now = self._clock()
        earned = (now - self._filled_at) * self._per_second
        self._left, self._filled_at = min(self._burst, self._left + earned), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
