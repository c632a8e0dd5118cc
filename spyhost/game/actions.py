"""What can be done to a game."""

from dataclasses import dataclass

from spyhost.game.cast import Players
from spyhost.game.outcomes import ShownClue


@dataclass(frozen=True, slots=True)
class Ready:
    player: str


@dataclass(frozen=True, slots=True)
class Next:
    """Move on, without whatever is still awaited."""


@dataclass(frozen=True, slots=True)
class GiveClue:
    player: str
    text: str


@dataclass(frozen=True, slots=True)
class Strike:
    clue: ShownClue


@dataclass(frozen=True, slots=True)
class MoreClues:
    """Another round of clues, in place of the vote."""


@dataclass(frozen=True, slots=True)
class Vote:
    player: str
    target: str


@dataclass(frozen=True, slots=True)
class Hunch:
    player: str
    target: str


@dataclass(frozen=True, slots=True)
class Choose:
    player: str
    target: str


@dataclass(frozen=True, slots=True)
class Hands:
    leaders: Players


@dataclass(frozen=True, slots=True)
class Guess:
    player: str
    text: str
    right: bool


@dataclass(frozen=True, slots=True)
class AcceptGuess:
    """The table holds that the wrong guess on show was right."""


@dataclass(frozen=True, slots=True)
class Remove:
    players: Players


Action = (
    Ready
    | Next
    | GiveClue
    | Strike
    | MoreClues
    | Vote
    | Hunch
    | Choose
    | Hands
    | Guess
    | AcceptGuess
    | Remove
)
