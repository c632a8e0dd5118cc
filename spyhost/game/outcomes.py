"""What a reveal and the clue board can show. All of it is public."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from spyhost.game.cast import Players

Totals = Mapping[str, int]  # empty after a show of hands


@dataclass(frozen=True, slots=True)
class ShownClue:
    round: int
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class VotedOut:
    round: int
    votes: Totals
    outs: Players
    followers: Players = ()  # those of `outs` who went only because another did


@dataclass(frozen=True, slots=True)
class Chosen:
    round: int
    by: Literal["judge", "avenger"]
    chooser: str
    outs: Players
    followers: Players = ()


PutOut = VotedOut | Chosen


@dataclass(frozen=True, slots=True)
class Tie:
    round: int
    votes: Totals
    tied: Players  # in the speaking order of the run-off to come


@dataclass(frozen=True, slots=True)
class SecondTie:
    round: int
    votes: Totals


@dataclass(frozen=True, slots=True)
class NoVotes:
    round: int


@dataclass(frozen=True, slots=True)
class Removed:
    round: int
    outs: Players


@dataclass(frozen=True, slots=True)
class Guessed:
    after: PutOut
    guesser: str
    text: str  # empty when the guess was skipped

    @property
    def round(self) -> int:
        return self.after.round


Outcome = PutOut | Tie | SecondTie | NoVotes | Removed | Guessed
