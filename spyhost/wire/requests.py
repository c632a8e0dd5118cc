"""Every message that a device may send. The union that it is listed in says who may send it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from spyhost.game import actions
from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.game.setup import MAX_PLAYERS, MIN_PLAYERS
from spyhost.wire.classroom import TextKind
from spyhost.wire.talk import Line, QuotingLine, Reaction, Wording

Nonce = Annotated[str, Meta(min_length=16, max_length=64)]

AT_A_LOSS = "…"  # the clue or guess of a computer player that has no other


class Message(Struct, tag_field="type", kw_only=True):
    ref: int | None = None


class Ping(Message, tag="ping"):
    version: int | None = None  # of the sender's view


class Peek(Message, tag="peek"):
    table: str
    name: str | None = None
    nonce: Nonce | None = None


class Follow(Message, tag="follow"):
    pass


class _Introducing(Message, kw_only=True):
    page: Nonce | None = None  # identifies a page, whose newest connection replaces the others
    language: Annotated[str, Meta(max_length=35)] | None = None  # for the names of pictures
    second_language: Annotated[str, Meta(max_length=35)] | None = None
    changes: bool = False  # asks for changes in place of whole views


class Join(_Introducing, tag="join"):
    table: str
    name: str
    nonce: Nonce | None = None
    wait: bool = False


class Claim(_Introducing, tag="claim"):
    table: str
    name: str
    nonce: Nonce | None = None


class Resume(_Introducing, tag="resume"):
    token: str


class Watch(_Introducing, tag="watch"):
    table: str
    tv: bool = False


class Host(_Introducing, tag="host"):
    key: str
    table: str | None = None


class InStep(Message):
    """It answers the view with this `step`, and is refused as stale once the game has moved on."""

    step: int


class HostMove(InStep):
    def as_move(self) -> actions.HostMove:
        """The game's move of the same name, with the `targets` if this message has any."""
        name = cast(actions.HostMoveName, self.__struct_config__.tag)
        return actions.HostMove(name, getattr(self, "targets", ()))


class _BySeat(InStep):
    seat: str | None = None

    def as_move(self, player: str) -> actions.Move:
        """The game's move of the same name, with the `target` if this message has one."""
        name = cast(actions.MoveName, self.__struct_config__.tag)
        return actions.Move(name, player, getattr(self, "target", ""))


class Ready(_BySeat, tag="ready", kw_only=True):
    pass


class AskForNewWords(_BySeat, tag="ask_for_new_words", kw_only=True):
    pass


class Clue(_BySeat, tag="clue", kw_only=True):
    text: str


class Draft(_BySeat, tag="draft", kw_only=True):
    text: str = ""
    target: str | None = None


class _Naming(_BySeat, kw_only=True):
    target: str


class Vote(_Naming, tag="vote"):
    pass


class Hunch(_Naming, tag="hunch"):
    pass


class Choose(_Naming, tag="choose"):
    pass


class Guess(_BySeat, tag="guess", kw_only=True):
    text: str


class Point(_BySeat, tag="point", kw_only=True):
    target: str | None


class Say(_BySeat, tag="say", kw_only=True):
    """It has either `text` or a `line`."""

    text: str = ""
    line: Literal[Line, QuotingLine] | None = None
    target: str | None = None  # whom the line is about
    clue: str | None = None  # on the board, for a line that quotes one
    wording: Wording | None = None  # of such a line


class CallVote(_BySeat, tag="call_vote", kw_only=True):
    on: bool = True


class MoveOn(_BySeat, tag="move_on", kw_only=True):
    on: bool = True


class React(_BySeat, tag="react", kw_only=True):
    reaction: Reaction


class Next(InStep, tag="next"):
    pass


class AddSeat(Message, tag="add_seat"):
    name: str
    wait: bool = False


class ClaimSeat(Message, tag="claim_seat"):
    name: str


class AboutASeat(Message, kw_only=True):
    table: str | None = None  # the big screen may name another than the one that it shows


class Rename(AboutASeat, tag="rename"):
    player: str
    name: str


class ChooseBadge(Message, tag="choose_badge"):
    badge: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
    seat: str | None = None


class Leave(Message, tag="leave"):
    seat: str | None = None
    name: str | None = None  # of someone on this phone who is in the queue


class SitOut(Message, tag="sit_out"):
    out: bool
    seat: str | None = None  # one of the sender's own
    player: str | None = None  # the host may name anyone


class Look(Message, tag="look"):
    seat: str | None = None


