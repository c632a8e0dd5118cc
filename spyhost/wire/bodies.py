"""The queries and JSON bodies of the HTTP routes."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field

from spyhost.wire.memory import Memory, MemoryPart
from spyhost.wire.report import LessonReport
from spyhost.wire.season import ClubReport
from spyhost.wire.view import HeadCount, Part
from spyhost.words.reader import ListKind, Note, Reading, SkippableLine

MAX_ENVELOPES = 20
LineNumbers = Annotated[str, Meta(pattern=r"^(?:[0-9]{1,7}(?:,[0-9]{1,7}){0,9})?$")]  # like "1,7"


class PollRequest(Struct):
    connection: str | None = None
    messages: list[str] = []
    number: int | None = None


class PollAnswer(Part):
    messages: tuple[Raw, ...]
    connection: str | UnsetType | None = UNSET


class ListQuery(Struct):
    table: str = ""
    name: str = ""
    mode: Literal["replace", "add", "preview"] = "replace"
    replaces: str | None = None
    reading: Reading | None = None
    skip: LineNumbers | None = None
    ask: Literal["0", "1"] = "0"


class ListQuestion(Part):
    """The list was not kept. The answer is a `reading` and the lines to `skip`."""

    choices: tuple[Reading, ...]  # the likeliest first; none, if only lines are in doubt
    skippable: tuple[SkippableLine, ...]


class ListReport(Part):
    pairs: int
    themes: tuple[str, ...]
    notes: tuple[Note, ...]
    name: str
    readings: tuple[Reading, ...]
    singles: bool = False
    kind: ListKind = "similar"


class ListWords(Part):
    words: list[list[str]]


class PairsQuery(Struct):
    table: str = ""


class TaughtWord(Part):
    word: str
    meaning: str


class ListPairs(Part):
    """How one list with meanings is paired."""

    name: str
    pairs: list[list[TaughtWord]]


class PairsReview(Part):
    lists: list[ListPairs]


class NewPair(Struct):
    name: str  # of the list
    words: tuple[str, str]


class MemoryQuery(Struct):
    part: MemoryPart | None = None


class SlipsAdvice(Part):
    players: int
    deals: tuple[HeadCount, ...]  # what the table's settings give each number of players


class SlipsOrder(Struct):
    table: str
    players: int
    spies: int
    white: bool
    games: Annotated[int, Meta(ge=1, le=MAX_ENVELOPES)]


class Envelope(Part):
    slips: tuple[str | None, ...]  # None is Mister White's
    civilian: str
    spy: str
    pictures: dict[str, str] = field(default_factory=dict)  # by word


class Slips(Part):
    envelopes: tuple[Envelope, ...]


class ClubQuery(Struct):
    season: Annotated[str, Meta(pattern=r"^[0-9]{1,4}$")] | None = None


Body = (
    PollRequest
    | PollAnswer
    | ListQuery
    | ListQuestion
    | ListReport
    | ListWords
    | PairsQuery
    | PairsReview
    | NewPair
    | SlipsAdvice
    | SlipsOrder
    | Slips
    | ClubQuery
    | ClubReport
    | LessonReport
    | Memory
    | MemoryQuery
)
