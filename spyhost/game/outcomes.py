"""What a reveal and the clue board can show. All of it is public."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from spyhost.game.cast import Players

# Twenty rounds at the largest table. Rounds can go on for ever, and every view carries the board.
CLUES_KEPT = 400

Totals = Mapping[str, int]  # empty after a show of hands
Chooser = Literal["judge", "avenger"]


class ShownClue(Struct, frozen=True):
    round: int
    player: str
    text: str


class VotedOut(Struct, frozen=True):
    round: int
    votes: Totals
    outs: Players
    followers: Players = ()  # those of `outs` who went only because another did


class Chosen(Struct, frozen=True):
    round: int
    by: Chooser
    chooser: str
    outs: Players
    followers: Players = ()


PutOut = VotedOut | Chosen


class Tie(Struct, frozen=True):
    round: int
    votes: Totals
    tied: Players  # in the speaking order of the run-off to come


class SecondTie(Struct, frozen=True):
    round: int
    votes: Totals


class NoVotes(Struct, frozen=True):
    round: int
    too_few: bool = False  # there were some, which did not count


class Removed(Struct, frozen=True):
    round: int
    outs: Players
    ballots_void: bool = False


class Guessed(Struct, frozen=True):
    after: PutOut
    guesser: str
    text: str  # empty when the guess was skipped

    @property
    def round(self) -> int:
        return self.after.round


Outcome = PutOut | Tie | SecondTie | NoVotes | Removed | Guessed


def with_clues(board: Iterable[ShownClue], clues: Iterable[ShownClue]) -> tuple[ShownClue, ...]:
    return (*board, *clues)[-CLUES_KEPT:]


def nobody_voted_last(history: Sequence[Outcome]) -> bool:
    return bool(history) and isinstance(history[-1], NoVotes) and not history[-1].too_few