class TurnCard(Message, tag="turn_card"):
    game: int
    seat: str | None = None


class SwitchTable(Message, tag="switch_table"):
    table: str


class _AboutTheWords(Message, kw_only=True):
    seat: str | None = None


class OfferWords(_AboutTheWords, tag="offer_words"):
    words: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]


class OwnWords(_AboutTheWords, tag="own_words"):
    pass


class TakeBackWords(_AboutTheWords, tag="take_back_words"):
    offer: str


class ReadWords(_AboutTheWords, tag="read_words"):
    pass


class StrikeWords(_AboutTheWords, tag="strike_words"):
    offer: str


if TYPE_CHECKING:
    _AnySettings = Message
else:
    _AnySettings = msgspec.defstruct(
        "_AnySettings",
        [(each.name, each.type | UnsetType, UNSET) for each in msgspec.structs.fields(Settings)],
        bases=(Message,),
    )


class ChangeSettings(_AnySettings, tag="settings"):
    """It has every field of `Settings`, and each may be left out."""

    def given(self) -> dict[str, Any]:
        fields = msgspec.structs.asdict(self)
        return {
            name: value for name, value in fields.items() if name != "ref" and value is not UNSET
        }


class Toggle(Message, tag="toggle"):
    setting: Literal["themes", "twists"]
    value: str
    on: bool


class Deal(InStep, tag="deal"):
    pass


class DealAgain(InStep, tag="deal_again"):
    """Without those who have not seen their word."""


class KeepWords(Message, tag="keep_words"):
    pass


class Abandon(InStep, tag="abandon"):
    pass


class Hands(HostMove, tag="hands"):
    targets: tuple[str, ...]


class AcceptGuess(HostMove, tag="accept_guess"):
    pass


class MoreClues(HostMove, tag="more_clues"):
    pass


class StrikeClue(Message, tag="strike_clue"):
    round: int
    player: str
    text: str


class StrikeRemark(Message, tag="strike_remark"):
    player: str
    text: str


class AddStandIn(Message, tag="add_stand_in"):
    pass


class HandOver(Message, tag="hand_over"):
    player: str


class Remove(AboutASeat, tag="remove"):
    player: str
    phone: bool = False
    keep_out: bool = False


class LetBackIn(Message, tag="let_back_in"):
    pass


class Lock(Message, tag="lock"):
    locked: bool


class Pause(Message, tag="pause"):
    paused: bool


class AnswerClaim(AboutASeat, tag="answer_claim"):
    number: int
    approve: bool
    phone: bool = False


class OnePhone(Message, tag="one_phone"):
    names: tuple[str, ...]
    ask_first: bool = False


class ResetScores(Message, tag="reset_scores"):
    pass


class EndMatch(InStep, tag="end_match"):
    pass


class ShowPodium(InStep, tag="show_podium"):
    pass


class Promote(Message, tag="promote"):
    player: str | None


class ShowTable(Message, tag="show_table"):
    table: str


class AddTable(Message, tag="add_table"):
    pass


class SplitTable(Message, tag="split_table"):
    table: str


class CloseTable(Message, tag="close_table"):
    table: str


class MovePlayer(Message, tag="move_player"):
    table: str
    player: str
    to: str


class GroupTables(Message, tag="group_tables"):
    size: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    finished: bool = False
    playing: bool = False  # throws away the games in progress, so that everybody is shared out


class ShareSettings(Message, tag="share_settings"):
    pass


class DealAll(Message, tag="deal_all"):
    pass


class UseList(Message, tag="use_list"):
    name: str


class DeleteList(Message, tag="delete_list"):
    name: str


class Forget(Message, tag="forget"):
    pass


class ShowRecap(Message, tag="show_recap"):
    on: bool


class NewEvening(Message, tag="new_evening"):
    pass


class ApproveAllClaims(Message, tag="approve_all_claims"):
    pass


class MergeMembers(Message, tag="merge_members"):
    member: str
    into: str


class RenameMember(Message, tag="rename_member"):
    member: str
    name: str


class ForgetMember(Message, tag="forget_member"):
    member: str


class ForgetMembers(Message, tag="forget_members"):
    pass


class NewSeason(Message, tag="new_season"):
    pass


class NameCollection(Message, tag="name_collection"):
    title: str


class NameReader(Message, tag="name_reader"):
    player: str | None


class KeepCollection(Message, tag="keep_collection"):
    untitled: str = ""  # the list's name if the collection has no title


