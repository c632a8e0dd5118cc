"""Which roles a game is dealt with, and who has won once some of them are out."""

from dataclasses import dataclass
from typing import Literal

MIN_PLAYERS = 3
MAX_PLAYERS = 12
MIN_PLAYERS_FOR_WHITE = 4

Preset = Literal["classic", "undercover"]
Role = Literal["civilian", "spy", "white"]
Side = Literal["civilians", "spies", "white"]
Problem = Literal["too_few", "too_many", "no_impostor", "too_many_spies", "white_needs_four"]

SIDE_OF: dict[Role, Side] = {"civilian": "civilians", "spy": "spies", "white": "white"}


@dataclass(frozen=True, slots=True)
class Setup:
    players: int
    spies: int
    white: bool

    @classmethod
    def of_preset(cls, preset: Preset, players: int) -> "Setup":
        if preset == "classic":
            return cls(players, spies=1 if players <= 6 else 2, white=False)
        spies = 1 if players <= 5 else 2 if players <= 8 else 3
        return cls(players, spies, white=players >= MIN_PLAYERS_FOR_WHITE)

    @property
    def civilians(self) -> int:
        return self.players - self.spies - self.white

    @property
    def problem(self) -> Problem | None:
        """Why this cannot be dealt."""
        if self.players < MIN_PLAYERS:
            return "too_few"
        if self.players > MAX_PLAYERS:
            return "too_many"
        if self.white and self.players < MIN_PLAYERS_FOR_WHITE:
            return "white_needs_four"
        if self.spies < 0 or self.spies + self.white == 0:
            return "no_impostor"
        if self.civilians <= self.spies:
            return "too_many_spies"
        return None

    @property
    def one_wrong_vote_loses(self) -> bool:
        return not self.problem and winner(self.civilians - 1, self.spies, self.white) is not None

    def roles(self) -> list[Role]:
        counts: dict[Role, int] = {
            "civilian": self.civilians,
            "spy": self.spies,
            "white": self.white,
        }
        return [role for role, count in counts.items() for _ in range(count)]


def winner(civilians: int, spies: int, white: int) -> Side | None:
    """The side that has won with these players still in."""
    if spies:
        return "spies" if spies >= civilians else None
    if white:
        return "white" if civilians <= 1 else None
    return "civilians"
