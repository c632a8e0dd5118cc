"""The names of table talk, which requests and views share."""

from typing import Literal, get_args

from msgspec import UNSET, Struct, UnsetType

TalkName = Literal["point", "say", "call_vote", "move_on", "react"]
Line = Literal["not_me", "explain", "too_vague", "agree", "copied", "trust"]
# These quote a clue, and each has every wording. Computer players use them.
QuotingLine = Literal[
    "odd_clue", "vague_clue", "no_sense", "same_doubt", "persuaded", "unconvinced", "good_clue",
    "defend",
]  # fmt: skip
Wording = Literal[
    "bold_1", "bold_2", "bold_3", "careful_1", "careful_2", "careful_3",
    "playful_1", "playful_2", "playful_3",
]  # fmt: skip
Reaction = Literal["laugh", "shock", "clap", "think"]

LINES_ABOUT_SOMEBODY: frozenset[Line] = frozenset(
    {"explain", "too_vague", "agree", "copied", "trust"}
)
QUOTING_LINES: frozenset[QuotingLine] = frozenset(get_args(QuotingLine))


class Remark(Struct, frozen=True):
    player: str
    text: str  # of a ready line, in the table's language
    line: Literal[Line, QuotingLine] | UnsetType = UNSET
    target: str | UnsetType = UNSET
    clue: str | UnsetType = UNSET
    wording: Wording | UnsetType = UNSET
