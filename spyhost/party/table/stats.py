"""A table's record of finished games, and how alike the words of its next pair should be."""

from collections import deque
from dataclasses import dataclass, field
from statistics import median

from spyhost.game.settings import Level
from spyhost.game.setup import Side

EASIEST, TIGHTEST = 1, 3
STREAK = 2  # games in a row that move the automatic level by one
LENGTHS_KEPT = 500
RATIOS_KEPT = 5
LEAST_RATIO, MOST_RATIO = 0.25, 4.0


@dataclass(slots=True)
class Stats:
    wins: dict[Side, int] = field(default_factory=lambda: {"civilians": 0, "spies": 0, "white": 0})
    lengths: deque[float] = field(default_factory=lambda: deque(maxlen=LENGTHS_KEPT))
    # The length of each of the latest games, over what was expected of it
    ratios: deque[float] = field(default_factory=lambda: deque(maxlen=RATIOS_KEPT))
    automatic_level: int = 2
    streak: int = 0  # civilian wins count up, their losses down

    @property
    def median_seconds(self) -> int:
        return round(median(self.lengths))

    @property
    def slowness(self) -> float:
        """Against a usual table. The 1 keeps a single odd game from deciding it."""
        return median([1.0, *self.ratios])

    def compare(self, seconds: float, expected: float) -> None:
        self.ratios.append(round(min(MOST_RATIO, max(LEAST_RATIO, seconds / expected)), 2))

    def record(self, winner: Side, seconds: float) -> None:
        self.wins[winner] += 1
        self.lengths.append(round(seconds, 1))
        direction = 1 if winner == "civilians" else -1
        self.streak = self.streak + direction if self.streak * direction > 0 else direction
        if abs(self.streak) == STREAK:
            self.automatic_level = min(TIGHTEST, max(EASIEST, self.automatic_level + direction))
            self.streak = 0

    def level(self, setting: Level) -> int | None:
        return {"auto": self.automatic_level, "easy": EASIEST, "tight": TIGHTEST}.get(setting)
