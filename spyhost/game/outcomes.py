"""What a reveal and the clue board can show. All of it is public."""

from collections.abc import Mapping
from dataclasses import dataclass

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
    after: VotedOut
    guesser: str
    text: str  # empty when the guess was skipped

    @property
    def round(self) -> int:
        return self.after.round


Outcome = VotedOut | Tie | SecondTie | NoVotes | Removed | Guessed
