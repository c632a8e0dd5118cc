"""The report of a lesson, as `GET /report` has it. It counts finished games only."""

from msgspec import Struct

from spyhost.game.setup import Role


class _Frozen(Struct, frozen=True):
    pass


class PupilsGame(_Frozen, frozen=True):
    game: int  # its number in the lesson, from 1
    role: Role
    word: str | None
    won: bool
    points: int
    clues: tuple[str, ...]
    looked_up: bool


class ReportedPupil(_Frozen, frozen=True):
    name: str  # as the screens show it
    full_name: str
    points: int
    wins: int
    games: tuple[PupilsGame, ...]


class ReportedWord(_Frozen, frozen=True):
    word: str
    meaning: str
    played: int = 0  # in how many games
    looked_up: int = 0  # by those who held it, once each in a game


class LessonReport(_Frozen, frozen=True):
    at: int | None  # when the first game ended, in seconds since 1970
    games: int
    games_dropped: int  # older ones, for which there was no room
    pupils: tuple[ReportedPupil, ...]
    words: tuple[ReportedWord, ...]
    unplayed: tuple[ReportedWord, ...] | None  # None while any game is being played
    more_unplayed: int
