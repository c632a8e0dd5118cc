"""How long each step of a game may take, and its countdown."""

from dataclasses import dataclass

from spyhost.game.settings import Settings
from spyhost.game.state import Game

SECONDS_TO_PASS_A_PHONE = 15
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


def seconds_to_pass(seats: int) -> int:
    """For a phone with that many seats to go round once."""
    return SECONDS_TO_PASS_A_PHONE * (seats - 1)


def seconds_allowed(game: Game, settings: Settings, most_on_a_phone: int) -> int:
    """0 is no timer. Autoplay times what the host has not, and allows for passing a phone round."""
    passing = seconds_to_pass(most_on_a_phone)
    automatic = game.step.autoplay_seconds(game, passing) if settings.autoplay else 0
    return game.step.timer_seconds(settings) or automatic
