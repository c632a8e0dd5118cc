"""The recap of an evening, as a view has it. All of it comes from what the room was shown."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

AwardKind = Literal["sharpest", "survivor", "scapegoat"]
MomentKind = Literal[
    "right_guess",
    "unsuspected",
    "clear_catch",
    "close_vote",
    "long_game",
    "winning_run",
    "clear_mistake",
    "got_away",
    "quick_catch",
]


class _Whole(Struct, frozen=True, omit_defaults=True):
    """A change replaces it whole."""


class Face(_Whole, frozen=True):
    """Somebody who has played tonight. They may have left, so they have no player's id."""

    name: str
    badge: int
    stand_in: bool | UnsetType = UNSET


class People(_Whole, frozen=True):
    faces: tuple[Face, ...]
    others: int = 0  # how many more there are


class RecapPlace(_Whole, frozen=True):
    people: People
    place: int
    points: int


class Champion(_Whole, frozen=True):
    people: People
    points: int
    table: str


class RecapAward(_Whole, frozen=True):
    kind: AwardKind
    people: People
    count: int


class Moment(_Whole, frozen=True):
    kind: MomentKind
    people: People
    count: int = 0
    total: int = 0  # of the votes
    word: str = ""


class PlayersEvening(_Whole, frozen=True):
    player: str
    place: int
    points: int
    wins: int


class GuestPair(_Whole, frozen=True):
    words: tuple[str, ...]
    authors: tuple[str, ...]  # their names


class GuestWords(_Whole, frozen=True):
    pairs: tuple[GuestPair, ...]  # in the order in which they were played
    others: int = 0  # how many more there are
    title: str = ""


class Recap(_Whole, frozen=True):
    at: int  # when the first game ended, in seconds since 1970
    games: int
    players: int
    tables: int
    places: tuple[RecapPlace, ...]  # the winners first
    champions: tuple[Champion, ...]
    awards: tuple[RecapAward, ...]
    moments: tuple[Moment, ...]
    here: tuple[PlayersEvening, ...]  # this table's players, the best first
    guest_words: GuestWords | None = None
    lesson: bool = False  # it is of a class's games, and not of the party's
