"""A class: what a pupil picks from, what the teacher is shown, and what the memory keeps."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spyhost.wire.club import Count, GameRecord, Index

MAX_PUPILS = 800  # as many as the tables seat
MAX_FULL_NAME_LENGTH = 120
MAX_LESSON_GAMES = 1000
MAX_FILTER_WORDS = 500  # added ones, and as many allowed ones
MAX_FILTER_WORD_LENGTH = 40

FullName = Annotated[str, Meta(min_length=1, max_length=MAX_FULL_NAME_LENGTH)]
TextKind = Literal["clue", "remark", "guess"]
Hindrance = Literal["too_few", "bad_setup", "no_words", "held", "not_started"]
FilterWord = Annotated[str, Meta(min_length=1, max_length=MAX_FILTER_WORD_LENGTH)]


class _Frozen(Struct, frozen=True, omit_defaults=True):
    pass


class Pupil(_Frozen, frozen=True):
    name: str  # as every screen shows it
    full_name: str = ""  # as the register has it, if that differs
    taken: bool = False


class ClassList(_Frozen, frozen=True):
    """Without a register, it has the code names that are in use."""

    pupils: tuple[Pupil, ...]
    code_names: bool = False


class SeatClaim(_Frozen, frozen=True):
    table: str
    number: int
    name: str
    online: bool = False  # whether the seat's own phone is connected


class ClassroomSummary(_Frozen, frozen=True):
    register: tuple[Pupil, ...]
    eyes_front: bool = False
    claims: tuple[SeatClaim, ...] = ()


class TypedText(_Frozen, frozen=True):
    table: str
    kind: TextKind
    player: str
    name: str
    text: str


class FilterWords(_Frozen, frozen=True):
    """The teacher's changes to the filter."""

    added: Annotated[tuple[FilterWord, ...], Meta(max_length=MAX_FILTER_WORDS)] = ()
    allowed: Annotated[tuple[FilterWord, ...], Meta(max_length=MAX_FILTER_WORDS)] = ()


class KeptClassroom(_Frozen, frozen=True):
    """What outlasts a lesson. It names no pupil."""

    on: bool = False
    filter: FilterWords = FilterWords()


class LessonGame(_Frozen, frozen=True):
    """A finished game. Its `id` is that of its scores, and a pupil's `member` is their person's."""

    game: GameRecord
    meanings: dict[str, str] = {}  # by word
    looked_up: tuple[Index, ...] = ()  # the players who turned their card
    themes: tuple[str, ...] = ()  # those of the teacher's lists that were switched on
    after: Count = 0  # how many games the club had that evening


class KeptLesson(_Frozen, frozen=True):
    """What a restart brings back, and a new evening erases."""

    on: bool = False
    register: Annotated[tuple[FullName, ...], Meta(max_length=MAX_PUPILS)] = ()
    eyes_front: bool = False
    earlier_register: Annotated[tuple[FullName, ...], Meta(max_length=MAX_PUPILS)] = ()
    games: tuple[LessonGame, ...] = ()  # oldest first
    games_dropped: Count = 0
