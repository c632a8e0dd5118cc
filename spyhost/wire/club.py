"""What the memory keeps of the club: its members, tonight's results, and earlier evenings.

All of it was shown to the room. A time is in whole seconds since 1970.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spyhost.game.setup import MAX_PLAYERS, MIN_PLAYERS, Preset, Role, Side
from spyhost.wire.recap import AwardKind
from spyhost.wire.view import Words

MAX_MEMBERS = 2000
MAX_GONE = 20_000  # the ids of members who were merged or forgotten
MAX_GAMES = 20_000  # of earlier evenings

Id = Annotated[str, Meta(min_length=1, max_length=32)]
Time = Annotated[int, Meta(ge=0, le=10**11)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Badge = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
ShortText = Annotated[str, Meta(max_length=64)]
Index = Annotated[int, Meta(ge=0)]  # into a game's `players`

VerdictKind = Literal["voted_out", "judged", "avenged", "tie", "second_tie", "no_votes", "removed"]
OutBy = Literal["voted_out", "judged", "avenged", "heartbroken", "removed"]

NOBODY = ""  # the member of a computer player, and of someone who has been forgotten


class _Frozen(Struct, frozen=True, omit_defaults=True):
    """It can be read without the party's lock."""


# Tonight


class PlayerRecord(_Frozen, frozen=True):
    member: ShortText
    name: ShortText  # as shown in that game; empty once they have been forgotten
    badge: Badge
    role: Role
    word: ShortText | None = None
    won: bool = False
    points: Count = 0
    clues: tuple[ShortText, ...] = ()  # those still on the board, oldest first
    out_round: Count = 0
    out_by: OutBy | None = None  # None for someone who was still in at the end
    stand_in: bool = False


class VerdictRecord(_Frozen, frozen=True):
    round: Count
    kind: VerdictKind
    votes: dict[Index, Count] = {}  # the totals; empty after a show of hands
    outs: tuple[Index, ...] = ()
    chooser: Index | None = None  # the Judge or the Avenger


class PollRecord(_Frozen, frozen=True):
    round: Count
    runoff: bool = False
    ballots: dict[Index, Index] = {}  # from voter to target
    hunches: dict[Index, Index] = {}


class GuessRecord(_Frozen, frozen=True):
    player: Index
    text: ShortText
    won: bool = False


class GameRecord(_Frozen, frozen=True):
    id: Id
    table: ShortText
    at: Time  # when it ended
    preset: Preset
    winner: Side
    words: Words
    rounds: Count
    players: Annotated[tuple[PlayerRecord, ...], Meta(max_length=MAX_PLAYERS)]  # in seat order
    in_match: bool = False
    verdicts: tuple[VerdictRecord, ...] = ()  # oldest first
    polls: tuple[PollRecord, ...] = ()  # only in a match, which shows its ballots
    guesses: tuple[GuessRecord, ...] = ()  # without those that were skipped

    def __post_init__(self) -> None:
        named = [guess.player for guess in self.guesses]
        for verdict in self.verdicts:
            named += (*verdict.votes, *verdict.outs, verdict.chooser or 0)
        for poll in self.polls:
            for targets in (poll.ballots, poll.hunches):
                named += (*targets, *targets.values())
        if max(named, default=0) >= len(self.players):
            raise ValueError("It names a player that it does not have")

    @property
    def counts_for_the_season(self) -> bool:
        """Practice against computer players does not."""
        return sum(not player.stand_in for player in self.players) >= MIN_PLAYERS


class PlaceRecord(_Frozen, frozen=True):
    member: ShortText
    name: ShortText
    badge: Badge
    place: Count
    score: Count
    awards: dict[AwardKind, Count] = {}
    stand_in: bool = False


class MatchRecord(_Frozen, frozen=True):
    id: Id
    table: ShortText
    at: Time
    games: Count
    podium: Annotated[tuple[PlaceRecord, ...], Meta(max_length=MAX_PLAYERS)]  # the winners first

    @property
    def counts_for_the_season(self) -> bool:
        return sum(not place.stand_in for place in self.podium) >= MIN_PLAYERS


class EveningResults(_Frozen, frozen=True):
    """The club's share of the evening that a restart brings back."""

    id: Id
    games: tuple[GameRecord, ...] = ()
    matches: tuple[MatchRecord, ...] = ()


# Earlier evenings, which have no name, word or clue

FiledPlayer = tuple[Id, Role, Count, bool]  # the member, role and points, and whether put out


class FiledGame(_Frozen, frozen=True):
    id: Id
    at: Time
    winner: Side
    players: Annotated[tuple[FiledPlayer, ...], Meta(max_length=MAX_PLAYERS)]
    # Each is a member, and the spy or Mister White whom they were seen to put out.
    catches: Annotated[tuple[tuple[Id, Id], ...], Meta(max_length=MAX_PLAYERS**2)] = ()


class FiledMatch(_Frozen, frozen=True):
    id: Id
    at: Time
    winners: Annotated[tuple[Id, ...], Meta(max_length=MAX_PLAYERS)]


class FiledEvening(_Frozen, frozen=True):
    id: Id
    games: tuple[FiledGame, ...] = ()  # oldest first
    matches: tuple[FiledMatch, ...] = ()


class Member(_Frozen, frozen=True):
    id: Id
    name: ShortText
    badge: Badge
    seen: Time  # at their latest game
    renamed: Time = 0  # by the host, whose name for them then stays
    also: tuple[ShortText, ...] = ()  # other names that they have played under, the latest first
    phones: tuple[Id, ...] = ()  # hashes of nonces, the latest first


class KeptClub(_Frozen, frozen=True):
    members: tuple[Member, ...] = ()
    # From a member who is gone to the one that they became
    merged: Annotated[dict[Id, Id], Meta(max_length=MAX_GONE)] = {}
    forgotten: tuple[Id, ...] = ()
    seasons: tuple[Time, ...] = ()  # when each began, after the first
    evenings: tuple[FiledEvening, ...] = ()
    jokes: dict[ShortText, Count] = {}  # how often each has been told