class EmptyCollection(Message, tag="empty_collection"):
    pass


class Classroom(Message, tag="classroom"):
    on: bool
    names: tuple[str, ...] = ()  # without any, pupils get code names
    replace: bool = False  # the register, to which they are otherwise added


class EyesFront(Message, tag="eyes_front"):
    on: bool


class EndLesson(Message, tag="end_lesson"):
    pass


class TypedTexts(Message, tag="typed_texts"):
    table: str | None = None


class StrikeText(Message, tag="strike_text"):
    table: str
    kind: TextKind
    player: str
    text: str


class Filter(Message, tag="filter"):
    """With no words, it only asks for the teacher's lists."""

    add: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()


class UseAddress(Message, tag="use_address"):
    address: str


class Wifi(Message, tag="wifi"):
    name: Annotated[str, Meta(max_length=32)]
    password: Annotated[str, Meta(max_length=64)] = ""
    keep_password: bool = False
    wpa3_only: bool = False


# Starts a connection, once.
Introduction = Join | Claim | Resume | Watch | Host
# From a seat.
FromSeat = Ready | AskForNewWords | Clue | Draft | Vote | Hunch | Choose | Guess
# From a seat too, but no move of the game.
TableTalk = Point | Say | CallVote | MoveOn | React
# From a device about its own seats, or from the host about any.
FromDevice = Next | AddSeat | ClaimSeat | Rename | ChooseBadge | Leave | SitOut | Look | SwitchTable
# From a seat, about the guests' words.
AboutTheWords = OfferWords | OwnWords | TakeBackWords | ReadWords | StrikeWords
# From whoever has the table's controls.
FromHost = (
    ChangeSettings
    | Toggle
    | Deal
    | DealAgain
    | KeepWords
    | Abandon
    | Hands
    | AcceptGuess
    | MoreClues
    | StrikeClue
    | StrikeRemark
    | AddStandIn
    | HandOver
    | Remove
    | LetBackIn
    | Lock
    | Pause
    | AnswerClaim
    | OnePhone
    | ResetScores
    | EndMatch
    | ShowPodium
)
# From a connection that has shown the key.
FromBigScreen = (
    Promote
    | ShowTable
    | AddTable
    | SplitTable
    | CloseTable
    | MovePlayer
    | GroupTables
    | ShareSettings
    | DealAll
    | UseList
    | DeleteList
    | Forget
    | ShowRecap
    | NewEvening
    | ApproveAllClaims
    | UseAddress
    | Wifi
)
# From the big screen too.
AboutTheClub = MergeMembers | RenameMember | ForgetMember | ForgetMembers | NewSeason
AboutTheCollection = NameCollection | NameReader | KeepCollection | EmptyCollection
AboutTheClass = Classroom | EyesFront | EndLesson | TypedTexts | StrikeText | Filter
OnlyTheBigScreen = FromBigScreen | AboutTheClub | AboutTheCollection | AboutTheClass

AtATable = (
    Follow
    | FromSeat
    | TableTalk
    | TurnCard
    | FromDevice
    | FromHost
    | AboutTheWords
    | OnlyTheBigScreen
)
Request = Ping | Peek | Introduction | AtATable

TYPED_MOVES = frozenset({"clue", "guess"})
NAMING_MOVES = frozenset(kind.__struct_config__.tag for kind in _Naming.__subclasses__())


def seat_move(can: Sequence[str], step: int, text: str = "", target: str | None = None) -> FromSeat:
    """The move of a seat's `can` that takes this text, or this target, or neither."""
    fitting = TYPED_MOVES if text else NAMING_MOVES if target else can
    name = next((each for each in can if each in fitting), None)
    if not name:
        raise Refused("not_now")
    fields = {"type": name, "step": step, "text": text, "target": target}
    return cast(FromSeat, msgspec.convert(fields, FromSeat))


class _Ref(Struct):
    ref: int | None = None


_MESSAGES = msgspec.json.Decoder(Request)
_REFS = msgspec.json.Decoder(_Ref)
UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


def decode(text: str | bytes) -> Request:
    try:
        if isinstance(text, str):
            message: Request = _MESSAGES.decode(text)
            return message
    except UNREADABLE:
        pass
    raise Refused("bad_message")


def ref_of(text: str | bytes) -> int | None:
    """The `ref` of a message that could not be decoded, if it has one."""
    try:
        return _REFS.decode(text).ref
    except UNREADABLE:
        return None
