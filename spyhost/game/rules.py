"""The rules that may differ from game to game.

The machine asks these questions and never answers them itself. A variation is a function from
`Rules` to `Rules` that replaces or wraps an answer, so several can be played at once.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from spyhost.game.cast import Cast, Players
from spyhost.game.setup import Side, winner

Voting = Literal["secret", "hands"]
ClueStyle = Literal["spoken", "typed", "together"]


def _those_still_in(cast: Cast) -> Players:
    return cast.still_in


def _only_those_chosen(_cast: Cast, chosen: Players) -> Players:
    return chosen


def _mister_white(cast: Cast, outs: Players) -> Players:
    return tuple(player for player in outs if cast.roles[player] == "white")


def _by_head_count(cast: Cast) -> Side | None:
    return winner(cast.count_in("civilian"), cast.count_in("spy"), cast.count_in("white"))


@dataclass(frozen=True, slots=True)
class Rules:
    voting: Voting = "secret"
    clue_style: ClueStyle = "spoken"
    plurals: bool = True  # whether singular and plural are the same guess
    # Who has a ballot.
    voters: Callable[[Cast], Players] = _those_still_in
    # Who goes out, in order, given those whom the vote chose.
    outs: Callable[[Cast, Players], Players] = _only_those_chosen
    # Who gets a guess, in order, once these players are out.
    guessers: Callable[[Cast, Players], Players] = _mister_white
    # The side that has won, asked when no guess is owed.
    winner: Callable[[Cast], Side | None] = _by_head_count
