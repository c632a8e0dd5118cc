"""The countdown on a clue or a vote."""

from dataclasses import dataclass

# A longer gap between two ticks means that the laptop slept, and nobody could play meanwhile.
LONGEST_TICK = 2.0


@dataclass(slots=True)
class Timer:
    seconds: int
    left: float
    ticked_at: float

    def tick(self, now: float, *, paused: bool) -> None:
        elapsed, self.ticked_at = now - self.ticked_at, now
        if not paused and 0 < elapsed <= LONGEST_TICK:
            self.left = max(0.0, self.left - elapsed)
