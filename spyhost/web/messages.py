"""Every message that a device may send. Its base class says who may send it."""

from functools import reduce
from operator import or_
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from spyhost.game.refusal import Refused
from spyhost.game.setup import Preset
from spyhost.game.state import Voting
from spyhost.party.settings import Level

Nonce = Annotated[str, Meta(min_length=16, max_length=64)]
Seconds = Annotated[int, Meta(ge=0, le=3600)]


class Message(Struct, tag_field="type", kw_only=True):
    ref: int | None = None


class Ping(Message, tag="ping"):
    pass


class Peek(Message, tag="peek"):
    table: str


class Follow(Message, tag="follow"):
    pass


class Introduction(Message):
    """Starts a connection, once."""


class Join(Introduction, tag="join"):
    table: str
    name: str
    nonce: Nonce | None = None


class Claim(Introduction, tag="claim"):
    table: str
    name: str
    nonce: Nonce | None = None


class Resume(Introduction, tag="resume"):
    token: str


class Watch(Introduction, tag="watch"):
    table: str


class Host(Introduction, tag="host"):
    key: str
    table: str | None = None


class OpenTable(Introduction, tag="open_table"):
    key: str


class Move(Message):
    """From a seat, in answer to the view with this `step`."""

    step: int
    seat: str | None = None


class Ready(Move, tag="ready", kw_only=True):
    pass


class Vote(Move, tag="vote", kw_only=True):
    target: str


class Guess(Move, tag="guess", kw_only=True):
    text: str


class Personal(Message):
    """From a device about its own seats, or from the host about any."""


class Next(Personal, tag="next"):
    step: int


class AddSeat(Personal, tag="add_seat"):
    name: str


class ClaimSeat(Personal, tag="claim_seat"):
    name: str


class Rename(Personal, tag="rename"):
    player: str
    name: str


class Leave(Personal, tag="leave"):
    seat: str | None = None


class Control(Message):
    """From whoever has the table's controls."""


class Settings(Control, tag="settings"):
    preset: Preset | UnsetType = UNSET
    spies: Annotated[int, Meta(ge=0, le=999)] | UnsetType | None = UNSET
    white: bool | UnsetType | None = UNSET
    voting: Voting | UnsetType = UNSET
    language: str | UnsetType = UNSET
    themes: frozenset[str] | UnsetType = UNSET
    level: Level | UnsetType = UNSET
    clue_seconds: Seconds | UnsetType = UNSET
    vote_seconds: Seconds | UnsetType = UNSET


class Deal(Control, tag="deal"):
    step: int


class Abandon(Control, tag="abandon"):
    step: int


class Hands(Control, tag="hands"):
    step: int
    targets: tuple[str, ...]


class Remove(Control, tag="remove"):
    player: str


class Lock(Control, tag="lock"):
    locked: bool


class Pause(Control, tag="pause"):
    paused: bool


class AnswerClaim(Control, tag="answer_claim"):
    number: int
    approve: bool


class OnePhone(Control, tag="one_phone"):
    names: tuple[str, ...]


class ResetScores(Control, tag="reset_scores"):
    pass


class BigScreen(Message):
    """From a connection that has shown the key."""


class Promote(BigScreen, tag="promote"):
    player: str | None


class ShowTable(BigScreen, tag="show_table"):
    table: str


class AddTable(BigScreen, tag="add_table"):
    pass


class SplitTable(BigScreen, tag="split_table"):
    table: str


class CloseTable(BigScreen, tag="close_table"):
    table: str


class MovePlayer(BigScreen, tag="move_player"):
    table: str
    player: str
    to: str


class UseAddress(BigScreen, tag="use_address"):
    address: str


class Wifi(BigScreen, tag="wifi"):
    name: Annotated[str, Meta(max_length=32)]
    password: Annotated[str, Meta(max_length=64)] = ""


def kinds(base: type[Message] = Message) -> list[type[Message]]:
    """The messages that can be sent, which are the classes with no subclass."""
    subclasses = base.__subclasses__()
    return [kind for subclass in subclasses for kind in kinds(subclass)] if subclasses else [base]


class _Ref(Struct):
    ref: int | None = None


_MESSAGES = msgspec.json.Decoder(reduce(or_, kinds()))
_REFS = msgspec.json.Decoder(_Ref)
UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)


def decode(text: str | bytes) -> Message:
    try:
        if isinstance(text, str):
            message: Message = _MESSAGES.decode(text)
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
