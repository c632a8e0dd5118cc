"""What a finished game is worth to each player, and the record that a match scores from."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from spyhost.game.cast import Cast, Players
from spyhost.game.setup import SIDE_OF, Role, Side

FOR_A_WIN: dict[Role, int] = {"civilian": 2, "spy": 10, "white": 6}


class ClosedPoll(Struct, frozen=True):
    """One vote of a match. It is a secret until the game is over."""

    round: int
    runoff: bool
    ballots: Mapping[str, str]
    hunches: Mapping[str, str]
    survivors: Players


class Tally(Struct, frozen=True):
    win: int
    hits: int = 0  # a civilian's ballots and hunches on a spy or Mister White
    survived: int = 0  # votes, by a spy or Mister White
    accused: int = 0  # ballots against a civilian, which earn only an award

    @property
    def points(self) -> int:
        return self.win + self.hits + self.survived


def tally_of(player: str, cast: Cast, winner: Side, polls: Sequence[ClosedPoll]) -> Tally:
    role, counted = cast.roles[player], [poll for poll in polls if not poll.runoff]
    win = FOR_A_WIN[role] if SIDE_OF[role] == winner else 0
    if role != "civilian":
        return Tally(win, survived=sum(player in poll.survivors for poll in counted))
    named = [poll.ballots.get(player) or poll.hunches.get(player) for poll in counted]
    return Tally(
        win,
        hits=sum(cast.roles[target] != "civilian" for target in named if target),
        accused=sum(target == player for poll in counted for target in poll.ballots.values()),
    )
