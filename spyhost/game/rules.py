"""The rules that may differ from game to game.

The machine asks these questions and never answers them itself. A twist is a function from
`Rules` to `Rules` that replaces or wraps an answer, so several can be played at once.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Literal

from msgspec import Struct, field

from spyhost.game.cast import Cast, Players
from spyhost.game.outcomes import Outcome
from spyhost.game.setup import Side, winner

Voting = Literal["secret", "hands"]
ClueStyle = Literal["spoken", "typed", "together"]
Twist = Literal["ghosts", "judge", "lovers", "avenger", "mime", "last_word"]


def _those_still_in(cast: Cast) -> Players:
    return cast.still_in


def _nobody(*_: object) -> None:
    return None


def _only_those_chosen(_cast: Cast, chosen: Players) -> Players:
    return chosen


def _mister_white(cast: Cast, outs: Players) -> Players:
    return tuple(player for player in outs if cast.roles[player] == "white")


def _by_head_count(cast: Cast, _history: Sequence[Outcome]) -> Side | None:
    return winner(cast.count_in("civilian"), cast.count_in("spy"), cast.count_in("white"))


class Rules(Struct, frozen=True):
    voting: Voting = "secret"
    clue_style: ClueStyle = "spoken"
    plurals: bool = True  # whether singular and plural are the same guess
    is_match: bool = False  # which takes hunches, and keeps the ballots for the end
    two_can_go: bool = True  # whether ballots in a crowd can put two out
    twists: tuple[Twist, ...] = ()
    holders: Mapping[Twist, Players] = field(default_factory=dict)  # secret, but for the Judge

    # Who must mime in a new round.
    mime: Callable[[Cast, Random], str | None] = _nobody
    # Who has a ballot.
    voters: Callable[[Cast], Players] = _those_still_in
    # Who chooses among these tied players, in place of a run-off.
    tie_breaker: Callable[[Cast, Players], str | None] = _nobody
    # Who goes out, in order, given those who were chosen.
    outs: Callable[[Cast, Players], Players] = _only_those_chosen
    # Who takes someone with them, once these players are out.
    avenger: Callable[[Cast, Players], str | None] = _nobody
    # Who gets a guess, once these players are out.
    guessers: Callable[[Cast, Players], Players] = _mister_white
    # The side that has won, asked when no choice or guess is owed.
    winner: Callable[[Cast, Sequence[Outcome]], Side | None] = _by_head_count
