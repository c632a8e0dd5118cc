"""What the server sends without being asked, besides the view."""

from typing import Literal

from msgspec import UNSET, UnsetType

from spyhost.game.actions import Phase
from spyhost.game.setup import Side
from spyhost.wire.changes import Change
from spyhost.wire.classroom import ClassroomSummary, Hindrance
from spyhost.wire.view import Ids, Part, View

Farewell = Literal["removed", "left", "replaced", "handed_over", "denied", "closed", "pick_again"]
System = Literal["windows", "macos", "linux"]


class _Push(Part, tag_field="type"):
    pass


class Welcome(_Push, tag="welcome"):
    token: str


class Bye(_Push, tag="bye"):
    reason: Farewell | Literal["stopped"]


class Address(Part):
    key: str
    label: str
    chosen: bool


class WifiCode(Part):
    name: str
    size: int
    path: str
    has_password: bool = False
    wpa3_only: bool = False


class Network(_Push, tag="network"):
    base: str
    name: str | None
    reachable: bool
    ipv6_only: bool = False
    # For the big screen only
    choices: tuple[Address, ...] | UnsetType = UNSET
    visited: bool | UnsetType = UNSET
    system: System | UnsetType = UNSET
    wifi: WifiCode | UnsetType | None = UNSET


class TableSummary(Part):
    code: str
    phase: Phase
    round: int
    players: tuple[tuple[str, str, int], ...]  # id, name, badge
    promoted: str | None
    claims: int
    takes_guests: bool
    turned_away: bool
    room: int
    can_split: bool
    locked: bool = False
    queue: int = 0
    can_deal: bool = False
    winner: Side | UnsetType = UNSET
    imposter: bool = False
    on_tv: bool = False
    interrupted: bool = False
    out: Ids = ()
    awaited: Ids = ()
    offline: Ids = ()
    paused: bool = False
    minutes_waited: int = 0  # whole ones, so that time alone seldom changes the overview
    sitting_out: tuple[str, ...] = ()
    returning: int = 0  # how many of those wait for a place
    has_begun: bool = False  # in a classroom: it has been dealt, and goes on by itself
    stuck: Hindrance | UnsetType = UNSET  # in a classroom


class EveningBack(Part):
    tables: int
    players: int


class BroughtBack(Part):
    settings: bool
    lists: tuple[str, ...]
    played: int
    no_room_for: tuple[str, ...] = ()  # lists that are still kept, but are not in the party
    evening: EveningBack | UnsetType = UNSET


class Overview(_Push, tag="overview"):
    tables: tuple[TableSummary, ...]
    brought_back: BroughtBack | UnsetType = UNSET
    pairs_missing: int = 0  # for `deal_all` to start every table that is ready
    memory_revision: int = 0  # grows when there may be something new for the browser to keep
    evening_revision: int = 0  # the same for the evening
    club_revision: int = 0  # changes with `GET /club`, and is 0 while there is no member
    club_evenings: int = 0  # those of this season, before tonight
    can_recap: bool = False  # a game has been finished tonight
    recap_unseen: bool = False  # and no recap has had the latest
    can_report: bool = False  # a game of a lesson has been finished
    lang_flag: bool = False  # whether `--lang` was given, which wins over a remembered language
    classroom: ClassroomSummary | UnsetType = UNSET  # while it is on


Push = View | Change | Welcome | Bye | Network | Overview
