"""The `evening` of a memory, which a restart brings back. docs/memory.md describes it.

Nothing in it may depend on the words, roles or ballots of a game that is unfinished.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spyhost.game.settings import Settings
from spyhost.game.setup import MAX_PLAYERS, Side
from spyhost.wire.classroom import KeptLesson
from spyhost.wire.club import EveningResults
from spyhost.wire.collection import KeptCollection
from spyhost.wire.view import Award, Place

Id = Annotated[str, Meta(min_length=1, max_length=64)]
Hash = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Code = Annotated[str, Meta(pattern="^[B-DF-HJ-NP-TV-XZ]{4}$", max_length=4)]
SeatId = Annotated[str, Meta(pattern="^p[1-9][0-9]*$", max_length=10)]
Badge = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Score = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Seconds = Annotated[float, Meta(ge=0, le=10**12)]
Stamp = Annotated[int, Meta(ge=0, le=2**52)]  # a page's numbers are exact up to twice this
Order = tuple[Stamp, Count]  # the server's stamp and its revision: greater for a newer copy
SittingOut = Literal["asked", "missed", "returning"]
Stage = Literal["lobby", "game", "ending"]


class _Kept(Struct, frozen=True, omit_defaults=True):
    pass


class KeptStanding(_Kept, frozen=True):
    match: Count
    points: Score = 0
    hits: Score = 0
    survived: Score = 0
    accused: Score = 0
    is_final: bool = False


class KeptTakeover(_Kept, frozen=True):
    nonce: Hash
    name: str
    points: Score = 0
    standings: tuple[KeptStanding, ...] = ()
    member: Id | None = None


class KeptPerson(_Kept, frozen=True):
    id: Id
    name: str
    points: Score = 0
    standings: tuple[KeptStanding, ...] = ()
    codes: tuple[Code, ...] = ()
    earlier_names: tuple[str, ...] = ()
    name_is_fixed: bool = False
    chosen_badge: Badge | None = None
    is_computer: bool = False
    takeover: KeptTakeover | None = None
    member: Id | None = None
    sitting_out: SittingOut | None = None
    return_turn: Count = 0
    has_played: bool = False


class KeptSeat(_Kept, frozen=True):
    id: SeatId
    badge: Badge
    person: KeptPerson


class KeptPhone(_Kept, frozen=True):
    tokens: Annotated[tuple[Hash, ...], Meta(min_length=1)]
    nonce: Hash | None = None
    seats: tuple[SeatId, ...] = ()
    queued: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)] = ()
    turn: Count = 0  # in the queue
    one_phone: Count = 0  # how many seats it was given as the one phone for all


class KeptMatch(_Kept, frozen=True):
    number: Count
    games: Annotated[int, Meta(ge=1, le=10**9)]
    played: Count = 0
    podium: tuple[Place, ...] = ()
    awards: tuple[Award, ...] = ()
    came_with_a_guest: bool = False


class KeptStats(_Kept, frozen=True):
    wins: tuple[Count, Count, Count] = (0, 0, 0)  # of the civilians, the spies and Mister White
    lengths: tuple[Seconds, ...] = ()
    automatic_level: Annotated[int, Meta(ge=1, le=3)] = 2
    streak: Annotated[int, Meta(ge=-1, le=1)] = 0
    ratios: tuple[Annotated[float, Meta(ge=0.25, le=4)], ...] = ()  # of lengths to estimates


class KeptTable(_Kept, frozen=True):
    code: Code
    settings: Settings
    stats: KeptStats
    stage: Stage = "lobby"
    themes_aside: frozenset[str] | None = None
    seats: tuple[KeptSeat, ...] = ()
    seats_made: Count = 0
    phones: tuple[KeptPhone, ...] = ()
    locked: bool = False
    expected_names: tuple[str, ...] = ()
    promoted: SeatId | None = None
    controls_stay_on_a_phone: bool = False
    promoted_has_left: bool = False
    match: KeptMatch | None = None

    @property
    def places_taken(self) -> int:
        return sum(not seat.person.sitting_out for seat in self.seats)


class KeptDeparture(_Kept, frozen=True):
    person: KeptPerson
    table: Code
    nonce: Hash | None = None


class KeptBan(_Kept, frozen=True):
    table: Code
    nonce: Hash | None = None
    address: Annotated[str, Meta(max_length=100)] = ""


class Credit(Struct, frozen=True, array_like=True):
    """What one game gave one person. Outside a match, which shows its ballots, only `win`."""

    person: Id
    win: Count
    hits: Count
    survived: Count
    accused: Count


class ScoredGame(_Kept, frozen=True):
    id: Id
    table: Code
    winner: Side
    seconds: Seconds
    credits: tuple[Credit, ...]
    match: Count | None = None


class KeptFlags(_Kept, frozen=True):
    """The settings that `--lang` and `--pairs` gave."""

    language: str | None = None
    themes: frozenset[str] | None = None


class KeptAdditions(_Kept, frozen=True):
    """Which of the memory's settings, lists and played pairs are this evening's own."""

    settings: tuple[str, ...] = ()  # by name
    lists: tuple[str, ...] = ()  # by name
    played: Count = 0  # how many, at the end
    covered: dict[str, Count] = {}  # the lesson's finished games, for each word with a meaning


class KeptEvening(_Kept, frozen=True):
    id: Id
    order: Order
    changed_at: Seconds  # since 1970
    flags: KeptFlags
    tables: tuple[KeptTable, ...]
    away: tuple[KeptDeparture, ...] = ()
    kept_out: tuple[KeptBan, ...] = ()
    scored: tuple[ScoredGame, ...] = ()
    results: EveningResults | None = None
    ended: tuple[tuple[Id, Order], ...] = ()  # the latest filed evenings, and their last copies
    added: KeptAdditions = KeptAdditions()
    collection: KeptCollection | None = None
    lesson: KeptLesson | None = None

    @property
    def has_guests(self) -> bool:
        return any(table.phones for table in self.tables)
