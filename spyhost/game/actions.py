"""What can be done to a game, and the names that the interface has for it."""

from typing import Literal

from msgspec import Struct

from spyhost.game.cast import Players
from spyhost.game.outcomes import ShownClue

Phase = Literal["lobby", "words", "clues", "vote", "reveal", "choice", "guess", "over"]
Awaits = Literal[
    "deal", "ready", "clue", "clues", "discussion", "ballots", "hands", "reveal", "choice", "guess"
]
NextStep = Literal[
    "start_clues",
    "next_speaker",
    "show_clues",
    "open_vote",
    "close_vote",
    "continue",
    "skip_choice",
    "skip_guess",
    "to_lobby",
]
MoveName = Literal["ready", "next", "clue", "vote", "hunch", "choose", "guess"]
HostMoveName = Literal["hands", "more_clues", "accept_guess"]


class Move(Struct, frozen=True):
    """A player's move in the current step."""

    name: MoveName
    player: str
    value: str = ""  # the player whom it names, or what was typed
    is_right: bool = False  # a guess is judged outside the game, which knows no language


class HostMove(Struct, frozen=True):
    """The host's move in the current step, other than `Next`."""

    name: HostMoveName
    targets: Players = ()


class Next(Struct, frozen=True):
    """Move on, without whatever is still awaited."""

    time_is_up: bool = False


class Remove(Struct, frozen=True):
    players: Players


class Strike(Struct, frozen=True):
    clue: ShownClue


class StrikeGuess(Struct, frozen=True):
    guesser: str


class UseBallots(Struct, frozen=True):
    """Vote in secret from now on, because nobody can count a show of hands."""


class VoidBallots(Struct, frozen=True):
    """Close the vote with nobody out, because too few have voted."""


Action = Move | HostMove | Next | Remove | Strike | StrikeGuess | UseBallots | VoidBallots
