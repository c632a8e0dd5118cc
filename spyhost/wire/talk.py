"""The names of table talk, which requests and views share."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

TalkName = Literal["point", "say", "call_vote", "move_on", "react"]
Line = Literal["not_me", "explain", "too_vague", "agree", "copied", "trust"]
Reaction = Literal["laugh", "shock", "clap", "think"]

LINES_ABOUT_SOMEBODY: frozenset[Line] = frozenset(
    {"explain", "too_vague", "agree", "copied", "trust"}
)


class Remark(Struct, frozen=True):
    player: str
    text: str  # of a ready line, in the table's language
    line: Line | UnsetType = UNSET
    target: str | UnsetType = UNSET
