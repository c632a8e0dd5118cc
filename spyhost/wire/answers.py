"""The one answer that each request gets."""

from typing import Literal

from msgspec import UNSET, UnsetType

from spyhost.game.refusal import ErrorCode, Refused
from spyhost.game.setup import Problem
from spyhost.wire.classroom import ClassList, FilterWords, TypedText
from spyhost.wire.collection import OfferProblem, ShownOffer
from spyhost.wire.pushes import Farewell
from spyhost.wire.view import Part
from spyhost.words.reader import Note

MemoryProblem = Literal["not_a_memory", "damaged", "later_version"]


class OnePhonePlan(Part):
    players: int
    name: str


class Regular(Part):
    name: str
    badge: int


class Ok(Part, tag_field="type", tag="ok"):
    ref: int | UnsetType = UNSET
    table: str | UnsetType = UNSET  # the code of the table that `add_table` made
    one_phone: OnePhonePlan | UnsetType = UNSET
    name_in_use: bool = False  # another phone has that name at another table
    seat_waits: bool = False  # a restart brought back a seat of that name, but not its phone
    regular: Regular | UnsetType = UNSET  # the member whose phone this is
    classroom: ClassList | UnsetType = UNSET
    texts: tuple[TypedText, ...] | UnsetType = UNSET
    filter: FilterWords | UnsetType = UNSET
    offers: tuple[ShownOffer, ...] | UnsetType = UNSET


class Refusal(Part, tag_field="type", tag="error"):
    code: ErrorCode
    ref: int | UnsetType = UNSET
    reason: Literal[Farewell, MemoryProblem, OfferProblem, "restoring"] | UnsetType = UNSET
    other: str | UnsetType | None = UNSET
    problem: Problem | UnsetType = UNSET
    players: tuple[str, ...] | UnsetType = UNSET
    cause: Note | UnsetType = UNSET
    notes: tuple[Note, ...] | UnsetType = UNSET
    single_words: int = 0


Answer = Ok | Refusal


class RefusedInDetail(Refused):
    """A refusal that has more to say than its code."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.code)
        self.refusal = refusal


def refusal_of(refused: Refused) -> Refusal:
    return refused.refusal if isinstance(refused, RefusedInDetail) else Refusal(refused.code)
